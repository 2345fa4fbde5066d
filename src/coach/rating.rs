//! Glicko-2 ratings, in whole numbers so that they are stored exactly.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// How unsure the measured rating of a level or a puzzle is.
const MEASURED_DEVIATION: f64 = 60.0;
/// A rating that is more unsure than this is shown as a first guess.
const SETTLED_DEVIATION: f64 = 130.0;
/// How many stored units make one.
const UNITS: f64 = 10_000.0;

/// A player's strength, how unsure that is, and how fast it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating([i32; 3]);

impl Default for Rating {
    /// Of a newcomer, who is taken to be a little stronger than Easy.
    fn default() -> Self {
        Self::from(Glicko2Rating { rating: 700.0, ..Glicko2Rating::new() })
    }
}

impl From<Glicko2Rating> for Rating {
    fn from(exact: Glicko2Rating) -> Self {
        let parts = [exact.rating, exact.deviation, exact.volatility];
        Self(parts.map(|part| (part * UNITS).round() as i32))
    }
}

impl Rating {
    fn exact(self) -> Glicko2Rating {
        let [rating, deviation, volatility] = self.0.map(|part| f64::from(part) / UNITS);
        Glicko2Rating { rating, deviation, volatility }
    }

    /// The number that is shown.
    pub fn value(self) -> u16 {
        self.exact().rating.round() as u16
    }

    /// Whether it rests on too few results to say much.
    pub fn is_provisional(self) -> bool {
        self.exact().deviation > SETTLED_DEVIATION
    }
}

/// A rating, and how it got there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RatingHistory {
    /// As it stands.
    pub rating: Rating,
    /// Its value after each of the latest results, oldest first.
    pub recent: Vec<u16>,
}

impl RatingHistory {
    /// How many values `recent` holds.
    pub const RECENT: usize = 100;

    /// Counts a win, a loss or with no `has_won` a draw, against a level or a puzzle rated `opponent`.
    pub fn add(&mut self, opponent: u16, has_won: Option<bool>) {
        let outcome = match has_won {
            Some(true) => Outcomes::WIN,
            Some(false) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let opponent = Glicko2Rating {
            rating: f64::from(opponent),
            deviation: MEASURED_DEVIATION,
            ..Glicko2Rating::new()
        };
        let (rating, _) = glicko2(&self.rating.exact(), &opponent, &outcome, &Glicko2Config::new());
        self.rating = rating.into();
        if self.recent.len() == Self::RECENT {
            self.recent.remove(0);
        }
        self.recent.push(self.rating.value());
    }
}
