//! A figure over time, as a line.

use crate::text::{self, Message};
use crate::ui::text::SMALL;
use crate::ui::{Node, Panel, Rect, Role, Style, Ui, Vec2};

/// The width of the scale's numbers.
const SCALE: f32 = 36.0;

/// Draws `values`, oldest first, on a scale whose ends are multiples of `step`.
pub fn draw(ui: &mut Ui, mut rect: Rect, values: &[u16], step: u16) {
    let theme = ui.theme;
    let (Some(&least), Some(&most)) = (values.iter().min(), values.iter().max()) else { return };
    let (first, last) = (values[0], values[values.len() - 1]);
    ui.describe(Node::new(Role::Image, &text::chart_line(values.len(), first, last), rect));
    let top = most.next_multiple_of(step).max(step);
    let bottom = (least / step * step).min(top - step);
    let scale = rect.cut_start(SCALE, 6.0).pad(0.0, 8.0);
    let plot = rect.pad(0.0, 8.0);
    for (value, down) in [(top, 0.0), (bottom, 1.0)] {
        let y = plot.at(0.0, down).y;
        ui.draw(Panel::new(Rect { y, h: 1.0, ..plot }, 0.0, theme.outline));
        let label = Rect { y: y - 8.0, h: 16.0, ..scale };
        ui.line(label, &Message::verbatim(value), Style::new(SMALL, theme.soft_ink).end());
    }
    let point = |(index, &value): (usize, &u16)| {
        let across = (index as f32 + 0.5) / values.len() as f32;
        plot.at(across, f32::from(top - value) / f32::from(top - bottom))
    };
    let points: Vec<Vec2> = values.iter().enumerate().map(point).collect();
    for pair in points.windows(2) {
        ui.draw(Panel::bar(pair[0], pair[1], 2.5, theme.primary));
    }
    ui.draw(Panel::disc(points[points.len() - 1], 4.5, theme.primary));
}
