//! The maintainers' commands, run as `cargo tools COMMAND`.

mod bench;
mod book;
mod language;
mod ordering;
mod puzzles;
mod screenshots;
mod train;
#[cfg(target_os = "linux")]
mod window_check;

use crate::engine::connect_four::Resources;
use crate::platform::machine;
use crate::testing::fuzz;
use crate::testing::{monkey, rooms};
use clap::Parser;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

#[derive(Parser)]
#[command(name = "cargo tools")]
enum Tool {
    /// Paint every screen in each theme, at desktop and phone size, in colour and in grey
    Screenshots(screenshots::Options),
    /// Work on a translation
    #[command(subcommand)]
    Language(language::Task),
    /// Play a game in the real window with xdotool, and measure the window at rest
    #[cfg(target_os = "linux")]
    WindowCheck {
        /// The parlor program
        binary: PathBuf,
        /// Use Wayland, under weston, rather than X11
        #[arg(long)]
        wayland: bool,
    },
    /// Watch the real window's memory over 1,000 games and 200 resizes
    #[cfg(target_os = "linux")]
    Soak {
        /// The parlor program
        binary: PathBuf,
    },
    /// Drive the real screens with random events
    Monkey {
        #[arg(long, default_value_t = 1_000_000)]
        events: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Feed one file reader mutated input
    Fuzz {
        #[arg(value_parser = fuzz::KINDS)]
        reader: String,
        #[arg(long, default_value_t = 600)]
        seconds: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Feed a room's server and client mutated messages
    FuzzRooms {
        #[arg(long, default_value_t = 600)]
        seconds: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Play many games at once on a server of its own, and measure the server
    #[cfg(target_os = "linux")]
    RoomLoad {
        /// The parlor program
        binary: PathBuf,
        #[arg(long, default_value = "connect-four")]
        game: String,
        #[arg(long, default_value_t = 5000)]
        games: u32,
        #[arg(long, default_value_t = 60)]
        seconds: u64,
    },
    /// Kill a busy server of its own again and again, and check that no acknowledged move is lost
    #[cfg(target_os = "linux")]
    RoomKills {
        /// The parlor program
        binary: PathBuf,
        #[arg(long, default_value_t = 200)]
        kills: u32,
        #[arg(long, default_value_t = 200)]
        games: u32,
    },
    /// Make the opening book. Run it again to go on where it stopped
    Book {
        /// Where progress is kept
        #[arg(long, default_value = "target/book.journal")]
        journal: PathBuf,
        /// The table's megabytes
        #[arg(long, default_value_t = 2048)]
        table: usize,
    },
    /// Fit the solver's move ordering
    Train,
    /// Fit the move ordering of the solver for other boards
    TrainOrdering,
    /// Check the solver for other boards against the published results, or against files
    Boards {
        /// Files of positions with their scores, each named for its board, as 8x7.txt
        files: Vec<PathBuf>,
    },
    /// Add to a game's puzzles, and rate them all
    Puzzles {
        game: String,
        /// How many of each goal and idea
        #[arg(long, default_value_t = 70)]
        each: usize,
        /// How many games to search
        #[arg(long, default_value_t = 6000)]
        games: u64,
    },
    /// Time `solve` programs side by side; the first is compared with the best of the others
    Race {
        /// The folder of the sets
        folder: PathBuf,
        /// The names of its files, without .txt
        #[arg(long, value_delimiter = ',', default_value = bench::race::SETS)]
        sets: Vec<String>,
        /// Each program with its arguments, in quotes; {} stands for a set's name
        #[arg(required = true)]
        commands: Vec<String>,
        /// How many positions of each set
        #[arg(long, value_delimiter = ',', default_value = "1000,1000,1000,1000,1000,1000")]
        counts: Vec<usize>,
    },
    /// Time Perfect's replies and hints in Connect Four
    Replies {
        #[arg(long, default_value_t = 1000)]
        games: u64,
    },
    /// Time hints and values on one thread, for the browser's benchmark
    Waits {
        #[arg(long, default_value_t = 144)]
        games: u64,
        /// Time the top level's replies on the large boards instead, over this many games on each
        #[arg(long, value_name = "GAMES")]
        boards: Option<u64>,
    },
    /// Print questions for the engine with their answers, for the browser's tests
    Questions,
    /// Time move values and reviews, and the small games
    Analysis {
        #[arg(long, default_value_t = 100)]
        games: u64,
    },
    /// Measure the levels' scores, ratings, habits and speed
    Levels {
        #[arg(long, default_value_t = 400)]
        games: u64,
        /// Only this game
        #[arg(long)]
        game: Option<String>,
        /// Another board in place of the usual ones, such as 8x7 or ultimate
        #[arg(long, conflicts_with = "game")]
        variant: Option<String>,
    },
    /// Fit what a value is worth in practice, and measure the review's marks
    Coach {
        #[arg(long, default_value_t = 100)]
        games: u64,
        /// Only this game
        #[arg(long)]
        game: Option<String>,
    },
    /// Time starting, finishing a game and History with many games stored
    Archive {
        /// The parlor program
        binary: PathBuf,
        #[arg(long, default_value_t = 100_000)]
        games: usize,
    },
    /// Time the building of every screen's frame
    Frames,
    /// Time programs from launch to their first picture, on an empty X display
    #[cfg(target_os = "linux")]
    Launch { programs: Vec<String> },
}

fn asset(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(name)
}

fn perform(tool: Tool) -> Result<(), Box<dyn Error>> {
    match tool {
        Tool::Screenshots(options) => screenshots::write(options)?,
        Tool::Language(task) => language::run(task)?,
        #[cfg(target_os = "linux")]
        Tool::WindowCheck { binary, wayland } => window_check::run(&binary, wayland)?,
        #[cfg(target_os = "linux")]
        Tool::Soak { binary } => window_check::soak(&binary)?,
        Tool::Monkey { events, seed } => {
            println!("{events} events, {} finished games, no fault.", monkey::run(seed, events))
        }
        Tool::Fuzz { reader, seconds, seed } => {
            let end = Instant::now() + Duration::from_secs(seconds);
            println!("{reader}: {}", fuzz::run(&reader, seed, |_| Instant::now() < end));
        }
        Tool::FuzzRooms { seconds, seed } => {
            let end = Instant::now() + Duration::from_secs(seconds);
            println!("{}", rooms::fuzz(seed, |_| Instant::now() < end));
        }
        #[cfg(target_os = "linux")]
        Tool::RoomLoad { binary, game, games, seconds } => {
            let game = crate::catalog::find(&game).ok_or("no such game")?;
            bench::rooms::load(&binary, game, games, Duration::from_secs(seconds))?
        }
        #[cfg(target_os = "linux")]
        Tool::RoomKills { binary, kills, games } => bench::rooms::kills(&binary, kills, games)?,
        Tool::Book { journal, table } => book::run(
            &journal,
            &asset("connect-four/book.bin"),
            Resources { table_bytes: table << 20, ..machine::resources() },
        )?,
        Tool::Train => train::run(&asset("connect-four/policy.bin"))?,
        Tool::TrainOrdering => ordering::run(&asset("connect-four/ordering.txt"))?,
        Tool::Boards { files } => bench::boards::run(&files)?,
        Tool::Puzzles { game, each, games } => puzzles::run(
            crate::catalog::find(&game).ok_or("no such game")?,
            each,
            games,
            &asset(&format!("puzzles/{game}.txt")),
        )?,
        Tool::Race { folder, sets, commands, counts } => {
            bench::race::run(&folder, &sets, &counts, &commands)?
        }
        Tool::Replies { games } => bench::thinking::replies(games),
        Tool::Waits { boards: Some(games), .. } => bench::questions::timed_replies(games)?,
        Tool::Waits { games, .. } => bench::questions::timed(games)?,
        Tool::Questions => bench::questions::checked(),
        Tool::Analysis { games } => {
            bench::thinking::small_games();
            bench::thinking::analysis(games);
        }
        Tool::Levels { games, variant: Some(name), .. } => {
            bench::levels::run_variant(games, &name)?
        }
        Tool::Levels { games, game, .. } => bench::levels::run(games, game.as_deref()),
        Tool::Coach { games, game } => bench::coach::run(games, game.as_deref()),
        Tool::Archive { binary, games } => bench::archive::run(&binary, games)?,
        Tool::Frames => bench::frames::run(),
        #[cfg(target_os = "linux")]
        Tool::Launch { programs } => bench::launch::run(&programs)?,
    }
    Ok(())
}

/// Runs the command in the process's arguments.
pub fn run() -> ExitCode {
    perform(Tool::parse())
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
