//! One move, judged by what it cost in practice.

use crate::engine::reasons::Reason;
use crate::engine::{Expectation, Explanation, Idea, Outlook, Value};
use crate::games::{Move, Player};
use serde::Serialize;

/// The least costs of an inaccuracy, a mistake and a blunder, in hundredths of a game.
const INACCURACY: u32 = 6;
const MISTAKE: u32 = 18;
const BLUNDER: u32 = 30;
/// The value of a move that allows a win in one.
const LOSES_AT_ONCE: Value = Value::loss(2);
/// The value of a move after which the game lasts three more turns.
const LASTS_THREE_TURNS: Value = Value::loss(6);
/// No value that is proven in a review lies more plies off.
const MOST_PLIES: i32 = 42;

/// What a move did to the result of perfect play. Among estimates it is what the move seems to have done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// No move was better.
    Best,
    /// The game was lost anyway, but another move held out longer; or its estimate is a little lower.
    Good,
    /// It still wins, but another move won sooner.
    Slower,
    /// It threw away a win or a draw.
    Mistake,
}

/// How much a move matters between players who err.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// It cost little or nothing.
    None,
    /// A small matter.
    Inaccuracy,
    /// It changed the likely result.
    Mistake,
    /// It gave the game away.
    Blunder,
}

impl Severity {
    fn of(cost: u32) -> Self {
        match cost {
            BLUNDER.. => Self::Blunder,
            MISTAKE.. => Self::Mistake,
            INACCURACY.. => Self::Inaccuracy,
            _ => Self::None,
        }
    }
}

/// One move, judged.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// Who made it.
    pub player: Player,
    /// The move.
    pub played: Move,
    /// The player's value before it.
    pub before: Value,
    /// The move's own value.
    pub after: Value,
    /// The moves that were best.
    pub best: Vec<Move>,
    /// The one of those that is nearest the middle, unless the move was one of them.
    pub better: Option<Move>,
    /// Whether any legal move was worse than those.
    pub had_choice: bool,
    /// Whether it rests on estimates, so that neither its mark nor its cost is certain.
    pub is_estimate: bool,
    /// What values are worth in this game.
    pub expectation: Expectation,
    /// What speaks for it, if it was best and anything plain does.
    pub merit: Option<Reason>,
    /// What is wrong with it, once that has been asked.
    pub explanation: Option<Explanation>,
}

impl Judgement {
    /// What it did to the result of perfect play.
    pub fn mark(&self) -> Mark {
        match self.after.outlook() {
            _ if self.after == self.before => Mark::Best,
            _ if self.before.is_estimate() || self.after.is_estimate() => {
                if self.severity() >= Severity::Mistake { Mark::Mistake } else { Mark::Good }
            }
            outlook if outlook != self.before.outlook() => Mark::Mistake,
            Outlook::Win => Mark::Slower,
            _ => Mark::Good,
        }
    }

    /// The expected score that it gave up, in hundredths of a game.
    pub fn cost(&self) -> u32 {
        self.cost_of(self.after)
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        Severity::of(self.cost())
    }

    /// The idea that it overlooked, once it has been explained.
    pub fn idea(&self) -> Option<Idea> {
        self.explanation.as_ref()?.idea()
    }

    /// The least that another try must be worth: no mistake, and less severe than the move was.
    pub fn threshold(&self) -> Value {
        let too_severe = self.severity().clamp(Severity::Inaccuracy, Severity::Mistake);
        let losses = (2..=MOST_PLIES).step_by(2).map(Value::loss);
        let wins = (1..MOST_PLIES).rev().step_by(2).map(Value::win);
        let estimates =
            |percents: std::ops::Range<i16>| percents.map(|percent| Value::estimate(10 * percent));
        let undecided: Vec<Value> = if self.is_estimate {
            estimates(1..50)
                .chain([Value::DRAW])
                .chain(estimates(51..100))
                .chain([Value::ANY_WIN])
                .collect()
        } else {
            vec![Value::DRAW]
        };
        let mut values = losses.chain(undecided).chain(wins);
        let is_enough =
            |&value: &Value| value > self.after && Severity::of(self.cost_of(value)) < too_severe;
        values.find(is_enough).unwrap_or(self.before)
    }

    /// What a move worth `after` would have cost here.
    fn cost_of(&self, after: Value) -> u32 {
        if after >= self.before {
            return 0;
        }
        // A win whose distance is not known may be hardly slower than the best.
        if after == Value::ANY_WIN && self.before != Value::win(1) {
            return 1;
        }
        let drop = self.expectation.score(self.before) - self.expectation.score(after);
        let least = if after == LOSES_AT_ONCE && self.before >= LASTS_THREE_TURNS {
            MISTAKE
        } else if after == LOSES_AT_ONCE
            || self.before == Value::win(1)
            || (after.outlook() != self.before.outlook()
                && !after.is_estimate()
                && !self.before.is_estimate())
        {
            INACCURACY
        } else {
            1
        };
        // Estimates are whole percentages, whose difference must not be rounded up past itself.
        least.max((100.0 * drop - 1e-9).ceil() as u32)
    }
}
