//! Tests that drive the real screens by label and through the real hit test, with no window.

mod analysis;
mod app;
mod decks;
mod games;
mod history;
mod keeping;
mod languages;
mod layout;
mod learning;
mod owner;
mod parity;
mod people;
mod playing;
mod progress;
mod reports;
mod review;
mod rooms;
mod sharing;
mod table;
mod training;
mod variants;

use crate::testing::driver::Driver;
use crate::ui::Shape;

fn desktop() -> Driver {
    Driver::new(1280.0, 800.0)
}

fn two_people(title: &str) -> Driver {
    let mut driver = desktop();
    driver.two_people(title);
    driver
}

/// Each line of text that is drawn, with its size.
fn drawn(driver: &Driver) -> impl Iterator<Item = (&str, f32)> {
    driver.frame.drawing.shapes.iter().filter_map(|shape| match shape {
        Shape::Text { text, size, .. } => Some((text.as_str(), *size)),
        _ => None,
    })
}

/// How many of the lines that are drawn begin with `start`.
fn times_drawn(driver: &Driver, start: &str) -> usize {
    drawn(driver).filter(|(text, _)| text.starts_with(start)).count()
}

const TITLES: [&str; 4] = ["Connect Four", "Tic-Tac-Toe", "Numerical Tic-Tac-Toe", "Memory"];

/// X wins on the top row.
const X_WINS: &str = "a1 a2 b1 b2 c1";

/// Another run of the app, from the bookmark of `driver`.
fn reloaded(driver: &Driver, storage: &crate::testing::InMemoryStorage, seed: u64) -> Driver {
    let mut again = Driver::open(storage, seed, 1280.0, 800.0);
    again.send(vec![crate::window::PlatformEvent::Resume(driver.app.bookmark())]);
    again
}

/// What each cell of the board on screen holds.
fn cells(driver: &Driver) -> Vec<String> {
    let is_cell = |node: &&crate::ui::Node| matches!(node.role, crate::ui::Role::Cell(..));
    driver.nodes().iter().filter(is_cell).map(|node| node.label.clone()).collect()
}

/// Makes the person's first legal move, or waits for the computer.
fn take_a_turn(driver: &mut Driver, pick: usize) {
    let session = driver.session();
    let legal = &session.view().legal;
    if session.status().to_move().and_then(|mover| driver.session().seat(mover).level()).is_some()
        || session.is_unsettled()
    {
        driver.wait(0.5);
    } else {
        let chosen = legal[pick % legal.len()];
        let digit = chosen.digit.map_or(String::new(), |digit| format!("={digit}"));
        driver.play(&format!("{}{digit}", chosen.cell));
    }
}

fn play_to_the_end(driver: &mut Driver) {
    let mut rng = crate::rng::Rng::new(5, crate::rng::Stream::Opponent);
    while !driver.session().status().is_over() {
        take_a_turn(driver, rng.below(100));
        assert!(driver.now < 5000.0, "the game does not end");
    }
}
