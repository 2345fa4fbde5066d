//! The two sides, and how a game stands between them.

use serde::{Deserialize, Serialize};

/// A side of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
        self.choose(Self::Second, Self::First)
    }

    /// `first` for the first player, and `second` for the second.
    pub fn choose<T>(self, first: T, second: T) -> T {
        match self {
            Self::First => first,
            Self::Second => second,
        }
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

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ending {
    /// A line was completed.
    Line,
    /// The board filled up with no line.
    FullBoard,
    /// The last pair was found.
    AllPairs,
}

/// Who won, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outcome {
    /// The winner, or none for a tie.
    pub winner: Option<Player>,
    /// What ended the game.
    pub ending: Ending,
}

/// Whose turn it is, or how the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Status {
    /// This player is to move.
    Playing(Player),
    /// The game has ended.
    Over(Outcome),
}

impl Status {
    /// The player to move, while there is one.
    pub fn to_move(self) -> Option<Player> {
        match self {
            Self::Playing(player) => Some(player),
            Self::Over(_) => None,
        }
    }

    /// How the game ended, once it has.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Playing(_) => None,
            Self::Over(outcome) => Some(outcome),
        }
    }

    /// The winner, if there is one.
    pub fn winner(self) -> Option<Player> {
        self.outcome()?.winner
    }

    /// Whether the game has ended.
    pub fn is_over(self) -> bool {
        self.outcome().is_some()
    }
}
