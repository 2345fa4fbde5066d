//! Which move to try first: a small neural network, fitted by `cargo tools train`.
//!
//! It affects only how fast a score is found, never the score. Its inputs are bits, and few change
//! from one position to the next, so the hidden layer is updated rather than recomputed.

use super::board::{AREA, each};
use super::lanes::Lanes;
use super::patterns::{self, EVEN_ROWS, ODD_ROWS};
use super::search::Node;

/// How many hidden units there are.
pub const HIDDEN: usize = 32;
/// How many bitboards describe a position.
pub const PLANES: usize = 8;
/// Where each kind of row starts: after the planes' bits come the goals, the moves and their traits.
pub const GOAL_ROWS: usize = PLANES * 64;
/// One row for each role and cell.
pub const MOVE_ROWS: usize = GOAL_ROWS + 2 * 64;
/// One row for each role, of which each weight belongs to one trait.
pub const TRAIT_ROWS: usize = MOVE_ROWS + 4 * 64;
/// How many rows there are.
pub const ROWS: usize = TRAIT_ROWS + 4;
/// A trait's weight counts this much more than it is stored as.
pub const TRAIT_SCALE: i32 = 256;

/// One weight for each hidden unit.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; HIDDEN]);

/// The network, as little-endian numbers.
pub type Weights = [Row; ROWS];

/// The fitted network.
pub static WEIGHTS: Weights = {
    let bytes = include_bytes!("../../../assets/connect-four/policy.bin");
    let (mut rows, mut index) = ([Row([0; HIDDEN]); ROWS], 0);
    while index < ROWS * HIDDEN {
        rows[index / HIDDEN].0[index % HIDDEN] =
            i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
        index += 1;
    }
    rows
};

/// Each player's discs, open lines and threats, the first player's first.
#[inline(always)]
pub fn planes(node: Node) -> [u64; PLANES] {
    let mut discs = [node.board.own, node.board.theirs()];
    let mut threats = node.threats;
    if node.ply % 2 == 1 {
        (discs, threats) = ([discs[1], discs[0]], [threats[1], threats[0]]);
    }
    let ([a, b], [c, d]) =
        (patterns::open_lines(discs[0], discs[1]), patterns::open_lines(discs[1], discs[0]));
    [discs[0], a, b, threats[0], discs[1], c, d, threats[1]]
}

/// Which player moves, and whether to win or to hold.
#[inline(always)]
pub fn role(ply: i32, target: i32) -> usize {
    (ply % 2) as usize * 2 + usize::from(target > 0)
}

/// How many more plies the attacker has in which to win: odd if that is the mover, else even.
#[inline(always)]
pub fn horizon(ply: i32, target: i32) -> i32 {
    if target > 0 { (AREA + 1 - 2 * target - ply) | 1 } else { (AREA + 2 * target - ply) & !1 }
}

/// The row that says who attacks and how long is left.
#[inline(always)]
pub fn goal_row(ply: i32, target: i32) -> usize {
    GOAL_ROWS
        + usize::from((target > 0) == (ply % 2 == 0)) * 64
        + horizon(ply, target) as usize % 64
}

/// Three traits of a move, each an index into a row: the replies that it leaves, the threats that it
/// makes on odd and even rows, and where its threats then stand.
#[inline(always)]
pub fn traits(all: u64, replies: u64, threats: u64, earlier_threats: u64) -> [usize; 3] {
    let made = |rows: u64| (threats & !earlier_threats & rows).count_ones().min(2) as usize;
    let playable = all + super::board::BOTTOM;
    let shape = [
        threats & threats >> 1,
        threats & playable,
        threats & playable << 1 & !earlier_threats,
        threats & !playable & !earlier_threats,
    ];
    let shape = shape.into_iter().fold(0, |bits, cells| bits * 2 + usize::from(cells != 0));
    [replies.count_ones() as usize - 1, 7 + made(ODD_ROWS) * 3 + made(EVEN_ROWS), 16 + shape]
}

/// The hidden layer for one position, before its goal is added.
#[derive(Clone, Copy)]
pub struct Hidden {
    planes: [u64; PLANES],
    sums: Row,
}

impl Hidden {
    /// For no inputs at all.
    pub const BLANK: Self = Self { planes: [0; PLANES], sums: Row([0; HIDDEN]) };

    /// For `node`, worked out from this.
    #[inline(always)]
    pub fn moved_to<L: Lanes>(&self, node: Node, weights: &Weights) -> Self {
        let (planes, mut sums) = (planes(node), self.sums);
        for (plane, (now, before)) in planes.into_iter().zip(self.planes).enumerate() {
            for bit in each(now ^ before) {
                let row = &weights[plane * 64 + bit.trailing_zeros() as usize % 64];
                sums = L::add_row(sums, row, if now & bit == 0 { -1 } else { 1 });
            }
        }
        Self { planes, sums }
    }

    /// What rates the moves of this position, at `ply`, for reaching `target`.
    #[inline(always)]
    pub fn judge<'a, L: Lanes>(&self, ply: i32, target: i32, weights: &'a Weights) -> Judge<'a> {
        Judge {
            sums: L::add_row(self.sums, &weights[goal_row(ply, target)], 1),
            role: role(ply, target),
            threats: self.planes[3 + 4 * (ply % 2) as usize],
            weights,
        }
    }
}

/// Rates the moves of one position.
pub struct Judge<'a> {
    sums: Row,
    role: usize,
    /// The mover's threats before the move.
    threats: u64,
    weights: &'a Weights,
}

impl Judge<'_> {
    /// How promising it is to play `cell`, which leaves `all`, `replies` and the mover's `threats`.
    #[inline(always)]
    pub fn rate<L: Lanes>(&self, cell: u64, all: u64, replies: u64, threats: u64) -> i32 {
        let row = &self.weights[MOVE_ROWS + self.role * 64 + cell.trailing_zeros() as usize % 64];
        let by_trait = &self.weights[TRAIT_ROWS + self.role].0;
        let traits: i32 = traits(all, replies, threats, self.threats)
            .into_iter()
            .map(|index| i32::from(by_trait[index % HIDDEN]))
            .sum();
        L::respond(&self.sums, row).wrapping_add(traits * TRAIT_SCALE)
    }
}
