//! When things happened on a board. The state changes at once, and the picture catches up from these times.

use crate::games::{Cell, CellChange, Token};
use std::collections::BTreeMap;

/// The time of something whose motion is over.
const LONG_AGO: f64 = f64::NEG_INFINITY;

/// When each kind of change last came to one cell.
#[derive(Clone, Copy, Debug)]
pub struct Times {
    /// A piece was placed, or the card turned up.
    pub shown: f64,
    /// The card turned down.
    pub hidden: f64,
    /// What it showed until then.
    pub hidden_token: Token,
    /// The card was matched.
    pub matched: f64,
    /// An attempt on it was refused.
    pub refused: f64,
}

const AT_REST: Times = Times {
    shown: LONG_AGO,
    hidden: LONG_AGO,
    hidden_token: 0,
    matched: LONG_AGO,
    refused: LONG_AGO,
};

/// The times of a whole board.
#[derive(Clone, Debug)]
pub struct Movement {
    cells: BTreeMap<Cell, Times>,
    /// When the game ended.
    pub ended: f64,
}

impl Movement {
    /// A board on which nothing moves.
    pub const STILL: Self = Self { cells: BTreeMap::new(), ended: LONG_AGO };

    /// The times of one cell.
    pub fn at(&self, cell: Cell) -> Times {
        self.cells.get(&cell).copied().unwrap_or(AT_REST)
    }

    /// Starts the motion for `event`.
    pub fn follow(&mut self, event: CellChange, now: f64) {
        match event {
            CellChange::Shown(cell, _) => self.times(cell).shown = now,
            CellChange::Hidden(cell, token) => {
                let times = self.times(cell);
                times.hidden = now;
                times.hidden_token = token;
            }
            CellChange::Matched(cell, ..) => self.times(cell).matched = now,
        }
    }

    /// Shakes `cell`.
    pub fn refuse(&mut self, cell: Cell, now: f64) {
        self.times(cell).refused = now;
    }

    fn times(&mut self, cell: Cell) -> &mut Times {
        self.cells.entry(cell).or_insert(AT_REST)
    }
}
