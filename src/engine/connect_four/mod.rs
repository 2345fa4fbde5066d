//! The exact Connect Four solver. `docs/solver.md` says how it works.

#[cfg(target_arch = "x86_64")]
mod avx2;
pub mod board;
pub mod book;
mod lanes;
pub mod patterns;
pub mod policy;
#[cfg(test)]
mod reference;
pub mod search;
mod solver;
pub mod table;
pub mod tactics;
#[cfg(test)]
mod tests;
pub mod threads;

pub use book::Book;
pub use solver::{Resources, Solver};
pub use table::Bounds;

use super::oracle::Oracle;
use super::{Cancel, Cancelled, Outlook, Value};
use crate::games::{Player, Position, View};
use board::{AREA, Board, win_at};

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

impl Oracle for Solver<'_> {
    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn value(&mut self, position: &Position, cancel: &Cancel) -> Result<Value, Cancelled> {
        let board = board_of(&position.view());
        let score = self.score(board, Bounds::UNKNOWN, cancel)?;
        // The winner's last disc is this many plies off, or one fewer.
        let plies = AREA + 2 - 2 * score.abs() - board.ply();
        Ok(match score {
            1.. => Value::win((plies - 1) | 1),
            0 => Value::DRAW,
            _ => Value::loss(plies & !1),
        })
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
