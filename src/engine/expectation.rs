//! What an exact value is worth in a game between players who err.

use super::{Outlook, Value};

/// How a forced win's share of the points falls with its distance. `cargo tools coach` fits it to
/// games between the levels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expectation {
    /// The share that a win in one gets.
    pub near: f64,
    /// The share that a very distant win gets.
    pub far: f64,
    /// The plies over which the gap between the two shrinks to about a third.
    pub plies: f64,
}

impl Expectation {
    /// For a game whose moves have no values.
    pub const NONE: Self = Self { near: 1.0, far: 1.0, plies: 1.0 };

    /// For a game whose earlier values are estimates. These near 0 or 1 before a result is proven, so a
    /// distant win must count for much.
    pub const AMONG_ESTIMATES: Self = Self { near: 1.0, far: 0.85, plies: 14.0 };

    /// The score, from 0 to 1, that a player with `value` can expect.
    pub fn score(self, value: Value) -> f64 {
        let distance = f64::from(2 * (value.moves() - 1));
        let winner = self.far + (self.near - self.far) * (-distance / self.plies).exp();
        match value.outlook() {
            Outlook::Win => winner,
            Outlook::Draw => value.estimated_score().unwrap_or(0.5),
            Outlook::Loss => 1.0 - winner,
        }
    }
}
