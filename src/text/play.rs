//! The words for who plays and for what happens in a game.

use super::{Describe, Message, quoted};
use crate::games::{Player, Status};
use crate::play::{
    Forfeit, ForfeitCause, JournalEntry, Name, Pairing, ReplayCause, ReplayError, Seat, Session,
};
use crate::text;

impl Describe for Name {
    fn describe(&self) -> Message {
        match self {
            Self::Given(name) => Message::verbatim(name),
            Self::Unnamed(number) => text::unnamed_player(*number),
        }
    }
}

/// What the one who sits at `player`'s side is called.
pub fn player_name(seats: &[Seat; 2], player: Player) -> Message {
    let number = player.index() + 1;
    match &seats[player.index()] {
        Seat::Person(person) => match &person.name {
            Some(name) => name.describe(),
            None => text::unnamed_player(number),
        },
        Seat::Friend => text::friend(),
        Seat::Computer(_) if seats[player.other().index()].level().is_some() => {
            text::numbered_computer(number)
        }
        Seat::Computer(_) => text::computer(),
    }
}

impl Session {
    /// What a side is called.
    pub fn name(&self, player: Player) -> Message {
        player_name(&self.config().seats, player)
    }
}

/// Whose turn it is, or how the game ended.
pub fn headline(session: &Session) -> Message {
    match session.forfeit() {
        Some(forfeit) => text::two_sentences(
            forfeit_line(session, forfeit),
            text::wins(session.name(forfeit.loser.other())),
        ),
        None => headline_with(session.status(), |player| session.name(player)),
    }
}

/// How `session` was lost away from the board.
pub fn forfeit_line(session: &Session, forfeit: Forfeit) -> Message {
    match forfeit.cause {
        ForfeitCause::Resigned => text::forfeit_resigned(session.name(forfeit.loser)),
        ForfeitCause::Time => text::forfeit_time(session.name(forfeit.loser)),
    }
}

/// The same for `status`, with each player called by `name`.
pub fn headline_with(status: Status, name: impl Fn(Player) -> Message) -> Message {
    match (status.to_move(), status.winner()) {
        (Some(mover), _) => text::whose_turn(name(mover)),
        (_, Some(winner)) => text::wins(name(winner)),
        _ => text::tie(),
    }
}

/// The move log's line for `entry`, if it has one.
fn log_line(entry: &JournalEntry, name: impl Fn(Player) -> Message) -> Option<Message> {
    Some(match entry {
        JournalEntry::Moved(made) => {
            let (row, column) = made.played.cell.counted();
            text::log_valid(name(made.player), row, column)
        }
        JournalEntry::Refused(player, attempt, _) => {
            let (row, column) = attempt.cell.counted();
            text::log_not_valid(name(*player), row, column)
        }
        JournalEntry::Settled(_) => return None,
        JournalEntry::Reversed(player) => text::log_reversed(name(*player)),
        JournalEntry::Redone => text::log_redone(),
        JournalEntry::Ended(outcome) => headline_with(Status::Over(*outcome), name),
    })
}

/// The same, with a refusal's reason or a move's digit.
pub fn detailed_log_line(session: &Session, entry: &JournalEntry) -> Option<Message> {
    detailed_log_line_with(entry, |player| session.name(player))
}

/// The same, with each player called by `name`.
pub fn detailed_log_line_with(
    entry: &JournalEntry,
    name: impl Fn(Player) -> Message,
) -> Option<Message> {
    let line = log_line(entry, name)?;
    let detail = match entry {
        JournalEntry::Refused(_, _, refusal) => Some(refusal.describe()),
        JournalEntry::Moved(made) => made.played.digit.map(text::log_digit),
        _ => None,
    };
    Some(match detail {
        Some(detail) => text::two_sentences(line, detail),
        None => line,
    })
}

impl Describe for Pairing {
    fn describe(&self) -> Message {
        match self {
            Self::Match => text::cards_match(),
            Self::Miss => text::cards_differ(),
        }
    }
}

impl Describe for ReplayError {
    fn describe(&self) -> Message {
        let cause = match self.cause {
            ReplayCause::Unreadable(ref variant) => text::a_move_is(variant.notation()),
            ReplayCause::Refused(refusal) => refusal.describe(),
        };
        if self.was_reversed {
            text::bad_reversed_move(self.number, quoted(&self.name), cause)
        } else {
            text::bad_move(self.number, quoted(&self.name), cause)
        }
    }
}

/// A clock's face, such as `4:07`. It shows 0:00 only when the time is up.
pub fn clock(seconds: f64) -> Message {
    let seconds = seconds.ceil() as u64;
    Message::verbatim(format!("{}:{:02}", seconds / 60, seconds % 60))
}
