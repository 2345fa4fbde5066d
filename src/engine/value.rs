//! How a game ends with best play.

use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// No game lasts this many plies.
const NEVER: i32 = 100;

/// A result for one player, and how far off it is. A sooner win and a later loss are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Value(i32);

/// A result, however far off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outlook {
    /// The opponent can force a win.
    Loss,
    /// Neither can.
    Draw,
    /// The player can.
    Win,
}

impl Value {
    /// Neither player can force a win.
    pub const DRAW: Self = Self(0);
    /// Less than every win, and more than a draw.
    pub const ANY_WIN: Self = Self(1);

    /// A win after `plies` more moves by both players together.
    pub const fn win(plies: i32) -> Self {
        Self(NEVER - plies)
    }

    /// A loss after `plies` more moves.
    pub const fn loss(plies: i32) -> Self {
        Self(plies - NEVER)
    }

    /// Win, draw or loss.
    pub fn outlook(self) -> Outlook {
        match self.0.cmp(&0) {
            Ordering::Less => Outlook::Loss,
            Ordering::Equal => Outlook::Draw,
            Ordering::Greater => Outlook::Win,
        }
    }

    /// The plies until the game is won or lost. For a draw it is more than any game has.
    pub fn plies(self) -> i32 {
        NEVER - self.0.abs()
    }

    /// How many more moves the winner makes, which is how players count.
    pub fn moves(self) -> i32 {
        (self.plies() + 1) / 2
    }

    /// The value of a move that leads to a position with this value.
    pub fn of_move_here(self) -> Self {
        Self(self.0.signum() - self.0)
    }

    /// The opponent's value after a move that has this one.
    pub fn for_the_reply(self) -> Self {
        Self(-self.0 - self.0.signum())
    }

    /// The least value that the opponent must have after a move, for the move to be worth less than this.
    pub(super) fn refutation(self) -> Self {
        Self(1 - self.0 - self.0.signum())
    }
}
