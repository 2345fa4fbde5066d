//! `parlor bot`: a level as a bot, which knows only the objects that it reads.

use super::arguments::{Bot, check_level};
use super::{Failure, Terminal, lines, show};
use crate::catalog;
use crate::engine::{Answer, Engine, EngineRequest, Level, Query, Task};
use crate::games::{Cell, Face, Grid, Move, Variant};
use crate::platform::machine::{self, fresh_seed};
use crate::play::{GameConfig, Session};
use crate::rng;
use crate::store::{self, Contents};
use crate::text::{self, Describe, Message, quoted};
use serde::Deserialize;
use std::collections::HashMap;
use std::io::BufRead;

/// A game of Memory can have thousands of moves, and an object lists them all.
const LONGEST_OBJECT: usize = 1 << 22;

/// What is used of a `show --json` object.
#[derive(Deserialize)]
struct Shown {
    game: String,
    variant: Option<String>,
    board: Vec<Vec<String>>,
    #[serde(default)]
    legal: Vec<String>,
    played: Option<Vec<String>>,
    #[serde(default)]
    seen: Vec<String>,
}

/// The level, with the seed of the game that it is playing.
struct Thinker {
    level: Level,
    seed: u64,
    engine: Engine,
    /// The moves of the last object, once there has been one.
    played: Option<Vec<String>>,
}

/// Answers each object of `input` with a move.
pub fn run(
    arguments: &Bot,
    mut input: impl BufRead,
    terminal: &mut Terminal,
) -> Result<(), Failure> {
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let mut thinker =
        Thinker { level: arguments.level, seed, engine: machine::engine(), played: None };
    let mut outcome = Ok(());
    for number in 1usize.. {
        let Some(line) = lines::read_up_to(&mut input, LONGEST_OBJECT)? else { break };
        if line.trim().is_empty() {
            continue;
        }
        match thinker.answer(&line) {
            Ok(name) => terminal.say(name).and_then(|()| terminal.out.flush())?,
            Err(Failure::Input(cause)) => {
                terminal.notify(text::bot_bad_line(number, cause));
                outcome = Err(Failure::Reported);
            }
            Err(failure) => return Err(failure),
        }
    }
    outcome
}

impl Thinker {
    fn answer(&mut self, line: &str) -> Result<String, Failure> {
        let shown: Shown = serde_json::from_str(line)
            .map_err(|error| Failure::Input(text::bot_bad_object(error.to_string())))?;
        let mut variant = shown.variant().map_err(Failure::Input)?;
        check_level(variant.game(), self.level)?;
        self.follow(shown.played.clone().unwrap_or_default());
        let task = Task::Reply(variant.nearest_level(self.level));
        let request = if variant.game().has_hidden_cards {
            shown.cards(&variant, self.seed, task).ok_or_else(text::bot_bad_cards)
        } else {
            shown.session(variant.clone(), line, self.seed).map(|session| {
                variant = session.variant();
                session.ask(task)
            })
        };
        match request.map_err(Failure::Input)?.answer_now(&mut self.engine) {
            Answer::Reply(chosen) => Ok(variant.move_name(chosen)),
            _ => Err(Failure::Input(text::bot_no_move())),
        }
    }

    /// Takes another seed for each new game, so that a match is not one game many times.
    fn follow(&mut self, played: Vec<String>) {
        let goes_on =
            |before: &Vec<String>| played.len() > before.len() && played.starts_with(before);
        if !self.played.as_ref().is_none_or(goes_on) {
            self.seed = rng::mix(self.seed, 0);
        }
        self.played = Some(played);
    }
}

impl Shown {
    fn variant(&self) -> Result<Variant, Message> {
        let game =
            catalog::find(&self.game).ok_or_else(|| text::no_such_game(quoted(&self.game)))?;
        let Some(name) = &self.variant else { return Ok(game.standard.clone()) };
        game.standard.named(name).ok_or_else(|| text::no_such_variant(game.title(), quoted(name)))
    }

    /// A game with nothing hidden: its moves if they lead to its board, else the position in `line`.
    fn session(&self, variant: Variant, line: &str, seed: u64) -> Result<Session, Message> {
        let mut session = Session::start_new(GameConfig::new(variant, seed));
        if let Some(played) = &self.played
            && session.replay(played.iter().map(String::as_str)).is_ok()
            && show::to_json(&session)["board"] == serde_json::json!(self.board)
        {
            return Ok(session);
        }
        match store::read(line.as_bytes(), None, seed).map_err(|error| error.describe())? {
            Contents::Game(loaded) => Ok(loaded.session),
            Contents::Profile(_) => Err(text::profile_not_game()),
        }
    }

    /// A request about the cards on the table and those that have been seen, if they fit `variant`.
    fn cards(&self, variant: &Variant, seed: u64, task: Task) -> Option<EngineRequest> {
        // Of a new game's view only the shape is kept.
        let mut view = Session::start_new(GameConfig::new(variant.clone(), 0)).view().clone();
        let size = view.board.size();
        let cell = |name: &String| Cell::parse(name).filter(|&cell| size.contains(cell));
        let board = Grid::from_rows(self.board.clone()).filter(|board| board.size() == size)?;
        let played = self.played.as_deref().unwrap_or_default();
        // A long game shows each card many times, and finding a token is slow.
        let mut tokens = HashMap::new();
        let mut token =
            |symbol| *tokens.entry(symbol).or_insert_with_key(|key: &&String| variant.token(key));
        let sightings = played.iter().zip(&self.seen);
        let seen = sightings.map(|(name, symbol)| Some((cell(name)?, token(symbol)?)));
        let seen: Vec<_> = seen.collect::<Option<_>>()?;
        view.legal =
            self.legal.iter().map(|name| cell(name).map(Move::at)).collect::<Option<_>>()?;
        view.board = Grid::from_fn(size, |cell| {
            // Two cards that differ are still on show, but turn back and may be picked.
            if view.legal.contains(&Move::at(cell)) {
                return Face::Hidden;
            }
            let last_seen = seen.iter().rfind(|seen| seen.0 == cell).map(|seen| seen.1);
            let token = last_seen.or_else(|| variant.token(&board[cell]));
            token.filter(|_| !board[cell].is_empty()).map_or(Face::Empty, Face::Shown)
        });
        let (query, moves_made) = (Query::Hidden(view, seen), played.len());
        Some(EngineRequest { query, moves_made, last_move: None, seed, task })
    }
}
