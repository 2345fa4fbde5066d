//! Where a game begins.

use super::{Cell, Grid, Player, Size, Token};
use std::fmt;

/// What a player chooses before a game. Each game reads the fields that concern it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// Numerical with the digits 1 to 9 instead of 0 to 9.
    pub classic: bool,
    /// Memory's rows and columns.
    pub size: Size,
    /// Memory's number of cards, dealt in reading order.
    pub cards: usize,
    /// Memory for one player.
    pub solo: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { classic: false, size: Size::new(4, 5), cards: 20, solo: true }
    }
}

/// A starting position: an empty board, a deal of cards, or a board from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// What each cell holds. For Memory this is the secret deal.
    pub board: Grid<Option<Token>>,
    /// Who moves first from here.
    pub to_move: Player,
    /// Whether Numerical is played without 0.
    pub classic: bool,
    /// Whether there is only one player.
    pub solo: bool,
}

impl Setup {
    /// A two-player game from `board`, with the first player to move.
    pub fn new(board: Grid<Option<Token>>) -> Self {
        Self { board, to_move: Player::First, classic: false, solo: false }
    }

    /// The options under which a new game is like this one.
    pub fn options(&self) -> Options {
        let cards = self.board.values().iter().flatten().count();
        Options { classic: self.classic, size: self.board.size(), cards, solo: self.solo }
    }

    /// How many cells each player has filled, given who owns a token.
    pub fn counts(&self, owner: impl Fn(Token) -> Player) -> [usize; 2] {
        Player::BOTH.map(|player| {
            self.board.values().iter().flatten().filter(|&&token| owner(token) == player).count()
        })
    }

    /// Checks what all games of alternate placing require: the size, two players, and counts that
    /// alternate moves could have left with `to_move` next.
    pub(super) fn check_alternation(
        &self,
        size: Size,
        owner: fn(Token) -> Player,
    ) -> Result<(), SetupError> {
        let counts = self.counts(owner);
        if self.board.size() != size {
            Err(SetupError::WrongSize(size))
        } else if self.solo {
            Err(SetupError::NeedsTwoPlayers)
        } else if counts[0].abs_diff(counts[1]) > 1 {
            Err(SetupError::Counts(counts))
        } else if counts[self.to_move.index()] > counts[self.to_move.other().index()] {
            Err(SetupError::WrongMover)
        } else {
            Ok(())
        }
    }
}

/// Why a position cannot be played. It displays as a clause.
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

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongSize(Size { rows, cols }) => {
                write!(f, "the board must have {rows} rows of {cols} cells")
            }
            Self::NeedsTwoPlayers => write!(f, "this game needs two players"),
            Self::Counts([first, second]) => {
                write!(
                    f,
                    "impossible counts: the players have {first} and {second} pieces, more than one apart"
                )
            }
            Self::WrongMover => write!(f, "the player to move has more pieces than the other"),
            Self::TwoWinners => write!(f, "two winners: both players have a line"),
            Self::Floating(_) => write!(f, "a floating disc, with an empty cell beneath it"),
            Self::DigitTwice(_, digit) => write!(f, "the digit {digit} is used twice"),
            Self::Zero(_) => write!(f, "the classic game has no 0"),
            Self::EvenAhead => write!(f, "Even is ahead of Odd, who always starts"),
            Self::CardCount(cards) => {
                write!(f, "Memory needs an even number of cards from 4 to 100, not {cards}")
            }
            Self::Unpaired(_) => write!(f, "a card that is not one of a pair"),
            Self::Gap(_) => write!(f, "an empty place before the last card"),
        }
    }
}
