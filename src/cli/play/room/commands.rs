//! What can be typed in a room.

use super::narrator::Narrator;
use crate::cli::play::typed;
use crate::rooms::{Action, Client, Connection, Reaction};
use crate::text;
use std::io;

/// What has become of a line.
pub enum Outcome {
    /// It has been carried out or refused.
    Done,
    /// It waits for its turn, or for the line before it to be answered.
    NotYet,
    /// It ends the visit.
    Quit,
}

/// Carries out `line`, if its time has come.
pub fn run(
    line: &str,
    client: &mut Client,
    narrator: &mut Narrator,
    now: f64,
) -> io::Result<Outcome> {
    let word = line.split_whitespace().next().unwrap_or_default().to_lowercase();
    // A script's `quit` waits for the lines before it to be answered, unless there is no server.
    let is_shut_out =
        client.state().is_none() && matches!(client.connection(), Connection::Lost(_));
    if word == "quit" && (narrator.is_interactive() || is_shut_out && client.chair().is_some()) {
        return Ok(Outcome::Quit);
    }
    let Some(session) = client.session().filter(|_| !client.is_waiting()) else {
        return Ok(Outcome::NotYet);
    };
    let is_playing = client.state().is_some_and(|state| state.to_move.is_some());
    let reaction = Reaction::ALL.into_iter().find(|reaction| reaction.id() == word);
    let outcome = match (word.as_str(), reaction) {
        ("", _) => Ok(()),
        ("quit", _) => return Ok(Outcome::Quit),
        ("help", _) => Ok(narrator.help(session)?),
        ("share", _) => Ok(narrator.link(client)?),
        ("mute", _) => Ok(narrator.toggle_muting()?),
        ("hint" | "values" | "review", _) if is_playing => Err(text::room_no_help()),
        ("review", _) => Ok(narrator.review(session)?),
        ("hint" | "values" | "redo" | "save" | "load", _) => {
            Err(text::room_not_here(word.as_str()))
        }
        ("resign", _) => client.act(Action::Resign, now),
        ("abandon", _) => client.act(Action::Abandon, now),
        ("takeback" | "undo", _) => client.act(Action::Takeback, now),
        ("rematch" | "new", _) => client.act(Action::Rematch, now),
        ("accept" | "yes", _) => client.act(Action::Accept, now),
        ("decline" | "no", _) => client.act(Action::Decline, now),
        (_, Some(reaction)) => {
            client.react(reaction);
            Ok(())
        }
        _ => match typed::attempt(session.variant(), line) {
            Ok(_) if is_playing && client.chair().is_some() && !client.is_my_turn() => {
                return Ok(Outcome::NotYet);
            }
            attempt => attempt.and_then(|attempt| client.play(attempt, now)),
        },
    };
    if let Err(cause) = outcome {
        narrator.refuse(&cause)?;
    }
    Ok(Outcome::Done)
}
