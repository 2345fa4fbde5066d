//! `parlor play`: one command a line, from a person or a pipe.

use super::arguments::Play;
use super::{Failure, Terminal, duel, picture};
use crate::platform::desktop::fresh_seed;
use crate::rng;
use crate::rules::{Attempt, Cell, Event, Options, Player, Refusal};
use crate::session::{self, Note, Round, Seat, Session};
use crate::words::{printable, quoted};
use std::io::{self, BufRead, Read};

/// No command is longer than this many bytes, so a stream with no line ends cannot fill the memory.
const LONGEST_LINE: u64 = 8192;

const COMMANDS: &str = "\
  move ROW COL [DIGIT]   pick a cell, counting from 0
  undo, redo             take a move back, or make it again
  new                    start another game
  help, quit";

/// Plays until `quit` or the end of the input.
pub fn run(
    arguments: &Play,
    input: &mut dyn BufRead,
    terminal: &mut Terminal,
) -> Result<(), Failure> {
    let options = arguments.variant.options(arguments.game, arguments.opponent.is_none())?;
    let mut seats =
        [Seat::Person(None), Seat::for_level(arguments.opponent.and_then(|opponent| opponent.0))];
    seats.rotate_left(arguments.second.into());
    let round = Round {
        seats,
        ..Round::new(arguments.game, options, arguments.variant.seed.unwrap_or_else(fresh_seed))
    };
    let session = Session::start(round).map_err(|flaw| Failure::Input(flaw.to_string()))?;
    let mut game = Game { session, options, read: 0, terminal };
    let entry = game.session.game();
    writeln!(
        game.terminal.out,
        "{}. A move is {}. Type help for the commands.",
        entry.title,
        entry.rules.notation()
    )?;
    game.print_board()?;
    loop {
        while duel::computer_move(&mut game.session) {
            game.follow_journal()?;
        }
        game.follow_journal()?;
        if game.terminal.interactive {
            write!(game.terminal.out, "> ")?;
        }
        game.terminal.out.flush()?;
        match read_line(input)? {
            Some(line) if !line.trim().eq_ignore_ascii_case("quit") => game.obey(line.trim())?,
            _ => return Ok(()),
        }
        game.follow_journal()?;
    }
}

/// The next line, cut to [`LONGEST_LINE`], with any bytes that are not UTF-8 replaced.
pub fn read_line(input: &mut dyn BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE
        && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty())
        .then(|| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').to_owned()))
}

struct Game<'a, 'b> {
    session: Session,
    options: Options,
    /// How much of the journal has been printed.
    read: usize,
    terminal: &'a mut Terminal<'b>,
}

impl Game<'_, '_> {
    fn obey(&mut self, line: &str) -> io::Result<()> {
        let rules = self.session.game().rules;
        let (word, rest) = line
            .split_once(char::is_whitespace)
            .map_or((line, ""), |(word, rest)| (word, rest.trim()));
        match (word.to_lowercase().as_str(), rest) {
            ("", _) => Ok(()),
            ("help", "") => self
                .say(&format!("A move is {}. The other commands:\n  {COMMANDS}", rules.notation())),
            ("undo", "") if self.session.reverse() => Ok(()),
            ("undo", "") => self.say("There is no move to take back."),
            ("redo", "") if self.session.redo() => Ok(()),
            ("redo", "") => self.say("There is no move to redo."),
            ("new", "") => self.start_another(),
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
                    rules.notation()
                )),
            },
        }
    }

    fn attempt(&mut self, attempt: Attempt) -> io::Result<()> {
        match self
            .session
            .submit(self.session.person_at_the_controls().unwrap_or(Player::First), attempt)
        {
            Err(Refusal::GameOver) => self.say("The game is over. Type new, undo or quit."),
            // The journal has the rest.
            _ => Ok(()),
        }
    }

    fn start_another(&mut self) -> io::Result<()> {
        let last = self.session.round();
        let round = Round {
            seats: last.seats.clone(),
            ..Round::new(last.game, self.options, rng::mix(last.seed, u64::MAX))
        };
        (self.session, self.read) =
            (Session::start(round).expect("these options were played before"), 0);
        self.say("New game.")?;
        self.print_board()
    }

    /// Prints what has happened since the last call, and the board if that changed it.
    fn follow_journal(&mut self) -> io::Result<()> {
        let notes = self.session.journal()[self.read..].to_vec();
        self.read += notes.len();
        for note in &notes {
            match note {
                Note::Refused(_, _, refusal) => {
                    self.say(&printable(&format!("{} {refusal}", self.session.log_line(note))))?
                }
                Note::Moved(..) | Note::Reversed(_) | Note::Redone => {
                    self.say(&printable(&self.session.log_line(note)))?
                }
                Note::Settled(_) | Note::Ended(_) => {}
            }
            if self.session.view().tally.is_some() && !note.events().is_empty() {
                self.tell_cards(note)?;
            }
        }
        if notes
            .iter()
            .any(|note| matches!(note, Note::Moved(..) | Note::Reversed(_) | Note::Redone))
        {
            self.print_board()?;
        }
        Ok(())
    }

    fn tell_cards(&mut self, note: &Note) -> io::Result<()> {
        let rules = self.session.game().rules;
        let tell = |event: &Event| match *event {
            Event::Shown(cell, token) => format!("{cell} is {}.", rules.symbol(token)),
            Event::Hidden(cell, _) => format!("{cell} turns back."),
            Event::Matched(cell, ..) => format!("{cell} is removed."),
        };
        let remark = session::remark(note.events(), self.session.is_unsettled());
        self.say(
            &note
                .events()
                .iter()
                .map(tell)
                .chain(remark.map(str::to_owned))
                .collect::<Vec<_>>()
                .join(" "),
        )
    }

    fn print_board(&mut self) -> io::Result<()> {
        write!(self.terminal.out, "\n{}", picture::draw(&self.session, self.terminal.color))
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.terminal.out, "{text}")
    }
}

/// Reads `ROW COL [DIGIT]`.
fn parse_cell_move(text: &str) -> Option<Attempt> {
    let mut words = text.split_whitespace();
    let cell = Cell::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let symbol = words.next().map(str::parse).transpose().ok()?;
    words.next().is_none().then_some(Attempt { symbol, ..Attempt::at(cell) })
}
