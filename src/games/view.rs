//! What the players may know of a position.

use super::{Cell, Deck, Grid, Line, Move, Outcome, Player, Size, Status, Token};
use serde::{Deserialize, Serialize};

/// What can be seen in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Face {
    /// Nothing.
    Empty,
    /// A face-down card.
    Hidden,
    /// A piece, a digit or a face-up card.
    Shown(Token),
    /// A card that this player has won.
    Matched(Token, Player),
}

impl Face {
    /// The piece, digit or unmatched card on show.
    pub fn shown(self) -> Option<Token> {
        match self {
            Self::Shown(token) => Some(token),
            _ => None,
        }
    }
}

/// The counters of a game that is played for points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tally {
    /// Cards turned.
    pub moves: u32,
    /// Each player's points.
    pub scores: [u32; 2],
    /// Each player's pairs.
    pub pairs: [u8; 2],
    /// Matches since the last miss.
    pub run: u8,
    /// Whether two players compete for the pairs.
    pub shared: bool,
}

/// A part of the board that is won or drawn by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SmallBoard {
    /// Its top left cell.
    pub corner: Cell,
    /// Its shape.
    pub size: Size,
    /// How it has ended, once it has.
    pub outcome: Option<Outcome>,
}

impl SmallBoard {
    /// Whether `cell` is one of its own.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row.wrapping_sub(self.corner.row) < self.size.rows
            && cell.col.wrapping_sub(self.corner.col) < self.size.cols
    }
}

/// A position as front ends and computer players get it. It holds no secret.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct View {
    /// The cells.
    pub board: Grid<Face>,
    /// Whose turn it is, or how the game ended.
    pub status: Status,
    /// Every legal move.
    pub legal: Vec<Move>,
    /// Every winning line.
    pub lines: Vec<Line>,
    /// The small boards in reading order, in a game that has them.
    pub small_boards: Vec<SmallBoard>,
    /// The digits not yet placed, in a game of digits.
    pub digits_left: Vec<u8>,
    /// The counters, in a game of points.
    pub tally: Option<Tally>,
    /// The deck that the cards come from, unless each pair is two of a kind.
    pub deck: Option<Deck>,
}

impl View {
    /// The view of a board with nothing to hide. `legal` is dropped once the game is over.
    pub(super) fn open(
        board: &Grid<Option<Token>>,
        status: Status,
        legal: impl Iterator<Item = Move>,
        lines: Vec<Line>,
    ) -> Self {
        Self {
            board: board.map(|token| token.map_or(Face::Empty, Face::Shown)),
            status,
            legal: if status.is_over() { Vec::new() } else { legal.collect() },
            lines,
            small_boards: Vec::new(),
            digits_left: Vec::new(),
            tally: None,
            deck: None,
        }
    }

    /// Whether two different cards with these tokens are a pair.
    pub fn is_pair(&self, card: Token, other: Token) -> bool {
        super::deck::is_pair(self.deck.as_ref(), card, other)
    }

    /// How many cells hold something.
    pub fn filled(&self) -> usize {
        self.board.values().iter().filter(|&&face| face != Face::Empty).count()
    }
}
