//! Losing a game away from the board.

use crate::games::Player;
use serde::{Deserialize, Serialize};

/// Why a game ended before its board had decided it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ForfeitCause {
    /// The loser gave up.
    Resigned,
    /// The loser's clock ran out.
    Time,
}

impl ForfeitCause {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Resigned => "resigned",
            Self::Time => "time",
        }
    }
}

/// Who lost so, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    /// The side that lost.
    pub loser: Player,
    /// Why.
    pub cause: ForfeitCause,
}
