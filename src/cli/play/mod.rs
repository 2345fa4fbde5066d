//! `parlor play`: one command a line, from a person or a pipe.

mod narration;
mod opening;

use super::arguments::Play;
use super::{Failure, Terminal, analyze, files, lines};
use crate::engine::{Answer, Engine, Level, Task};
use crate::games::{Attempt, Cell, Player, Refusal};
use crate::platform::desktop::{self, FileSystem};
use crate::play::{GameConfig, Session};
use crate::rng;
use crate::store::{Disk, Form, StoreError, UserData, link};
use crate::text::{printable, quoted};
use opening::{first_session, make_current, start};
use std::io::{self, BufRead};
use std::path::{Path, PathBuf};

const COMMANDS: &str = "  move ROW COL [DIGIT]   pick a cell, counting from 0
  undo, redo             take a move back, or make it again
  hint                   show the best move, and why
  values                 show the exact value of every move
  new                    start another game
  save FILE              save the whole game, or the board if FILE ends in .csv
  load FILE              go on with a saved game
  share                  print a link that holds the game
  help, quit";

const GAME_OVER: &str = "The game is over. Type new, undo or quit.";

/// Plays until `quit` or the end of the input.
pub fn run(
    arguments: &Play,
    input: &mut dyn BufRead,
    terminal: &mut Terminal,
) -> Result<(), Failure> {
    let loaded = arguments
        .load
        .as_ref()
        .map(|path| files::read_game(path, arguments.game, terminal))
        .transpose()?;
    let options = arguments
        .game
        .map(|game| arguments.variant.options(game, arguments.opponent.is_none()))
        .transpose()?;
    let mut data = desktop::open_user_data();
    let session = first_session(arguments, loaded, options, &mut data)?;
    let mut game = Game {
        read: session.journal().len(),
        session,
        data,
        engine: desktop::engine(),
        overwriting: None,
        trouble: None,
        terminal,
    };
    let entry = game.session.game();
    game.say(&format!(
        "{}. A move is {}. Type help for the commands.",
        entry.title(),
        crate::text::notation(entry)
    ))?;
    game.print_board()?;
    loop {
        game.catch_up()?;
        while {
            game.session.settle();
            game.session.let_computer_move(&mut game.engine)
        } {
            game.catch_up()?;
        }
        game.catch_up()?;
        if game.terminal.interactive {
            write!(game.terminal.out, "> ")?;
        }
        game.terminal.out.flush()?;
        match lines::read(input)? {
            Some(line) if !line.trim().eq_ignore_ascii_case("quit") => game.handle(line.trim())?,
            _ => return Ok(()),
        }
    }
}

struct Game<'a, 'b> {
    session: Session,
    data: UserData,
    engine: Engine,
    /// How much of the journal has been printed.
    read: usize,
    /// The file that the player has just been asked about.
    overwriting: Option<PathBuf>,
    /// The last trouble with saving that was reported.
    trouble: Option<String>,
    terminal: &'a mut Terminal<'b>,
}

impl Game<'_, '_> {
    fn handle(&mut self, line: &str) -> io::Result<()> {
        let (word, rest) = line
            .split_once(char::is_whitespace)
            .map_or((line, ""), |(word, rest)| (word, rest.trim()));
        let (word, rules) = (word.to_lowercase(), self.session.variant());
        if let Some(path) = self.overwriting.take() {
            if matches!(word.as_str(), "y" | "yes") {
                return self.save(&path);
            }
            // Anything but an answer is the next command, so that a script loses no line.
            self.say("Not saved.")?;
            if matches!(word.as_str(), "n" | "no") {
                return Ok(());
            }
        }
        let path = Path::new(
            rest.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(rest),
        );
        match (word.as_str(), rest) {
            ("", _) => Ok(()),
            ("help", "") => writeln!(
                self.terminal.out,
                "A move is {}. The other commands:\n{COMMANDS}",
                crate::text::notation(rules.game())
            ),
            ("undo", "") if self.session.reverse() => Ok(()),
            ("undo", "") => self.say("There is no move to take back."),
            ("redo", "") if self.session.redo() => Ok(()),
            ("redo", "") => self.say("There is no move to redo."),
            ("hint" | "values", "") if self.session.status().is_over() => self.say(GAME_OVER),
            ("hint", "") => self.hint(),
            ("values", "") => self.values(),
            ("share", "") => self.say(&format!("{}{}", link::SITE, link::write(&self.session))),
            ("new", "") => self.start_another(),
            ("save" | "load", "") => self.say(&format!("{word} needs a file name.")),
            ("save", _) if FileSystem.is_taken(path) => {
                self.overwriting = Some(path.to_owned());
                self.say(&format!("{} exists already. Overwrite it? (yes/no)", path.display()))
            }
            ("save", _) => self.save(path),
            ("load", _) => self.load(path),
            ("move", _) => match parse_cell_move(rest) {
                Some(attempt) => self.attempt(attempt),
                None => self.say(&format!(
                    "{} is not a cell: move takes ROW COL [DIGIT], counting from 0.",
                    quoted(rest)
                )),
            },
            _ => match rules.parse_attempt(line) {
                Some(attempt) => self.attempt(attempt),
                None => self.say(&format!(
                    "{} is not a move or a command. A move is {}; type help for more.",
                    quoted(line),
                    crate::text::notation(rules.game())
                )),
            },
        }
    }

