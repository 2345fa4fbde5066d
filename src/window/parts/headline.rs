//! Whose turn it is or who has won, on one line.

use crate::play::Session;
use crate::text::{self, Message};
use crate::ui::text::BODY;
use crate::ui::{GAP, Rect, Style, Ui};

/// Draws the headline. A long name is shortened, so that the words around it stay whole.
pub fn draw(ui: &mut Ui, rect: Rect, session: &Session, style: Style) {
    let least = Style { size: BODY, ..style };
    let without_name = text::headline_with(session.status(), |_| Message::verbatim(""));
    let room = rect.w - ui.width(&without_name, least) - GAP;
    let headline = text::headline_with(session.status(), |player| {
        ui.shorten(&session.name(player), least, room)
    });
    ui.line(rect, &headline, style);
}
