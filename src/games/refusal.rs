//! Why an attempt is not a move.

use super::{Cell, Player, Size};

/// The reason that an attempt changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// The other seat is to move.
    NotYourTurn,
    /// The move is for a friend elsewhere to make.
    FriendsTurn,
    /// The cell is outside a board of this size.
    OffBoard(Size),
    /// The cell holds a piece.
    Taken,
    /// The column has no room.
    ColumnFull,
    /// The cell has an empty one beneath it.
    Floating,
    /// The move must be made in the small board at this place among the nine.
    SentElsewhere(Cell),
    /// The cell is in a small board that has been won.
    BoardClosed,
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
