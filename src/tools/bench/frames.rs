//! The CPU that building a frame takes: layout, hit tests and quads, but not the GPU's work.

use super::Timings;
use crate::screens::driver::Driver;
use crate::screens::tour::{self, STOPS, Stop};
use crate::ui::atlas::Atlas;
use crate::ui::{Key, mesh};

/// Prints the median of the slowest screens, in their slowest theme.
pub fn run() {
    let long_log: Stop = ("log-of-10000", |driver: &mut Driver| {
        driver.two_people("Connect Four").keys(&[Key::Char('4'); 10_000])
    });
    let mut medians = Vec::new();
    for stop in STOPS.iter().chain([&long_log]) {
        let median = |theme: usize| {
            let (mut driver, mut atlas, mut timings) = (
                tour::visit(stop, theme, (1280.0, 800.0), 1.0),
                Atlas::default(),
                Timings::default(),
            );
            for _ in 0..41 {
                timings.add(|| {
                    driver.send(Vec::new());
                    mesh::build(&driver.frame.drawing.shapes, driver.frame.scale, &mut atlas)
                });
            }
            timings.percentile(50.0)
        };
        medians.push(((0..3).map(median).fold(0.0, f64::max), stop.0));
    }
    medians.sort_by(|a, b| b.0.total_cmp(&a.0));
    let shown = medians
        .iter()
        .enumerate()
        .filter(|(rank, (_, name))| *rank < 5 || ["memory-100", long_log.0].contains(name));
    shown.for_each(|(_, (milliseconds, name))| println!("{milliseconds:.2} ms {name}"));
}
