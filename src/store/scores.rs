//! The series score and Memory's high scores.

use crate::session::Session;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The running score of a series against the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// Games that the person won.
    pub person: u32,
    /// Games that the computer won.
    pub computer: u32,
    /// Drawn games.
    pub draws: u32,
}

/// The scores that belong to the device, not to a profile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    /// The series.
    pub series: Series,
    /// The best score for each number of cards.
    high_scores: BTreeMap<usize, u32>,
    /// The latest rounds counted in `series`, oldest first.
    counted: Vec<u64>,
}

impl Scores {
    /// How many rounds are remembered, so that one that is reopened does not count again.
    const REMEMBERED: usize = 500;

    /// The best score with this many cards, or 0.
    pub fn high_score(&self, cards: usize) -> u32 {
        self.high_scores.get(&cards).copied().unwrap_or(0)
    }

    /// Counts a finished game, once.
    pub fn record(&mut self, session: &Session) {
        let (round, view) = (session.round(), session.view());
        if !view.status.is_over() {
            return;
        }
        if round.series && !self.counted.contains(&round.id) {
            let count = match view.status.winner() {
                Some(winner) if session.is_person(winner) => &mut self.series.person,
                Some(_) => &mut self.series.computer,
                None => &mut self.series.draws,
            };
            *count = count.saturating_add(1);
            self.counted.push(round.id);
            self.counted.drain(..self.counted.len().saturating_sub(Self::REMEMBERED));
        }
        if let Some(score) = session.record_score() {
            let best = self.high_scores.entry(view.filled()).or_default();
            *best = score.max(*best);
        }
    }
}
