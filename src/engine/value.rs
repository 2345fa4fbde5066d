//! How a game ends with best play.

use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// No game lasts this many plies.
const NEVER: i32 = 100;
/// The number that is written for an estimate of half a point.
const EVEN_ESTIMATE: i32 = 1500;

/// A result for one player, and how far off it is. A sooner win and a later loss are greater.
/// An estimate lies between every loss and every win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "i32", into = "i32")]
pub struct Value {
    /// Above 0 for a forced win, and below for a forced loss.
    forced: i32,
    /// How many thousandths an estimate is above an even game.
    lead: i16,
    is_estimate: bool,
}

/// Stored reviews hold an exact value as one number. An estimate's number lies above all those.
impl From<Value> for i32 {
    fn from(value: Value) -> Self {
        if value.is_estimate { EVEN_ESTIMATE + i32::from(value.lead) } else { value.forced }
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        match number.saturating_sub(EVEN_ESTIMATE) {
            lead @ -500..=500 => Self::estimate(500 + lead as i16),
            _ => Self::exact(number),
        }
    }
}

/// A result, however far off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outlook {
    /// The opponent can force a win.
    Loss,
    /// Neither can.
    Draw,
    /// The player can.
    Win,
}

impl Value {
    /// Neither player can force a win.
    pub const DRAW: Self = Self::exact(0);
    /// A win whose distance is not known: less than every other, and more than a draw.
    pub const ANY_WIN: Self = Self::exact(1);
    /// A loss whose distance is not known.
    pub const ANY_LOSS: Self = Self::exact(-1);

    const fn exact(forced: i32) -> Self {
        Self { forced, lead: 0, is_estimate: false }
    }

    /// A win after `plies` more moves by both players together.
    pub const fn win(plies: i32) -> Self {
        Self::exact(NEVER - plies)
    }

    /// A loss after `plies` more moves.
    pub const fn loss(plies: i32) -> Self {
        Self::exact(plies - NEVER)
    }

    /// A guess that the player can expect this many thousandths of a point.
    pub const fn estimate(thousandths: i16) -> Self {
        Self { forced: 0, lead: thousandths - 500, is_estimate: true }
    }

    /// The expected score from 0 to 1, if this is only an estimate.
    pub fn estimated_score(self) -> Option<f64> {
        self.is_estimate.then(|| f64::from(self.lead + 500) / 1000.0)
    }

    /// Whether it is only an estimate.
    pub fn is_estimate(self) -> bool {
        self.is_estimate
    }

    /// Whether it is a win or a loss at a known distance.
    pub fn has_distance(self) -> bool {
        self.forced.abs() > 1
    }

    /// Win, draw or loss. An estimate has neither a forced win nor a forced loss, so it gives a draw.
    pub fn outlook(self) -> Outlook {
        match self.forced.cmp(&0) {
            Ordering::Less => Outlook::Loss,
            Ordering::Equal => Outlook::Draw,
            Ordering::Greater => Outlook::Win,
        }
    }

    /// The plies until the game is won or lost. For a draw it is more than any game has.
    pub fn plies(self) -> i32 {
        NEVER - self.forced.abs()
    }

    /// How many more moves the winner makes, which is how players count.
    pub fn moves(self) -> i32 {
        (self.plies() + 1) / 2
    }

    /// What being one ply nearer adds to `forced`.
    fn one_ply(self) -> i32 {
        if self.has_distance() { self.forced.signum() } else { 0 }
    }

    /// The value of a move that leads to a position with this value.
    pub fn of_move_here(self) -> Self {
        Self { forced: self.one_ply() - self.forced, lead: -self.lead, ..self }
    }

    /// The opponent's value after a move that has this one.
    pub fn for_the_reply(self) -> Self {
        Self { forced: -self.forced - self.one_ply(), lead: -self.lead, ..self }
    }

    /// The least exact value that the opponent must have after a move, for the move to be worth less than this.
    pub(super) fn refutation(self) -> Self {
        Self::exact(1 - self.forced - self.forced.signum())
    }
}
