//! What the drill screen can be asked to do, as plain data.

use crate::catalog::GameInfo;
use crate::coach::{Day, Lesson};
use crate::engine::{Idea, Value};
use crate::play::Session;
use crate::uid::Uid;

/// A sequence of positions to solve, and the place in it.
#[derive(Clone)]
pub enum Training {
    /// Puzzles that fit the player's rating, all of one `idea` if that is given.
    Puzzles { game: &'static GameInfo, idea: Option<Idea>, current: Option<Uid> },
    /// One day's puzzle.
    Daily(Day),
    /// Ever harder puzzles, until the first miss.
    Run { game: &'static GameInfo, solved: Vec<Uid>, current: Option<Uid> },
    /// The steps of the lesson with this id.
    Lesson { game: &'static GameInfo, id: Uid, step: usize },
    /// Another try at each of these mistakes, of which there is at least one.
    Retry { mistakes: Vec<Mistake>, current: usize },
}

impl Training {
    /// Any of `game`'s puzzles.
    pub fn puzzles(game: &'static GameInfo) -> Self {
        Self::Puzzles { game, idea: None, current: None }
    }

    /// A new run.
    pub fn run(game: &'static GameInfo) -> Self {
        Self::Run { game, solved: Vec::new(), current: None }
    }

    /// `lesson`, from its start.
    pub fn lesson(lesson: &Lesson) -> Self {
        Self::Lesson { game: lesson.game, id: lesson.id(), step: 0 }
    }
}

/// A move that threw something away.
#[derive(Clone)]
pub struct Mistake {
    /// Its game.
    pub session: Session,
    /// How many moves came before it.
    pub index: usize,
    /// The least that another try must be worth.
    pub threshold: Value,
    /// Names it in the player's log, if it is one of those that come back.
    pub id: Option<Uid>,
}
