//! The move-ordering network in floating point, and its fitting.

use super::samples::Sample;
use crate::engine::connect_four::board::{each, mirror};
use crate::engine::connect_four::patterns;
use crate::engine::connect_four::policy::{
    self, HIDDEN, MOVE_ROWS, ROWS, Row, TRAIT_ROWS, TRAIT_SCALE, Weights,
};
use crate::engine::connect_four::search::Node;
use crate::rng::Rng;

const BATCH: usize = 512;
/// A weight of 1 is stored as this. Coarse weights order as well as fine ones, and compress better.
const UNIT: f32 = 64.0;

type Rows = Vec<[f32; HIDDEN]>;

/// The weights, and Adam's two running averages of their gradients.
pub struct Network {
    rows: Rows,
    means: Rows,
    squares: Rows,
}

fn add_scaled(to: &mut [f32; HIDDEN], from: &[f32; HIDDEN], factor: f32) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to += factor * from);
}

fn softmax(values: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let most = values.clone().fold(f32::MIN, f32::max);
    let powers: Vec<f32> = values.map(|value| (value - most).exp()).collect();
    let sum: f32 = powers.iter().sum();
    powers.into_iter().map(|power| power / sum).collect()
}

impl Network {
    /// Small random weights.
    pub fn new(rng: &mut Rng) -> Self {
        let row = |index| {
            std::array::from_fn(|_| if index < TRAIT_ROWS { 0.1 * (rng.unit() - 0.5) } else { 0.0 })
        };
        Self {
            rows: (0..ROWS).map(row).collect(),
            means: vec![[0.0; HIDDEN]; ROWS],
            squares: vec![[0.0; HIDDEN]; ROWS],
        }
    }

    fn unit(row: usize) -> f32 {
        if row < TRAIT_ROWS { UNIT } else { UNIT * UNIT / TRAIT_SCALE as f32 }
    }

    /// The weights as the search reads them. Rows that no sample has touched are zero.
    pub fn weights(&self) -> Box<Weights> {
        Box::new(std::array::from_fn(|index| {
            let unit = if self.squares[index] == [0.0; HIDDEN] { 0.0 } else { Self::unit(index) };
            Row(self.rows[index].map(|weight| (weight * unit).round() as i16))
        }))
    }

    /// One pass over `samples`. Returns the mean of how many times dearer its first move was than the best, in bits.
    pub fn fit(&mut self, samples: &mut [Sample], rate: f32, rng: &mut Rng) -> f32 {
        rng.shuffle(samples);
        let mut regret = 0.0;
        for batch in samples.chunks(BATCH) {
            let mut gradients = vec![[0.0; HIDDEN]; ROWS];
            regret += batch
                .iter()
                .map(|sample| self.learn(sample, rng.below(2) == 0, &mut gradients))
                .sum::<f32>();
            for (row, gradients) in gradients.iter().enumerate() {
                for (unit, gradient) in gradients.iter().enumerate() {
                    let (mean, square) = (&mut self.means[row][unit], &mut self.squares[row][unit]);
                    // The tiny terms keep the averages of rare inputs out of the slow subnormal range.
                    *mean = 0.9 * *mean + 0.1 * gradient + 1e-20;
                    *square =
                        (0.999 * *square + 0.001 * gradient * gradient).max(square.min(1e-20));
                    self.rows[row][unit] -=
                        rate * (*mean / (square.sqrt() + 1e-2) + 0.01 * self.rows[row][unit]);
                }
            }
        }
        regret / samples.len() as f32
    }

    /// Adds one sample's gradient, and returns its regret.
    fn learn(&self, sample: &Sample, is_mirrored: bool, gradients: &mut Rows) -> f32 {
        let board = if is_mirrored { sample.board.mirrored() } else { sample.board };
        let node = Node::new(board).expect("a sample is undecided");
        let planes = policy::planes(node).into_iter().enumerate();
        let mut inputs: Vec<usize> = planes
            .flat_map(|(plane, bits)| {
                each(bits).map(move |bit| plane * 64 + bit.trailing_zeros() as usize)
            })
            .collect();
        inputs.push(policy::goal_row(node.ply, sample.target));
        let mut hidden = [0.0; HIDDEN];
        inputs.iter().for_each(|&input| add_scaled(&mut hidden, &self.rows[input], 1.0));
        let hidden = hidden.map(|sum| sum.max(0.0));

        let (role, earlier) =
            (policy::role(node.ply, sample.target), patterns::threats(board.own, board.all));
        let describe = |&(cell, _): &(u64, f32)| {
            let cell = if is_mirrored { mirror(cell) } else { cell };
            let child = board.with(cell);
            let traits = policy::traits(
                child.all,
                child.safe_moves(),
                patterns::threats(child.theirs(), child.all),
                earlier,
            );
            (MOVE_ROWS + role * 64 + cell.trailing_zeros() as usize, traits)
        };
        let moves: Vec<_> = sample.costs.iter().map(describe).collect();
        let rate = |(row, traits): &(usize, [usize; 3])| {
            let mut sums = [0.0; 8];
            (0..HIDDEN).for_each(|unit| sums[unit % 8] += hidden[unit] * self.rows[*row][unit]);
            sums.iter().sum::<f32>()
                + traits.iter().map(|&index| self.rows[TRAIT_ROWS + role][index]).sum::<f32>()
        };
        let chances = softmax(moves.iter().map(rate).collect::<Vec<_>>().into_iter());
        let bits: Vec<f32> = sample.costs.iter().map(|(_, cost)| cost.log2()).collect();
        let wanted = softmax(bits.iter().map(|bits| -1.5 * bits));
        // Samples high in a proof are few, and their choices matter most.
        let least = bits.iter().copied().fold(f32::MAX, f32::min);
        let importance = (0.45 * (least - 4.0)).exp2();

        let mut back = [0.0; HIDDEN];
        for ((row, traits), (chance, wanted)) in moves.iter().zip(chances.iter().zip(wanted)) {
            let error = importance * (chance - wanted);
            add_scaled(&mut back, &self.rows[*row], error);
            add_scaled(&mut gradients[*row], &hidden, error);
            traits.iter().for_each(|&index| gradients[TRAIT_ROWS + role][index] += error);
        }
        let back = std::array::from_fn(|unit| if hidden[unit] > 0.0 { back[unit] } else { 0.0 });
        inputs.iter().for_each(|&input| add_scaled(&mut gradients[input], &back, 1.0));
        let first = chances
            .iter()
            .zip(&bits)
            .max_by(|a, b| a.0.total_cmp(b.0))
            .map_or(0.0, |(_, &bits)| bits);
        first - least
    }
}
