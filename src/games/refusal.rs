//! Why an attempt is not a move.

use super::{Player, Size};
use std::fmt;

/// The reason that an attempt changed nothing. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// The other seat is to move.
    NotYourTurn,
    /// The cell is outside a board of this size.
    OffBoard(Size),
    /// The cell holds a piece.
    Taken,
    /// The column has no room.
    ColumnFull,
    /// The cell has an empty one beneath it.
    Floating,
    /// The letter typed is not the mover's, which is this one.
    WrongLetter(char),
    /// A digit or letter came with a move that takes none.
    NeedlessSymbol,
    /// The move lacks a digit.
    NoDigit,
    /// The digit belongs to the other side; this player is to move.
    WrongParity(Player),
    /// The digit is on the board already.
    DigitUsed(u8),
    /// The classic game has no 0.
    NoZero,
    /// The card is face up already.
    FaceUp,
    /// The card has been matched.
    Matched,
    /// No card was dealt to that place.
    NoCard,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => write!(f, "The game is over."),
            Self::NotYourTurn => write!(f, "It is not your turn yet."),
            Self::OffBoard(Size { rows, cols }) => {
                write!(f, "That is off the board, which has {rows} rows and {cols} columns.")
            }
            Self::Taken => write!(f, "That cell is taken."),
            Self::ColumnFull => write!(f, "That column is full."),
            Self::Floating => write!(f, "A disc cannot float. Pick the lowest free cell."),
            Self::WrongLetter(letter) => write!(f, "Only {letter} can be placed now."),
            Self::NeedlessSymbol => write!(f, "This game's moves take no digit."),
            Self::NoDigit => write!(f, "That move needs one digit."),
            Self::WrongParity(Player::First) => write!(f, "Odd places only odd digits."),
            Self::WrongParity(Player::Second) => write!(f, "Even places only even digits."),
            Self::DigitUsed(digit) => write!(f, "{digit} has been used already."),
            Self::NoZero => write!(f, "The classic game has no 0."),
            Self::FaceUp => write!(f, "That card is face up already."),
            Self::Matched => write!(f, "That card has been matched already."),
            Self::NoCard => write!(f, "There is no card there."),
        }
    }
}
