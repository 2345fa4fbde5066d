//! The layout of the screens that teach: review, retry, analysis and puzzles.

use super::title_bar;
use crate::text::{self, Message};
use crate::ui::text::{BODY, LEAD};
use crate::ui::{Color, GAP, Key, Rect, Role, Style, TOUCH, Ui};

/// The parts of a study screen.
pub struct StudyLayout {
    /// The board.
    pub board: Rect,
    /// Room for a screen's own parts, above the words.
    pub top: Rect,
    headline: Rect,
    text: Rect,
    /// The row of buttons.
    pub actions: Rect,
    /// Whether the player asked to leave.
    pub is_closed: bool,
}

impl StudyLayout {
    /// Draws the bar and the card, which has `top` of extra room at a phone's size.
    pub fn show(ui: &mut Ui, title: &Message, top: f32) -> Self {
        let is_roomy = ui.window.is_roomy();
        let (margin, top) = if is_roomy { (20.0, top * 1.7) } else { (GAP, top) };
        let mut rest = ui.window;
        let mut heading = rest.cut_top(if is_roomy { 52.0 } else { TOUCH }, 0.0);
        let went_back = title_bar::show(ui, &mut heading, text::study_back());
        ui.label(
            Role::Heading,
            heading.pad(4.0, 0.0),
            title,
            Style::new(BODY, ui.theme.ink).bold(),
        );
        let mut board = rest.inset(margin);
        let is_wide = ui.window.is_wide();
        let (headline, text) =
            if is_roomy { (36.0, 88.0) } else { (26.0, if is_wide { 72.0 } else { 54.0 }) };
        let actions = if is_roomy || !is_wide || top < TOUCH { 52.0 } else { TOUCH };
        let words = headline + text;
        let content = top + words + GAP + actions;
        let height = content + 2.0 * margin;
        let card = if is_wide {
            let width = (ui.window.w * 0.32).clamp(268.0, 400.0);
            let side = board.h.min(ui.window.h * 0.82).max(height);
            board = board.at_most(side * 1.2 + margin * 1.5 + width, side);
            board.cut_end(width, margin * 1.5).at_most(width, height)
        } else {
            board = board.at_most(board.w, board.w * 1.33 + margin + height);
            board.cut_bottom(height, margin).at_most(560.0, height)
        };
        ui.surface(card, 4.0);
        let mut rest = card.inset(margin);
        let top = rest.cut_top(top, 0.0);
        let headline = rest.cut_top(headline, 0.0);
        let actions = rest.cut_bottom(actions, GAP);
        Self {
            board,
            top,
            headline,
            text: rest,
            actions,
            is_closed: went_back || ui.pressed(Key::Escape),
        }
    }

    /// Draws a headline and the words under it.
    pub fn say(&self, ui: &mut Ui, headline: &Message, color: Color, text: &Message) {
        ui.label(Role::Status, self.headline, headline, Style::new(LEAD, color).bold().centered());
        ui.block(Role::Status, self.text, text, Style::new(BODY, ui.theme.soft_ink).centered());
    }
}
