//! A position as two bitboards: one byte a column, bit 0 at the bottom.

use super::patterns;

/// The lowest cell of each column.
pub const BOTTOM: u64 = 0x0001_0101_0101_0101;
/// Every cell.
pub const CELLS: u64 = BOTTOM * 0x3f;
/// How many cells there are.
pub const AREA: i32 = 42;

/// The cells of one column, from 0.
pub const fn column(index: u8) -> u64 {
    0x3f << (8 * index)
}

/// The score of winning with the game's `ply`th disc: 22 minus the winner's discs, or 0 past the end.
pub fn win_at(ply: i32) -> i32 {
    (AREA + 2 - ply).max(0) / 2
}

/// The left-to-right mirror image of a bitboard.
pub const fn mirror(bits: u64) -> u64 {
    bits.swap_bytes() >> 8
}

/// A position in which nobody has four in a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board {
    /// The discs of the player to move.
    pub own: u64,
    /// All discs.
    pub all: u64,
}

/// The move, counted from 1, that makes a list of columns no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadMove {
    /// It is no digit from 1 to 7.
    NotAColumn(usize),
    /// Its column is full.
    FullColumn(usize),
    /// It ends the game.
    Wins(usize),
}

impl Board {
    /// The position after columns written as the digits 1 to 7.
    pub fn parse(columns: &str) -> Result<Self, BadMove> {
        columns.bytes().zip(1..).try_fold(Self::default(), |board, (digit, number)| match digit {
            b'1'..=b'7' => match board.playable() & column(digit - b'1') {
                0 => Err(BadMove::FullColumn(number)),
                cell if cell & board.winning_moves() != 0 => Err(BadMove::Wins(number)),
                cell => Ok(board.with(cell)),
            },
            _ => Err(BadMove::NotAColumn(number)),
        })
    }

    /// How many discs have been played.
    pub fn ply(self) -> i32 {
        self.all.count_ones() as i32
    }

    /// How many more plies the game lasts if this scores `score`, which is no draw.
    pub fn plies_left(self, score: i32) -> i32 {
        // The winner's last disc is this many plies off, or one fewer.
        let plies = AREA + 2 - 2 * score.abs() - self.ply();
        if score > 0 { (plies - 1) | 1 } else { plies & !1 }
    }

    /// The discs of the player who has just moved.
    pub fn theirs(self) -> u64 {
        self.own ^ self.all
    }

    /// The lowest free cell of each column that has one.
    pub fn playable(self) -> u64 {
        (self.all + BOTTOM) & CELLS
    }

    /// The playable cells that win at once.
    pub fn winning_moves(self) -> u64 {
        patterns::threats(self.own, self.all) & self.playable()
    }

    /// The playable cells after which the opponent cannot win at once.
    pub fn safe_moves(self) -> u64 {
        patterns::safe_moves(self.all, patterns::threats(self.theirs(), self.all))
    }

    /// After a disc in `cell`, which must be playable and must not win.
    pub fn with(self, cell: u64) -> Self {
        Self { own: self.theirs(), all: self.all | cell }
    }

    /// A number that no other position has: the mover's discs under a marker on each column.
    pub fn key(self) -> u64 {
        self.own | (self.all + BOTTOM)
    }

    /// Its mirror image.
    pub fn mirrored(self) -> Self {
        Self { own: mirror(self.own), all: mirror(self.all) }
    }
}

/// Each set bit of `cells`, lowest first.
pub fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
