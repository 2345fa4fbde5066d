//! The journal in words.

use crate::games::CellChange;
use crate::play::{JournalEntry, Session};

/// What to print for `note`, which has just happened: its line of the log, then each card that changed.
pub fn lines(session: &Session, note: &JournalEntry) -> impl Iterator<Item = String> {
    let logged = match note {
        JournalEntry::Settled(_) | JournalEntry::Ended(_) => None,
        _ => crate::text::detailed_log_line(session, note)
            .map(|line| line.to_string().replace('\u{a0}', " ")),
    };
    let tell = |event: &CellChange| match *event {
        CellChange::Shown(cell, token) => {
            format!("{cell} is {}.", session.variant().symbol(token))
        }
        CellChange::Hidden(cell, _) => format!("{cell} turns back."),
        CellChange::Matched(cell, ..) => format!("{cell} is removed."),
    };
    let remark = match note {
        JournalEntry::Moved(made) => {
            made.pairing.map(|pairing| crate::text::Describe::describe(&pairing).to_string())
        }
        _ => None,
    };
    let cards = note.changes().iter().map(tell).chain(remark).collect::<Vec<_>>().join(" ");
    logged.into_iter().chain(
        Some(cards).filter(|_| session.game().has_hidden_cards && !note.changes().is_empty()),
    )
}
