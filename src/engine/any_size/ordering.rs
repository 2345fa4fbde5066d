//! Which move to try first: a weighted sum of its traits, fitted by `cargo tools train-ordering`.
//!
//! No trait depends on the size of the board. The order affects only how fast a score is found.

use super::bits::Bits;
use super::follow_up::lines;
use super::node::Node;
use super::shape::Shape;

/// How many things are counted of a move.
pub const TRAITS: usize = 32;
/// How many kinds of search have weights of their own.
pub const ROLES: usize = 12;

/// One weight for each role and trait.
pub type Weights = [[i16; TRAITS]; ROLES];

/// The fitted weights.
pub const WEIGHTS: Weights = include!("../../../assets/connect-four/ordering.txt");

/// Whether the mover would play the last disc, whether to win or to hold, and how near the deadline is.
#[inline(always)]
pub fn role(free_cells: i32, horizon: i32) -> usize {
    let range = if horizon <= 12 { 0 } else { 1 + i32::from(free_cells - horizon < 10) };
    (range * 4 + free_cells % 2 * 2 + horizon % 2) as usize
}

/// What is counted of a disc in `cell`, which leaves the mover `threats` and the opponent `replies`.
#[inline(always)]
pub fn traits<B: Bits>(
    shape: &Shape<B>,
    node: &Node<B>,
    cell: B,
    threats: B,
    replies: B,
) -> [i32; TRAITS] {
    let place = cell.first();
    let (here, above) = (shape.through(place), shape.through(place + 1));
    let ([own, theirs], [one, two]) = (node.open, node.filled);
    let (earlier, made) = (node.threats[0] | node.threats[1], threats & !node.threats[0]);
    let playable = shape.playable(node.all | cell);
    // A threat over another is seldom reached.
    let lasting = made & !playable & ((earlier | shape.roof) - shape.bottom);
    let is = |cells: B| i32::from(cells.any());
    let free = shape.cells & !node.all & !cell;
    let own_rows =
        if (shape.area - node.ply) % 2 == 1 { shape.last_rows } else { !shape.last_rows };
    let leaning = |cells: B| {
        lines(cells, B::STRIDE - 1) >> 3 | lines(cells, B::STRIDE) | lines(cells, B::STRIDE + 1)
    };
    let mine = leaning(node.own | cell | free & own_rows);
    let other = leaning(node.own ^ node.all | free & (!own_rows | playable));
    [
        (here & own).count(),
        (here & own & one).count(),
        (here & own & two).count(),
        (here & theirs).count(),
        (here & theirs & one).count(),
        (here & theirs & two).count(),
        (above & own & one).count(),
        (above & own & two).count(),
        (above & theirs).count(),
        (above & theirs & one).count(),
        (above & theirs & two).count(),
        (lasting & shape.last_rows).count(),
        (lasting & !shape.last_rows).count(),
        is(made & playable),
        replies.count(),
        is(threats & threats >> 1 & (made | made >> 1)),
        is(node.threats[0] & cell << 1),
        is(cell & shape.last_rows),
        is(made & playable << 1),
        is(node.threats[0] & cell << 2),
        is(node.threats[1] & cell << 2),
        is(cell & node.own << 1),
        is(cell << 1 & shape.roof),
        mine.count(),
        other.count(),
        is(mine),
        is(other),
        (place as u32 % B::STRIDE) as i32,
        is(cell & (node.own << 1) & (node.own << 2)),
        is(((cell + shape.cells) ^ shape.cells) & earlier),
        (here & shape.level & own & one).count() * if (cell & own_rows).any() { 1 } else { -1 },
        (here & shape.level & theirs & one).count() * if (cell & own_rows).any() { 1 } else { -1 },
    ]
}

/// How promising a move with `traits` is.
#[inline(always)]
pub fn rate(weights: &[i16; TRAITS], traits: [i32; TRAITS]) -> i32 {
    let mut sum = 0;
    for index in 0..TRAITS {
        sum += i32::from(weights[index]) * traits[index];
    }
    sum
}

/// For each player and cell, a running mean of how often a disc there has reached its target.
pub struct History([[i16; 128]; 2]);

impl History {
    /// Before any search.
    pub const BLANK: Self = Self([[0; 128]; 2]);

    /// What to add to the rating of a disc in `cell` at `ply`.
    #[inline(always)]
    pub fn bonus<B: Bits>(&self, ply: i32, cell: B) -> i32 {
        i32::from(self.0[ply as usize % 2][cell.first() % 128]) / 50
    }

    /// Notes how a disc in `cell` at `ply` has done.
    #[inline(always)]
    pub fn note<B: Bits>(&mut self, ply: i32, cell: B, is_reached: bool) {
        let mean = &mut self.0[ply as usize % 2][cell.first() % 128];
        *mean += (if is_reached { 1024 } else { -1024 } - *mean) >> 5;
    }
}
