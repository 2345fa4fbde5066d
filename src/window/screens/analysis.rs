//! The analysis board: move for both sides, with every move's value on show.

use crate::engine::{Advice, reasons};
use crate::play::{Command, Seat, Session};
use crate::text;
use crate::ui::{Button, Icon, Ui};
use crate::window::live_game::{LiveGame, Note};
use crate::window::parts::study::StudyLayout;
use crate::window::{Action, Context, Route, Screen};

/// A copy of a game that nothing records.
pub struct Analysis {
    game: LiveGame,
}

impl Analysis {
    /// The position of `session` after `moves`.
    pub fn new(session: &Session, moves: usize, now: f64) -> Self {
        let mut branch = session.branch(moves, session.id());
        branch.reseat([Seat::GUEST; 2]);
        Self { game: LiveGame::new(branch, now) }
    }

    /// The best move once the values have come; of equals, the middle one.
    fn advice(&self) -> Option<Advice> {
        let session = self.game.session();
        let values = self.game.values();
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

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        self.game.tick(ui, &mut cx.outbox, true);
        let layout = StudyLayout::show(ui, &text::analysis_board(), 0.0);
        let advice = self.advice();
        let session = self.game.session();
        let scene = self.game.scene(cx.data.settings.preferences);
        let request = session.game().board().show(ui, layout.board, &scene);
        let words = match (self.game.note(), &advice) {
            (Some(Note::Refusal(reason)), _) => reason.clone(),
            (_, Some(advice)) => {
                text::advice(advice, text::move_in_sentence(session.variant(), advice.best))
            }
            _ if session.status().is_over() => text::analysis_over(),
            _ => text::status_thinking(),
        };
        layout.say(ui, &text::headline(session), ui.theme.ink, &words);

        let best = Button::new(text::analysis_play_best())
            .caption(text::caption_play_best())
            .icon(Icon::Play);
        let buttons = [
            (Action::Reverse.tool().enabled(session.can_reverse()), Action::Reverse),
            (Action::Redo.tool().enabled(session.can_redo()), Action::Redo),
            (best.enabled(advice.is_some()), Action::Hint),
        ];
        let command = match ui.toolbar(layout.actions, &buttons).or(ui.take_key(Action::of_key)) {
            Some(Action::Reverse) => Some(Command::Reverse),
            Some(Action::Redo) => Some(Command::Redo),
            Some(Action::Hint) => advice.map(|advice| Command::Try(advice.best.into())),
            _ => request.map(Command::from),
        };
        if let Some(command) = command {
            self.game.handle(command, cx.now, &mut cx.outbox);
        }
        layout.is_closed.then_some(Route::Back)
    }
}
