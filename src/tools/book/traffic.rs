//! How often games come to each position, worked out exactly for a few kinds of player.
//!
//! The kinds are sketches of the levels. Playing the levels themselves would take millions of games
//! to tell the rarer positions apart.

use super::{Scores, canonical};
use crate::engine::connect_four::board::{Board, each};
use crate::engine::connect_four::search::Node;
use std::collections::HashMap;

/// How many lines pass through each cell of the left half, by column and row.
const LINES: [[u8; 6]; 4] =
    [[3, 4, 5, 5, 4, 3], [4, 6, 8, 8, 6, 4], [5, 8, 11, 11, 8, 5], [7, 10, 13, 13, 10, 7]];

/// A kind of player.
struct Kind {
    /// How many of the twelve levels play like it.
    levels: f32,
    /// The plies that it sees.
    sight: i32,
    /// How much it likes a cell, given the columns from the edge, the row and the lines through it.
    taste: fn(usize, i32, f32) -> f32,
}

const KINDS: [Kind; 7] = [
    Kind { levels: 2.0, sight: 2, taste: |_, _, _| 1.0 },
    Kind { levels: 2.0, sight: 2, taste: |_, row, _| 4f32.powi(row) },
    Kind { levels: 2.0, sight: 3, taste: |_, _, lines| lines.powi(2) },
    Kind {
        levels: 1.0,
        sight: 10,
        taste: |edge, _, lines| lines.powi(if edge == 0 { 7 } else { 4 }),
    },
    Kind { levels: 2.0, sight: 12, taste: |_, _, lines| lines.powi(4) },
    Kind {
        levels: 1.0,
        sight: 18,
        taste: |edge, _, lines| lines.powi(if edge == 3 { 5 } else { 4 }),
    },
    Kind { levels: 2.0, sight: 42, taste: |_, _, lines| lines.powi(4) },
];

/// The share of all games that come to a position, by the kinds of its mover and of the other.
type Shares = [[f32; KINDS.len()]; KINDS.len()];

/// The positions that games are in after some number of plies.
pub struct Traffic(HashMap<Board, Shares>);

impl Traffic {
    /// Before the first move.
    pub fn start() -> Self {
        let shares = KINDS.map(|mover| KINDS.map(|other| mover.levels * other.levels / 144.0));
        Self(HashMap::from([(Board::default(), shares)]))
    }

    /// Each position, and the share of games that come to it.
    pub fn shares(&self) -> impl Iterator<Item = (Board, f32)> {
        self.0.iter().map(|(&board, shares)| (board, shares.as_flattened().iter().sum()))
    }

    /// One ply later, for the positions that at least `least` of the games come to. A move whose
    /// score is not in `scores` is taken to draw.
    pub fn advanced(&self, scores: &Scores, least: f32) -> Self {
        let mut next = HashMap::<Board, Shares>::new();
        for (board, _) in self.shares().filter(|&(_, share)| share >= least) {
            let moves: Vec<(u64, Board, i32)> = each(board.playable() & !board.winning_moves())
                .map(|cell| {
                    let child = canonical(board.with(cell));
                    let score = Node::new(child).err().or_else(|| scores.get(&child).copied());
                    (cell, child, -score.unwrap_or(0))
                })
                .collect();
            if board.winning_moves() != 0 {
                continue;
            }
            let (shares, chances) =
                (&self.0[&board], KINDS.map(|kind| kind.chances(board, &moves)));
            for (index, &(_, child, _)) in moves.iter().enumerate() {
                let sums = next.entry(child).or_default();
                for (mover, row) in shares.iter().enumerate() {
                    for (other, share) in row.iter().enumerate() {
                        sums[other][mover] += share * chances[mover][index];
                    }
                }
            }
        }
        Self(next)
    }
}

impl Kind {
    /// How likely it is to make each of `moves`, which are cells, children and scores.
    fn chances(&self, board: Board, moves: &[(u64, Board, i32)]) -> [f32; 7] {
        let seen = |score: i32| if board.plies_left(score) <= self.sight { score } else { 0 };
        let best = moves.iter().map(|&(_, _, score)| seen(score)).max();
        let mut weights = [0.0; 7];
        for (weight, &(cell, _, score)) in weights.iter_mut().zip(moves) {
            let (column, row) = (cell.ilog2() as usize / 8, cell.ilog2() as usize % 8);
            let edge = column.min(6 - column);
            if Some(seen(score)) == best {
                *weight = (self.taste)(edge, row as i32, f32::from(LINES[edge][row]));
            }
        }
        let total: f32 = weights.iter().sum();
        weights.map(|weight| weight / total)
    }
}
