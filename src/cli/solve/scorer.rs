//! What `solve` asks of a board's solver.

use crate::engine::connect_four::board::{BadMove, Board};
use crate::engine::connect_four::{self, Bounds};
use crate::engine::{Cancel, Cancelled, any_size};
use crate::games::Size;

/// Solves the positions of one board.
pub trait Scorer: Sized + Send {
    /// A position in which nobody has won.
    type Position;

    /// The position after columns written as digits.
    fn parse(&self, columns: &str) -> Result<Self::Position, BadMove>;

    /// Its score, clamped to `window`.
    fn solve(
        &mut self,
        position: Self::Position,
        window: Bounds,
        cancel: &Cancel,
    ) -> Result<i32, Cancelled>;

    /// Whether so many lines are better shared out among `threads` than solved one after another.
    fn should_share(&self, lines: usize, threads: usize) -> bool;

    /// A solver for each of `threads`.
    fn for_threads(&mut self, threads: usize) -> Vec<Self>;
}

/// Until the solver has expanded this many positions, the input is too easy to share out.
const NODES_BEFORE_SHARING: u64 = 100_000;

impl Scorer for connect_four::Solver<'_> {
    type Position = Board;

    fn parse(&self, columns: &str) -> Result<Board, BadMove> {
        Board::parse(columns)
    }

    fn solve(&mut self, board: Board, window: Bounds, cancel: &Cancel) -> Result<i32, Cancelled> {
        self.score(board, window, cancel)
    }

    /// With few lines the threads work together on each.
    fn should_share(&self, lines: usize, threads: usize) -> bool {
        self.nodes >= NODES_BEFORE_SHARING && lines >= 8 * threads
    }

    fn for_threads(&mut self, _: usize) -> Vec<Self> {
        self.split()
    }
}

/// The solver of any other board than the usual one.
pub struct OtherBoard {
    size: Size,
    table_bytes: usize,
    solver: any_size::Solver,
}

impl OtherBoard {
    /// With a table that grows to at most `table_bytes`.
    pub fn new(size: Size, table_bytes: usize) -> Self {
        Self { size, table_bytes, solver: any_size::Solver::new(size, table_bytes) }
    }
}

impl Scorer for OtherBoard {
    type Position = Vec<u8>;

    fn parse(&self, columns: &str) -> Result<Vec<u8>, BadMove> {
        any_size::parse(self.size, columns)
    }

    fn solve(
        &mut self,
        columns: Vec<u8>,
        window: Bounds,
        cancel: &Cancel,
    ) -> Result<i32, Cancelled> {
        self.solver.score(&columns, window, cancel)
    }

    /// Its threads cannot work together on one line.
    fn should_share(&self, lines: usize, _: usize) -> bool {
        lines > 1
    }

    /// Each has a share of the table, and this one gives its own up.
    fn for_threads(&mut self, threads: usize) -> Vec<Self> {
        *self = Self::new(self.size, self.table_bytes);
        (0..threads).map(|_| Self::new(self.size, self.table_bytes / threads)).collect()
    }
}
