//! The search. It answers one question: is the score at least the target?

use super::bits::Bits;
use super::follow_up;
use super::meter::Meter;
use super::node::Node;
use super::ordering::{self, History, Weights};
use super::shape::{MOST_COLUMNS, Shape};
use super::table::{Key, Table};
use super::tactics::{self, Discs};
use crate::engine::connect_four::Bounds;

/// This near the attacker's deadline, a forced move is not worth a look at the table.
const FORCED: i32 = 9;
/// Following up wins only once the board is nearly full, so it seldom scores more than this.
const SLOW_WIN: i32 = 5;
/// Positions with more discs are seldom their own mirror image.
const SYMMETRIC: i32 = 16;

/// [`Search::visit`], compiled for one kind of processor.
pub type Path<B> = fn(&mut Search<B>, &Node<B>, B, i32) -> i32;

/// The path that runs anywhere.
pub fn portable<B: Bits>(search: &mut Search<B>, node: &Node<B>, moves: B, target: i32) -> i32 {
    search.visit(node, moves, target, portable)
}

/// One search.
pub struct Search<'a, B> {
    /// The board.
    pub shape: &'a Shape<B>,
    /// What is known.
    pub table: &'a mut Table,
    /// What orders the moves.
    pub weights: &'a Weights,
    /// Counts its nodes, and stops it.
    pub meter: Meter<'a>,
    /// Which cells have served lately.
    pub history: History,
}

/// A move, and what follows from it.
#[derive(Clone, Copy)]
struct Child<B> {
    cell: B,
    threats: B,
    replies: B,
}

/// What a score can be at `ply`, given that the next two discs do not win.
pub fn bounds_at<B: Bits>(shape: &Shape<B>, ply: i32) -> Bounds {
    Bounds { lower: -shape.win_at(ply + 4), upper: shape.win_at(ply + 3) }
}

/// How many more plies the attacker has in which to win: odd if that is the mover, else even.
#[inline(always)]
pub fn horizon(area: i32, ply: i32, target: i32) -> i32 {
    if target > 0 { (area + 1 - 2 * target - ply) | 1 } else { (area + 2 * target - ply) & !1 }
}

impl<B: Bits> Search<'_, B> {
    /// A bound on `node`'s score: from below if it is at least `target`, else from above. The mover
    /// cannot win at once, and has the safe `moves`. `recurse` is this function again.
    #[inline(always)]
    pub fn visit(
        &mut self,
        node: &Node<B>,
        mut moves: B,
        target: i32,
        recurse: impl Fn(&mut Self, &Node<B>, B, i32) -> i32,
    ) -> i32 {
        let (shape, ply) = (self.shape, node.ply);
        let bounds = bounds_at(shape, ply);
        if target <= bounds.lower {
            return bounds.lower;
        } else if target > bounds.upper {
            return bounds.upper;
        }
        self.meter.count();
        let horizon = horizon(shape.area, ply, target);
        if horizon <= tactics::REACH {
            let discs = Discs { own: node.own, all: node.all, moves };
            return target - i32::from(!discs.succeeds(shape, horizon));
        }
        if ply < SYMMETRIC && shape.is_symmetric(node.all) && shape.is_symmetric(node.own) {
            moves = moves & shape.left_half();
        }

        let mut children =
            [Child { cell: B::NONE, threats: B::NONE, replies: B::NONE }; MOST_COLUMNS];
        let mut count = 0;
        for cell in moves.each() {
            let threats = node.threats_with(shape, cell);
            let replies = shape.safe_moves(node.all | cell, threats);
            if !replies.any() {
                return bounds.upper;
            }
            children[count] = Child { cell, threats, replies };
            count += 1;
        }
        let children = &children[..count];

        if target <= SLOW_WIN {
            let moves_last = (shape.area - ply) % 2 == 1;
            for &Child { cell, threats, .. } in children {
                let sure = follow_up::sure_score(
                    shape,
                    node.own | cell,
                    node.all | cell,
                    threats,
                    moves_last,
                );
                if let Some(sure) = sure.filter(|&sure| sure >= target) {
                    return sure;
                }
            }
        }
        if let [only] = children
            && horizon <= FORCED
        {
            return -recurse(
                self,
                &node.with(shape, only.cell, only.threats),
                only.replies,
                1 - target,
            );
        }

        let mut keys = [Key::default(); MOST_COLUMNS];
        for (key, child) in keys.iter_mut().zip(children) {
            *key = node.with(shape, child.cell, child.threats).key();
            self.table.prefetch(*key);
        }
        // The moves are ranked while the table's memory is on its way.
        let mut ranks = [i32::MIN; MOST_COLUMNS];
        let weights = &self.weights[ordering::role(shape.area - ply, horizon)];
        ranks[0] = 0;
        for (index, child) in children.iter().enumerate().filter(|_| count > 1) {
            let traits = ordering::traits(shape, node, child.cell, child.threats, child.replies);
            ranks[index] = (ordering::rate(weights, traits) + self.history.bonus(ply, child.cell))
                << 4
                | index as i32;
        }
        let (mut best, mut left) = (bounds.lower, count);
        for (rank, &key) in ranks.iter_mut().zip(&keys).take(count) {
            let known = self.table.find(key);
            if -known.upper >= target {
                return -known.upper;
            } else if -known.lower < target {
                (best, *rank, left) = (best.max(-known.lower), i32::MIN, left - 1);
            }
        }

        for _ in 0..left {
            let index = (ranks.into_iter().max().unwrap_or(0) & 15) as usize;
            ranks[index] = i32::MIN;
            let (child, nodes) = (children[index], self.meter.nodes);
            let mut known = self.table.find(keys[index]);
            let score = if -known.upper >= target {
                -known.upper
            } else if -known.lower < target {
                -known.lower
            } else {
                let next = node.with(shape, child.cell, child.threats);
                let score = -recurse(self, &next, child.replies, 1 - target);
                if self.meter.is_stopped {
                    return 0;
                }
                *(if score >= target { &mut known.upper } else { &mut known.lower }) = -score;
                self.table.store(keys[index], known, self.meter.nodes - nodes);
                score
            };
            if left > 1 {
                self.history.note(ply, child.cell, score >= target);
            }
            if score >= target {
                return score;
            }
            best = best.max(score);
        }
        best
    }
}
