//! The offer of another level, after a run of wins or losses.

use crate::engine::Level;
use crate::play::Session;
use crate::store::UserData;
use crate::text::{self, Describe, Message};

/// The level to offer before the first move of a game of a series.
pub fn at_start(session: &Session, data: &UserData) -> Option<Level> {
    if !session.config().series || session.can_reverse() || session.can_redo() {
        return None;
    }
    data.suggested_level(session)
}

/// The offer of `level`, as a question.
pub fn question(session: &Session, level: Level) -> Message {
    let is_harder =
        session.config().seats.iter().any(|seat| seat.level().is_some_and(|own| own < level));
    if is_harder {
        text::offer_harder(level.describe())
    } else {
        text::offer_easier(level.describe())
    }
}
