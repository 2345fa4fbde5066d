//! Another program as one side of a match.

use crate::cli::process::{Excerpt, Fault, MOST_UNREAD, Program};
use crate::cli::show;
use crate::games::Player;
use crate::play::{ForfeitCause, Session};
use crate::text::{self, Describe, Message, quoted};
use std::time::Duration;

/// A bot, and its program while that runs.
pub struct Bot<'a> {
    /// The command's words, of which there is at least one.
    words: &'a [String],
    move_time: Duration,
    program: Option<Program>,
    /// What it has written on standard error, and has not been shown.
    logs: Vec<Excerpt>,
}

/// Why a bot loses a game.
pub struct Offence {
    /// As a saved game records it.
    pub cause: ForfeitCause,
    /// In words.
    pub words: Message,
}

impl From<Message> for Offence {
    fn from(words: Message) -> Self {
        Self { cause: ForfeitCause::Resigned, words }
    }
}

impl<'a> Bot<'a> {
    /// A bot that has not been started.
    pub fn new(words: &'a [String], move_time: Duration) -> Self {
        Self { words, move_time, program: None, logs: Vec::new() }
    }

    /// Its program, which is started if it is not running.
    pub fn start(&mut self) -> Result<&mut Program, Message> {
        let program = match self.program.take() {
            Some(program) => program,
            None => Program::start(&self.words[0], &self.words[1..]).map_err(|error| {
                text::bot_cannot_start(quoted(&self.words[0]), error.to_string())
            })?,
        };
        Ok(self.program.insert(program))
    }

    /// Has it make `mover`'s move. After an offence it is stopped, and its next turn starts it again.
    pub fn play(&mut self, session: &mut Session, mover: Player) -> Result<(), Offence> {
        let played = self.answer(session).and_then(|line| {
            let attempt = session.variant().parse_attempt(&line);
            let attempt = attempt.ok_or_else(|| text::bot_not_a_move(quoted(&line)))?;
            match session.submit(mover, attempt) {
                Ok(_) => Ok(()),
                Err(refusal) => Err(text::bot_illegal(quoted(&line), refusal.describe()).into()),
            }
        });
        if played.is_err() {
            self.logs.extend(self.program.take().map(Program::stop));
        }
        played
    }

    /// Lets its program exit, and ends it if it does not.
    pub fn dismiss(&mut self) {
        if let Some(mut program) = self.program.take() {
            program.ask_to_exit();
            self.logs.push(program.stop());
        }
    }

    /// The lines that it has written on standard error since the last call.
    pub fn take_log(&mut self) -> Vec<Message> {
        self.logs.extend(self.program.as_mut().map(Program::take_log));
        let lines = |Excerpt { left_out, lines }| {
            let gap = (left_out > 0).then(|| text::bot_lines_left_out(left_out));
            gap.into_iter().chain(lines.into_iter().map(Message::verbatim))
        };
        self.logs.drain(..).flat_map(lines).collect()
    }

    fn answer(&mut self, session: &Session) -> Result<String, Offence> {
        let limit = self.move_time;
        self.start()?.ask(&show::to_json(session).to_string(), limit).map_err(|fault| match fault {
            Fault::Exited(status) => text::bot_exited(status.to_string()).into(),
            Fault::Closed => text::bot_closed().into(),
            Fault::Flooded => text::bot_flooded(MOST_UNREAD).into(),
            Fault::Silent => Offence {
                cause: ForfeitCause::Time,
                words: text::bot_silent(limit.as_secs_f64().to_string()),
            },
        })
    }
}
