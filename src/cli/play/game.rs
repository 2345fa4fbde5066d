//! The terminal as a front end of the controller.

use super::{narration, opening, typed};
use crate::cli::review::Report;
use crate::cli::{Failure, Terminal, analyze, files, picture};
use crate::engine::Engine;
use crate::games::{Player, Refusal};
use crate::platform::machine::{FileSystem, expand_home};
use crate::play::{Command, Controller, JournalEntry, Pace, Seat, Session, Update};
use crate::rng;
use crate::store::{Disk, Form, Origin, Storage, Store, StoreError, UserData, link};
use crate::text::{self, Describe, Message};
use std::io;
use std::path::{Path, PathBuf};

/// Nothing waits in a terminal, so the time never changes.
const NOW: f64 = 0.0;

/// A game that is played by lines of text.
pub struct TerminalGame<'a, 'b, S> {
    controller: Controller,
    data: UserData,
    store: &'a mut Store<S>,
    engine: Engine,
    /// The file that the player has just been asked about.
    overwriting: Option<PathBuf>,
    /// The last trouble with saving that was reported.
    trouble: Option<Message>,
    terminal: &'a mut Terminal<'b>,
}

impl<'a, 'b, S: Storage> TerminalGame<'a, 'b, S> {
    /// Takes over `session`.
    pub fn new(
        session: Session,
        data: UserData,
        store: &'a mut Store<S>,
        engine: Engine,
        terminal: &'a mut Terminal<'b>,
    ) -> Self {
        let controller = Controller::new(session, Pace::default(), NOW);
        Self { controller, data, store, engine, overwriting: None, trouble: None, terminal }
    }

    /// The game in hand.
    pub fn session(&self) -> &Session {
        self.controller.session()
    }

    /// Says how to play, shows the board, and lets the computer start.
    pub fn greet(&mut self) -> io::Result<()> {
        let variant = self.session().variant();
        self.announce(text::play_greeting(variant.title(), variant.notation()))?;
        self.catch_up()
    }

    /// Asks for the next line.
    pub fn prompt(&mut self) -> io::Result<()> {
        if self.terminal.interactive {
            write!(self.terminal.out, "> ")?;
        }
        self.terminal.out.flush()
    }

    /// Tries again to write whatever could not be written.
    pub fn retry_saving(&mut self) {
        if self.trouble.is_some() {
            self.data.refresh();
            self.sync();
        }
    }

