//! The words for values, hints and reviews.

use super::{Describe, Message};
use crate::coach::{Judgement, Mark, Slip};
use crate::engine::reasons::Point;
use crate::engine::{Advice, Outlook, Value};
use crate::games::{Move, Variant};
use crate::text;

impl Describe for Value {
    /// "wins in 5".
    fn describe(&self) -> Message {
        match self.outlook() {
            Outlook::Win => text::wins_in(self.moves() as usize),
            Outlook::Loss => text::loses_in(self.moves() as usize),
            Outlook::Draw => text::draws(),
        }
    }
}

/// "wins in 5 moves".
pub fn value_in_full(value: Value) -> Message {
    match value.outlook() {
        Outlook::Win => text::wins_in_moves(value.moves() as usize),
        Outlook::Loss => text::loses_in_moves(value.moves() as usize),
        Outlook::Draw => text::holds_a_draw(),
    }
}

/// A few letters for a small space: `W5`, `L2` or `=`.
pub fn value_brief(value: Value) -> Message {
    match value.outlook() {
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
            Self::MissesWin => text::point_misses_win(),
            Self::PlaysUnder => text::point_plays_under(),
            Self::LeavesDigit(digit) => text::point_leaves_digit(digit),
            Self::FailsToBlock => text::point_fails_to_block(),
            Self::AllowsTwoThreats => text::point_allows_two_threats(),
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
    match (judgement.mark(), judgement.before.outlook()) {
        (Mark::Best, _) => text::verdict_best(),
        (Mark::Good, _) => text::verdict_good(),
        (Mark::Slower, _) => text::verdict_slower(),
        (Mark::Mistake, Outlook::Win) => text::verdict_lost_win(),
        (Mark::Mistake, _) => text::verdict_lost_draw(),
    }
}

/// What a move did, and what was better, with each move called by `name`.
pub fn explain(judgement: &Judgement, name: impl Fn(Move) -> Message) -> Message {
    let effect = match &judgement.reason {
        Some(reason) => reason.point.describe(),
        None => value_in_full(judgement.after),
    };
    let sentence = text::move_does(name(judgement.played), effect);
    match judgement.better() {
        Some(better) => text::two_sentences(
            sentence,
            text::better_move(name(better), value_in_full(judgement.before)),
        ),
        None => sentence,
    }
}

/// What went wrong in a turn of Memory.
pub fn slip(slip: Slip) -> Message {
    match slip.passed_over {
        Some(_) => text::slip_passed_over(),
        None => text::slip_known_card(),
    }
}
