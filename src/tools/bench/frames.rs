//! The CPU that building a frame takes: layout, hit tests and quads, but not the GPU's or the disk's work.

use super::Timings;
use crate::testing::tour::{self, STOPS, Stop};
use crate::ui::atlas::Atlas;
use crate::ui::{Key, mesh};

const LONG_LOG: Stop =
    ("log-of-10000", |driver| driver.two_people("Connect Four").keys(&[Key::Char('4'); 10_000]));

/// The median milliseconds of a frame at `stop` that follows `prepare`, in the slowest theme.
fn median(stop: &Stop, prepare: fn(&mut Atlas, usize) -> Option<Key>) -> f64 {
    let in_theme = |theme: usize| {
        let mut driver = tour::visit(stop, theme, (1280.0, 800.0), 1.0);
        let (mut atlas, mut timings) = (Atlas::default(), Timings::default());
        for round in 0..41 {
            let key = prepare(&mut atlas, round);
            timings.add(|| {
                match key {
                    Some(key) => _ = driver.keys(&[key]),
                    None => driver.send(Vec::new()),
                }
                mesh::build(&driver.frame.drawing.shapes, driver.frame.scale, &mut atlas)
            });
        }
        timings.percentile(50.0)
    };
    (0..3).map(in_theme).fold(0.0, f64::max)
}

/// Prints the slowest screens: as they stand, with a move to make and save, and with all their art to rasterise.
pub fn run() {
    let all = || STOPS.iter().chain([&LONG_LOG]);
    let print = |kind: &str, mut medians: Vec<(f64, &str)>| {
        medians.sort_by(|a, b| b.0.total_cmp(&a.0));
        medians.iter().take(3).for_each(|(time, name)| println!("{kind}: {time:.2} ms, {name}"));
    };
    print("A frame", all().map(|stop| (median(stop, |_, _| None), stop.0)).collect());
    let games = all().filter(|stop| ["connect-four", "memory-100", LONG_LOG.0].contains(&stop.0));
    let reverse_or_redo = |_: &mut Atlas, round: usize| Some(Key::Command(['z', 'y'][round % 2]));
    print("With a move", games.map(|stop| (median(stop, reverse_or_redo), stop.0)).collect());
    let forget = |atlas: &mut Atlas, _: usize| {
        atlas.clear();
        None
    };
    print("With new art", all().map(|stop| (median(stop, forget), stop.0)).collect());
}
