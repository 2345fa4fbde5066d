//! How well the computer plays.

use serde::{Deserialize, Serialize};

/// A computer player's strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Any legal move, each as likely as any other.
    Random,
    /// Takes a win, and often overlooks a threat.
    Easy,
    /// Always blocks, and sometimes sees a trap.
    Medium,
    /// Looks several moves ahead.
    Hard,
    /// Never errs and never forgets.
    Perfect,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 5] = [Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The name on the command line and in files.
    pub fn id(self) -> &'static str {
        ["random", "easy", "medium", "hard", "perfect"][self as usize]
    }

    /// The level with this id.
    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.id().eq_ignore_ascii_case(id))
    }

    /// The level `steps` above this one, if there is one.
    pub fn offset(self, steps: isize) -> Option<Self> {
        Self::ALL.get((self as usize).checked_add_signed(steps)?).copied()
    }
}
