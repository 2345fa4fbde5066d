//! The series score and Memory's high scores.

use super::profile::{GameResult, MemoryRecord, Outcome};
use crate::uid::Uid;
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

/// A change to the scores. It is applied to the file as it then is, so another copy's changes stay.
#[derive(Clone, Debug)]
pub enum Change {
    /// A person finished a game, which was part of the series or not.
    Finished(GameResult, bool),
    /// The series starts again.
    ResetSeries,
}

/// The scores that belong to the device, not to a profile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    /// The series.
    pub series: Series,
    /// The best score for each number of cards.
    high_scores: BTreeMap<usize, u32>,
    /// The latest rounds counted, oldest first.
    counted: Vec<Uid>,
}

impl Scores {
    /// How many rounds are remembered, so that one that is reopened does not count again.
    const REMEMBERED: usize = 1000;

    /// The best score with this many cards, or 0.
    pub fn high_score(&self, cards: usize) -> u32 {
        self.high_scores.get(&cards).copied().unwrap_or(0)
    }

    /// Makes `change`. A round counts once.
    pub(super) fn apply(&mut self, change: &Change) {
        let Change::Finished(result, in_series) = change else {
            return self.series = Series::default();
        };
        if self.counted.contains(&result.round) {
            return;
        }
        self.counted.push(result.round);
        self.counted.drain(..self.counted.len().saturating_sub(Self::REMEMBERED));
        let count = match result.outcome {
            Outcome::Win => &mut self.series.person,
            Outcome::Loss => &mut self.series.computer,
            Outcome::Tie => &mut self.series.draws,
        };
        *count = count.saturating_add(u32::from(*in_series));
        if let Some(MemoryRecord { cards, score, .. }) = result.memory {
            self.high_scores.insert(cards, score.max(self.high_score(cards)));
        }
    }
}
