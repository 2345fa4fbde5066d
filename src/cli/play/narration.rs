//! The journal in words.

use crate::games::CellChange;
use crate::play::{JournalEntry, Session};

/// What to print for `note`, which has just happened: its line of the log, then each card that changed.
pub fn lines(session: &Session, note: &JournalEntry) -> impl Iterator<Item = String> {
    let logged = match note {
        JournalEntry::Settled(_) | JournalEntry::Ended(_) => None,
        _ => Some(session.detailed_log_line(note).replace('\u{a0}', " ")),
    };
    let tell = |event: &CellChange| match *event {
        CellChange::Shown(cell, token) => {
            format!("{cell} is {}.", session.game().rules.symbol(token))
        }
        CellChange::Hidden(cell, _) => format!("{cell} turns back."),
        CellChange::Matched(cell, ..) => format!("{cell} is removed."),
    };
    let remark = crate::play::remark(note.events(), session.is_unsettled()).map(str::to_owned);
    let cards = note.events().iter().map(tell).chain(remark).collect::<Vec<_>>().join(" ");
    logged
        .into_iter()
        .chain(Some(cards).filter(|_| session.view().tally.is_some() && !note.events().is_empty()))
}
