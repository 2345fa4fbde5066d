//! The journal in words.

use crate::games::CellChange;
use crate::play::{JournalEntry, Session};
use crate::text::{self, Describe, Message};

/// What to print for `entry`: its line of the log, then each card that changed.
pub fn lines(session: &Session, entry: &JournalEntry) -> Vec<String> {
    let mut lines = Vec::new();
    // The board's own last line says how the game ended.
    if !matches!(entry, JournalEntry::Ended(_))
        && let Some(line) = text::detailed_log_line(session, entry)
    {
        lines.push(line.to_string().replace('\u{a0}', " "));
    }
    if session.game().has_hidden_cards {
        let tell = |change: &CellChange| match *change {
            CellChange::Shown(cell, token) => {
                text::card_shown(cell.to_string(), session.variant().caption(token))
            }
            CellChange::Hidden(cell, _) => text::card_hidden(cell.to_string()),
            CellChange::Matched(cell, ..) => text::card_removed(cell.to_string()),
        };
        let mut sentences: Vec<Message> = entry.changes().iter().map(tell).collect();
        if let JournalEntry::Moved(made) = entry {
            sentences.extend(made.pairing.map(|pairing| pairing.describe()));
        }
        lines
            .extend(sentences.into_iter().reduce(text::two_sentences).map(|line| line.to_string()));
    }
    lines
}
