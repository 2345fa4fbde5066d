//! The cells on which each side would complete a line, with their rows' parity.

use super::cells::Layout;
use super::connect_four::disc;
use crate::games::{Cell, Player, Position, Size};
use crate::text::{self, Message};
use crate::ui::{Panel, Rect, Style, Ui, vec2};

/// One side's winning cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThreatMark {
    /// Whose.
    pub player: Player,
    /// Where.
    pub cell: Cell,
    /// Whether its row is odd, counting from the bottom.
    pub is_odd: bool,
}

impl ThreatMark {
    /// Both sides' in `position`, if `is_wanted` and the game is not over.
    pub fn all(position: &Position, is_wanted: bool) -> Vec<Self> {
        let mut marks = Vec::new();
        if !is_wanted || position.status().is_over() {
            return marks;
        }
        let size: Size = position.view().board.size();
        for player in Player::BOTH {
            for cell in position.standing_threats(player).iter().map(|threat| threat.finish.cell) {
                let mark = Self { player, cell, is_odd: size.is_odd_from_bottom(cell) };
                if !marks.contains(&mark) {
                    marks.push(mark);
                }
            }
        }
        marks
    }

    /// What a screen reader says of it. `player_one` is the side that is called so.
    pub(super) fn describe(self, player_one: Player) -> Message {
        let number: u8 = if self.player == player_one { 1 } else { 2 };
        text::threat_label(number, if self.is_odd { "odd" } else { "even" })
    }
}

/// Draws each as a small disc over the word for its row.
pub(super) fn draw(ui: &mut Ui, layout: &Layout, marks: &[ThreatMark]) {
    let theme = ui.theme;
    let side = layout.pitch.min_element();
    for mark in marks {
        let center = layout.center(mark.cell);
        let is_shared = marks.iter().filter(|other| other.cell == mark.cell).count() > 1;
        let across = if is_shared { mark.player.choose(-0.18, 0.18) } else { 0.0 };
        disc(ui, center + vec2(across, -0.13) * side, side * 0.19, mark.player, 1.0);
        let word = if mark.is_odd { text::threat_odd() } else { text::threat_even() };
        let size = (side * 0.24).clamp(9.0, 15.0).round();
        let wanted = ui.width(&word, Style::new(size, theme.ink).bold()) + size * 0.7;
        // A long word is narrowed, to keep off the neighbouring cells.
        let width = wanted.min(side * 1.08);
        let pill = Rect::around(center + vec2(0.0, 0.27 * side), vec2(width, size * 1.35));
        let (ground, ink) =
            if mark.is_odd { (theme.ink, theme.surface) } else { (theme.surface, theme.ink) };
        ui.draw(Panel::new(pill, pill.h / 2.0, ground));
        ui.draw(Panel::new(pill, pill.h / 2.0, ink.alpha(0.5)).stroke(1.0));
        ui.symbol(&word, pill.center() - vec2(0.0, 0.5), size, vec2(width / wanted, 1.0), ink);
    }
}
