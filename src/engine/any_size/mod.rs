//! The exact Connect Four solver for any board from 4x4 to 9x9. `docs/variants.md` says how it works.
//!
//! The size is a value, so there are only two copies of the code: for 64 bits and for 128.

pub mod bits;
mod follow_up;
pub mod meter;
pub mod node;
pub mod ordering;
mod processor;
pub mod prover;
#[cfg(any(test, feature = "tools"))]
pub mod published;
pub mod search;
pub mod shape;
pub mod table;
pub mod tactics;
#[cfg(test)]
mod tests;

use super::connect_four::Bounds;
use super::connect_four::board::BadMove;
use super::{Cancel, Cancelled};
use crate::games::Size;
use bits::Bits;
use prover::Prover;
use shape::Shape;

/// Whether a board of `size` fits in 64 bits.
pub fn is_narrow(size: Size) -> bool {
    size.cols <= 8 && size.rows <= 7
}

/// The score of winning with the game's `ply`th disc on a board of `size`.
pub fn win_at(size: Size, ply: i32) -> i32 {
    shape::win_at(size.area() as i32, ply)
}

/// The columns, from 0, of a game that is written as digits from 1 and that nobody has won.
pub fn parse(size: Size, digits: &str) -> Result<Vec<u8>, BadMove> {
    let (shape, mut own, mut all) = (Shape::<u128>::new(size), 0, 0);
    let read = |(digit, number): (u8, usize)| {
        let column = digit.wrapping_sub(b'1');
        if column >= size.cols {
            return Err(BadMove::NotAColumn(number));
        }
        match shape.playable(all) & shape.column(column) {
            0 => return Err(BadMove::FullColumn(number)),
            cell if (cell & shape.threats(own, all)).any() => return Err(BadMove::Wins(number)),
            cell => (own, all) = (own ^ all, all | cell),
        }
        Ok(column)
    };
    digits.bytes().zip(1..).map(read).collect()
}

/// Solves positions of one size on one thread, and remembers what it has learnt for the next.
pub enum Solver {
    /// Up to eight columns and seven rows.
    Narrow(Box<Prover<u64>>),
    /// Any other.
    Wide(Box<Prover<u128>>),
}

impl Solver {
    /// A solver for boards of `size`, whose table grows to at most `table_bytes`.
    pub fn new(size: Size, table_bytes: usize) -> Self {
        if is_narrow(size) {
            Self::Narrow(Box::new(Prover::new(size, table_bytes)))
        } else {
            Self::Wide(Box::new(Prover::new(size, table_bytes)))
        }
    }

    /// The score after `columns`, as [`parse`] gives them, clamped to `window`. A narrow window is quicker.
    pub fn score(
        &mut self,
        columns: &[u8],
        window: Bounds,
        cancel: &Cancel,
    ) -> Result<i32, Cancelled> {
        let bounds = match self {
            Self::Narrow(prover) => prover.narrow(&prover.after(columns), window, u64::MAX, cancel),
            Self::Wide(prover) => prover.narrow(&prover.after(columns), window, u64::MAX, cancel),
        };
        Ok(bounds?.lower)
    }
}
