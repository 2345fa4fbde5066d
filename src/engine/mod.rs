//! Solvers and computer players. They are told only what the players may know.

mod cancel;
pub mod connect_four;
mod level;
mod minimax;
mod numerical;
mod opponent;
mod oracle;
pub mod reasons;
pub mod recall;
mod value;

pub use cancel::{Cancel, Cancelled};
pub use level::Level;
pub use oracle::{Analyst, Assessment, final_value};
pub use value::{Outlook, Value};

use crate::games::{Move, Rules, View};
use crate::rng::{self, Rng, Stream};
use connect_four::{Book, Resources, Solver};
use minimax::Minimax;
use numerical::Numerical;
use oracle::Oracle;
use reasons::{Point, Reason};
use recall::{Recall, Sighting};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// How the computer thinks about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineKind {
    /// Trying every move through the rules, which suits any small game with nothing hidden.
    Minimax,
    /// The Connect Four solver.
    ConnectFour,
    /// The Numerical solver.
    Numerical,
    /// Remembering cards. It gives no values.
    Recall,
}

/// What is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// This level's move.
    Reply(Level),
    /// The best move, and why.
    Hint,
    /// The value of every move.
    Values,
    /// The position's value and its best moves.
    Assess,
    /// Every move that is worth at least this.
    Reaching(Value),
}

/// A position and a task. It holds no secret, so the computer cannot peek.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Query {
    /// The position.
    pub view: View,
    /// What each move so far has shown.
    pub seen: Vec<Sighting>,
    /// The round's seed, which decides between moves.
    pub seed: u64,
    /// What is wanted.
    pub task: Task,
}

/// A hint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// The move to make.
    pub best: Move,
    /// Its value, in a game that has values.
    pub value: Option<Value>,
    /// Why, if there is a plain reason.
    pub reason: Option<Reason>,
}

impl Advice {
    /// What the move does, as words that follow its name.
    pub fn words(&self) -> String {
        match (self.reason.as_ref().map(|reason| reason.point), self.value) {
            (Some(point), Some(value)) if point != Point::WinsNow => format!("{point} and {value}"),
            (Some(point), _) => point.to_string(),
            (None, value) => value.map_or("is as good as any".to_owned(), Value::in_full),
        }
    }
}

/// The outcome of a [`Task`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// Of [`Task::Reply`].
    Reply(Move),
    /// Of [`Task::Hint`].
    Hint(Advice),
    /// Of [`Task::Values`].
    Values(Vec<(Move, Value)>),
    /// Of [`Task::Assess`].
    Assessed(Assessment),
    /// Of [`Task::Reaching`].
    Moves(Vec<Move>),
    /// The game is over, or has no values.
    Nothing,
}

/// Every solver, with what each has learnt.
pub struct Engine {
    /// Connect Four's.
    pub solver: Solver<'static>,
    numerical: Numerical,
    minimax: HashMap<&'static str, Minimax>,
}

impl Engine {
    /// An engine that has learnt nothing but `book`.
    pub fn new(resources: Resources, book: Book) -> Self {
        let mut solver = Solver::new(resources);
        solver.book = book;
        Self { solver, numerical: Numerical::default(), minimax: HashMap::new() }
    }

    /// The analyst of a game, if it has values.
    pub fn analyst<'a>(
        &'a mut self,
        rules: &dyn Rules,
        method: EngineKind,
        cancel: &'a Cancel,
    ) -> Option<Analyst<'a>> {
        let oracle: &mut dyn Oracle = match method {
            EngineKind::Minimax => self.minimax.entry(rules.id()).or_default(),
            EngineKind::ConnectFour => &mut self.solver,
            EngineKind::Numerical => &mut self.numerical,
            EngineKind::Recall => return None,
        };
        Some(Analyst { oracle, cancel })
    }

    /// Solves `query`. The answer depends on nothing else: not on the machine, nor on earlier problems.
    pub fn answer(
        &mut self,
        rules: &dyn Rules,
        method: EngineKind,
        query: &Query,
        cancel: &Cancel,
    ) -> Result<Answer, Cancelled> {
        let rng = &mut Rng::new(rng::mix(query.seed, query.seen.len() as u64), Stream::Opponent);
        let Some(analyst) = &mut self.analyst(rules, method, cancel) else {
            return Ok(from_memory(query, rng).unwrap_or(Answer::Nothing));
        };
        let Some(game) = query
            .view
            .position()
            .and_then(|setup| rules.start(&setup).ok())
            .filter(|game| !game.status().is_over())
        else {
            return Ok(Answer::Nothing);
        };
        let game = &*game;
        let advise = |(best, value)| {
            Answer::Hint(Advice { best, value: Some(value), reason: reasons::merit(game, best) })
        };
        Ok(match query.task {
            Task::Reply(level) => {
                opponent::choose(analyst, game, level, rng)?.map_or(Answer::Nothing, Answer::Reply)
            }
            Task::Hint => opponent::perfect(analyst, game, rng)?.map_or(Answer::Nothing, advise),
            Task::Values => Answer::Values(analyst.move_values(game)?),
            Task::Reaching(threshold) => Answer::Moves(analyst.moves_reaching(game, threshold)?),
            Task::Assess => Answer::Assessed(analyst.assess(game)?),
        })
    }
}

fn from_memory(Query { view, seen, seed, task }: &Query, rng: &mut Rng) -> Option<Answer> {
    match *task {
        Task::Reply(level) => Recall::new(view, seen, level, *seed).choose(rng).map(Answer::Reply),
        Task::Hint => {
            let recall = Recall::new(view, seen, Level::Perfect, *seed);
            let best = recall.choose(rng)?;
            let point = if recall.knows(best.cell) {
                recall.sure_cards().contains(&best.cell).then_some(Point::KnownPair)
            } else {
                Some(Point::NewCard)
            };
            Some(Answer::Hint(Advice {
                best,
                value: None,
                reason: point.map(|point| Reason { point, lines: Vec::new() }),
            }))
        }
        Task::Values | Task::Assess | Task::Reaching(_) => None,
    }
}
