//! The commands and their flags.

use super::Failure;
use crate::catalog::{self, Choice, GAMES, GameInfo};
use crate::engine::Level;
use crate::games::{Size, Variant, VariantFlags, memory};
use crate::platform::desktop;
use crate::text::Describe;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use std::path::PathBuf;

/// Connect Four, Tic-Tac-Toe, Numerical Tic-Tac-Toe and Memory. With no command, opens the window.
#[derive(Parser)]
#[command(name = "parlor", version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A saved game or a profile to open in the window
    pub file: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play in the terminal
    Play(Play),
    /// Print a position
    Show(Position),
    /// Print a position with the exact value of every legal move
    Analyze(Position),
    /// Judge each move of a game
    Review(Position),
    /// Solve Connect Four positions from standard input, one a line
    Solve(Solve),
    /// Play computer against computer
    Match(Match),
    /// Print the statistics of every profile, or of the one in a file
    Profiles(Profiles),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the licences of Parlor and of all that it is built from
    Licenses,
    /// Print a sample of the engine's play, to compare with another build's
    #[command(hide = true)]
    Fingerprint,
}

#[derive(Args)]
pub struct Play {
    /// The game to play
    #[arg(value_parser = game(), required_unless_present_any = ["load", "resume"])]
    pub game: Option<&'static GameInfo>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "classic"])]
    pub load: Option<PathBuf>,
    /// Go on with the last unfinished game, if there is one
    #[arg(long = "continue", conflicts_with = "load")]
    pub resume: bool,
    /// Who takes the second seat [default: human; in Memory, nobody]
    #[arg(long, value_parser = opponent())]
    pub opponent: Option<Opponent>,
    /// Let the opponent start
    #[arg(long, requires = "opponent")]
    pub second: bool,
    #[command(flatten)]
    pub variant: GameFlags,
}

/// The computer's level, or none for a person.
#[derive(Clone, Copy)]
pub struct Opponent(pub Option<Level>);

#[derive(Args)]
pub struct Position {
    /// A saved game
    #[arg(required_unless_present = "game", conflicts_with_all = ["size", "classic"])]
    pub file: Option<PathBuf>,
    /// The game; with a file, settles which game it holds
    #[arg(long, value_parser = game())]
    pub game: Option<&'static GameInfo>,
    /// Moves to make first, between spaces
    #[arg(long, allow_hyphen_values = true)]
    pub moves: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub variant: GameFlags,
}

#[derive(Args)]
pub struct Solve {
    /// Print only -1, 0 or 1
    #[arg(long)]
    pub weak: bool,
    /// Search even where the opening book has the score
    #[arg(long)]
    pub no_book: bool,
    /// How many threads search [default: one for each core, up to 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// The most memory for the table, in megabytes [default: 64]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..=desktop::LARGEST_TABLE.into()))]
    pub table: Option<u32>,
}

#[derive(Args)]
pub struct Match {
    /// The game to play
    #[arg(value_parser = game())]
    pub game: &'static GameInfo,
    /// The level that starts every game
    #[arg(value_parser = level())]
    pub first: Level,
    /// The other level
    #[arg(value_parser = level())]
    pub second: Level,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub games: u32,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub variant: GameFlags,
}

#[derive(Args)]
pub struct Profiles {
    /// A saved profile
    pub file: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

/// The flags that shape a new game.
#[derive(Args)]
pub struct GameFlags {
    /// Gives the same deal and the same computer moves every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Memory's board: an even number of cards from 4 to 100 [default: 4x5]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    pub size: Option<Size>,
    /// Numerical with the digits 1 to 9
    #[arg(long)]
    pub classic: bool,
}

impl GameFlags {
    /// The options of a round of `game`, which is for one player if it can be and `alone` says so.
    pub fn options(&self, game: &GameInfo, alone: bool) -> Result<Variant, Failure> {
        for (flag, is_given, choice) in [
            ("--size", self.size.is_some(), Choice::Cards),
            ("--classic", self.classic, Choice::Digits),
        ] {
            if is_given && !game.offers(choice) {
                return Err(Failure::Usage(format!("{flag} does not apply to {}", game.id())));
            }
        }
        let size = self.size.unwrap_or(VariantFlags::default().size);
        let flags = VariantFlags {
            classic: self.classic,
            size,
            cards: size.area(),
            solo: alone && game.offers(Choice::Solo),
        };
        game.standard
            .with_flags(flags)
            .map_err(|error| Failure::Usage(error.describe().to_string()))
    }
}

fn game() -> impl TypedValueParser<Value = &'static GameInfo> {
    PossibleValuesParser::new(GAMES.iter().map(GameInfo::id))
        .try_map(|id| catalog::find(&id).ok_or("no such game"))
}

fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::id))
        .try_map(|id| Level::find(&id).ok_or("no such level"))
}

fn opponent() -> impl TypedValueParser<Value = Opponent> {
    PossibleValuesParser::new(["human"].into_iter().chain(Level::ALL.map(Level::id)))
        .map(|id| Opponent(Level::find(&id)))
}

fn size(text: &str) -> Result<Size, String> {
    let size = Size::parse(text).ok_or("a size is ROWSxCOLS, such as 4x5, with 4 to 100 cards")?;
    memory::check_count(size.area()).map(|()| size).map_err(|error| error.describe().to_string())
}
