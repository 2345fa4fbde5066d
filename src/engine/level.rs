//! How well the computer plays.

use serde::{Deserialize, Serialize};

/// A computer player's strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Any legal move, each as likely as any other.
    Random,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 1] = [Self::Random];

    /// The name on screen.
    pub fn title(self) -> &'static str {
        match self {
            Self::Random => "Random",
        }
    }

    /// The name on the command line and in files.
    pub fn id(self) -> &'static str {
        ["random"][self as usize]
    }

    /// The level with this id.
    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.id().eq_ignore_ascii_case(id))
    }
}