    fn attempt(&mut self, attempt: Attempt) -> io::Result<()> {
        match self
            .session
            .submit(self.session.person_at_the_controls().unwrap_or(Player::First), attempt)
        {
            Err(Refusal::GameOver) => self.say(GAME_OVER),
            // The journal has the rest.
            _ => Ok(()),
        }
    }

    fn hint(&mut self) -> io::Result<()> {
        let Answer::Hint(advice) = self.session.ask(Task::Hint).answer_now(&mut self.engine) else {
            return Ok(());
        };
        self.note_help();
        self.say(&format!(
            "Hint: {}",
            crate::text::advice(
                &advice,
                crate::text::Message::verbatim(self.session.variant().move_name(advice.best))
            )
        ))
    }

    fn values(&mut self) -> io::Result<()> {
        match analyze::values(&self.session, &mut self.engine) {
            Ok(values) => {
                self.note_help();
                write!(self.terminal.out, "{}", analyze::table(&self.session, &values))
            }
            Err(cause) => self.say(&format!("{cause}.")),
        }
    }

    fn note_help(&mut self) {
        self.session.mark_assisted();
        self.data.keep(&self.session);
    }

    fn levels(&self) -> [Option<Level>; 2] {
        Player::BOTH.map(|player| self.session.seat(player).level())
    }

    fn start_another(&mut self) -> io::Result<()> {
        let last = self.session.config();
        let round = GameConfig::new(last.variant, rng::mix(last.seed, u64::MAX));
        let session = start(round, self.levels(), &mut self.data);
        self.switch_to(session, "New game.")
    }

    fn save(&mut self, path: &Path) -> io::Result<()> {
        let (name, form) = (path.to_string_lossy(), Form::of_name(&path.to_string_lossy()));
        match form
            .write(&self.session)
            .and_then(|text| FileSystem.write(path, &text).map_err(StoreError::from))
        {
            Ok(()) if form == Form::Csv && self.session.variant().flags().classic => {
                self.say(&format!("Saved {name}. CSV loads as the 0 to 9 game."))
            }
            Ok(()) => self.say(&format!("Saved {name}.")),
            Err(fault) => self.say(&format!("Cannot save {}.", fault.about(&name))),
        }
    }

    fn load(&mut self, path: &Path) -> io::Result<()> {
        match files::read_game(path, None, self.terminal) {
            Ok(loaded) => {
                let (levels, seed) = (
                    (loaded.origin == crate::store::Origin::Board).then(|| self.levels()),
                    (loaded.origin == crate::store::Origin::Board)
                        .then_some(self.session.config().seed),
                );
                let session = make_current(loaded, levels, seed, &mut self.data);
                let words = format!("Loaded {} from {}.", session.game().title(), path.display());
                self.switch_to(session, &words)
            }
            Err(Failure::Input(cause) | Failure::Usage(cause)) => {
                self.say(&format!("Cannot load {cause}"))
            }
            Err(Failure::Reported) => Ok(()),
            Err(Failure::Io(error)) => Err(error),
        }
    }

    fn switch_to(&mut self, session: Session, words: &str) -> io::Result<()> {
        (self.read, self.session) = (session.journal().len(), session);
        self.say(words)?;
        self.print_board()
    }

    /// Saves what has happened and then prints it, so that a move that has been shown is never lost.
    fn catch_up(&mut self) -> io::Result<()> {
        let notes = &self.session.journal()[self.read..];
        self.read += notes.len();
        let has_changed = notes.iter().any(|note| note.changes_history());
        if has_changed {
            self.data.keep(&self.session);
        }
        let trouble = self.data.trouble();
        let news = trouble.clone().filter(|_| trouble != self.trouble);
        self.data
            .take_reports()
            .iter()
            .chain(&news)
            .for_each(|notice| self.terminal.notify(notice));
        self.trouble = trouble;
        for line in notes.iter().flat_map(|note| narration::lines(&self.session, note)) {
            writeln!(self.terminal.out, "{}", printable(&line))?;
        }
        if has_changed { self.print_board() } else { Ok(()) }
    }

    fn print_board(&mut self) -> io::Result<()> {
        write!(self.terminal.out, "\n{}", super::picture::draw(&self.session, self.terminal.color))
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.terminal.out, "{}", printable(text))
    }
}

/// Reads `ROW COL [DIGIT]`.
fn parse_cell_move(text: &str) -> Option<Attempt> {
    let mut words = text.split_whitespace();
    let cell = Cell::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let symbol = words.next().map(str::parse).transpose().ok()?;
    words.next().is_none().then_some(Attempt { symbol, ..Attempt::at(cell) })
}
