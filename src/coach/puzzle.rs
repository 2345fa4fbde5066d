//! Puzzles, and the day's challenges.

use crate::catalog::{GAMES, GameInfo};
use crate::engine::Value;
use crate::order;
use crate::play::{GameConfig, Session};
use crate::rng;
use crate::uid::Uid;

/// A date, as days since 1 January 1970.
pub type Day = u32;

/// How many grades there are. Each holds an equal share of a game's puzzles.
pub const GRADES: usize = 5;

/// Changing this would change every day's deal.
const DAILY_SEED: u64 = 0x0064_6169_6c79;

/// A position with exactly one fastest win.
#[derive(Clone, Copy)]
pub struct Puzzle {
    /// Which game.
    pub game: &'static GameInfo,
    /// Its grade, from 0.
    pub grade: usize,
    /// The win that is to be found.
    pub value: Value,
    /// The moves that lead to it.
    moves: &'static str,
}

impl Puzzle {
    /// A game's puzzles, easiest first. A line of its file is: plies to win, difficulty, moves.
    pub fn all(game: &'static GameInfo) -> impl Iterator<Item = Self> {
        let count = game.puzzles.lines().count();
        game.puzzles.lines().enumerate().filter_map(move |(index, line)| {
            let mut fields = line.splitn(3, ' ');
            let value = Value::win(fields.next()?.parse().ok()?);
            Some(Self { game, grade: index * GRADES / count, value, moves: fields.nth(1)? })
        })
    }

    /// The puzzle of `day`, from the middle grades. None comes twice before all have come.
    pub fn daily(day: Day) -> Option<Self> {
        let mut pool: Vec<Self> = GAMES
            .iter()
            .flat_map(Self::all)
            .filter(|puzzle| (1..=3).contains(&puzzle.grade))
            .collect();
        order::sort_by_key(&mut pool, Self::id);
        pool.get((day as usize).checked_rem(pool.len())?).copied()
    }

    /// Names it in a profile, whatever other puzzles come or go.
    pub fn id(&self) -> Uid {
        Uid(0).derive(self.moves)
    }

    /// A game between two guests that has reached it.
    pub fn session(&self) -> Session {
        let mut session = Session::start_new(GameConfig::new(self.game.standard, self.id().0));
        session.replay(self.moves.split(' ')).expect("a puzzle's moves are legal");
        session
    }
}

/// The deal of `day`, for the game that is played alone.
pub fn daily_deal(day: Day) -> Option<GameConfig> {
    let game = GAMES.iter().find(|game| game.has_hidden_cards)?;
    Some(GameConfig::new(game.standard, rng::mix(DAILY_SEED, day.into())))
}
