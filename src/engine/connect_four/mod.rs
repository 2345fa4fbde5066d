//! The exact Connect Four solver. `docs/solver.md` says how it works.

pub mod board;
pub mod book;
mod lanes;
pub mod patterns;
pub mod policy;
#[cfg(any(test, feature = "tools"))]
pub mod reference;
pub mod search;
mod solver;
pub mod table;
pub mod tactics;
#[cfg(test)]
mod tests;
pub mod threads;
// Each gives the fastest `path` that the processor has, and a `prefetch`.
#[cfg_attr(target_arch = "x86_64", path = "tuned/avx2.rs")]
#[cfg_attr(all(target_arch = "aarch64", target_feature = "neon"), path = "tuned/neon.rs")]
#[cfg_attr(target_feature = "simd128", path = "tuned/simd128.rs")]
mod tuned;

pub use book::Book;
pub use solver::{Resources, Solver, next_target};
pub use table::Bounds;

use super::oracle::Oracle;
use super::{Cancel, Cancelled, Outlook, Value};
use crate::games::{Player, Position, View};
use board::{Board, win_at};

/// The bitboards of a position that the rules hold.
pub fn board_of(view: &View) -> Board {
    let discs = view
        .board
        .iter()
        .filter_map(|(cell, face)| Some((1 << (8 * cell.col + 5 - cell.row), face.shown()?)));
    discs.fold(Board::default(), |Board { own, all }, (bit, token)| {
        let is_movers = view.status.to_move() == Some(Player::of_token(token));
        Board { own: if is_movers { own | bit } else { own }, all: all | bit }
    })
}

/// What it is worth to the mover that `board` scores `score`.
pub fn value_of(board: Board, score: i32) -> Value {
    match score {
        1.. => Value::win(board.plies_left(score)),
        0 => Value::DRAW,
        _ => Value::loss(board.plies_left(score)),
    }
}

impl Oracle for Solver<'_> {
    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn value(&mut self, position: &Position, cancel: &Cancel) -> Result<Value, Cancelled> {
        let board = board_of(&position.view());
        Ok(value_of(board, self.score(board, Bounds::UNKNOWN, cancel)?))
    }

    fn reaches(
        &mut self,
        position: &Position,
        threshold: Value,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        let board = board_of(&position.view());
        let target = match threshold.outlook() {
            Outlook::Win => win_at(board.ply() + ((threshold.plies() - 1) | 1)).max(1),
            _ => -win_at(board.ply() + ((threshold.plies() + 1) & !1)),
        };
        Ok(self.score(board, Bounds { lower: target - 1, upper: target }, cancel)? == target)
    }
}
