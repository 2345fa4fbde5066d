//! The masks of one size of board.

use super::bits::{Bits, Lines};
use crate::games::Size;

/// The most columns that a board has.
pub const MOST_COLUMNS: usize = 9;

/// What does not change during a game.
pub struct Shape<B> {
    /// Its rows and columns.
    pub size: Size,
    /// How many cells there are.
    pub area: i32,
    /// Every cell.
    pub cells: B,
    /// The lowest cell of each column.
    pub bottom: B,
    /// The spare cell on top of each column.
    pub roof: B,
    /// The top row and every second row under it. Whoever moves last can claim these.
    pub last_rows: B,
    /// The middle column.
    pub middle: B,
    /// Every line of four.
    pub lines: Lines<B>,
    /// Those that run across.
    pub level: Lines<B>,
    /// The lines through each cell, by the place of its bit.
    through: [Lines<B>; 128],
}

impl<B: Bits> Shape<B> {
    /// The shape of `size`, which must fit in `B`.
    pub fn new(size: Size) -> Self {
        let (rows, cols) = (i32::from(size.rows), i32::from(size.cols));
        let place = |col: i32, row: i32| col as u32 * B::STRIDE + row as u32;
        let row_at = |row| (0..cols).fold(B::NONE, |bits, col| bits | B::ONE << place(col, row));
        let (mut through, mut lines, mut level) = ([Lines::NONE; 128], Lines::NONE, Lines::NONE);
        for (col, row) in (0..cols).flat_map(|col| (0..rows).map(move |row| (col, row))) {
            for (across, up) in [(0, 1), (1, -1), (1, 0), (1, 1)] {
                if col + 3 * across < cols && (0..rows).contains(&(row + 3 * up)) {
                    let line = Lines::single(lines.count() as usize);
                    lines = lines | line;
                    if up == 0 {
                        level = level | line;
                    }
                    for step in 0..4 {
                        let known =
                            &mut through[place(col + step * across, row + step * up) as usize];
                        *known = *known | line;
                    }
                }
            }
        }
        Self {
            size,
            area: rows * cols,
            cells: row_at(rows) - row_at(0),
            bottom: row_at(0),
            roof: row_at(rows),
            last_rows: (0..rows).rev().step_by(2).fold(B::NONE, |bits, row| bits | row_at(row)),
            middle: B::from((1 << rows) - 1) << place(cols / 2, 0),
            lines,
            level,
            through,
        }
    }

    /// The lines through the cell whose bit is at `place`. A spare cell has none.
    #[inline(always)]
    pub fn through(&self, place: usize) -> Lines<B> {
        self.through[place % 128]
    }

    /// The cells of one column, from 0.
    pub fn column(&self, index: u8) -> B {
        B::from((1 << self.size.rows) - 1) << (u32::from(index) * B::STRIDE)
    }

    /// The lowest free cell of each column that has one.
    #[inline(always)]
    pub fn playable(&self, all: B) -> B {
        (all + self.bottom) & self.cells
    }

    /// The playable cells that do not lose at once to the opponent's `threats`.
    #[inline(always)]
    pub fn safe_moves(&self, all: B, threats: B) -> B {
        let playable = self.playable(all);
        let forced = playable & threats;
        let moves = if forced.any() { forced } else { playable };
        if forced == forced.lowest() { moves & !(threats >> 1) } else { B::NONE }
    }

    /// The free cells that would give `discs` four in a line.
    #[inline(always)]
    pub fn threats(&self, discs: B, all: B) -> B {
        let completions = |step: u32| {
            let (before, after) = (discs << step, discs >> step);
            let pairs = discs & after;
            (pairs << (2 * step) & (after | discs << (3 * step)))
                | (pairs >> step & (before | discs >> (3 * step)))
        };
        let upright = discs << 1 & discs << 2 & discs << 3;
        (upright | completions(B::STRIDE - 1) | completions(B::STRIDE) | completions(B::STRIDE + 1))
            & self.cells
            & !all
    }

    /// Whether `bits` is its own mirror image.
    pub fn is_symmetric(&self, bits: B) -> bool {
        let column = |index: u8| bits >> (u32::from(index) * B::STRIDE) & self.column(0);
        (0..self.size.cols / 2).all(|index| column(index) == column(self.size.cols - 1 - index))
    }

    /// The cells of the middle column and of those to its left.
    pub fn left_half(&self) -> B {
        (B::ONE << (u32::from(self.size.cols.div_ceil(2)) * B::STRIDE)) - B::ONE
    }

    /// The score of winning with the game's `ply`th disc, or 0 past the end.
    #[inline(always)]
    pub fn win_at(&self, ply: i32) -> i32 {
        win_at(self.area, ply)
    }
}

/// The score of winning with the `ply`th disc on a board of `area` cells, or 0 past the end.
#[inline(always)]
pub fn win_at(area: i32, ply: i32) -> i32 {
    (area + 2 - ply).max(0) / 2
}
