//! The journal in words.

use crate::rules::Event;
use crate::session::{self, Note, Session};

/// What to print for `note`, which has just happened: its line of the log, then each card that changed.
pub fn lines(session: &Session, note: &Note) -> impl Iterator<Item = String> {
    let logged = match note {
        Note::Settled(_) | Note::Ended(_) => None,
        _ => Some(session.detailed_log_line(note).replace('\u{a0}', " ")),
    };
    let tell = |event: &Event| match *event {
        Event::Shown(cell, token) => format!("{cell} is {}.", session.game().rules.symbol(token)),
        Event::Hidden(cell, _) => format!("{cell} turns back."),
        Event::Matched(cell, ..) => format!("{cell} is removed."),
    };
    let remark = session::remark(note.events(), session.is_unsettled()).map(str::to_owned);
    let cards = note.events().iter().map(tell).chain(remark).collect::<Vec<_>>().join(" ");
    logged
        .into_iter()
        .chain(Some(cards).filter(|_| session.view().tally.is_some() && !note.events().is_empty()))
}
