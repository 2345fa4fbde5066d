//! What helps to read a board: its row and column numbers, and the hand that shows a first move.

use super::Scene;
use super::cells::Layout;
use crate::games::{Cell, Move};
use crate::text::Message;
use crate::ui::text::{BODY, SMALL};
use crate::ui::{Art, Color, Panel, Rect, Style, Ui, Vec2, motion, vec2};

/// A board at least this large has large numbers.
const LARGE: f32 = 440.0;

/// A move that a hand points at, and since when.
#[derive(Clone, Copy)]
pub struct Pointer {
    /// The move.
    pub target: Move,
    /// When the hand came.
    pub since: f64,
}

/// What is left of `area` once the numbers have their room.
pub fn inside_numbers(mut area: Rect, scene: &Scene) -> Rect {
    if !scene.is_numbered {
        return area;
    }
    let room = if area.side() >= LARGE { 24.0 } else { 16.0 };
    area.cut_top(room, 0.0);
    area.pad(room - 6.0, 0.0)
}

/// Numbers the rows and the columns from 1, as the log and the hints do.
pub fn numbers(ui: &mut Ui, layout: &Layout, scene: &Scene) {
    if !scene.is_numbered || layout.is_wrapped() {
        return;
    }
    let (size, reach) = if layout.frame.side() >= LARGE { (BODY, 14.0) } else { (SMALL, 9.0) };
    let style = Style::new(size, ui.theme.soft_ink).bold().centered();
    let shape = scene.view.board.size();
    let counted = |row: u8| if scene.counts_rows_upwards { shape.rows - 1 - row } else { row };
    let rows = (0..shape.rows).map(|row| {
        (counted(row), vec2(layout.frame.x - reach, layout.center(Cell::new(row, 0)).y))
    });
    let cols = (0..shape.cols)
        .map(|col| (col, vec2(layout.center(Cell::new(0, col)).x, layout.frame.y - reach)));
    for (index, center) in rows.chain(cols) {
        ui.line(Rect::circle(center, 12.0), &Message::verbatim(index + 1), style);
    }
}

/// Draws a hand that taps `target` a few times, and then rests on it.
pub fn hand(ui: &mut Ui, target: Rect, since: f64) {
    let progress = ui.progress(since, motion::POINT);
    let tap = (progress * 3.0).fract();
    let (center, radius) = (target.center(), (target.side() * 0.46).min(48.0));
    let ring = |radius: f32, color: Color| Panel::disc(center, radius, color);
    if progress < 1.0 {
        let ripple = ring(radius * (1.0 + 0.6 * motion::ease_out(tap)), ui.theme.highlight);
        ui.draw(ripple.stroke(3.0).alpha(1.0 - tap));
    }
    ui.draw(ring(radius + 1.5, ui.theme.surface).stroke(6.0));
    ui.draw(ring(radius, ui.theme.primary).stroke(3.0));
    let size = (target.side() * 0.8).clamp(40.0, 72.0).round();
    let lifted = (tap * std::f32::consts::PI).sin();
    // The fingertip is at the top of the picture, a little before its middle.
    let middle = center + vec2(0.1, 0.45 + 0.22 * lifted) * size + vec2(0.0, radius * 0.45);
    let hand = Art::Picture('👆');
    ui.stamp(hand, middle + vec2(1.5, 2.5), size, Vec2::ONE, Color([0, 0, 0, 90]));
    ui.stamp(hand, middle, size, Vec2::ONE, Color::WHITE);
}
