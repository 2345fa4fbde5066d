//! What a session asks the engine.

use super::Session;
use crate::engine::recall::Sighting;
use crate::engine::{Answer, Cancel, Cancelled, Engine, Query, Task};
use crate::games::CellChange;
use crate::games::catalog;
use serde::{Deserialize, Serialize};

/// A problem of one game. It can be sent to a thread or a worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EngineRequest {
    /// The game's id.
    pub game: String,
    /// The position and the task.
    pub query: Query,
}

impl EngineRequest {
    /// Whether it could take very long without the opening book.
    #[cfg(target_arch = "wasm32")]
    pub fn needs_book(&self) -> bool {
        use crate::engine::{EngineKind, Level};
        let is_exact = !matches!(self.query.task, Task::Reply(level) if level < Level::Perfect);
        is_exact
            && catalog::find(&self.game).is_some_and(|game| game.method == EngineKind::ConnectFour)
    }

    /// Has `engine` answer it.
    pub fn answer(&self, engine: &mut Engine, cancel: &Cancel) -> Result<Answer, Cancelled> {
        catalog::find(&self.game).map_or(Ok(Answer::Nothing), |game| {
            engine.answer(game.rules, game.method, &self.query, cancel)
        })
    }

    /// The same, for a caller that waits.
    pub fn answer_now(&self, engine: &mut Engine) -> Answer {
        self.answer(engine, &Cancel::default()).unwrap_or(Answer::Nothing)
    }
}

impl Session {
    /// What to ask the computer, if it is the computer's turn.
    pub fn question(&self) -> Option<EngineRequest> {
        Some(self.ask(Task::Reply(self.seat(self.status().to_move()?).level()?)))
    }

    /// A question about the current position.
    pub fn ask(&self, task: Task) -> EngineRequest {
        self.ask_after(self.cursor, task)
    }

    /// A question about the position after this many moves.
    pub fn ask_after(&self, moves: usize, task: Task) -> EngineRequest {
        let query = Query {
            view: self.position_after(moves).view(),
            seen: self.seen().take(moves).collect(),
            seed: self.config.seed,
            task,
        };
        EngineRequest { game: self.game().id().to_owned(), query }
    }

    /// What each move that stands has shown.
    pub fn seen(&self) -> impl Iterator<Item = Sighting> {
        let events = self.history[..=self.cursor]
            .iter()
            .flat_map(|snapshot| &snapshot.reached_by)
            .flat_map(|(_, events)| events);
        events.filter_map(|event| {
            if let CellChange::Shown(cell, token) = *event { Some((cell, token)) } else { None }
        })
    }

    /// Makes the computer's move with `engine`, if it is the computer's turn. Returns whether it was.
    pub fn let_computer_move(&mut self, engine: &mut Engine) -> bool {
        self.settle();
        match (self.question().map(|question| question.answer_now(engine)), self.status().to_move())
        {
            (Some(Answer::Reply(chosen)), Some(mover)) => self.submit(mover, chosen.into()).is_ok(),
            _ => false,
        }
    }
}
