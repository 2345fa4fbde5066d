//! Numerical's sums: each line's so far, and the one that won.

use super::Scene;
use super::cells::Layout;
use crate::games::{Cell, View, lines_of};
use crate::text::{self, Message};

use crate::ui::text::{BODY, SMALL};
use crate::ui::{Node, Panel, Rect, Role, Style, Ui, vec2};

/// The radius of a sum beside a board of this size.
fn radius(board: Rect) -> f32 {
    if board.side() >= 400.0 { 17.0 } else { 12.0 }
}

fn digits(view: &View, line: &[Cell]) -> Vec<u8> {
    line.iter().filter_map(|&cell| view.board[cell].shown()).collect()
}

/// The sum that won, written out.
pub fn winning(view: &View) -> Option<Message> {
    let [first, second, third] = digits(view, view.lines.first()?)[..] else { return None };
    Some(text::winning_sum(first, second, third, first + second + third))
}

/// What is left of `area` once the sums have their room.
pub fn inside(mut area: Rect) -> Rect {
    let radius = radius(area);
    area.cut_top(radius, 0.0);
    area.cut_right(2.0 * radius - 4.0, 0.0);
    area.cut_bottom(2.0 * radius + 6.0, 0.0);
    area
}

/// Draws the sum of each line that holds a digit, just past that line's end.
pub fn draw(ui: &mut Ui, layout: &Layout, scene: &Scene) {
    let view = scene.view;
    let theme = ui.theme;
    let radius = radius(layout.frame);
    for line in lines_of(view.board.size(), 3) {
        let placed = digits(view, &line);
        if placed.is_empty() {
            continue;
        }
        let (first, last) = (line[0], line[2]);
        let sum: u8 = placed.iter().sum();
        let outer = layout.frame.inset(-radius - 4.0);
        let middle = layout.center(line[1]);
        let (row, column) = first.counted();
        let (center, label) = if first.row == last.row {
            (vec2(outer.right(), middle.y), text::sum_of_row(row, sum))
        } else if first.col == last.col {
            (vec2(middle.x, outer.bottom()), text::sum_of_column(column, sum))
        } else if first.row == first.col {
            (outer.inset(4.0).at(1.0, 1.0), text::sum_of_falling_diagonal(sum))
        } else {
            (outer.inset(4.0).at(1.0, 0.0), text::sum_of_rising_diagonal(sum))
        };
        let (ground, ink) = if view.lines.contains(&line) {
            (theme.success, theme.surface)
        } else if placed.len() == line.len() {
            (theme.raised, theme.soft_ink)
        } else {
            (theme.primary, theme.on_primary)
        };
        let rect = Rect::circle(center, radius);
        ui.draw(Panel::disc(center, radius, ground));
        ui.line(
            rect,
            &Message::verbatim(sum),
            Style::new(if radius > 12.0 { BODY } else { SMALL }, ink).bold().centered(),
        );
        // A board that is only a picture is described as one.
        if scene.interactive {
            ui.describe(Node::new(Role::Text, &label, rect));
        }
    }
}
