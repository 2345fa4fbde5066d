//! The command line. `docs/cli.md` is its contract.

mod analyze;
mod arguments;
mod bot;
mod deck;
mod duel;
mod files;
mod history;
mod language;
mod lines;
mod picture;
pub mod play;
mod process;
mod profiles;
mod progress;
mod review;
#[cfg(feature = "server")]
mod serve;
mod show;
mod solve;
mod terminal;
mod variants;

pub use terminal::Terminal;

use crate::platform::{Opening, machine};
use crate::rooms::RoomLink;
use crate::text::{self, Language, Message};
use arguments::{Arguments, Command};
use clap::{CommandFactory, Parser};
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

/// Why a command stopped.
#[derive(Debug)]
pub enum Failure {
    /// Bad input, with its cause. Exit status 1.
    Input(Message),
    /// Bad input whose causes have been printed. Exit status 1.
    Reported,
    /// Flags that do not go together. Exit status 2.
    Usage(Message),
    /// The terminal or a pipe failed.
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Runs the command in the process's arguments.
pub fn run() -> ExitCode {
    let mut words: Vec<_> = std::env::args_os().collect();
    let language = language::of(&words);
    language::put_behind_command(&mut words);
    text::set_language(language);
    let arguments = Arguments::parse_from(words);
    if arguments.command.as_ref().is_some_and(Command::writes_for_programs) {
        text::set_language(Language::english());
    }
    let wants_color = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    let terminal = &mut Terminal {
        out: &mut io::stdout(),
        notices: &mut io::stderr(),
        language,
        color: wants_color && io::stdout().is_terminal(),
        interactive: io::stdin().is_terminal() && io::stdout().is_terminal(),
    };
    let outcome = match arguments.command {
        None => open_window(arguments.file.as_deref(), arguments.lang),
        Some(Command::Profiles(arguments)) => profiles::run(&arguments, terminal),
        Some(Command::History(arguments)) => history::run(&arguments, terminal),
        Some(Command::Play(arguments)) => play::run(&arguments, terminal),
        #[cfg(feature = "server")]
        Some(Command::Serve(arguments)) => serve::run(arguments, terminal),
        #[cfg(not(feature = "server"))]
        Some(Command::Serve(_)) => Err(Failure::Input(text::built_without("server"))),
        Some(Command::Show(position)) => show::run(&position, terminal),
        Some(Command::Analyze(position)) => analyze::run(&position, terminal),
        Some(Command::Solve(arguments)) => solve::run(&arguments, io::stdin().lock(), terminal),
        Some(Command::Review(position)) => review::run(&position, terminal),
        Some(Command::Completions { shell }) => {
            // clap_complete panics on a closed pipe, so it does not get the real one.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "parlor", &mut script);
            terminal.out.write_all(&script).map_err(Failure::Io)
        }
        Some(Command::Licenses) => {
            terminal.out.write_all(include_bytes!("../../assets/licenses.txt")).map_err(Failure::Io)
        }
        Some(Command::Fingerprint) => {
            write!(terminal.out, "{}", crate::play::fingerprint(&mut machine::engine()))
                .map_err(Failure::Io)
        }
        Some(Command::Match(arguments)) => duel::run(&arguments, terminal),
        Some(Command::Bot(arguments)) => bot::run(&arguments, io::stdin().lock(), terminal),
    };
    let (message, status) = match outcome.and_then(|()| Ok(terminal.out.flush()?)) {
        Ok(()) => return ExitCode::SUCCESS,
        // Whoever was reading has all that they want.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Reported) => return ExitCode::FAILURE,
        Err(Failure::Io(error)) => (Message::verbatim(error.to_string()), 1),
        Err(Failure::Input(cause)) => (cause, 1),
        Err(Failure::Usage(cause)) => (cause, 2),
    };
    terminal.notify(message);
    ExitCode::from(status)
}

fn open_window(file: Option<&Path>, language: Option<&'static Language>) -> Result<(), Failure> {
    if let Some(word) = file.filter(|file| files::is_a_bare_word(file)) {
        return Err(Failure::Usage(text::neither_command_nor_file(word.display().to_string())));
    }
    let opening = match file {
        Some(link) if RoomLink::is_in(&link.to_string_lossy()) => {
            Opening::Room(link.display().to_string())
        }
        Some(path) => Opening::File(files::read(path, None, None)?),
        None => Opening::Welcome,
    };
    crate::platform::open_window(opening, language).map_err(Failure::Input)
}
