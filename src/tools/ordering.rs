//! Fits the any-size solver's move ordering to proofs of random positions. It never sees a test set.

use crate::engine::Cancel;
use crate::engine::any_size::bits::Bits;
use crate::engine::any_size::node::Node;
use crate::engine::any_size::ordering::{self, ROLES, TRAITS, Weights};
use crate::engine::any_size::prover::Prover;
use crate::engine::any_size::search::horizon;
use crate::engine::any_size::tactics;
use crate::engine::connect_four::Bounds;
use crate::games::Size;
use crate::rng::{Rng, Stream};
use std::io;
use std::path::Path;

/// The most nodes of a position and the number of samples of each round.
const ROUNDS: [(u64, usize); 3] = [(2_000, 6_000), (15_000, 18_000), (50_000, 24_000)];
/// The boards, as rows and columns.
const SIZES: [(u8, u8); 6] = [(5, 6), (7, 8), (8, 8), (7, 9), (6, 8), (5, 7)];
const EPOCHS: i32 = 12;
/// A weight of 1 is stored as this.
const UNIT: f32 = 100.0;

/// A position that reaches its target.
struct Sample {
    role: usize,
    /// Each move's traits, and the logarithm of the nodes that the search takes if it tries it first.
    moves: Vec<([i32; TRAITS], f32)>,
}

/// Walks through proofs on one board and collects their choices.
struct Sampler<'a> {
    prover: Prover<u128>,
    rng: &'a mut Rng,
    samples: &'a mut Vec<Sample>,
}

impl Sampler<'_> {
    /// Each safe move's traits and the position after it.
    fn children(&self, node: &Node<u128>) -> Vec<([i32; TRAITS], Node<u128>)> {
        let shape = &self.prover.shape;
        let child = |cell| {
            let next = node.with(shape, cell, node.threats_with(shape, cell));
            (ordering::traits(shape, node, cell, next.threats[1], next.safe_moves(shape)), next)
        };
        node.safe_moves(shape).each().map(child).collect()
    }

    /// What a search from scratch finds within `budget`, and its nodes.
    fn measure(&mut self, node: &Node<u128>, window: Bounds, budget: u64) -> (Option<i32>, u64) {
        self.prover.forget();
        let found = self.prover.narrow(node, window, budget, &Cancel::default());
        let found = found.ok().filter(|found| found.lower == found.upper);
        (found.map(|found| found.lower), self.prover.nodes + 1)
    }

    /// Samples the proofs of the earliest position of a random game that `budget` solves.
    fn add_game(&mut self, budget: u64) {
        let mut game = vec![self.prover.after(&[])];
        loop {
            let mut children = self.children(&game[game.len() - 1]);
            children.retain(|(_, child)| child.safe_moves(&self.prover.shape).any());
            // The better of two random moves, by the lines through it.
            let picks = [(); 2].map(|()| self.rng.pick(&children));
            let best = picks.into_iter().flatten().max_by_key(|(traits, _)| traits[0] + traits[3]);
            let Some((_, next)) = best else { break };
            game.push(next);
        }
        let area = self.prover.shape.area as usize;
        let start = area.saturating_sub(26 + self.rng.below(14));
        for node in game.iter().skip(start).step_by(5) {
            if let (Some(score), nodes) = self.measure(node, Bounds::UNKNOWN, budget) {
                let other = score + self.rng.below(13) as i32 - 6;
                for target in [score, score + 1, other] {
                    self.walk(node, target, score >= target, nodes);
                }
                return;
            }
        }
    }

    /// Samples under `node`, whose proof is thought to take at most `nodes`.
    fn walk(&mut self, node: &Node<u128>, target: i32, is_reached: bool, nodes: u64) {
        let (children, area) = (self.children(node), self.prover.shape.area);
        let horizon = horizon(area, node.ply, target);
        if horizon <= tactics::REACH || children.is_empty() {
            return;
        } else if !is_reached {
            let always = self.rng.below(children.len());
            for (index, (_, child)) in children.iter().enumerate() {
                if index == always || self.rng.below(4) == 0 {
                    self.walk(child, 1 - target, true, nodes);
                }
            }
            return;
        }
        let asking = |target| Bounds { lower: target - 1, upper: target };
        // How much dearer than this a move is does not matter.
        let budget = 2 * self.measure(node, asking(target), nodes).1;
        let tries: Vec<_> = children
            .iter()
            .map(|(_, child)| self.measure(child, asking(1 - target), budget))
            .collect();
        let works = |index: &usize| tries[*index].0 == Some(-target);
        let best = (0..tries.len()).filter(works).min_by_key(|&index| tries[index].1);
        let Some(best) = best.filter(|_| budget > 4) else { return };
        if children.len() > 1 {
            let wasted = |index| if works(&index) { 0 } else { tries[best].1 * 3 / 2 };
            let rated = |index: usize| {
                (children[index].0, ((tries[index].1 + wasted(index)) as f32).log2())
            };
            let moves = (0..tries.len()).map(rated).collect();
            self.samples.push(Sample { role: ordering::role(area - node.ply, horizon), moves });
        }
        self.walk(&children[best].1, 1 - target, false, tries[best].1);
    }
}

