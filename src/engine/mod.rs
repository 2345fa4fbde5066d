//! Solvers and computer players. They are told only what the players may know.

pub mod any_size;
mod cancel;
pub mod connect_four;
pub mod estimate;
mod expectation;
mod explanation;
pub mod habit;
pub mod ideas;
mod level;
mod minimax;
mod mood;
mod numerical;
mod opponent;
mod oracle;
pub mod reasons;
pub mod recall;
mod style;
mod ultimate;
mod value;

pub use cancel::{Cancel, Cancelled};
pub use expectation::Expectation;
pub use explanation::Explanation;
pub use habit::Habit;
pub use ideas::Idea;
pub use level::Level;
pub use mood::Mood;
pub use oracle::{Analyst, Assessment, final_value, nearest_the_middle};
pub use value::{Outlook, Value};

use crate::games::{Move, Position, View};
use crate::rng::{self, Rng, Stream};
use connect_four::{Book, Resources, Solver};
use minimax::Minimax;
use numerical::Numerical;
use oracle::Oracle;
use reasons::{Point, Reason};
use recall::{Recall, Sighting};
use serde::{Deserialize, Serialize};
use style::Style;

/// How the computer thinks about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EngineKind {
    /// Trying every move through the rules, which suits any small game with nothing hidden.
    Minimax,
    /// The solver of Connect Four's usual board.
    ConnectFour,
    /// Connect Four on any other board.
    AnySize,
    /// Ultimate Tic-Tac-Toe's search.
    Ultimate,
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
    /// The next of the [`Analyst::findings`], after this many.
    Findings(usize),
    /// The position's value and its best moves.
    Assess,
    /// Every move that is worth at least this.
    Reaching(Value),
    /// What is wrong with this move.
    Explain(Move),
    /// Up to this many plies of best play.
    Line(usize),
}

/// What the engine is told of a game. It holds no secret, so the computer cannot peek.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    /// A position with nothing hidden, and how to think about it.
    Open(EngineKind, Position),
    /// The cards as they lie, and what each move so far has shown.
    Hidden(View, Vec<Sighting>),
}

/// A query and a task. It can be sent to a thread or a worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EngineRequest {
    /// The game as it stands.
    pub query: Query,
    /// How many moves have been made.
    pub moves_made: usize,
    /// The latest of them.
    pub last_move: Option<Move>,
    /// The game's seed, which decides between moves.
    pub seed: u64,
    /// What is wanted.
    pub task: Task,
}

impl EngineRequest {
    /// Whether it could take very long without the opening book.
    #[cfg(target_arch = "wasm32")]
    pub fn needs_book(&self) -> bool {
        let is_deep = !matches!(self.task, Task::Reply(level) if level <= Level::Hard);
        is_deep && matches!(self.query, Query::Open(EngineKind::ConnectFour, _))
    }

    /// Has `engine` answer it. The answer depends on nothing else: not on the machine, nor on earlier requests.
    pub fn answer(&self, engine: &mut Engine, cancel: &Cancel) -> Result<Answer, Cancelled> {
        let rng = &mut Rng::new(rng::mix(self.seed, self.moves_made as u64), Stream::Opponent);
        let answer = match &self.query {
            Query::Open(EngineKind::AnySize | EngineKind::Ultimate, position) => {
                estimate::answer(position, self, rng, cancel)?
            }
            Query::Open(kind, position) => match engine.analyst(*kind, cancel) {
                Some(mut analyst) => by_search(&mut analyst, position, self, rng)?,
                None => None,
            },
            Query::Hidden(view, seen) => from_memory(view, seen, self, rng),
        };
        Ok(answer.unwrap_or(Answer::Nothing))
    }

