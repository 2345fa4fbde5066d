//! The engine for Connect Four's other boards and for Ultimate. `docs/variants.md` says how it works.
//!
//! Each request starts with an empty table and has a budget in nodes, so its answer depends on nothing else.

mod columns;
pub mod game;
mod survey;
#[cfg(test)]
mod tests;
mod tree;

use super::any_size::{self, prover::Prover};
use super::explanation::{self, Guide};
use super::oracle::{Analyst, Oracle};
use super::style::Style;
use super::ultimate::Ultimate;
use super::{
    Advice, Answer, Assessment, Cancel, Cancelled, EngineRequest, Level, Task, Value, opponent,
    reasons,
};
use crate::games::connect_four::ConnectFour;
use crate::games::{Move, Position, Size, Variant};
use crate::rng::Rng;
use game::{Exact, Game};
use survey::{Effort, Survey};
use tree::Playouts;

/// The most memory for one request's table.
const TABLE_BYTES: usize = 16 << 20;
/// The nodes for finding the line of a value that has been proven.
const LINE_NODES: u64 = 400_000;
/// The work behind values, hints and reviews, which therefore agree with each other.
const ANALYSIS: Effort = Effort {
    nodes: 150_000,
    playouts: Playouts { even: 12_000, chosen: 18_000 },
    is_choosing: false,
};

/// Whether Connect Four on a board of `size` is solved at once, from any position.
fn is_solved(size: Size) -> bool {
    size.area() <= 30 || size.cols == 4
}

/// Whether some positions of `variant` get only estimates, so that its top level is not perfect.
pub fn is_estimated(variant: &Variant) -> bool {
    match variant {
        Variant::ConnectFour(rules) => *rules != ConnectFour::STANDARD && !is_solved(rules.size()),
        other => matches!(other, Variant::Ultimate(_)),
    }
}

/// The work behind `level`'s move, unless it plays by how far it sees, as on the usual board.
fn effort_of(level: Level, is_ultimate: bool) -> Option<Effort> {
    let (nodes, chosen) = match (level, is_ultimate) {
        (Level::Perfect, true) => (200_000, 80_000),
        (Level::Perfect, false) => (100_000, 40_000),
        (Level::Hard, true) => (0, 1000),
        (Level::Hard, false) => (0, 250),
        (Level::Medium, true) => (0, 100),
        (Level::Easy, true) => (0, 12),
        _ => return None,
    };
    Some(Effort { nodes, playouts: Playouts { even: 0, chosen }, is_choosing: true })
}

