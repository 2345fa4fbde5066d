//! Whose turn it is or who has won, on one line.

use super::names;
use crate::games::Player;
use crate::play::Session;
use crate::text::Message;
use crate::ui::text::BODY;
use crate::ui::{GAP, Rect, Style, Ui};

/// The headline for a line of `width`. A long name is shortened, so that the words around it stay whole.
pub fn fitted(ui: &Ui, width: f32, session: &Session, style: Style) -> Message {
    let least = Style { size: BODY, ..style };
    let without_name = names::headline_with(session, |_| Message::verbatim(""));
    let room = width - ui.width(&without_name, least) - GAP;
    names::headline_with(session, |player| ui.shorten(&names::of(session, player), least, room))
}

/// Draws the headline in the middle of `rect`, after the piece of whoever is to move or has won.
pub fn draw_with_piece(ui: &mut Ui, rect: Rect, session: &Session, style: Style) {
    let status = session.status();
    let side = status.to_move().or(status.winner()).filter(|_| !session.variant().is_solo());
    draw_beside_piece(
        ui,
        rect,
        session,
        side,
        |ui, width| fitted(ui, width, session, style),
        style,
    );
}

/// Draws the words that `fit` gives for a width in the middle of `rect`, after `side`'s piece.
pub fn draw_beside_piece(
    ui: &mut Ui,
    rect: Rect,
    session: &Session,
    side: Option<Player>,
    fit: impl FnOnce(&Ui, f32) -> Message,
    style: Style,
) {
    let radius = (rect.h * 0.42).round();
    let piece = if side.is_some() { 2.0 * radius + GAP } else { 0.0 };
    let words = fit(ui, rect.w - piece);
    let style = ui.fitting(std::slice::from_ref(&words), style, rect.w - piece);
    let mut row = rect.at_most(ui.width(&words, style) + piece + 1.0, rect.h);
    if let Some(side) = side {
        session.variant().board().badge(
            ui,
            row.cut_start(2.0 * radius, GAP).center(),
            radius,
            side,
        );
    }
    ui.line(row, &words, style);
}
