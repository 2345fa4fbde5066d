//! Exact scores from the search's yes-or-no answers.

use super::bits::Bits;
use super::meter::Meter;
use super::node::Node;
use super::ordering::{History, WEIGHTS, Weights};
use super::processor;
use super::search::{self, Path, Search};
use super::shape::Shape;
use super::table::Table;
use crate::engine::connect_four::{Bounds, next_target};
use crate::engine::{Cancel, Cancelled};
use crate::games::Size;

/// Solves positions of one size that fits in `B`, and remembers what it has learnt for the next.
pub struct Prover<B> {
    /// The board.
    pub shape: Shape<B>,
    table: Table,
    /// The code that searches.
    pub path: Path<B>,
    /// What orders its moves.
    pub weights: Weights,
    /// How many positions it has expanded.
    pub nodes: u64,
}

impl<B: Bits> Prover<B> {
    /// A prover whose table grows to at most `table_bytes`.
    pub fn new(size: Size, table_bytes: usize) -> Self {
        Self {
            shape: Shape::new(size),
            table: Table::new(table_bytes),
            path: processor::fastest_path(),
            weights: WEIGHTS,
            nodes: 0,
        }
    }

    /// Starts again with an empty table and no nodes counted.
    #[cfg(feature = "tools")]
    pub fn forget(&mut self) {
        self.table.clear();
        self.nodes = 0;
    }

    /// The position after `columns`, which must be legal and must not win.
    pub fn after(&self, columns: &[u8]) -> Node<B> {
        let (own, all) = columns.iter().fold((B::NONE, B::NONE), |(own, all), &column| {
            (own ^ all, all | (self.shape.playable(all) & self.shape.column(column)))
        });
        Node::new(&self.shape, own, all)
    }

    /// Bounds on `node`'s score, clamped to `window`. They meet unless that takes more than `budget` nodes.
    pub fn narrow(
        &mut self,
        node: &Node<B>,
        window: Bounds,
        budget: u64,
        cancel: &Cancel,
    ) -> Result<Bounds, Cancelled> {
        let (shape, moves) = (&self.shape, node.safe_moves(&self.shape));
        // The largest boards have scores beyond those that the usual board's bounds can hold.
        let window = if window == Bounds::UNKNOWN {
            Bounds { lower: -shape.area, upper: shape.area }
        } else {
            window
        };
        let exactly = |score| Bounds { lower: score, upper: score };
        let known = if node.can_win(shape) {
            exactly(shape.win_at(node.ply + 1))
        } else if moves.any() {
            search::bounds_at(shape, node.ply)
        } else {
            exactly(-shape.win_at(node.ply + 2))
        };
        let mut search = Search {
            shape,
            table: &mut self.table,
            weights: &self.weights,
            meter: Meter::new(self.nodes, budget, cancel),
            history: History::BLANK,
        };
        let found = close_in(known, window, |target| {
            Some((self.path)(&mut search, node, moves, target)).filter(|_| !search.meter.is_stopped)
        });
        self.nodes = search.meter.nodes;
        cancel.check().map(|()| found)
    }
}

/// Narrows what is `known` of a score, clamped to `window`, for as long as `probe` gives bounds: from
/// below if the score is at least its target, and else from above.
pub fn close_in(
    known: Bounds,
    window: Bounds,
    mut probe: impl FnMut(i32) -> Option<i32>,
) -> Bounds {
    let clamp = |score: i32| score.clamp(window.lower, window.upper);
    let (mut lower, mut upper) = (clamp(known.lower), clamp(known.upper));
    while lower < upper {
        let target = next_target(lower, upper);
        match probe(target) {
            Some(bound) if bound >= target => lower = clamp(bound),
            Some(bound) => upper = clamp(bound),
            None => break,
        }
    }
    Bounds { lower, upper }
}
