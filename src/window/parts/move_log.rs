//! The move log, newest line first. Only the lines in sight are laid out, however long it is.

use crate::play::JournalEntry;
use crate::text::{self, Message};
use crate::ui::text::SMALL;
use crate::ui::{GAP, Panel, Rect, Role, Style, Ui};
use crate::window::live_game::LiveGame;

const BADGE: f32 = 8.0;
const INDENT: f32 = 2.0 * BADGE + GAP;

/// How far the log has been scrolled.
#[derive(Default)]
pub struct Log {
    /// The line at the top, counted from the oldest; or none, to follow the newest.
    top: Option<usize>,
    /// How much of that line is above the top.
    hidden: f32,
}

fn words(game: &LiveGame, line: usize) -> Message {
    text::detailed_log_line(game.session(), game.log_entry(line))
        .expect("a logged entry has a line")
}

impl Log {
    /// Draws the log in `rect`.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, game: &LiveGame) {
        let theme = ui.theme;
        let rect = rect.pad(0.0, 3.0);
        let style = Style::new(SMALL, theme.soft_ink);
        let Some(newest) = game.log_len().checked_sub(1) else {
            return ui.block(Role::Text, rect, &text::move_log_empty(), style.centered());
        };
        let scrolled = if ui.is_covered() { 0.0 } else { ui.take_scroll(&text::move_log()) };
        let height =
            |ui: &Ui, line: usize| ui.height(&words(game, line), style, rect.w - INDENT) + GAP;
        let top = self.scroll(scrolled, newest, rect.h, |line| height(ui, line));

        let mut rest = rect.shift(0.0, -self.hidden.round());
        let mut rows = Vec::new();
        for line in (0..=top).rev() {
            if rest.y >= rect.bottom() {
                break;
            }
            rows.push((line, rest.cut_top(height(ui, line), 0.0).pad(0.0, GAP / 2.0)));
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
            for (line, mut row) in rows {
                let badge =
                    Rect { h: style.line_height(), ..row.cut_start(2.0 * BADGE, GAP) }.center();
                let entry = game.log_entry(line);
                match *entry {
                    JournalEntry::Moved(crate::play::MadeMove { player, .. })
                    | JournalEntry::Refused(player, ..) => {
                        game.session().game().board().badge(ui, badge, BADGE, player)
                    }
                    _ => ui.draw(Panel::disc(badge, 3.0, theme.soft_ink)),
                }
                let color = match entry {
                    JournalEntry::Refused(..) => theme.danger,
                    _ if line == newest => theme.ink,
                    _ => theme.soft_ink,
                };
                ui.block(Role::Text, row, &words(game, line), Style { color, ..style });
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
