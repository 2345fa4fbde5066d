//! `play --json`: a game for a program, which is not kept.

use super::typed;
use crate::cli::{Terminal, lines, show};
use crate::engine::Engine;
use crate::platform::machine;
use crate::play::{Command, Controller, JournalEntry, Pace, Session, Update};
use crate::rng;
use crate::store::link;
use crate::text::{self, Describe, Message};
use serde_json::json;
use std::io::{self, BufRead};

/// Nothing waits, so the time never changes.
const NOW: f64 = 0.0;

/// Plays until `quit` or the end of the input.
pub fn play(session: Session, mut input: impl BufRead, terminal: &mut Terminal) -> io::Result<()> {
    let mut controller = Controller::new(session, Pace::default(), NOW);
    let mut engine = machine::engine();
    print(&controller, vec![Update::Started], terminal)?;
    loop {
        catch_up(&mut controller, &mut engine, terminal)?;
        terminal.out.flush()?;
        let Some(line) = lines::read(&mut input)? else { return Ok(()) };
        let session = controller.session();
        match line.trim().to_lowercase().as_str() {
            "" => {}
            "quit" => return Ok(()),
            "share" => {
                let link = format!("{}{}", link::SITE, link::write(session));
                terminal.print_json(&json!({ "link": link }))?;
            }
            _ => match command(session, line.trim()) {
                Ok(command) => {
                    let updates = controller.handle(command, NOW);
                    print(&controller, updates, terminal)?;
                }
                Err(cause) => refuse(&cause, terminal)?,
            },
        }
    }
}

/// Prints the object for a line that changed nothing.
pub fn refuse(cause: &Message, terminal: &mut Terminal) -> io::Result<()> {
    terminal.print_json(&json!({ "error": cause.to_string() }))
}

fn command(session: &Session, line: &str) -> Result<Command, Message> {
    let word = line.split_whitespace().next().unwrap_or_default().to_lowercase();
    match word.as_str() {
        "undo" if session.can_reverse() => Ok(Command::Reverse),
        "undo" => Err(text::play_nothing_to_undo()),
        "redo" if session.can_redo() => Ok(Command::Redo),
        "redo" => Err(text::play_nothing_to_redo()),
        "hint" if session.is_finished() => Err(text::play_game_over()),
        "hint" => Ok(Command::Hint),
        "new" => {
            let seed = rng::mix(session.config().seed, u64::MAX);
            Ok(Command::Rematch { id: session.id().derive("new"), seed })
        }
        "help" | "values" | "review" | "save" | "load" => Err(text::play_not_with_json(word)),
        _ => typed::attempt(session.variant(), line).map(Command::Try),
    }
}

/// Answers the controller's requests and lets it act, until it waits for the program.
fn catch_up(
    controller: &mut Controller,
    engine: &mut Engine,
    terminal: &mut Terminal,
) -> io::Result<()> {
    loop {
        let updates = match controller.request() {
            Some(request) => controller.handle(Command::Answer(request.answer_now(engine)), NOW),
            None if controller.next_tick().is_some() => controller.tick(NOW),
            None => return Ok(()),
        };
        print(controller, updates, terminal)?;
    }
}

fn print(controller: &Controller, updates: Vec<Update>, terminal: &mut Terminal) -> io::Result<()> {
    let session = controller.session();
    for update in updates {
        match update {
            Update::Declined(refusal) | Update::Happened(JournalEntry::Refused(_, _, refusal)) => {
                refuse(&refusal.describe(), terminal)?;
            }
            Update::Happened(entry) if !entry.changes_history() => {}
            Update::Happened(_) | Update::Started => {
                terminal.print_json(&show::to_json(session))?
            }
            Update::Hint(advice) => {
                let mut object = show::to_json(session);
                object["hint"] = session.variant().move_name(advice.best).into();
                terminal.print_json(&object)?;
            }
            Update::Save | Update::Values | Update::NextGameDue => {}
        }
    }
    Ok(())
}
