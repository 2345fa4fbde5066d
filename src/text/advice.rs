//! The words for values, hints and reviews.

use super::{Describe, Message};
use crate::coach::{Judgement, Mark, Severity, Slip};
use crate::engine::reasons::Point;
use crate::engine::{Advice, Explanation, Idea, Outlook, Value};
use crate::games::{Move, Variant};
use crate::text;

impl Describe for Value {
    /// "wins in 5".
    fn describe(&self) -> Message {
        if let Some(percent) = estimated_percent(*self) {
            return text::value_estimate(percent);
        }
        match self.outlook() {
            Outlook::Win if !self.has_distance() => text::value_wins(),
            Outlook::Loss if !self.has_distance() => text::value_loses(),
            Outlook::Win => text::wins_in(self.moves() as usize),
            Outlook::Loss => text::loses_in(self.moves() as usize),
            Outlook::Draw => text::draws(),
        }
    }
}

/// An estimate is never shown as a certainty.
fn estimated_percent(value: Value) -> Option<usize> {
    value.estimated_score().map(|score| ((100.0 * score).round() as usize).clamp(1, 99))
}

/// "wins in 5 moves".
pub fn value_in_full(value: Value) -> Message {
    if let Some(percent) = estimated_percent(value) {
        return text::value_estimate_in_full(percent);
    }
    match value.outlook() {
        Outlook::Win | Outlook::Loss if !value.has_distance() => value.describe(),
        Outlook::Win => text::wins_in_moves(value.moves() as usize),
        Outlook::Loss => text::loses_in_moves(value.moves() as usize),
        Outlook::Draw => text::holds_a_draw(),
    }
}

/// A few letters for a small space: `W5`, `L2`, `=` or `~62`.
pub fn value_brief(value: Value) -> Message {
    if let Some(percent) = estimated_percent(value) {
        return text::value_estimate_brief(percent);
    }
    match value.outlook() {
        Outlook::Win if !value.has_distance() => text::value_wins_brief(),
        Outlook::Loss if !value.has_distance() => text::value_loses_brief(),
        Outlook::Win => text::brief_win(value.moves() as usize),
        Outlook::Loss => text::brief_loss(value.moves() as usize),
        Outlook::Draw => text::brief_draw(),
    }
}

impl Describe for Point {
    fn describe(&self) -> Message {
        match *self {
            Self::WinsNow => text::point_wins_now(),
            Self::Blocks => text::point_blocks(),
            Self::TwoThreats => text::point_two_threats(),
            Self::KnownPair => text::point_known_pair(),
            Self::NewCard => text::point_new_card(),
        }
    }
}

/// What a move is called at the start of a sentence: "Column 4".
pub fn move_in_sentence(variant: Variant, played: Move) -> Message {
    let (row, column) = played.cell.counted();
    match played.digit {
        Some(digit) => text::move_digit(digit, row, column),
        None if variant.moves_are_columns() => text::move_column(column),
        None => text::move_cell(row, column),
    }
}

/// What the advised move, which is called `name`, does.
pub fn advice(advice: &Advice, name: Message) -> Message {
    match (advice.reason.as_ref().map(|reason| reason.point), advice.value) {
        (Some(point), Some(value)) if point != Point::WinsNow => {
            text::move_does_and(name, point.describe(), value.describe())
        }
        (Some(point), _) => text::move_does(name, point.describe()),
        (None, Some(value)) => text::move_does(name, value_in_full(value)),
        (None, None) => text::move_does(name, text::point_as_good_as_any()),
    }
}

/// A move's mark in words.
pub fn verdict(judgement: &Judgement) -> Message {
    let is_lost = judgement.before.outlook() == Outlook::Loss;
    match (judgement.severity(), judgement.mark()) {
        (_, Mark::Best) if is_lost && !judgement.had_choice => text::verdict_no_defence(),
        (Severity::Blunder, _) if judgement.is_estimate => text::verdict_likely_blunder(),
        (Severity::Mistake, _) if judgement.is_estimate => text::verdict_likely_mistake(),
        (Severity::Inaccuracy, _) if judgement.is_estimate => text::verdict_likely_inaccuracy(),
        (_, Mark::Best) if judgement.is_estimate => text::verdict_looks_best(),
        _ if judgement.is_estimate => text::verdict_looks_playable(),
        (Severity::Blunder, _) => text::verdict_blunder(),
        (Severity::Mistake, _) => text::verdict_mistake(),
        (Severity::Inaccuracy, _) => text::verdict_inaccuracy(),
        (_, Mark::Best) if is_lost => text::verdict_longest(),
        (_, Mark::Best) => text::verdict_best(),
        (_, Mark::Slower) => text::verdict_slower(),
        (_, Mark::Good | Mark::Mistake) => text::verdict_playable(),
    }
}

/// What a move did, and what was better, with each move called by `name`.
pub fn explain(judgement: &Judgement, name: impl Fn(Move) -> Message) -> Message {
    let played = name(judgement.played);
    let is_lost = judgement.before.outlook() == Outlook::Loss;
    let sentence = match (&judgement.explanation, &judgement.merit) {
        _ if is_lost && !judgement.had_choice => {
            return text::no_defence(played, value_in_full(judgement.after));
        }
        (Some(explanation), _) => fault(explanation, played),
        (None, Some(merit)) => text::move_does(played, merit.point.describe()),
        (None, None) => text::move_does(played, value_in_full(judgement.after)),
    };
    let Some(better) = judgement.better else { return sentence };
    let advice = if is_lost && !judgement.before.has_distance() {
        return sentence;
    } else if judgement.is_estimate && !is_lost {
        text::likely_better_move(name(better), value_in_full(judgement.before))
    } else if is_lost {
        text::longer_defence(name(better), judgement.before.moves() as usize)
    } else {
        text::better_move(name(better), value_in_full(judgement.before))
    };
    text::two_sentences(sentence, advice)
}

/// What is wrong with the move that is called `name`.
pub fn fault(explanation: &Explanation, name: Message) -> Message {
    let value = explanation.value.unwrap_or(Value::DRAW);
    let Some(idea) = explanation.idea() else {
        return text::move_does(name, value_in_full(value));
    };
    let Explanation { missed_win, punishment, .. } = explanation;
    match (idea, punishment.first().and_then(|reply| reply.digit)) {
        (Idea::LeavesDigit, Some(digit)) => text::fault_leaves_digit(name, digit),
        (Idea::Centre, _) => text::fault_centre(name),
        _ if !missed_win.is_empty() => {
            text::fault_misses(name, idea.id(), missed_win.len().div_ceil(2))
        }
        _ if idea == Idea::SpoiltThreat || punishment.len() <= 3 => {
            text::fault_allows(name, idea.id())
        }
        _ => text::fault_loses_to(name, idea.id(), value.moves() as usize),
    }
}

impl Describe for Idea {
    /// "Open three".
    fn describe(&self) -> Message {
        text::idea_title(self.id())
    }
}

/// What went wrong in a turn of Memory.
pub fn slip(slip: Slip) -> Message {
    match slip.passed_over {
        Some(_) => text::slip_passed_over(),
        None => text::slip_known_card(),
    }
}

/// What the brief forms of these values mean. Where there are estimates, it explains the best of them.
pub fn legend(values: &[(Move, Value)]) -> Message {
    let estimates = values.iter().map(|&(_, value)| value).filter(|value| value.is_estimate());
    match estimates.max() {
        Some(best) => text::row_label(value_brief(best), best.describe()),
        None => text::brief_legend(),
    }
}
