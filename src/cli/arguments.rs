//! The commands and their flags.

use super::{Failure, Terminal, deck, files, language, variants};
use crate::catalog::{self, Choice, GAMES, GameInfo};
use crate::engine::Level;
use crate::games::deck::BUILT_IN;
use crate::games::{Size, Variant, VariantFlags, memory};
use crate::platform::machine;
use crate::rooms::{TimeControl, limits};
use crate::store::StoreError;
use crate::text::{self, Describe, Language, Message, quoted};
use crate::uid::Uid;
use clap::builder::{PossibleValue, PossibleValuesParser, StyledStr, TypedValueParser};
use clap::{ArgGroup, Args, Parser, Subcommand};
use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

impl From<Message> for StyledStr {
    fn from(message: Message) -> Self {
        message.to_string().into()
    }
}

#[derive(Parser)]
#[command(name = "parlor", version, args_conflicts_with_subcommands = true, about = text::help_parlor())]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(help = text::help_window_file())]
    pub file: Option<PathBuf>,
    #[arg(long, global = true, value_name = "CODE", value_parser = language::parse, display_order = 100, help = text::help_lang())]
    pub lang: Option<&'static Language>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = text::help_play())]
    Play(Play),
    #[command(about = text::help_show())]
    Show(Position),
    #[command(about = text::help_analyze())]
    Analyze(Position),
    #[command(about = text::help_review())]
    Review(Position),
    #[command(about = text::help_solve())]
    Solve(Solve),
    #[command(about = text::help_match())]
    Match(Match),
    #[command(about = text::help_bot())]
    Bot(Bot),
    #[command(about = text::help_profiles())]
    Profiles(Profiles),
    #[command(about = text::help_history())]
    History(History),
    #[command(about = text::help_serve())]
    Serve(Serve),
    #[command(about = text::help_completions())]
    Completions { shell: clap_complete::Shell },
    #[command(about = text::help_licenses())]
    Licenses,
    // A sample of the engine's play, to compare with another build's.
    #[command(hide = true)]
    Fingerprint,
}

impl Command {
    /// Whether its results are read by programs, and so are the same in every language.
    pub fn writes_for_programs(&self) -> bool {
        match self {
            Self::Show(position) | Self::Analyze(position) | Self::Review(position) => {
                position.json
            }
            Self::Play(Play { json, .. })
            | Self::Match(Match { json, .. })
            | Self::Profiles(Profiles { json, .. })
            | Self::History(History { json, .. }) => *json,
            Self::Solve(_) | Self::Bot(_) | Self::Fingerprint => true,
            Self::Serve(_) | Self::Completions { .. } | Self::Licenses => false,
        }
    }
}

#[derive(Args)]
#[command(group = ArgGroup::new("other_side").args(["opponent", "host"]))]
pub struct Play {
    #[arg(value_parser = game(), required_unless_present_any = ["load", "resume", "join"], help = text::help_game_to_play())]
    pub game: Option<&'static GameInfo>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "classic", "deck"], help = text::help_load())]
    pub load: Option<PathBuf>,
    #[arg(long = "continue", conflicts_with = "load", help = text::help_continue())]
    pub resume: bool,
    #[arg(long, value_parser = opponent(), help = text::help_opponent())]
    pub opponent: Option<Opponent>,
    #[arg(long, requires = "other_side", help = text::help_second())]
    pub second: bool,
    #[arg(long, value_name = "ADDRESS", conflicts_with_all = ["load", "resume", "seed"], help = text::help_host())]
    pub host: Option<String>,
    #[arg(long, value_name = "SECONDS[+INCREMENT]", value_parser = clock, requires = "host", conflicts_with_all = ["opponent", "load", "resume"], help = text::help_clock())]
    pub clock: Option<TimeControl>,
    #[arg(long, value_name = "LINK", help = text::help_join())]
    #[arg(conflicts_with_all = ["game", "load", "resume", "opponent", "second", "host", "clock", "seed", "size", "classic", "variant", "deck"])]
    pub join: Option<String>,
    #[arg(long, requires = "join", conflicts_with_all = ["game", "load", "resume"], help = text::help_watch())]
    pub watch: bool,
    #[arg(long, help = text::help_play_json())]
    pub json: bool,
    #[command(flatten)]
    pub flags: GameFlags,
}

#[derive(Args)]
pub struct Serve {
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1", help = text::help_bind())]
    pub bind: IpAddr,
    #[arg(long, value_name = "N", default_value_t = 8000, help = text::help_port())]
    pub port: u16,
    #[arg(long, value_name = "FOLDER", help = text::help_site())]
    pub site: Option<PathBuf>,
    #[arg(long, value_name = "FOLDER", help = text::help_data())]
    pub data: Option<PathBuf>,
    #[arg(long, value_name = "ADDRESS", help = text::help_proxy())]
    pub proxy: Option<IpAddr>,
}

/// The computer's level, or none for a person.
#[derive(Clone, Copy)]
pub struct Opponent(pub Option<Level>);

