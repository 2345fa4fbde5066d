//! Seeded randomness that gives the same numbers on every platform.

use quad_rand::RandGenerator;

/// What a sequence is for. Each use has its own, so that one never shifts another.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// Shuffling cards.
    Deal = 1,
    /// The computer's choices.
    Opponent = 2,
    /// Confetti, backdrops and the choice of pictures.
    Decoration = 3,
    /// Seeds of new games.
    Games = 4,
    /// Ids of rounds, profiles and files.
    Ids = 5,
}

/// A seeded generator.
pub struct Rng(RandGenerator);

impl Rng {
    /// Starts the `stream` sequence of `seed`.
    pub fn new(seed: u64, stream: Stream) -> Self {
        let generator = RandGenerator::new();
        generator.srand(mix(seed, stream as u64));
        Self(generator)
    }

    /// Any 64-bit number.
    pub fn next_u64(&mut self) -> u64 {
        u64::from(self.0.rand()) << 32 | u64::from(self.0.rand())
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.gen_range(0, bound)
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        (self.0.rand() >> 8) as f32 / (1 << 24) as f32
    }

    /// One of `items`, each as likely as any other.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Fisher-Yates. quad-rand's own shuffle never leaves an item in place.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Derives a seed from two numbers, so that neighbouring inputs give unrelated results.
pub fn mix(seed: u64, salt: u64) -> u64 {
    let scramble = |mut bits: u64| {
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    };
    scramble(scramble(seed).wrapping_add(salt.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashMap;

    #[test]
    fn every_order_of_four_cards_comes_up_equally_often() {
        let mut counts = HashMap::new();
        for seed in 0..48_000 {
            let mut cards = [0, 1, 2, 3];
            Rng::new(seed, Stream::Deal).shuffle(&mut cards);
            *counts.entry(cards).or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len(), 24);
        let chi_squared: f64 = counts.values().map(|n| (n - 2000.0) * (n - 2000.0) / 2000.0).sum();
        assert!(
            chi_squared < 49.7,
            "{chi_squared} is past the 0.1% point for 23 degrees of freedom"
        );
    }

    #[test]
    fn streams_of_one_seed_differ() {
        assert_ne!(Rng::new(7, Stream::Deal).next_u64(), Rng::new(7, Stream::Opponent).next_u64());
    }
}
