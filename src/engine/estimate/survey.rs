//! The value of each move within a budget: exact where it can be proven, and else an estimate.

use super::game::{self, DRAW, Game, WIN};
use super::tree::{self, Branch, Playouts};
use crate::engine::any_size::shape::win_at;
use crate::engine::connect_four::Bounds;
use crate::engine::{Cancel, Cancelled, Value};
use crate::games::{Move, Position};

/// Each round of proofs looks this many moves of each side further ahead.
const STEP: i32 = 2;

/// How much work a survey may do.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The nodes of the exact search.
    pub nodes: u64,
    /// The playouts for the moves that it leaves open.
    pub playouts: Playouts,
    /// Whether only the best move is wanted, so that one that is proven worse needs no more work.
    pub is_choosing: bool,
}

/// What is known of one move, for the player who makes it.
struct Candidate {
    played: Move,
    /// What its score is proven to be.
    bounds: Bounds,
    /// What playouts found, if its result was open.
    branch: Option<Branch>,
}

impl Candidate {
    fn is_open(&self) -> bool {
        let Bounds { lower, upper } = self.bounds;
        lower.signum() != upper.signum()
    }
}

/// Every legal move of one position.
pub struct Survey {
    candidates: Vec<Candidate>,
    free_cells: i32,
}

impl Survey {
    /// Looks at the unfinished `position`. `seed` decides the playouts and the order of the moves.
    pub fn new<G: Game>(
        game: &mut G,
        position: &Position,
        legal: Vec<Move>,
        effort: Effort,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let (state, free_cells) = (game.state(position), game::free_cells(game, position));
        let candidate = |played| {
            let (lower, upper) = match position.play(played).position.status().outcome() {
                Some(outcome) if outcome.winner.is_some() => {
                    (win_at(free_cells, 1), win_at(free_cells, 1))
                }
                Some(_) => (0, 0),
                None => (-win_at(free_cells, 2), win_at(free_cells, 3)),
            };
            Candidate { played, bounds: Bounds { lower, upper }, branch: None }
        };
        let mut survey =
            Self { candidates: legal.into_iter().map(candidate).collect(), free_cells };
        survey.prove(game, &state, effort, cancel)?;
        survey.estimate(game, &state, effort, seed, cancel)?;
        Ok(survey)
    }

    /// The score that some move is proven to reach.
    fn floor(&self) -> i32 {
        self.candidates.iter().map(|one| one.bounds.lower).max().unwrap_or(0)
    }

    /// Closes in on every move's score from both ends, so the quickest wins and losses are found first.
    fn prove<G: Game>(
        &mut self,
        game: &mut G,
        state: &G::State,
        effort: Effort,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        let limit = game.nodes() + effort.nodes;
        for seeks_loss in [true, false].into_iter().cycle() {
            let mut is_finished = true;
            for index in 0..self.candidates.len() {
                let floor = if effort.is_choosing { self.floor() } else { i32::MIN };
                let Candidate { played, bounds, .. } = &mut self.candidates[index];
                if bounds.upper <= bounds.lower.max(floor) {
                    continue;
                }
                let Some(budget) = limit.checked_sub(game.nodes()) else { return Ok(()) };
                let target = if seeks_loss { bounds.lower + STEP } else { bounds.upper + 1 - STEP };
                let target = target.clamp(bounds.lower + 1, bounds.upper);
                let (next, window) = (
                    game.play(state, game.code(*played)),
                    Bounds { lower: -target, upper: 1 - target },
                );
                match game.narrow(&next, window, budget, cancel)? {
                    found if found == window => return Ok(()),
                    found if found.upper == -target => bounds.lower = target,
                    _ => bounds.upper = target - 1,
                }
                is_finished = false;
            }
            if is_finished {
                break;
            }
        }
        Ok(())
    }

    /// Plays out the moves whose results are open.
    fn estimate<G: Game>(
        &mut self,
        game: &G,
        state: &G::State,
        effort: Effort,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        let can_win = self.floor() > 0;
        let open: Vec<_> = self.candidates.iter_mut().filter(|one| one.is_open()).collect();
        if open.is_empty() || (effort.is_choosing && can_win) {
            return Ok(());
        }
        let codes: Vec<u8> = open.iter().map(|one| game.code(one.played)).collect();
        let branches = tree::search(game, state, &codes, effort.playouts, seed, cancel)?;
        for (candidate, branch) in open.into_iter().zip(branches) {
            let bounds = &mut candidate.bounds;
            match branch.proven {
                Some(WIN) => bounds.lower = 1,
                Some(DRAW) => *bounds = Bounds { lower: 0, upper: 0 },
                Some(_) => bounds.upper = -1,
                None => candidate.branch = Some(branch),
            }
        }
        Ok(())
    }

    fn value(&self, candidate: &Candidate) -> Value {
        let mean = candidate.branch.map_or(0.5, |branch| branch.mean);
        match candidate.bounds {
            Bounds { lower, upper } if lower == upper => game::value_of(lower, self.free_cells),
            Bounds { lower: 1.., .. } => Value::ANY_WIN,
            Bounds { upper: ..0, .. } => Value::ANY_LOSS,
            Bounds { lower, upper } => {
                let (least, most) =
                    (if lower == 0 { 50 } else { 1 }, if upper == 0 { 50 } else { 99 });
                Value::estimate(10 * ((100.0 * mean + 0.5) as i16).clamp(least, most))
            }
        }
    }

    /// Each move with its value.
    pub fn values(&self) -> Vec<(Move, Value)> {
        self.candidates.iter().map(|one| (one.played, self.value(one))).collect()
    }

    /// Whether the best of the values is the position's own, with nothing left to prove.
    pub fn is_exact(&self) -> bool {
        let floor = self.floor();
        self.candidates.iter().all(|one| one.bounds.upper <= floor)
    }

    /// The move to play. A mean that rests on few playouts counts for less.
    pub fn choice(&self) -> Option<Move> {
        let merit = |candidate: &&Candidate| match candidate.branch {
            Some(Branch { mean, visits, .. }) => {
                let sure = (1e4 * (mean - 0.5 / ((visits + 1) as f32).sqrt())) as i32;
                (0, if candidate.bounds.lower == 0 { sure.max(5000) } else { sure })
            }
            None if candidate.bounds.lower > 0 => (1, candidate.bounds.lower),
            None if candidate.bounds.upper < 0 => (-1, candidate.bounds.lower),
            None => (0, if candidate.bounds.lower == 0 { 5000 } else { i32::MIN }),
        };
        self.candidates.iter().max_by_key(merit).map(|best| best.played)
    }
}
