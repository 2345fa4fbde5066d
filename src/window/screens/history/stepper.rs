//! The control that replays a game move by move.

use crate::text;
use crate::ui::text::SMALL;
use crate::ui::{Button, GAP, Icon, Key, Node, Panel, Rect, Role, SliderRange, Style, TOUCH, Ui};

/// Draws a slider over the moves between a step back and a step on. Returns how many are then shown.
pub fn show(ui: &mut Ui, mut row: Rect, shown: usize, count: usize, enabled: bool) -> usize {
    let theme = ui.theme;
    let (back, on) = (row.cut_start(TOUCH, GAP), row.cut_end(TOUCH, GAP));
    let mut wanted = shown;
    let previous = Button::new(text::review_previous()).icon_only(Icon::Back);
    if ui.button(back, previous.enabled(enabled && shown > 0)) {
        wanted -= 1;
    }
    let value = text::graph_value(shown, count);
    let node = Node {
        value: Some(value.to_string()),
        range: Some(SliderRange { min: 0, max: count, now: shown }),
        ..Node::new(Role::Slider, &text::graph_label(), row).enabled(enabled)
    };
    let track = Rect { y: row.bottom() - 12.0, h: 4.0, ..row.pad(GAP, 0.0) };
    if let Some(at) = ui.pointer_in(row) {
        wanted = ((at.x - track.x) / track.w * count as f32).round() as usize;
    }
    let step = |key: Key| match key {
        Key::Left => Some(shown.saturating_sub(1)),
        Key::Right => Some(shown + 1),
        Key::Home => Some(0),
        Key::End => Some(count),
        _ => None,
    };
    if ui.focused() == Some(node.id) {
        wanted = ui.take_key(step).unwrap_or(wanted);
    }
    let response = ui.interact(node);
    let done = Rect { w: track.w * shown as f32 / count.max(1) as f32, ..track };
    let color = if enabled { theme.primary } else { theme.soft_ink };
    ui.draw(Panel::new(track, 2.0, theme.outline));
    ui.draw(Panel::new(done, 2.0, color));
    ui.draw(Panel::disc(done.at(1.0, 0.5), 7.0 + response.glow, color));
    ui.line(Rect { h: 24.0, ..row }, &value, Style::new(SMALL, theme.ink).centered());
    ui.focus_ring(response, row, theme.control_corner());
    let next = Button::new(text::review_next()).icon_only(Icon::Forward);
    if ui.button(on, next.enabled(enabled && shown < count)) {
        wanted += 1;
    }
    if enabled { wanted.min(count) } else { shown }
}
