//! The offer of another opponent: the next one after a win, or a gentler one after a run of losses.

use super::{names, stars};
use crate::engine::Level;
use crate::play::Session;
use crate::store::{Against, UserData, Verdict};
use crate::text::{self, Message};

/// The opponent to offer the person in `session`, going by their latest results.
pub fn suggested(session: &Session, data: &UserData) -> Option<Level> {
    let variant = session.variant();
    let you = names::you(session)?;
    let level = session.seat(you.other()).level()?;
    if !session.config().counts {
        return None;
    }
    if let Some(other) = data.suggested_level(session) {
        return if other > level { variant.level_above(level) } else { variant.level_below(level) };
    }
    let profile = session.seat(you).profile();
    let run = data.statistics(profile?).runs.get(&variant.results_key())?;
    let has_just_won =
        run.against == Against::Computer(level) && run.verdict == Verdict::Win && run.length > 0;
    variant
        .level_above(level)
        .filter(|&next| has_just_won && stars::wins(data, profile, &variant, next) == 0)
}

/// The opponent to offer before the first move of a game of a series.
pub fn at_start(session: &Session, data: &UserData) -> Option<Level> {
    if !session.config().series || session.can_reverse() || session.can_redo() {
        return None;
    }
    suggested(session, data)
}

/// Whether `level` is stronger than the computer in `session`.
pub fn is_harder(session: &Session, level: Level) -> bool {
    session.config().seats.iter().any(|seat| seat.level().is_some_and(|own| own < level))
}

/// The offer of `level`, as a question.
pub fn question(session: &Session, level: Level) -> Message {
    if is_harder(session, level) {
        text::offer_harder(level.name())
    } else {
        text::offer_easier(level.name())
    }
}
