//! Examples for the network: positions from proofs of our own games, with what each move costs.

use crate::engine::Cancel;
use crate::engine::connect_four::board::{Board, each};
use crate::engine::connect_four::policy::{self, Hidden, Weights};
use crate::engine::connect_four::search::{Node, Path, Search};
use crate::engine::connect_four::table::TranspositionTable;
use crate::engine::connect_four::tactics;
use crate::engine::connect_four::{Book, Bounds, Resources, Solver};
use crate::rng::{Rng, Stream};
use std::sync::atomic::AtomicBool;

/// A position that reaches its target, and the nodes that the search takes if it tries each move first.
#[derive(Clone)]
pub struct Sample {
    /// The position.
    pub board: Board,
    /// The score to reach.
    pub target: i32,
    /// Each safe move with its cost.
    pub costs: Vec<(u64, f32)>,
}

/// A position after `plies` random moves, none of which wins or loses at once.
pub fn random_position(plies: usize, rng: &mut Rng) -> Node {
    let step = |node: Node, rng: &mut Rng| {
        Node::new(node.board.with(rng.pick(&each(node.moves).collect::<Vec<_>>())?)).ok()
    };
    loop {
        let start = Node::new(Board::default()).expect("the empty board is undecided");
        if let Some(node) = (0..plies).try_fold(start, |node, _| step(node, rng)) {
            return node;
        }
    }
}

/// Walks through proofs and collects their choices.
pub struct Sampler<'a> {
    weights: &'a Weights,
    path: Path,
    rng: Rng,
    /// What has been collected.
    pub samples: Vec<Sample>,
}

impl<'a> Sampler<'a> {
    /// A sampler whose searches are ordered by `weights`.
    pub fn new(weights: &'a Weights, seed: u64) -> Self {
        Self {
            weights,
            path: Solver::new(Resources::default()).path,
            rng: Rng::new(seed, Stream::Games),
            samples: Vec::new(),
        }
    }

    /// Samples the proofs of one random position with at least `least_ply` discs.
    pub fn add_position(&mut self, least_ply: usize) {
        let spread = self.rng.below(16) + 1;
        let node = random_position(least_ply + self.rng.below(spread), &mut self.rng);
        let mut solver = Solver::new(Resources::default());
        solver.weights = self.weights;
        let score = solver
            .score(node.board, Bounds::UNKNOWN, &Cancel::default())
            .expect("nothing cancels it");
        // The targets on either side of the score, and one that the solver may try on its way there.
        let (below, above) =
            (score - self.rng.below(8) as i32, score + 1 + self.rng.below(8) as i32);
        for target in
            [score, score + 1, if self.samples.len().is_multiple_of(2) { below } else { above }]
        {
            self.walk(node, target, score >= target, solver.nodes);
        }
    }

    /// Whether a search from scratch shows within `budget` that `node` reaches `target`, and its nodes.
    fn measure(&self, node: Node, target: i32, budget: u64) -> (Option<bool>, u64) {
        let (table, cancel) =
            (TranspositionTable::new(budget.min(1 << 20) as usize * 4), AtomicBool::new(false));
        let mut search = Search {
            table: &table,
            near_table: &table,
            book: Book::default(),
            weights: self.weights,
            team: None,
            cancel: &cancel,
            budget,
            nodes: 0,
            is_stopped: false,
        };
        let bound = (self.path)(&mut search, node, target, &Hidden::BLANK);
        ((!search.is_stopped).then_some(bound >= target), search.nodes + 1)
    }

    /// Samples under `node`, whose proof is thought to take at most `nodes`.
    fn walk(&mut self, node: Node, target: i32, is_reached: bool, nodes: u64) {
        let children: Result<Vec<Node>, i32> =
            each(node.moves).map(|cell| Node::new(node.board.with(cell))).collect();
        // A search that ends this soon has no moves to order.
        let Some(children) =
            children.ok().filter(|_| policy::horizon(node.ply, target) > tactics::REACH)
        else {
            return;
        };
        if !is_reached {
            let always = self.rng.below(children.len());
            for (index, child) in children.into_iter().enumerate() {
                if index == always || self.rng.unit() < 0.35 {
                    self.walk(child, 1 - target, true, nodes);
                }
            }
            return;
        }
        // How much dearer than this a move is does not matter.
        let budget = 2 * self.measure(node, target, nodes).1;
        let attempt = |&child: &Node| self.measure(child, 1 - target, budget);
        let tries: Vec<_> = children
            .iter()
            .map(attempt)
            .map(|(answer, nodes)| (answer == Some(false), nodes))
            .collect();
        let successes: Vec<_> = tries
            .iter()
            .zip(&children)
            .filter(|((works, _), _)| *works)
            .map(|((_, cost), &child)| (*cost, child))
            .collect();
        // A position that is settled without trying a move teaches nothing.
        let Some(&best) = successes.iter().min_by_key(|(cost, _)| *cost).filter(|_| budget > 4)
        else {
            return;
        };
        if children.len() > 1 {
            let wasted = |works: bool| if works { 0.0 } else { 1.5 * best.0 as f32 };
            let costs = each(node.moves)
                .zip(&tries)
                .map(|(cell, &(works, cost))| (cell, cost as f32 + wasted(works)));
            self.samples.push(Sample { board: node.board, target, costs: costs.collect() });
        }
        let (cost, next) =
            self.rng.pick(&successes).filter(|_| self.rng.unit() < 0.25).unwrap_or(best);
        self.walk(next, 1 - target, false, cost);
    }
}
