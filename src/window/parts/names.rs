//! What the window calls the players: the computer by its animal, and a lone person "you".

use crate::games::{Player, Status};
use crate::play::{JournalEntry, Name, Session};
use crate::text::{self, Message};

/// The side of the only person here, if there is just one.
pub fn you(session: &Session) -> Option<Player> {
    let mut people = session.players().iter().filter(|&&player| session.is_person(player));
    match (people.next(), people.next()) {
        (Some(&only), None) => Some(only),
        _ => None,
    }
}

/// Whether two people here play each other.
pub fn are_two_people(session: &Session) -> bool {
    !session.variant().is_solo() && Player::BOTH.into_iter().all(|side| session.is_person(side))
}

/// The side of whoever is called player one. With nobody called by a number, it is the side that starts.
pub fn player_one(session: &Session) -> Player {
    let is_called = |player: Player, number: u8| {
        session
            .seat(player)
            .person()
            .is_some_and(|person| person.name == Some(Name::Unnamed(number)))
    };
    if is_called(Player::Second, 1) || is_called(Player::First, 2) {
        Player::Second
    } else {
        Player::First
    }
}

/// What a side is called in a sentence.
pub fn of(session: &Session, player: Player) -> Message {
    match session.seat(player).level() {
        Some(level) if session.seat(player.other()).level() == Some(level) => {
            text::numbered_name(level.name(), player.index() + 1)
        }
        Some(level) => level.name(),
        None => session.name(player),
    }
}

/// What stands beside a side's face.
pub fn caption(session: &Session, player: Player) -> Message {
    let given = session.seat(player).person().and_then(|person| person.name.as_ref()?.given());
    if given.is_none() && you(session) == Some(player) {
        text::figure_you()
    } else {
        of(session, player)
    }
}

/// Whose turn it is or who has won, with anyone but a lone person called by `name`.
pub fn headline_with(session: &Session, name: impl Fn(Player) -> Message) -> Message {
    match (session.status(), you(session)) {
        (Status::Playing(mover), Some(you)) if mover == you => text::your_turn(),
        (status, Some(you)) if status.winner() == Some(you) => text::you_win(),
        (status, _) => text::headline_with(status, name),
    }
}

/// Whose turn it is, or how the game ended.
pub fn headline(session: &Session) -> Message {
    headline_with(session, |player| of(session, player))
}

/// The move log's whole sentence for `entry`, if it has one, with each player called by `name`.
pub fn log_line(
    session: &Session,
    entry: &JournalEntry,
    name: impl Fn(Player) -> Message,
) -> Option<Message> {
    match entry {
        JournalEntry::Ended(outcome)
            if outcome.winner.is_some() && outcome.winner == you(session) =>
        {
            Some(text::you_win())
        }
        _ => text::detailed_log_line_with(entry, name),
    }
}
