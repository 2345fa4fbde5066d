//! What a player asks for, what the rules accept, and what then changes.

use super::{Cell, Player};
use serde::{Deserialize, Serialize};

/// What a cell holds: a player's piece, a digit or a card's pair, as the game decides.
pub type Token = u8;

/// What someone asked for. It may be illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The cell picked.
    pub cell: Cell,
    /// Whether any cell of that column will do.
    pub drop: bool,
    /// The letter or digit given with it.
    pub symbol: Option<char>,
}

impl Attempt {
    /// Picks exactly `cell`.
    pub fn at(cell: Cell) -> Self {
        Self { cell, drop: false, symbol: None }
    }

    /// Picks the column of `cell`.
    pub fn dropping(cell: Cell) -> Self {
        Self { drop: true, ..Self::at(cell) }
    }

    /// Picks `cell` and writes `symbol` there.
    pub fn writing(cell: Cell, symbol: char) -> Self {
        Self { symbol: Some(symbol), ..Self::at(cell) }
    }
}

/// A move that the rules accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Move {
    /// Where it is made.
    pub cell: Cell,
    /// The digit written there, in a game of digits.
    pub digit: Option<u8>,
}

impl Move {
    /// A move that is only a cell.
    pub fn at(cell: Cell) -> Self {
        Self { cell, digit: None }
    }
}

impl From<Move> for Attempt {
    fn from(played: Move) -> Self {
        Self { symbol: played.digit.map(|digit| char::from(b'0' + digit)), ..Self::at(played.cell) }
    }
}

/// One cell changing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CellChange {
    /// A piece was placed, or a card turned up.
    Shown(Cell, Token),
    /// A card that was on show turned back down.
    Hidden(Cell, Token),
    /// A card was won by this player.
    Matched(Cell, Token, Player),
}