/// Weights under which the cheap moves of `samples` come first, and how many times dearer than the
/// best the first move then is.
fn fit(samples: &mut [Sample], rng: &mut Rng) -> (Weights, f32) {
    let (mut weights, mut squares) = ([[0.0; TRAITS]; ROLES], [[1.0f32; TRAITS]; ROLES]);
    let mut regret = 0.0;
    for _ in 0..EPOCHS {
        rng.shuffle(samples);
        regret = 0.0;
        for Sample { role, moves } in &*samples {
            let (weights, squares) = (&mut weights[*role], &mut squares[*role]);
            let rate = |traits: &[i32; TRAITS]| {
                (0..TRAITS).map(|index| weights[index] * traits[index] as f32).sum()
            };
            let chances = softmax(moves.iter().map(|(traits, _)| rate(traits)));
            let wanted = softmax(moves.iter().map(|(_, cost)| -1.5 * cost));
            let least = moves.iter().map(|(_, cost)| *cost).fold(f32::MAX, f32::min);
            // Samples high in a proof are few, and their choices matter most.
            let importance = (0.35 * (least - 4.0)).exp2();
            for index in 0..TRAITS {
                let error = |one: usize| (chances[one] - wanted[one]) * moves[one].0[index] as f32;
                let gradient = importance * (0..moves.len()).map(error).sum::<f32>();
                squares[index] += gradient * gradient;
                weights[index] -= 0.15 * gradient / squares[index].sqrt();
            }
            let first = (0..moves.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b]));
            regret += first.map_or(0.0, |first| moves[first].1 - least);
        }
    }
    let rounded = weights.map(|row| row.map(|weight| (weight * UNIT).round() as i16));
    (rounded, (regret / samples.len() as f32).exp2())
}

fn softmax(values: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let most = values.clone().fold(f32::MIN, f32::max);
    let powers: Vec<f32> = values.map(|value| (value - most).exp()).collect();
    let sum: f32 = powers.iter().sum();
    powers.into_iter().map(|power| power / sum).collect()
}

/// Writes new weights to `file`.
pub fn run(file: &Path) -> io::Result<()> {
    let mut rng = Rng::new(1, Stream::Games);
    let (mut weights, mut samples) = ([[0; TRAITS]; ROLES], Vec::new());
    weights.iter_mut().for_each(|row| row[..6].fill(1));
    for (budget, count) in ROUNDS {
        for (rows, cols) in SIZES {
            let (mut prover, enough) =
                (Prover::new(Size::new(rows, cols), 4 << 20), samples.len() + count / SIZES.len());
            prover.weights = weights;
            let mut sampler = Sampler { prover, rng: &mut rng, samples: &mut samples };
            while sampler.samples.len() < enough {
                sampler.add_game(budget);
            }
        }
        let regret;
        (weights, regret) = fit(&mut samples, &mut rng);
        eprintln!("{} samples: the first move costs {regret:.2} times the best", samples.len());
    }
    let rows: Vec<String> = weights.iter().map(|row| format!("    {row:?},\n")).collect();
    std::fs::write(file, format!("[\n{}]\n", rows.concat()))
}
