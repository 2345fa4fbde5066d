//! The benchmarks behind `docs/performance.md`.

pub mod archive;
pub mod boards;
pub mod coach;
pub mod frames;
#[cfg(target_os = "linux")]
pub mod launch;
pub mod levels;
pub mod questions;
pub mod race;
#[cfg(target_os = "linux")]
pub mod rooms;
pub mod thinking;

use std::time::Instant;

/// How long something took each time, in milliseconds.
#[derive(Default)]
struct Timings(Vec<f64>);

impl Timings {
    fn add<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.0.push(start.elapsed().as_secs_f64() * 1e3);
        result
    }

    fn percentile(&mut self, percent: f64) -> f64 {
        self.0.sort_by(f64::total_cmp);
        self.0
            .get(((self.0.len() as f64 * percent / 100.0).ceil() as usize).saturating_sub(1))
            .copied()
            .unwrap_or(0.0)
    }

    fn print(&mut self, name: &str) {
        let [median, high, higher, most] =
            [50.0, 95.0, 99.0, 100.0].map(|percent| self.percentile(percent));
        println!(
            "{name}: {} times; median {median:.1} ms, 95% {high:.0} ms, 99% {higher:.0} ms, worst {most:.0} ms",
            self.0.len()
        );
    }
}
