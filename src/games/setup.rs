//! Where a game begins.

use super::{Cell, Grid, Player, Size, Token};

/// A starting position: an empty board, a deal of cards, or a board from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// What each cell holds. For Memory this is the secret deal.
    pub board: Grid<Option<Token>>,
    /// Who moves first from here.
    pub to_move: Player,
}

impl Setup {
    /// A game from `board`, with the first player to move.
    pub fn new(board: Grid<Option<Token>>) -> Self {
        Self { board, to_move: Player::First }
    }

    /// How many cells each player has filled, given who owns a token.
    pub fn counts(&self, owner: impl Fn(Token) -> Player) -> [usize; 2] {
        Player::BOTH.map(|player| {
            self.board.values().iter().flatten().filter(|&&token| owner(token) == player).count()
        })
    }

    /// Checks what all games of alternate placing require: the size, and counts that
    /// alternate moves could have left with `to_move` next.
    pub(super) fn check_alternation(
        &self,
        size: Size,
        owner: fn(Token) -> Player,
    ) -> Result<(), SetupError> {
        let counts = self.counts(owner);
        if self.board.size() != size {
            Err(SetupError::WrongSize(size))
        } else if counts[0].abs_diff(counts[1]) > 1 {
            Err(SetupError::Counts(counts))
        } else if counts[self.to_move.index()] > counts[self.to_move.other().index()] {
            Err(SetupError::WrongMover)
        } else {
            Ok(())
        }
    }
}

/// Why a position cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// The board should have this size.
    WrongSize(Size),
    /// The game cannot be played alone.
    NeedsTwoPlayers,
    /// The players' numbers of pieces are more than one apart.
    Counts([usize; 2]),
    /// The player to move has the more pieces.
    WrongMover,
    /// Both players have a line.
    TwoWinners,
    /// This disc has an empty cell beneath it.
    Floating(Cell),
    /// This cell repeats this digit.
    DigitTwice(Cell, u8),
    /// This cell holds 0 in the classic game.
    Zero(Cell),
    /// Even has placed more digits than Odd, or moves ahead of Odd.
    EvenAhead,
    /// Memory cannot be played with this many cards.
    CardCount(usize),
    /// The deck deals no more than this many cards.
    DeckTooSmall(usize),
    /// The card in this cell does not occur exactly twice.
    Unpaired(Cell),
    /// This empty cell comes before a card.
    Gap(Cell),
}

impl SetupError {
    /// The cell at fault, where there is one.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Floating(cell)
            | Self::DigitTwice(cell, _)
            | Self::Zero(cell)
            | Self::Unpaired(cell)
            | Self::Gap(cell) => Some(cell),
            _ => None,
        }
    }
}
