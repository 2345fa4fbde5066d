//! What a session asks the engine.

use super::Session;
use crate::engine::recall::Sighting;
use crate::engine::{Answer, Engine, EngineRequest, Query, Task};
use crate::games::CellChange;

impl Session {
    /// A request about the current position.
    pub fn ask(&self, task: Task) -> EngineRequest {
        self.ask_after(self.moves_made(), task)
    }

    /// A request about the position after this many moves.
    pub fn ask_after(&self, moves: usize, task: Task) -> EngineRequest {
        let position = self.position_after(moves);
        let query = if self.game().has_hidden_cards {
            Query::Hidden(position.view(), self.seen().take(moves).collect())
        } else {
            Query::Open(self.variant().engine(), position.clone())
        };
        let last_move = self.moves().take(moves).last().map(|(_, played)| played);
        EngineRequest { query, moves_made: moves, last_move, seed: self.config().seed, task }
    }

    /// What each move that stands has shown.
    pub fn seen(&self) -> impl Iterator<Item = Sighting> {
        let changes = self.standing_moves().iter().flat_map(|made| &made.changes);
        changes.filter_map(|change| match *change {
            CellChange::Shown(cell, token) => Some((cell, token)),
            _ => None,
        })
    }

    /// Makes the computer's move at once, for games that nobody watches. Returns whether it was the computer's turn.
    pub fn let_computer_move(&mut self, engine: &mut Engine) -> bool {
        let Some(mover) = self.status().to_move() else { return false };
        let Some(level) = self.seat(mover).level() else { return false };
        match self.ask(Task::Reply(level)).answer_now(engine) {
            Answer::Reply(chosen) => self.submit(mover, chosen.into()).is_ok(),
            _ => false,
        }
    }
}
