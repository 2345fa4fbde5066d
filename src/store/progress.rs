//! The puzzles, lessons and daily challenges that a player has done.

use super::formats::document::Unknown;
use crate::coach::{Day, Log, Puzzle};
use crate::uid::Uid;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Sets, so that two copies merge without counting anything twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The puzzles solved.
    pub puzzles: BTreeSet<Uid>,
    /// The days whose puzzle was solved.
    pub daily_puzzles: BTreeSet<Day>,
    /// The days whose deal was cleared.
    pub daily_deals: BTreeSet<Day>,
    /// Every try, as [`crate::coach::Entry`] writes it.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub attempts: BTreeSet<String>,
    /// What a later release added.
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Progress {
    /// Whether nothing has been done.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Adds what `other` has done.
    pub fn absorb(&mut self, other: &Self) {
        self.puzzles.extend(&other.puzzles);
        self.daily_puzzles.extend(&other.daily_puzzles);
        self.daily_deals.extend(&other.daily_deals);
        self.attempts.extend(other.attempts.iter().cloned());
        self.unknown.extend(other.unknown.clone());
    }

    /// The tries that this release can read.
    pub fn log(&self) -> Log {
        Log::parse(self.attempts.iter())
    }

    /// Whether `puzzle` has been solved, in this release or the first.
    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.puzzles.contains(&puzzle.id()) || self.puzzles.contains(&puzzle.first_id())
    }

    /// The days in a row with a daily challenge done. Today's may still be to come.
    pub fn streak(&self, today: Day) -> usize {
        let is_done =
            |day: &Day| self.daily_puzzles.contains(day) || self.daily_deals.contains(day);
        usize::from(is_done(&today)) + (0..today).rev().take_while(is_done).count()
    }
}
