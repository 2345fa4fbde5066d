//! The words for what the solver refuses.

use super::{Describe, Message};
use crate::engine::connect_four::board::BadMove;
use crate::text;

impl Describe for BadMove {
    fn describe(&self) -> Message {
        match *self {
            Self::NotAColumn(number) => text::solve_not_a_column(number),
            Self::FullColumn(number) => text::solve_full_column(number),
            Self::Wins(number) => text::solve_game_over(number),
        }
    }
}