#[derive(Args)]
pub struct Position {
    #[arg(required_unless_present = "game", conflicts_with_all = ["size", "classic", "deck"], help = text::help_position())]
    pub file: Option<PathBuf>,
    #[arg(long, value_parser = game(), help = text::help_position_game())]
    pub game: Option<&'static GameInfo>,
    #[arg(long, allow_hyphen_values = true, help = text::help_moves())]
    pub moves: Option<String>,
    #[arg(long, help = text::help_json())]
    pub json: bool,
    #[command(flatten)]
    pub flags: GameFlags,
}

#[derive(Args)]
pub struct Solve {
    #[arg(long, value_name = "NAME", help = text::help_solve_variant())]
    pub variant: Option<String>,
    #[arg(long, help = text::help_weak())]
    pub weak: bool,
    #[arg(long, help = text::help_solve_analyze())]
    pub analyze: bool,
    #[arg(long, help = text::help_no_book())]
    pub no_book: bool,
    #[arg(long, value_name = "N", help = text::help_threads())]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    #[arg(long, value_name = "MB", help = text::help_table())]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=machine::LARGEST_TABLE.into()))]
    pub table: Option<u32>,
}

#[derive(Args)]
pub struct Match {
    #[arg(value_parser = game(), help = text::help_game_to_play())]
    pub game: &'static GameInfo,
    #[arg(value_parser = contestant, help = text::help_first_level())]
    pub first: Contestant,
    #[arg(value_parser = contestant, help = text::help_second_level())]
    pub second: Contestant,
    #[arg(long, value_name = "N", default_value_t = 100, help = text::help_games())]
    pub games: u32,
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = move_time, help = text::help_move_time())]
    pub move_time: Duration,
    #[arg(long, help = text::help_swap())]
    pub swap: bool,
    #[arg(long, value_name = "FOLDER", help = text::help_save())]
    pub save: Option<PathBuf>,
    #[arg(long, help = text::help_json())]
    pub json: bool,
    #[command(flatten)]
    pub flags: GameFlags,
}

impl Match {
    /// The players, in the order in which they were named.
    pub fn contestants(&self) -> [&Contestant; 2] {
        [&self.first, &self.second]
    }
}

/// One side of a match.
#[derive(Clone)]
pub enum Contestant {
    /// The computer.
    Level(Level),
    /// Another program: the argument as it was written, and its command's words.
    Bot { name: String, words: Vec<String> },
}

impl Contestant {
    /// What the results call it.
    pub fn name(&self) -> &str {
        match self {
            Self::Level(level) => level.id(),
            Self::Bot { name, .. } => name,
        }
    }
}

#[derive(Args)]
pub struct Bot {
    #[arg(value_parser = level(), help = text::help_bot_level())]
    pub level: Level,
    #[arg(long, value_name = "N", value_parser = seed, help = text::help_seed())]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct Profiles {
    #[arg(help = text::help_saved_profile())]
    pub file: Option<PathBuf>,
    #[arg(long, help = text::help_json())]
    pub json: bool,
}

#[derive(Args)]
pub struct History {
    #[arg(long, value_parser = game(), help = text::help_history_game())]
    pub game: Option<&'static GameInfo>,
    #[arg(long, value_name = "NAME", help = text::help_history_variant())]
    pub variant: Option<String>,
    #[arg(long, value_name = "NAME", help = text::help_history_profile())]
    pub profile: Option<String>,
    #[arg(long, help = text::help_unfinished())]
    pub unfinished: bool,
    #[arg(long, value_name = "N", help = text::help_limit())]
    pub limit: Option<usize>,
    #[arg(long, help = text::help_json())]
    pub json: bool,
}

// The flags that shape a new game.
#[derive(Args)]
pub struct GameFlags {
    #[arg(long, value_name = "N", value_parser = seed, help = text::help_seed())]
    pub seed: Option<u64>,
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size, help = text::help_size())]
    pub size: Option<Size>,
    #[arg(long, help = text::help_classic())]
    pub classic: bool,
    #[arg(long, value_name = "NAME", conflicts_with_all = ["size", "classic"], help = text::help_variant())]
    pub variant: Option<String>,
    #[arg(long, value_name = "FILE", help = text::help_deck(BUILT_IN.join(", ")))]
    pub deck: Option<PathBuf>,
    #[arg(long, requires = "deck", value_parser = yes_or_no(), help = text::help_header())]
    pub header: Option<bool>,
}

