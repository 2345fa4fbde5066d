//! Ultimate Tic-Tac-Toe for the estimating engine. A score counts as in Connect Four, over 81 cells.

mod board;
mod search;

use super::any_size::prover::close_in;
use super::any_size::table::Table;
use super::connect_four::Bounds;
use super::estimate::game::{DRAW, Dice, Game, Points, WIN};
use super::{Cancel, Cancelled};
use crate::games::{Move, Position};
use board::{AREA, Board, places};
use search::Search;

/// The game, with what its exact search has learnt.
pub struct Ultimate {
    table: Table,
    nodes: u64,
}

impl Ultimate {
    /// With a table that grows to at most `table_bytes`.
    pub fn new(table_bytes: usize) -> Self {
        Self { table: Table::new(table_bytes), nodes: 0 }
    }
}

/// What `board` is worth to the mover, if that is plain.
#[inline(always)]
fn result(board: &Board) -> Option<Points> {
    if board.allowed == 0 { Some(DRAW) } else { board.can_win().then_some(WIN) }
}

/// The place of a random one of `bits`.
#[inline(always)]
fn pick(bits: u16, dice: &mut Dice) -> usize {
    places(bits).nth(dice.below(bits.count_ones()) as usize).unwrap_or(0)
}

impl Game for Ultimate {
    type State = Board;

    const EXPLORATION: f32 = 0.4;

    fn area(&self) -> i32 {
        AREA
    }

    fn state(&self, position: &Position) -> Board {
        Board::of(position)
    }

    fn code(&self, played: Move) -> u8 {
        board::code(played)
    }

    fn moves(&self, board: &Board) -> Result<u128, Points> {
        let add = |moves, place| moves | u128::from(board.free(place)) << (9 * place);
        result(board).map_or_else(|| Ok(places(board.allowed).fold(0, add)), Err)
    }

    fn play(&self, board: &Board, code: u8) -> Board {
        let mut next = *board;
        next.play(usize::from(code / 9), usize::from(code % 9));
        next
    }

    /// Each side wins a small board when it can.
    fn play_out(&self, start: &Board, dice: &mut Dice) -> Points {
        let mut board = *start;
        loop {
            if let Some(points) = result(&board) {
                return if board.mover == start.mover { points } else { WIN - points };
            }
            let place = pick(board.allowed, dice);
            let captures = board.captures(board.mover, place);
            board.play(place, pick(if captures == 0 { board.free(place) } else { captures }, dice));
        }
    }

    fn narrow(
        &mut self,
        board: &Board,
        window: Bounds,
        budget: u64,
        cancel: &Cancel,
    ) -> Result<Bounds, Cancelled> {
        let mut search = Search::new(&mut self.table, self.nodes, budget, cancel);
        let found = close_in(search::bounds_of(board), window, |target| {
            Some(search.visit(board, target)).filter(|_| !search.meter.is_stopped)
        });
        self.nodes = search.meter.nodes;
        cancel.check().map(|()| found)
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
