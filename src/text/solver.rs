//! The words for what the solver refuses.

use super::Message;
use crate::engine::connect_four::board::BadMove;
use crate::text;

impl BadMove {
    /// Its words, on a board with this many columns.
    pub fn words(self, columns: u8) -> Message {
        match self {
            Self::NotAColumn(number) => text::solve_not_a_column(number, columns),
            Self::FullColumn(number) => text::solve_full_column(number),
            Self::Wins(number) => text::solve_game_over(number),
        }
    }
}
