//! The move log, newest line first. Only the lines in sight are laid out, however long it is.

use crate::play::JournalEntry;
use crate::ui::text::SMALL;
use crate::ui::{GAP, Panel, Rect, Role, Style, Ui};
use crate::window::screens::table::LiveGame;
use crate::window::screens::{Context, Screen, sheet};

const LABEL: &str = "Move log";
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

fn text(table: &LiveGame, line: usize) -> String {
    crate::text::detailed_log_line(table.session(), table.log_note(line))
        .map(|line| line.to_string())
        .unwrap_or_default()
}

impl Log {
    /// Draws the log in `rect`.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, table: &LiveGame) {
        let (theme, rect) = (ui.theme, rect.pad(0.0, 3.0));
        let style = Style::new(SMALL, theme.soft_ink);
        let Some(newest) = table.log_len().checked_sub(1) else {
            return ui.block(Role::Text, rect, "Moves will be listed here.", style.centered());
        };
        let scrolled = if ui.is_covered() { 0.0 } else { ui.take_scroll(LABEL) };
        let height =
            |ui: &Ui, line: usize| ui.height(&text(table, line), style, rect.w - INDENT) + GAP;
        let top = self.scroll(scrolled, newest, rect.h, |line| height(ui, line));

        let (mut rest, mut rows) = (rect.shift(0.0, -self.hidden.round()), Vec::new());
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
            LABEL,
            rect,
            (newest - top) as f32 / (newest + 1 - rows.len()).max(1) as f32,
            share,
        );
        ui.clipped(id, rect, |ui| {
            for (line, mut row) in rows {
                let badge =
                    Rect { h: style.line_height(), ..row.cut_left(2.0 * BADGE, GAP) }.center();
                let note = table.log_note(line);
                match *note {
                    JournalEntry::Moved(crate::play::MadeMove { player, .. })
                    | JournalEntry::Refused(player, ..) => {
                        table.session().game().board().badge(ui, badge, BADGE, player)
                    }
                    _ => ui.draw(Panel::disc(badge, 3.0, theme.soft_ink)),
                }
                let color = match note {
                    JournalEntry::Refused(..) => theme.danger,
                    _ if line == newest => theme.ink,
                    _ => theme.soft_ink,
                };
                ui.block(Role::Text, row, &text(table, line), Style { color, ..style });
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
        self.top = Some(top).filter(|_| top < newest || self.hidden > 0.0);
        top
    }
}

/// The log in a sheet of its own, where the play screen has no room for it.
#[derive(Default)]
pub struct LogSheet(Log);

impl Screen for LogSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(table) = &cx.table else { return cx.close() };
        if sheet::frame(ui, LABEL, (480.0, 420.0), &[], |ui, area| self.0.show(ui, area, table))
            .is_some()
        {
            cx.close();
        }
    }
}
