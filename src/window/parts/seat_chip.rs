//! One player's place above the board.

use super::portrait;
use crate::games::Player;
use crate::store::UserData;
use crate::text::{self, Message};
use crate::ui::text::{BODY, SMALL};
use crate::ui::{GAP, Panel, Rect, Style, Ui, Vec2};
use crate::window::live_game::LiveGame;

/// The height from which the face stands over the name.
pub const LARGE_SEAT: f32 = 140.0;

/// What a seat shows.
pub struct SeatChip<'a> {
    /// Whose it is.
    pub side: Player,
    /// Both sides' names, which are drawn at one size.
    pub captions: &'a [Message; 2],
    /// What stands under the name.
    pub detail: Option<Message>,
    /// Whether its player is to move, or has won.
    pub is_lit: bool,
}

impl SeatChip<'_> {
    /// What is read out.
    pub fn label(&self) -> Message {
        let name = &self.captions[self.side.index()];
        match &self.detail {
            Some(detail) => text::list(name, detail),
            None => name.clone(),
        }
    }

    /// Draws it, and returns the centre and the radius of the face.
    pub fn draw(&self, ui: &mut Ui, rect: Rect, game: &LiveGame, data: &UserData) -> (Vec2, f32) {
        let theme = ui.theme;
        let chip = Panel::new(rect, theme.control_corner(), theme.raised.alpha(0.6));
        if self.is_lit {
            ui.shadow(rect, chip.radius, 3.0);
            ui.draw(chip.colors([theme.surface; 2]));
            ui.draw(chip.colors([theme.primary; 2]).stroke(2.5));
        } else {
            ui.draw(chip);
        }
        let is_large = rect.h >= LARGE_SEAT;
        let mut rest = rect.pad(if rect.w < 160.0 { 4.0 } else { GAP }, 0.0);
        let (center, radius) = if is_large {
            (rest.cut_top(96.0, 0.0).at(0.5, 0.58), 38.0)
        } else {
            let radius = (rect.h * 0.37).min(rect.w * 0.2 - 11.0).max(11.0).round();
            (rest.cut_start(radius * 2.0, radius * 0.4).center(), radius)
        };
        let align = if is_large { 0.5 } else { 0.0 };
        portrait::draw(ui, center, radius, game, self.side, data);

        let mut words = rest.at_most(rest.w, 36.0);
        if let Some(detail) = &self.detail {
            let style = Style { align, ..Style::new(SMALL, theme.soft_ink) };
            ui.line(words.cut_bottom(17.0, 0.0), &ui.shorten(detail, style, words.w), style);
        }
        let ink = if self.is_lit { theme.ink } else { theme.soft_ink };
        let style = Style { align, ..Style::new(BODY, ink).bold() };
        let style = ui.fitting(self.captions, style, words.w);
        ui.line(words, &ui.shorten(&self.captions[self.side.index()], style, words.w), style);
        (center, radius)
    }
}
