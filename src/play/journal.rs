//! Everything that has happened in a session. The log, the animation and the terminal each read it
//! from a cursor of their own.

use super::Session;
use crate::games::{Attempt, Cell, CellChange, Move, Player, Refusal, Status};

/// One thing that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum JournalEntry {
    /// A player made a move, which changed these cells.
    Moved(Player, Move, Vec<CellChange>),
    /// A player's attempt was refused.
    Refused(Player, Attempt, Refusal),
    /// Cards that were on show turned back.
    Settled(Vec<CellChange>),
    /// Moves were taken back, and it is this player's turn again.
    Reversed(Player),
    /// Moves that were taken back were made again.
    Redone,
    /// The game ended so.
    Ended(Status),
}

impl JournalEntry {
    /// The cells that changed one by one.
    pub fn events(&self) -> &[CellChange] {
        match self {
            Self::Moved(_, _, events) | Self::Settled(events) => events,
            _ => &[],
        }
    }

    /// Whether it changes which moves stand.
    pub fn changes_history(&self) -> bool {
        matches!(self, Self::Moved(..) | Self::Reversed(_) | Self::Redone)
    }

    /// Whether the move log has a line for it.
    pub fn is_logged(&self) -> bool {
        !matches!(self, Self::Settled(_))
    }
}

impl Session {
    /// The move log's line for `note`.
    pub fn log_line(&self, note: &JournalEntry) -> String {
        let moved = |player: Player, cell: Cell| {
            let (row, col) = cell.counted();
            format!("{} moved to {row},{col}.", self.name(player))
        };
        match *note {
            JournalEntry::Moved(player, played, _) => {
                format!("{} This is a valid move.", moved(player, played.cell))
            }
            JournalEntry::Refused(player, attempt, _) => {
                format!(
                    "{} This is NOT a valid move. {} pick again.",
                    moved(player, attempt.cell),
                    self.name(player)
                )
            }
            JournalEntry::Settled(_) => String::new(),
            JournalEntry::Reversed(player) => {
                format!("Move reversed. {} picks again.", self.name(player))
            }
            JournalEntry::Redone => "Move redone.".to_owned(),
            JournalEntry::Ended(status) => self.headline(status),
        }
    }

    /// The same, with a refusal's reason or a move's digit.
    pub fn detailed_log_line(&self, note: &JournalEntry) -> String {
        let detail = match note {
            JournalEntry::Refused(_, _, refusal) => format!(" {refusal}"),
            JournalEntry::Moved(_, Move { digit: Some(digit), .. }, _) => {
                format!(" Digit\u{a0}{digit}.")
            }
            _ => String::new(),
        };
        self.log_line(note) + &detail
    }

    /// Whose turn it is, or how the game ended.
    pub fn headline(&self, status: Status) -> String {
        self.headline_with(status, |name| name.to_owned())
    }

    /// The same, with the name passed through `fit`.
    pub fn headline_with(&self, status: Status, fit: impl Fn(&str) -> String) -> String {
        match status {
            Status::Playing(player) => format!("{}'s turn", fit(self.name(player))),
            Status::Won(player) => format!("{} wins!", fit(self.name(player))),
            Status::Draw => "It's a tie!".to_owned(),
        }
    }
}

/// What a move's `events` mean in a game of cards, if anything.
pub fn remark(events: &[CellChange], left_a_miss: bool) -> Option<&'static str> {
    if events.iter().any(|event| matches!(event, CellChange::Matched(..))) {
        Some("A match!")
    } else {
        left_a_miss.then_some("No match.")
    }
}