    /// Does what one line says, and all that follows from it.
    pub fn handle(&mut self, line: &str) -> io::Result<()> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word = word.to_lowercase();
        if let Some(path) = self.overwriting.take() {
            if matches!(word.as_str(), "y" | "yes") {
                return self.save(&path);
            }
            // Anything but an answer is the next command, so that a script loses no line.
            self.terminal.say(text::play_not_saved())?;
            if matches!(word.as_str(), "n" | "no") {
                return Ok(());
            }
        }
        self.run(line, &word, rest.trim())?;
        self.catch_up()
    }

    fn run(&mut self, line: &str, word: &str, rest: &str) -> io::Result<()> {
        let session = self.session();
        let game = session.game();
        let unquoted = rest.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let path = &expand_home(Path::new(unquoted.unwrap_or(rest)));
        let reply = match (word, rest) {
            ("", _) => return Ok(()),
            ("help", "") => {
                return writeln!(
                    self.terminal.out,
                    "{}",
                    text::play_help(session.variant().notation())
                );
            }
            ("undo", "") if session.can_reverse() => return self.send(Command::Reverse),
            ("undo", "") => text::play_nothing_to_undo(),
            ("redo", "") if session.can_redo() => return self.send(Command::Redo),
            ("redo", "") => text::play_nothing_to_redo(),
            ("hint" | "values", "") if session.status().is_over() => text::play_game_over(),
            ("hint" | "values", "") if !self.controller.is_persons_turn() => {
                Refusal::FriendsTurn.describe()
            }
            ("hint", "") => return self.send(Command::Hint),
            ("values", "") if game.is_solved() => return self.values(),
            ("values", "") => text::play_no_values(game.title()),
            ("review", "") => return self.review(),
            ("share", "") => Message::verbatim(self.link()),
            ("new", "") => {
                let seed = rng::mix(session.config().seed, u64::MAX);
                let id = self.data.new_id();
                return self.send(Command::Rematch { id, seed });
            }
            ("save" | "load", "") => text::play_needs_file(word),
            ("save", _) if FileSystem.is_taken(path) => {
                self.overwriting = Some(path.to_owned());
                text::play_overwrite(path.display().to_string())
            }
            ("save", _) => return self.save(path),
            ("load", _) => return self.load(path),
            _ => match typed::attempt(session.variant(), line) {
                Ok(attempt) => return self.send(Command::Try(attempt)),
                Err(cause) => cause,
            },
        };
        self.terminal.say(reply)
    }

    fn link(&self) -> String {
        format!("{}{}", link::SITE, link::write(self.session()))
    }

    fn values(&mut self) -> io::Result<()> {
        self.send(Command::ShowValues(true))?;
        self.catch_up()?;
        self.send(Command::ShowValues(false))
    }

    fn review(&mut self) -> io::Result<()> {
        self.send(Command::NoteHelp)?;
        let session = self.controller.session();
        let lines = Report::of(session, &mut self.engine).lines(session);
        lines.into_iter().try_for_each(|line| self.terminal.say(line))
    }

    fn save(&mut self, path: &Path) -> io::Result<()> {
        let name = &path.to_string_lossy().into_owned();
        let form = Form::of_name(name);
        let written = form
            .write(self.session())
            .and_then(|text| FileSystem.write(path, &text).map_err(StoreError::from));
        let reply = match written {
            Ok(()) if form == Form::Csv && self.session().variant().flags().classic => {
                text::play_saved_classic(name)
            }
            Ok(()) => text::play_saved(name),
            Err(error) => text::play_cannot_save(error.about(name)),
        };
        self.terminal.say(reply)
    }

    fn load(&mut self, path: &Path) -> io::Result<()> {
        match self.open(path) {
            Ok(session) => {
                let words =
                    text::play_loaded(session.variant().title(), path.display().to_string());
                self.controller = Controller::new(session, Pace::default(), NOW);
                self.announce(words)
            }
            Err(Failure::Input(cause) | Failure::Usage(cause)) => {
                self.terminal.say(text::play_cannot_load(cause))
            }
            Err(Failure::Reported) => Ok(()),
            Err(Failure::Io(error)) => Err(error),
        }
    }

    /// A bare board is played by whoever is playing now.
    fn open(&mut self, path: &Path) -> Result<Session, Failure> {
        // Standard input is the commands' own.
        let path = if path == Path::new("-") { Path::new("./-") } else { path };
        let mut loaded = files::read_game(path, None, None, self.terminal)?;
        let mut levels = None;
        if loaded.origin == Origin::Board {
            levels = Some(Player::BOTH.map(|player| self.session().seat(player).level()));
            if !loaded.session.variant().is_solo() {
                loaded.session.reseed(self.session().config().seed);
            }
        }
        opening::open(loaded, levels, &mut self.data, self.store, self.terminal)
    }

    fn send(&mut self, command: Command) -> io::Result<()> {
        let updates = self.controller.handle(command, NOW);
        self.show(updates)
    }

    /// Answers the controller's requests and lets it act, until it waits for a person.
    fn catch_up(&mut self) -> io::Result<()> {
        self.sync();
        loop {
            if let Some(request) = self.controller.request() {
                let answer = request.answer_now(&mut self.engine);
                self.send(Command::Answer(answer))?;
            } else if self.controller.next_tick().is_some() {
                let updates = self.controller.tick(NOW);
                self.show(updates)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Saving comes first among the updates, so a move that has been shown is never lost.
    fn show(&mut self, updates: Vec<Update>) -> io::Result<()> {
        let mut has_changed = false;
        let mut must_send = false;
        for update in updates {
            let session = self.controller.session();
            match update {
                Update::Save => {
                    self.data.save(session);
                    self.sync();
                }
                Update::Happened(entry) => {
                    has_changed |= entry.changes_history();
                    must_send |= matches!(&entry, JournalEntry::Moved(made) if *session.seat(made.player.other()) == Seat::Friend);
                    narration::lines(session, &entry)
                        .into_iter()
                        .try_for_each(|line| self.terminal.say(line))?;
                }
                Update::Declined(Refusal::GameOver) => self.terminal.say(text::play_game_over())?,
                Update::Declined(refusal) => self.terminal.say(refusal.describe())?,
                Update::Hint(advice) => {
                    let name = Message::verbatim(session.variant().move_name(advice.best));
                    self.terminal.say(text::play_hint(text::advice(&advice, name)))?;
                }
                Update::Values => write!(
                    self.terminal.out,
                    "{}",
                    analyze::table(session, self.controller.values())
                )?,
                Update::Started => self.announce(text::play_new_game())?,
                Update::NextGameDue => {}
            }
        }
        if has_changed {
            self.print_board()?;
        }
        if must_send {
            self.terminal.say(text::play_send_link(self.link()))?;
        }
        Ok(())
    }

    /// Writes what is waiting, and says when that starts or stops failing.
    fn sync(&mut self) {
        self.data.sync(self.store);
        self.terminal.notify_reports(&mut self.data);
        let trouble = self.data.trouble();
        if trouble != self.trouble {
            self.terminal.notify(trouble.clone().unwrap_or_else(text::play_saved_again));
            self.trouble = trouble;
        }
    }

    fn announce(&mut self, words: Message) -> io::Result<()> {
        self.terminal.say(words)?;
        self.print_board()
    }

    fn print_board(&mut self) -> io::Result<()> {
        write!(
            self.terminal.out,
            "\n{}",
            picture::draw(self.controller.session(), self.terminal.color)
        )
    }
}
