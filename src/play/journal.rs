//! Everything that has happened in a session, for the log, the animation and the terminal.

use crate::games::{Attempt, CellChange, Move, Outcome, Player, Refusal};

/// How the second card of a turn compared with the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    /// They are a pair.
    Match,
    /// They differ, and will turn back.
    Miss,
}

/// A move, and what it did.
#[derive(Clone, Debug, PartialEq)]
pub struct MadeMove {
    /// Who made it.
    pub player: Player,
    /// The move.
    pub played: Move,
    /// Each cell that changed, in order.
    pub changes: Vec<CellChange>,
    /// What it meant, if it turned a second card.
    pub pairing: Option<Pairing>,
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum JournalEntry {
    /// A move was made.
    Moved(MadeMove),
    /// A player's attempt was refused.
    Refused(Player, Attempt, Refusal),
    /// Cards that were on show turned back.
    Settled(Vec<CellChange>),
    /// Moves were taken back, and it is this player's turn again.
    Reversed(Player),
    /// Moves that were taken back were made again.
    Redone,
    /// The game ended so.
    Ended(Outcome),
}

impl JournalEntry {
    /// The cells that changed one by one.
    pub fn changes(&self) -> &[CellChange] {
        match self {
            Self::Moved(MadeMove { changes, .. }) | Self::Settled(changes) => changes,
            _ => &[],
        }
    }

    /// Whether it changes which moves stand.
    pub fn changes_history(&self) -> bool {
        matches!(self, Self::Moved(_) | Self::Reversed(_) | Self::Redone)
    }

    /// Whether the move log has a line for it.
    pub fn is_logged(&self) -> bool {
        !matches!(self, Self::Settled(_))
    }
}
