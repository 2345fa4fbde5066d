//! The two sides, and how a game stands between them.

use serde::{Deserialize, Serialize};

/// A side of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Player {
    /// Who starts a new game: player one, X or Odd.
    First,
    /// Player two, O or Even.
    Second,
}

impl Player {
    /// Both, in seat order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// 0 or 1, for arrays in seat order.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The token of this player's pieces, in games whose pieces have an owner.
    pub fn token(self) -> u8 {
        self as u8
    }

    /// The owner of a piece.
    pub fn of_token(token: u8) -> Self {
        Self::BOTH[usize::from(token != 0)]
    }
}

/// Whose turn it is, or how the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Status {
    /// This player is to move.
    Playing(Player),
    /// This player has won.
    Won(Player),
    /// A tie.
    Draw,
}

impl Status {
    /// The player to move, while there is one.
    pub fn to_move(self) -> Option<Player> {
        match self {
            Self::Playing(player) => Some(player),
            _ => None,
        }
    }

    /// The winner, if there is one.
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Won(player) => Some(player),
            _ => None,
        }
    }

    /// Whether the game has ended.
    pub fn is_over(self) -> bool {
        self.to_move().is_none()
    }
}
