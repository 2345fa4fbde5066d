//! Puzzles, and the day's challenges.

use super::{Goal, material};
use crate::catalog::{self, GAMES, GameInfo};
use crate::engine::Idea;
use crate::play::{GameConfig, Session};
use crate::rng;
use crate::uid::Uid;

/// A date, as days since 1 January 1970.
pub type Day = u32;

/// Changing this would change every day's deal.
const DAILY_SEED: u64 = 0x0064_6169_6c79;

/// A position in which exactly one move reaches the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    /// Which game.
    pub game: &'static GameInfo,
    /// The rating of a player who solves it half the time.
    pub rating: u16,
    /// The idea of the win, or of the threat that is to be stopped.
    pub idea: Option<Idea>,
    /// What is asked.
    pub goal: Goal,
    /// The moves that lead to it.
    pub moves: &'static str,
}

impl Puzzle {
    /// A game's puzzles, once they have been downloaded.
    pub fn all(game: &'static GameInfo) -> Option<Vec<Self>> {
        let file = material::file(&format!("puzzles/{}.txt", game.id()))?;
        Some(file.lines().filter_map(|line| Self::parse(game, line)).collect())
    }

    /// Reads a line such as `640 open-three win 2: 4 4 5 5`.
    fn parse(game: &'static GameInfo, line: &'static str) -> Option<Self> {
        let (head, moves) = line.split_once(": ")?;
        let (rating, head) = head.split_once(' ')?;
        let (idea, goal) = head.split_once(' ')?;
        let goal = Goal::parse(goal)?;
        Some(Self { game, rating: rating.parse().ok()?, idea: Idea::find(idea), goal, moves })
    }

    /// The puzzle of `day`, once the puzzles have been downloaded. The days go round a list of their
    /// own, so adding a puzzle changes no day's.
    pub fn daily(day: Day) -> Option<Self> {
        let list = material::file("puzzles/daily.txt")?;
        let line = list.lines().nth((day as usize).checked_rem(list.lines().count())?)?;
        let (game, moves) = line.split_once(' ')?;
        Self::all(catalog::find(game)?)?.into_iter().find(|puzzle| puzzle.moves == moves)
    }

    /// Names it in a profile, whatever other puzzles come or go.
    pub fn id(&self) -> Uid {
        Uid(0).derive(self.game.id()).derive(self.moves)
    }

    /// What the first release named it.
    pub fn first_id(&self) -> Uid {
        Uid(0).derive(self.moves)
    }

    /// A game between two guests that has reached it.
    pub fn session(&self) -> Session {
        let mut session =
            Session::start_new(GameConfig::new(self.game.standard.clone(), self.id().0));
        session.replay(self.moves.split(' ')).expect("a puzzle's moves are legal");
        session
    }
}

/// The deal of `day`, for the game that is played alone.
pub fn daily_deal(day: Day) -> Option<GameConfig> {
    let game = GAMES.iter().find(|game| game.has_hidden_cards)?;
    Some(GameConfig::new(game.standard.clone(), rng::mix(DAILY_SEED, day.into())))
}

/// The day whose deal `session` is: `today` or, for a game that ran past midnight, the day before.
pub fn day_of_deal(session: &Session, today: Day) -> Option<Day> {
    if !session.variant().is_solo() {
        return None;
    }
    let is_dealt =
        |&day: &Day| daily_deal(day).is_some_and(|deal| deal.setup == session.config().setup);
    (today.saturating_sub(1)..=today).find(is_dealt)
}
