//! The analysis board's move list, with its variations.

use crate::coach::Variations;
use crate::play::Session;
use crate::text::{self, Message};
use crate::ui::text::{BODY, SMALL};
use crate::ui::{Node, Panel, Rect, Role, Style, TOUCH, Ui};

/// How far each level of variation is set in, and how many levels are.
const INDENT: f32 = 14.0;
const DEEPEST: usize = 4;

/// Draws as many rows as fit `rect`, around the move on show. `start` is the position before the
/// first move. Returns the node that was clicked.
pub fn show(ui: &mut Ui, rect: Rect, variations: &Variations, start: &Session) -> Option<usize> {
    let theme = ui.theme;
    let rows = (rect.h / TOUCH) as usize;
    let rect = Rect { h: rows as f32 * TOUCH, ..rect };
    ui.draw(Panel::new(rect, theme.control_corner(), theme.raised));
    let listed = variations.list();
    if listed.is_empty() {
        let style = Style::new(SMALL, theme.soft_ink).centered();
        ui.block(Role::Text, rect.pad(12.0, 0.0), &text::analysis_no_moves(), style);
        return None;
    }
    let first_mover = start.status().to_move()?;
    let width = rect.w / (rect.w / TOUCH).floor().max(1.0);
    let mut places = Vec::new();
    let (mut row, mut x) = (0, 0.0);
    for entry in &listed {
        if entry.starts_line || x + width > rect.w + 0.5 {
            row += 1;
            x = INDENT * entry.depth.min(DEEPEST) as f32;
        }
        places.push((row, x));
        x += width;
    }
    let current = listed.iter().position(|entry| entry.node == variations.current());
    let current_row: usize = current.map_or(0, |index| places[index].0);
    let first_row = current_row.saturating_sub(rows / 2).min((row + 1).saturating_sub(rows));

    let mut clicked = None;
    for (entry, (row, x)) in listed.iter().zip(places) {
        if !(first_row..first_row + rows).contains(&row) {
            continue;
        }
        let slot = Rect::new(rect.x + x, rect.y + (row - first_row) as f32 * TOUCH, width, TOUCH);
        let name = Message::verbatim(start.variant().move_name(entry.played));
        let label = match entry.depth {
            0 => text::analysis_move(entry.index + 1, &name),
            _ => text::analysis_variation(entry.index + 1, &name),
        };
        let response =
            ui.interact(Node::new(Role::Button, &label, slot).named(("move", entry.node)));
        let is_current = entry.node == variations.current();
        let face = slot.inset(2.0);
        if is_current {
            ui.draw(Panel::new(face, theme.control_corner(), theme.primary));
        } else if entry.depth > 0 {
            ui.draw(
                Panel::new(face, theme.control_corner(), theme.soft_ink.alpha(0.5)).stroke(1.0),
            );
        }
        ui.highlight(face, response);
        let ink = if is_current { theme.on_primary } else { theme.ink };
        let mut rest = face.pad(0.0, 2.0);
        let mut upper = rest.cut_top(16.0, 0.0);
        let number = Message::verbatim(entry.index + 1);
        let small = Style::new(SMALL, if is_current { ink } else { theme.soft_ink });
        upper = upper.at_most(ui.width(&number, small) + 14.0, upper.h);
        let mover = if entry.index % 2 == 0 { first_mover } else { first_mover.other() };
        start.variant().board().badge(ui, upper.cut_start(10.0, 3.0).center(), 5.0, mover);
        ui.line(upper, &number, small);
        ui.line(rest, &name, Style::new(BODY, ink).bold().centered());
        ui.focus_ring(response, face, theme.control_corner());
        if response.clicked {
            clicked = Some(entry.node);
        }
    }
    clicked
}