/// A game's exact search and its estimates, whichever game it is.
trait Thinker {
    fn survey(
        &mut self,
        position: &Position,
        legal: Vec<Move>,
        effort: Effort,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Survey, Cancelled>;
    /// An oracle that gives up after `budget` nodes.
    fn exact(&mut self, budget: u64) -> Box<dyn Oracle + '_>;
}

impl<G: Game> Thinker for G {
    fn survey(
        &mut self,
        position: &Position,
        legal: Vec<Move>,
        effort: Effort,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Survey, Cancelled> {
        Survey::new(self, position, legal, effort, seed, cancel)
    }

    fn exact(&mut self, budget: u64) -> Box<dyn Oracle + '_> {
        Box::new(Exact { limit: self.nodes().saturating_add(budget), game: self })
    }
}

fn thinker_for(position: &Position) -> Box<dyn Thinker> {
    let size = position.view().board.size();
    match position {
        Position::Ultimate(_) => Box::new(Ultimate::new(TABLE_BYTES)),
        _ if any_size::is_narrow(size) => Box::new(Prover::<u64>::new(size, TABLE_BYTES)),
        _ => Box::new(Prover::<u128>::new(size, TABLE_BYTES)),
    }
}

/// Answers `request`, whose `position` is of Connect Four or of Ultimate.
pub(super) fn answer(
    position: &Position,
    request: &EngineRequest,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Result<Option<Answer>, Cancelled> {
    let (size, is_ultimate) =
        (position.view().board.size(), matches!(position, Position::Ultimate(_)));
    let mut thinker = thinker_for(position);
    if is_solved(size) || position.status().is_over() {
        return super::by_search(
            &mut Analyst { oracle: &mut *thinker.exact(u64::MAX), cancel },
            position,
            request,
            rng,
        );
    }
    let mut estimator = Estimator { thinker: &mut *thinker, cancel };
    Ok(match request.task {
        Task::Reply(level) => {
            let level = level.nearest_common();
            match effort_of(level, is_ultimate) {
                Some(effort) => {
                    let mut legal = position.view().legal;
                    rng.shuffle(&mut legal);
                    thinker.survey(position, legal, effort, rng.next_u64(), cancel)?.choice()
                }
                None => {
                    let analyst = &mut Analyst { oracle: &mut *thinker.exact(u64::MAX), cancel };
                    opponent::choose(analyst, position, request.last_move, Style::of(level), rng)?
                }
            }
            .map(Answer::Reply)
        }
        Task::Hint => estimator.best(position)?.map(|(best, value)| {
            Answer::Hint(Advice {
                best,
                value: Some(value),
                reason: reasons::merit(position, best),
            })
        }),
        Task::Values => Some(Answer::Values(estimator.survey(position)?.values())),
        Task::Findings(known) => {
            let values = estimator.survey(position)?.values();
            Some(Answer::Values(values.repeat(2).into_iter().skip(known).collect()))
        }
        Task::Reaching(threshold) => {
            Some(Answer::Moves(reaching(&estimator.survey(position)?.values(), threshold)))
        }
        Task::Assess => Some(Answer::Assessed(estimator.assess(position)?)),
        Task::Line(length) => Some(Answer::Moves(estimator.likely_line(position, length)?)),
        Task::Explain(played) => {
            let Assessment { value, best, estimates, .. } = estimator.assess(position)?;
            let after = estimates
                .iter()
                .find(|(legal, _)| *legal == played)
                .map_or(value, |&(_, after)| after);
            let guide = &mut Explainer { estimator, best };
            Some(Answer::Explained(explanation::explain_values(
                guide, position, played, value, after,
            )?))
        }
    })
}

fn reaching(values: &[(Move, Value)], threshold: Value) -> Vec<Move> {
    values.iter().filter(|(_, value)| *value >= threshold).map(|(legal, _)| *legal).collect()
}

/// Analyses positions that may be too large to solve.
struct Estimator<'a> {
    thinker: &'a mut dyn Thinker,
    cancel: &'a Cancel,
}

impl Estimator<'_> {
    /// Its seed is fixed, so a position has the same values in every game.
    fn survey(&mut self, position: &Position) -> Result<Survey, Cancelled> {
        self.thinker.survey(position, position.view().legal, ANALYSIS, 0, self.cancel)
    }

    fn assess(&mut self, position: &Position) -> Result<Assessment, Cancelled> {
        let survey = self.survey(position)?;
        let estimates = survey.values();
        let value = estimates.iter().map(|(_, value)| *value).max().unwrap_or(Value::DRAW);
        Ok(Assessment {
            value,
            best: reaching(&estimates, value),
            estimates,
            is_exact: survey.is_exact(),
        })
    }

    /// Of the moves with the best value, the one nearest the middle.
    fn best(&mut self, position: &Position) -> Result<Option<(Move, Value)>, Cancelled> {
        let Assessment { value, best, .. } = self.assess(position)?;
        Ok(super::nearest_the_middle(&best, position.view().board.size()).map(|best| (best, value)))
    }

    /// Up to `length` plies of the moves that look best.
    fn likely_line(&mut self, start: &Position, length: usize) -> Result<Vec<Move>, Cancelled> {
        let (mut position, mut line) = (start.clone(), Vec::new());
        while line.len() < length
            && !position.status().is_over()
            && let Some((best, _)) = self.best(&position)?
        {
            line.push(best);
            position = position.play(best).position;
        }
        Ok(line)
    }
}

/// What explains a move, given the `best` moves of its position.
struct Explainer<'a> {
    estimator: Estimator<'a>,
    best: Vec<Move>,
}

impl Guide for Explainer<'_> {
    /// A line to the end is given only where it is proven.
    fn line(
        &mut self,
        start: &Position,
        value: Value,
        length: usize,
    ) -> Result<Vec<Move>, Cancelled> {
        let Estimator { thinker, cancel } = &mut self.estimator;
        if value.has_distance() {
            let analyst = &mut Analyst { oracle: &mut *thinker.exact(LINE_NODES), cancel };
            if let Ok(line) = explanation::best_line(analyst, start, value, length) {
                return Ok(line);
            }
        }
        self.estimator.likely_line(start, 1)
    }

    fn is_best(&mut self, _: &Position, played: Move, _: Value) -> Result<bool, Cancelled> {
        Ok(self.best.contains(&played))
    }
}