    /// The same, for a caller that waits.
    pub fn answer_now(&self, engine: &mut Engine) -> Answer {
        self.answer(engine, &Cancel::default()).unwrap_or(Answer::Nothing)
    }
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

/// The outcome of a [`Task`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// Of [`Task::Reply`].
    Reply(Move),
    /// Of [`Task::Hint`].
    Hint(Advice),
    /// Of [`Task::Values`] and [`Task::Findings`].
    Values(Vec<(Move, Value)>),
    /// Of [`Task::Assess`].
    Assessed(Assessment),
    /// Of [`Task::Reaching`] and [`Task::Line`].
    Moves(Vec<Move>),
    /// Of [`Task::Explain`].
    Explained(Explanation),
    /// The game is over, or has no values.
    Nothing,
}

impl Answer {
    /// The moves of [`Answer::Moves`], or none.
    pub fn into_moves(self) -> Vec<Move> {
        if let Self::Moves(moves) = self { moves } else { Vec::new() }
    }

    /// The explanation of [`Answer::Explained`], or one that says nothing.
    pub fn into_explanation(self) -> Explanation {
        if let Self::Explained(explanation) = self { explanation } else { Explanation::default() }
    }
}

/// Every solver, with what each has learnt.
pub struct Engine {
    /// Connect Four's.
    pub solver: Solver<'static>,
    numerical: Numerical,
    minimax: Minimax,
}

impl Engine {
    /// An engine that has learnt nothing but `book`.
    pub fn new(resources: Resources, book: Book) -> Self {
        let mut solver = Solver::new(resources);
        solver.book = book;
        Self { solver, numerical: Numerical::default(), minimax: Minimax::default() }
    }

    fn analyst<'a>(&'a mut self, kind: EngineKind, cancel: &'a Cancel) -> Option<Analyst<'a>> {
        let oracle: &mut dyn Oracle = match kind {
            EngineKind::Minimax => &mut self.minimax,
            EngineKind::ConnectFour => &mut self.solver,
            EngineKind::Numerical => &mut self.numerical,
            EngineKind::AnySize | EngineKind::Ultimate | EngineKind::Recall => return None,
        };
        Some(Analyst { oracle, cancel })
    }
}

fn by_search(
    analyst: &mut Analyst,
    position: &Position,
    request: &EngineRequest,
    rng: &mut Rng,
) -> Result<Option<Answer>, Cancelled> {
    if position.status().is_over() {
        return Ok(None);
    }
    let advise = |(best, value)| {
        Answer::Hint(Advice { best, value: Some(value), reason: reasons::merit(position, best) })
    };
    Ok(match request.task {
        Task::Reply(level) => {
            let has_ladder = matches!(request.query, Query::Open(EngineKind::ConnectFour, _));
            let style = Style::of(if has_ladder { level } else { level.nearest_common() });
            opponent::choose(analyst, position, request.last_move, style, rng)?.map(Answer::Reply)
        }
        Task::Hint => opponent::perfect(analyst, position, rng)?.map(advise),
        Task::Values => Some(Answer::Values(analyst.move_values(position)?)),
        Task::Findings(known) => Some(Answer::Values(analyst.findings(position, known)?)),
        Task::Reaching(threshold) => {
            Some(Answer::Moves(analyst.moves_reaching(position, threshold)?))
        }
        Task::Assess => Some(Answer::Assessed(analyst.assess(position)?)),
        Task::Line(length) => {
            let value = analyst.value(position)?;
            Some(Answer::Moves(explanation::best_line(analyst, position, value, length)?))
        }
        Task::Explain(played) => {
            Some(Answer::Explained(explanation::explain(analyst, position, played)?))
        }
    })
}

fn from_memory(
    view: &View,
    seen: &[Sighting],
    request: &EngineRequest,
    rng: &mut Rng,
) -> Option<Answer> {
    match request.task {
        Task::Reply(level) => {
            Recall::new(view, seen, level, request.seed).choose(rng).map(Answer::Reply)
        }
        Task::Hint => {
            let recall = Recall::new(view, seen, Level::Perfect, request.seed);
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
        _ => None,
    }
}
