//! Computer players.

mod level;

pub use level::Level;

use crate::rng::{Rng, Stream};
use crate::rules::{Move, View};
use serde::{Deserialize, Serialize};

/// All that the computer is told when it must move. It holds no secret, so the computer cannot peek.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// The position.
    pub view: View,
    /// How well to play.
    pub level: Level,
    /// Decides between moves, so that one seed gives one game on any machine.
    pub seed: u64,
}

/// The computer's move, unless the game is over.
pub fn choose(question: &Question) -> Option<Move> {
    Rng::new(question.seed, Stream::Opponent).pick(&question.view.legal)
}
