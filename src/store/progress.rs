//! The puzzles and daily challenges that a player has done.

use super::formats::document::Unknown;
use crate::coach::Day;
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
        self.unknown.extend(other.unknown.clone());
    }

    /// The days in a row with a daily challenge done. Today's may still be to come.
    pub fn streak(&self, today: Day) -> usize {
        let is_done =
            |day: &Day| self.daily_puzzles.contains(day) || self.daily_deals.contains(day);
        usize::from(is_done(&today)) + (0..today).rev().take_while(is_done).count()
    }
}
