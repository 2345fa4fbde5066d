//! What outlasts one game: settings and scores.

mod scores;
mod settings;

pub use scores::Scores;
pub use settings::{Seating, Settings};

use crate::session::Session;

/// The player's settings and scores.
#[derive(Default)]
pub struct Library {
    /// The settings.
    pub settings: Settings,
    /// The series score and high scores.
    pub scores: Scores,
}

impl Library {
    /// Takes note of a session that has changed.
    pub fn keep(&mut self, session: &Session) {
        self.scores.record(session);
    }
}
