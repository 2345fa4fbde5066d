//! The analysis board: move for both sides, with every move's value on show.

use super::{StudyLayout, name_of};
use crate::engine::{Advice, reasons};
use crate::play::{Seat, Session};
use crate::ui::{Button, Icon, Ui};
use crate::window::screens::context::Command;
use crate::window::screens::table::{LiveGame, Message};
use crate::window::screens::{Context, Screen, play};

/// A copy of a game that nothing records.
pub struct Analysis {
    table: LiveGame,
}

impl Analysis {
    /// The position of `session` after `moves`.
    pub fn new(session: &Session, moves: usize, now: f64) -> Self {
        let mut branch = session.branch(moves, session.id());
        branch.reseat([Seat::GUEST; 2]);
        Self { table: LiveGame::new(branch, now) }
    }

    /// The best move once the values have come; of equals, the middle one.
    fn advice(&self) -> Option<Advice> {
        let (session, values) = (self.table.session(), self.table.values());
        let value = values.iter().map(|&(_, value)| value).max()?;
        let equals: Vec<_> = values.iter().filter(|&&(_, other)| other == value).collect();
        let best = equals[equals.len() / 2].0;
        Some(Advice {
            best,
            value: Some(value),
            reason: reasons::merit(session.position_after(session.moves_made()), best),
        })
    }
}

impl Screen for Analysis {
    fn is_opaque(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.table.tick(ui, &mut cx.outbox, true);
        let (desk, advice) = (StudyLayout::show(ui, "Analysis board", 0.0), self.advice());
        let (session, preferences) = (self.table.session(), cx.data.settings.preferences);
        let request = session.game().board().show(ui, desk.board, &self.table.scene(preferences));
        let text = match (self.table.message(), &advice) {
            (Some(Message::Refusal(reason)), _) => reason.clone(),
            (_, Some(advice)) => {
                crate::text::advice(advice, name_of(session, advice.best)).to_string()
            }
            _ if session.status().is_over() => "Go back to try something else.".to_owned(),
            _ => "Thinking…".to_owned(),
        };
        desk.say(ui, &crate::text::headline(session).to_string(), ui.theme.ink, &text);

        let buttons = [
            (
                Button::new("Reverse move")
                    .caption("Reverse")
                    .icon(Icon::Reverse)
                    .enabled(session.can_reverse()),
                Command::Reverse,
            ),
            (Button::new("Redo").icon(Icon::Redo).enabled(session.can_redo()), Command::Redo),
            (
                Button::new("Play the best move")
                    .caption("Best move")
                    .icon(Icon::Play)
                    .enabled(advice.is_some()),
                Command::Hint,
            ),
        ];
        let (now, outbox) = (cx.now, &mut cx.outbox);
        match (ui.toolbar(desk.actions, &buttons).or(ui.take_key(play::shortcut)), advice, request)
        {
            (Some(Command::Reverse), ..) => {
                _ = self.table.handle(crate::play::Command::Reverse, now, outbox)
            }
            (Some(Command::Redo), ..) => {
                _ = self.table.handle(crate::play::Command::Redo, now, outbox)
            }
            (Some(Command::Hint), Some(advice), _) => {
                _ = self.table.handle(
                    crate::window::boards::Request::from(advice.best),
                    now,
                    outbox,
                )
            }
            (_, _, Some(request)) => _ = self.table.handle(request, now, outbox),
            _ if desk.is_closed => cx.close(),
            _ => {}
        }
    }
}
