//! What a profile's results add up to.

use super::profile::{Against, MemoryRecord, Outcome, Profile};
use crate::catalog::{GAMES, GameInfo};
use crate::text::Describe;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

/// Games by how they ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// Games won.
    pub wins: u32,
    /// Games lost.
    pub losses: u32,
    /// Games tied.
    pub ties: u32,
    /// All of them.
    pub played: u32,
}

impl Counts {
    /// Counts one more game.
    pub fn add(&mut self, outcome: Outcome) {
        *[&mut self.wins, &mut self.losses, &mut self.ties][outcome as usize] += 1;
        self.played += 1;
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} played: {} won, {} lost, {} tied",
            self.played, self.wins, self.losses, self.ties
        )
    }
}

/// A profile's figures.
pub struct Statistics {
    /// All games together.
    pub overall: Counts,
    /// Each game that has been played, with its counts against each opponent.
    pub games: Vec<(&'static GameInfo, Vec<(String, Counts)>)>,
    /// Wins in a row up to now. Games played alone, and wins with help, neither extend nor end a streak.
    pub streak: u32,
    /// The most wins in a row.
    pub best_streak: u32,
    /// For each number of cards, the best score and the fewest moves.
    pub records: Vec<MemoryRecord>,
}

impl Statistics {
    /// Adds up `profile`.
    pub fn of(profile: &Profile) -> Self {
        let (mut overall, mut streak, mut best_streak) = (Counts::default(), 0, 0);
        let mut tables = BTreeMap::<&str, BTreeMap<Against, Counts>>::new();
        let mut records = BTreeMap::<usize, MemoryRecord>::new();
        for result in profile.results() {
            overall.add(result.outcome);
            tables
                .entry(&result.game)
                .or_default()
                .entry(result.against)
                .or_default()
                .add(result.outcome);
            if result.against != Against::Nobody
                && !(result.assisted && result.outcome == Outcome::Win)
            {
                streak = if result.outcome == Outcome::Win { streak + 1 } else { 0 };
                best_streak = best_streak.max(streak);
            }
            if let Some(feat) = result.memory {
                let best = records.entry(feat.cards).or_insert(feat);
                (best.score, best.moves) = (best.score.max(feat.score), best.moves.min(feat.moves));
            }
        }
        let title = |against: Against| match against {
            Against::Nobody => "Alone".to_owned(),
            Against::Human => "vs people".to_owned(),
            Against::Computer(level) => format!("vs {}", level.describe()),
        };
        let rows = |game: &'static GameInfo| {
            Some((
                game,
                tables
                    .get(game.id())?
                    .iter()
                    .map(|(&against, &counts)| (title(against), counts))
                    .collect(),
            ))
        };
        Self {
            overall,
            games: GAMES.iter().filter_map(rows).collect(),
            streak,
            best_streak,
            records: records.into_values().collect(),
        }
    }
}