impl GameFlags {
    /// The variant of `game`, which is for one player if it can be and `alone` says so.
    pub fn variant(
        &self,
        game: &GameInfo,
        alone: bool,
        terminal: &mut Terminal,
    ) -> Result<Variant, Failure> {
        for (flag, is_given, choice) in [
            ("--size", self.size.is_some(), Choice::Cards),
            ("--deck", self.deck.is_some(), Choice::Cards),
            ("--classic", self.classic, Choice::Digits),
        ] {
            if is_given && !game.offers(choice) {
                return Err(Failure::Usage(text::flag_does_not_apply(flag, game.id())));
            }
        }
        let variant = match &self.variant {
            Some(name) => {
                let named = variants::find(game, name)?;
                named.with_flags(VariantFlags { solo: alone && named.is_solo(), ..named.flags() })
            }
            None => {
                let (size, classic) =
                    (self.size.unwrap_or(game.standard.flags().size), self.classic);
                game.standard.with_flags(VariantFlags {
                    classic,
                    size,
                    cards: size.area(),
                    solo: alone,
                })
            }
        };
        let variant = variant.map_err(|error| Failure::Usage(error.describe()))?;
        let Some(path) = &self.deck else { return Ok(variant) };
        let dealt = variant.with_deck(deck::read(path, self.header, terminal)?);
        let dealt = dealt.expect("a game of cards takes a deck");
        if self.size.is_none() && self.variant.is_none() {
            return Ok(dealt);
        }
        // A board that was asked for is not made smaller to fit the deck.
        dealt
            .with_flags(variant.flags())
            .map_err(|error| files::refusal(path, &StoreError::of(error)))
    }

    /// The variant on which a position that is read must be, if one is named.
    pub fn named_variant(&self, game: Option<&GameInfo>) -> Result<Option<Variant>, Failure> {
        self.variant.as_ref().map(|name| variants::find_in(game, name)).transpose()
    }
}

fn game() -> impl TypedValueParser<Value = &'static GameInfo> {
    PossibleValuesParser::new(GAMES.iter().map(GameInfo::id))
        .map(|id| catalog::find(&id).expect("clap has checked the id"))
}

/// Refuses a level that `game` does not have.
pub fn check_level(game: &GameInfo, level: Level) -> Result<(), Failure> {
    if game.levels().contains(&level) {
        return Ok(());
    }
    let nearest = level.nearest_common().id();
    Err(Failure::Usage(text::opponent_not_offered(level.id(), level.number(), game.id(), nearest)))
}

/// The level that plays for `level` on `variant`'s board, which may have fewer than its game. It says so if it differs.
pub fn level_on(
    variant: &Variant,
    level: Level,
    terminal: &mut Terminal,
) -> Result<Level, Failure> {
    check_level(variant.game(), level)?;
    let nearest = variant.nearest_level(level);
    if nearest != level {
        terminal.notify(text::level_stands_in(level.id(), variant.name(), nearest.id()));
    }
    Ok(nearest)
}

/// Each level's id, for which its number or its animal may stand.
fn level_names() -> impl Iterator<Item = PossibleValue> {
    const NUMBERS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];
    Level::LADDER
        .into_iter()
        .zip(NUMBERS)
        .map(|(level, number)| PossibleValue::new(level.id()).aliases([number, level.animal()]))
}

fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(level_names())
        .map(|id| Level::find(&id).expect("clap has checked the id"))
}

fn opponent() -> impl TypedValueParser<Value = Opponent> {
    PossibleValuesParser::new([PossibleValue::new("human")].into_iter().chain(level_names()))
        .map(|id| Opponent(Level::find(&id)))
}

fn yes_or_no() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["yes", "no"]).map(|word| word == "yes")
}

fn contestant(written: &str) -> Result<Contestant, String> {
    let Some(command) = written.strip_prefix("bot:") else {
        let levels = Level::LADDER.map(Level::id).join(", ");
        let level = Level::find(written).map(Contestant::Level);
        return level.ok_or_else(|| text::bad_contestant(quoted(written), levels).to_string());
    };
    let words = shlex::split(command).filter(|words| !words.is_empty());
    let words = words.ok_or_else(|| text::bad_bot_command().to_string())?;
    Ok(Contestant::Bot { name: written.to_owned(), words })
}

fn move_time(written: &str) -> Result<Duration, String> {
    let time = written.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or_else(|| text::bad_move_time().to_string())
}

/// A decimal number, or a saved game's hexadecimal seed. Sixteen digits that begin with 0 are the latter.
fn seed(written: &str) -> Result<u64, String> {
    let saved = Uid::parse(written).map(|seed| seed.0);
    let seed = match written.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).ok(),
        None if written.starts_with('0') => saved.or(written.parse().ok()),
        None => written.parse().ok().or(saved),
    };
    seed.ok_or_else(|| text::bad_seed().to_string())
}

fn size(written: &str) -> Result<Size, String> {
    let size = Size::parse(written).ok_or_else(|| text::bad_size().to_string())?;
    memory::check_count(size.area()).map_err(|error| error.describe().to_string())?;
    Ok(size)
}

fn clock(written: &str) -> Result<TimeControl, String> {
    let (seconds, increment) = written.split_once('+').unwrap_or((written, "0"));
    match (seconds.parse(), increment.parse()) {
        (Ok(seconds @ 1..=limits::CLOCK_SECONDS), Ok(increment @ ..=limits::INCREMENT_SECONDS)) => {
            Ok(TimeControl { seconds, increment })
        }
        _ => Err(text::bad_clock(limits::CLOCK_SECONDS, limits::INCREMENT_SECONDS).to_string()),
    }
}
