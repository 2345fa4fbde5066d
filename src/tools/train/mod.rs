//! Fits the solver's move ordering to proofs of random positions. It never sees a test set.

mod network;
mod samples;

use crate::engine::connect_four::policy::{HIDDEN, ROWS, Row};
use crate::rng::{Rng, Stream};
use network::Network;
use samples::Sampler;
use std::io;
use std::path::Path;

/// The least ply and the number of samples of each round. Each round's network makes the next affordable.
const ROUNDS: [(usize, usize); 4] = [(22, 10_000), (17, 50_000), (13, 100_000), (8, 170_000)];
/// Fixed, so that the result does not depend on the machine.
const THREADS: usize = 2;
const EPOCHS: i32 = 16;

/// Writes a new network to `file`.
pub fn run(file: &Path) -> io::Result<()> {
    let mut rng = Rng::new(1, Stream::Games);
    let (mut weights, mut samples) = (Box::new([Row([0; HIDDEN]); ROWS]), Vec::new());
    for (least_ply, count) in ROUNDS {
        let collect = |seed: u64| {
            let mut sampler = Sampler::new(&weights, seed);
            while sampler.samples.len() < count / THREADS {
                sampler.add_position(least_ply);
            }
            sampler.samples
        };
        std::thread::scope(|scope| {
            let threads = [(); THREADS]
                .map(|()| rng.next_u64())
                .map(|seed| scope.spawn(move || collect(seed)));
            samples.extend(
                threads
                    .into_iter()
                    .flat_map(|thread| thread.join().expect("sampling does not panic")),
            );
        });
        let (mut network, mut regret) = (Network::new(&mut rng), 0.0);
        for epoch in 0..EPOCHS {
            regret = network.fit(
                &mut samples,
                0.002 * (1.0 - epoch as f32 / EPOCHS as f32).powi(2),
                &mut rng,
            );
        }
        eprintln!(
            "{} samples from ply {least_ply}: the first move costs {:.2} times the best",
            samples.len(),
            regret.exp2()
        );
        weights = network.weights();
    }
    std::fs::write(
        file,
        weights.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes).collect::<Vec<_>>(),
    )
}
