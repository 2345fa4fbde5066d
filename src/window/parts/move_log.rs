//! The move log, newest line first. Only the lines in sight are laid out, however long it is.

use super::names;
use crate::games::{CellChange, Face, Token, View};
use crate::play::{JournalEntry, MadeMove, Pairing};
use crate::text::{self, Describe, Message};
use crate::ui::text::{BODY, SMALL};
use crate::ui::{GAP, Icon, Node, Panel, Rect, Role, Style, Ui};
use crate::window::boards::{Preferences, Scene};
use crate::window::live_game::LiveGame;

const BADGE: f32 = 9.0;
const INDENT: f32 = 2.0 * BADGE + GAP;
/// The height of a valid move's row.
const SHORT_ROW: f32 = 32.0;

/// How far the log has been scrolled.
#[derive(Default)]
pub struct Log {
    /// The line at the top, counted from the oldest; or none, to follow the newest.
    top: Option<usize>,
    /// How much of that line is above the top.
    hidden: f32,
}

fn words(game: &LiveGame, line: usize) -> Message {
    game.log_line(game.log_entry(line)).expect("a logged entry has a line")
}

impl Log {
    /// Draws the log in `rect`.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, game: &LiveGame, preferences: Preferences) {
        let theme = ui.theme;
        let rect = rect.pad(0.0, 3.0);
        let style = Style::new(SMALL, theme.soft_ink);
        let Some(newest) = game.log_len().checked_sub(1) else {
            return ui.block(Role::Text, rect, &text::move_log_empty(), style.centered());
        };
        let scrolled = if ui.is_covered() { 0.0 } else { ui.take_scroll(&text::move_log()) };
        let height = |ui: &Ui, line: usize| match game.log_entry(line) {
            JournalEntry::Moved(_) => SHORT_ROW,
            _ => ui.height(&words(game, line), style, rect.w - INDENT) + 14.0,
        };
        let top = self.scroll(scrolled, newest, rect.h, |line| height(ui, line));

        let mut rest = rect.shift(0.0, -self.hidden.round());
        let mut rows = Vec::new();
        for line in (0..=top).rev() {
            if rest.y >= rect.bottom() {
                break;
            }
            rows.push((line, rest.cut_top(height(ui, line), 0.0)));
        }
        let all_fit =
            top == newest && self.hidden == 0.0 && rows.len() > newest && rest.y <= rect.bottom();
        let share = if all_fit { 1.0 } else { (rows.len() as f32 / (newest + 1) as f32).min(0.9) };
        let id = ui.region_frame(
            &text::move_log(),
            rect,
            (newest - top) as f32 / (newest + 1 - rows.len()).max(1) as f32,
            share,
        );
        ui.clipped(id, rect, |ui| {
            let scene = game.scene(preferences);
            for (line, mut row) in rows {
                let badge = Rect { h: SHORT_ROW, ..row.cut_start(2.0 * BADGE, GAP) }.center();
                let entry = game.log_entry(line);
                match *entry {
                    JournalEntry::Moved(MadeMove { player, .. })
                    | JournalEntry::Refused(player, ..) => {
                        game.session().variant().board().badge(ui, badge, BADGE, player)
                    }
                    _ => ui.draw(Panel::disc(badge, 3.0, theme.soft_ink)),
                }
                let color = match entry {
                    JournalEntry::Refused(..) => theme.danger,
                    _ if line == newest => theme.ink,
                    _ => theme.soft_ink,
                };
                let style = Style { color, ..style };
                match entry {
                    JournalEntry::Moved(made) => {
                        short_row(ui, row, game, &scene, made, words(game, line), style)
                    }
                    _ => ui.block(Role::Text, row, &words(game, line), style),
                }
            }
        });
    }

    /// Scrolls by `by`, staying within the lines, and returns the line at the top.
    fn scroll(
        &mut self,
        by: f32,
        newest: usize,
        room: f32,
        height: impl Fn(usize) -> f32,
    ) -> usize {
        let mut top = self.top.unwrap_or(newest).min(newest);
        let mut hidden = self.hidden + by;
        while top > 0 && hidden >= height(top) {
            hidden -= height(top);
            top -= 1;
        }
        let mut unfilled = room + hidden;
        for line in (0..=top).rev() {
            if unfilled <= 0.0 {
                break;
            }
            unfilled -= height(line);
        }
        hidden -= unfilled.max(0.0);
        while top < newest && hidden < 0.0 {
            top += 1;
            hidden += height(top);
        }
        self.hidden = hidden.max(0.0);
        let follows_newest = top == newest && self.hidden == 0.0;
        self.top = if follows_newest { None } else { Some(top) };
        top
    }
}

/// The card that `made` turned, unless it lies face down again and is for the players to remember.
fn card_in_sight(made: &MadeMove, view: &View) -> Option<Token> {
    if view.board[made.played.cell] == Face::Hidden && !view.status.is_over() {
        return None;
    }
    made.changes.iter().find_map(|change| match change {
        CellChange::Shown(_, token) => Some(*token),
        _ => None,
    })
}

/// Draws a valid move: who, where, any digit or card, and a tick. A screen reader gets `sentence`.
fn short_row(
    ui: &mut Ui,
    row: Rect,
    game: &LiveGame,
    scene: &Scene,
    made: &MadeMove,
    mut sentence: Message,
    style: Style,
) {
    let session = game.session();
    let success = ui.theme.success;
    let strong = Style { size: BODY, ..style.bold() };
    let mut rest = row;
    let tick = rest.cut_end(16.0, 12.0).center();
    // Beside a card, a tick would be read as a pair.
    if !session.game().has_hidden_cards || made.pairing == Some(Pairing::Match) {
        ui.icon(Icon::Check, tick, 16.0, success);
    }
    let (down, across) = made.played.cell.counted();
    let place = match made.played.digit {
        Some(digit) => text::move_digit(digit, down, across),
        None => text::log_place(down, across),
    };
    ui.line(rest.cut_end(ui.width(&place, strong).max(40.0), GAP), &place, strong.end());
    if session.game().has_hidden_cards {
        let shown = card_in_sight(made, session.view());
        let width = if session.view().deck.is_some() { 64.0 } else { 28.0 };
        let slot = rest.cut_end(width, GAP).at_most(width, 28.0);
        if let Some(card) =
            shown.and_then(|token| session.variant().board().card(ui, slot, scene, token))
        {
            sentence = text::two_sentences(sentence, text::log_card(card));
        }
    }
    if let Some(pairing) = made.pairing {
        sentence = text::two_sentences(sentence, pairing.describe());
    }
    if made.pairing == Some(Pairing::Match) {
        let (words, style) = (text::cards_match(), Style::new(SMALL, success).bold());
        ui.line(rest.cut_end(ui.width(&words, style), GAP), &words, style);
    }
    if rest.w > 32.0 {
        let name =
            game.friends_name(made.player).unwrap_or_else(|| names::caption(session, made.player));
        ui.line(rest, &ui.shorten(&name, style, rest.w), style);
    }
    ui.describe(Node::new(Role::Text, &sentence, row));
}
