//! Results that John Tromp, Christophe Steininger and Markus Böck have published, and ours to compare.

use super::Solver;
use crate::engine::Cancel;
use crate::engine::connect_four::Bounds;
use crate::games::connect_four::ConnectFour;
use crate::games::{Rules, Size};
use crate::rng::{Rng, Stream};
use std::collections::HashSet;

/// The published boards of up to 36 cells, as columns and rows, with the ply that wins each. An even
/// ply is the second player's.
pub const RESULTS: [(u8, u8, Option<i32>); 15] = [
    (4, 4, None),
    (5, 4, None),
    (4, 5, None),
    (6, 4, Some(24)),
    (4, 6, None),
    (5, 5, None),
    (7, 4, None),
    (4, 7, None),
    (6, 5, None),
    (5, 6, None),
    (8, 4, Some(32)),
    (7, 5, None),
    (5, 7, None),
    (6, 6, Some(36)),
    (9, 4, Some(36)),
];

/// How many positions a board of so many columns and rows has, finished ones included.
pub const COUNTS: [(u8, u8, usize); 2] = [(4, 4, 161_029), (5, 4, 3_945_711)];

/// The ply that wins with best play on the empty board of `size`, unless it is a draw.
pub fn winning_ply(size: Size, table_bytes: usize) -> Option<i32> {
    let score = Solver::new(size, table_bytes).score(&[], Bounds::UNKNOWN, &Cancel::default());
    let score = score.expect("nothing cancels it");
    let is_winning =
        |&ply: &i32| super::win_at(size, ply) == score.abs() && (ply % 2 == 1) == (score > 0);
    (1..=size.area() as i32).find(is_winning)
}

/// How many positions the rules allow on a board of `size`.
pub fn count_positions(size: Size) -> usize {
    let rules = ConnectFour::on(size).expect("the size is offered");
    let start = rules.start(&rules.setup(&mut Rng::new(0, Stream::Games)));
    let (mut layer, mut count) = (start.into_iter().collect::<HashSet<_>>(), 0);
    while !layer.is_empty() {
        count += layer.len();
        let mut next = HashSet::new();
        for position in layer {
            next.extend(
                position.view().legal.into_iter().map(|legal| position.play(legal).position),
            );
        }
        layer = next;
    }
    count
}
