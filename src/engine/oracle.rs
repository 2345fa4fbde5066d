//! Exact answers about a position of two players with nothing hidden.

use super::{Cancel, Cancelled, Value};
use crate::games::{Move, Player, Position, Size, Status};
use serde::{Deserialize, Serialize};

/// A solver that has expanded this many positions has taken long enough to show what it has found.
const NODES_BETWEEN_FINDINGS: u64 = 100_000;

/// Solves one game's unfinished positions, for the player to move.
pub trait Oracle {
    /// The exact value.
    fn value(&mut self, position: &Position, cancel: &Cancel) -> Result<Value, Cancelled>;

    /// Whether the value is at least `threshold`. That may be much quicker to find than the value.
    fn reaches(
        &mut self,
        position: &Position,
        threshold: Value,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        Ok(self.value(position, cancel)? >= threshold)
    }

    /// How many positions it has expanded, if it counts them.
    fn nodes(&self) -> u64 {
        0
    }

    /// The exact value of `played`.
    fn move_value(
        &mut self,
        position: &Position,
        played: Move,
        cancel: &Cancel,
    ) -> Result<Value, Cancelled> {
        let next = position.play(played).position;
        final_value(position.status().to_move(), next.status())
            .map_or_else(|| Ok(self.value(&next, cancel)?.of_move_here()), Ok)
    }
}

/// The value of a move by `mover`, if it ended the game with `status`.
pub fn final_value(mover: Option<Player>, status: Status) -> Option<Value> {
    Some(match status.outcome()?.winner {
        None => Value::DRAW,
        winner if winner == mover => Value::win(1),
        Some(_) => Value::loss(1),
    })
}

/// Of `moves` on a board of `size`, the one nearest the middle.
pub fn nearest_the_middle(moves: &[Move], size: Size) -> Option<Move> {
    let from_middle =
        |one: &Move| (one.cell.col.abs_diff(size.cols / 2), one.cell.row.abs_diff(size.rows / 2));
    moves.iter().copied().min_by_key(from_middle)
}

/// A position's value, and every move that keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// For the player to move.
    pub value: Value,
    /// The moves that win soonest, or draw, or lose latest.
    pub best: Vec<Move>,
    /// Whether it is proven that `value` is the position's own and that no move is better.
    pub is_exact: bool,
    /// Each move's value, from an engine that may estimate. Estimates compare fairly only within one search.
    pub estimates: Vec<(Move, Value)>,
}

/// An oracle, asked about the moves of an unfinished position.
pub struct Analyst<'a> {
    /// Who knows.
    pub oracle: &'a mut dyn Oracle,
    /// Stops it.
    pub cancel: &'a Cancel,
}

impl Analyst<'_> {
    /// The value for the player to move.
    pub fn value(&mut self, position: &Position) -> Result<Value, Cancelled> {
        self.oracle.value(position, self.cancel)
    }

    /// Whether `played` is worth at least `threshold`.
    pub fn move_reaches(
        &mut self,
        position: &Position,
        played: Move,
        threshold: Value,
    ) -> Result<bool, Cancelled> {
        let next = position.play(played).position;
        match final_value(position.status().to_move(), next.status()) {
            Some(value) => Ok(value >= threshold),
            None => Ok(!self.oracle.reaches(&next, threshold.refutation(), self.cancel)?),
        }
    }

    /// Every legal move that is worth at least `threshold`.
    pub fn moves_reaching(
        &mut self,
        position: &Position,
        threshold: Value,
    ) -> Result<Vec<Move>, Cancelled> {
        let mut reaching = Vec::new();
        for legal in position.view().legal {
            if self.move_reaches(position, legal, threshold)? {
                reaching.push(legal);
            }
        }
        Ok(reaching)
    }

    /// Every legal move with its value.
    pub fn move_values(&mut self, position: &Position) -> Result<Vec<(Move, Value)>, Cancelled> {
        let rate = |legal: Move| Ok((legal, self.oracle.move_value(position, legal, self.cancel)?));
        position.view().legal.into_iter().map(rate).collect()
    }

    /// The values of the moves, a few at a time. There are two findings for each legal move: first
    /// every move's result, and then every move's exact value. These are the next after `known`.
    ///
    /// How many come at once depends on what the oracle has learnt, but the findings do not.
    pub fn findings(
        &mut self,
        position: &Position,
        known: usize,
    ) -> Result<Vec<(Move, Value)>, Cancelled> {
        let legal = position.view().legal;
        let enough = self.oracle.nodes() + NODES_BETWEEN_FINDINGS;
        let mut found = Vec::new();
        for step in known..2 * legal.len() {
            let played = legal[step % legal.len()];
            match self.finding(position, played, step >= legal.len()) {
                Ok(value) => found.push((played, value)),
                // A browser pauses its searches, and should see what has been found meanwhile.
                Err(Cancelled) if !found.is_empty() => break,
                Err(Cancelled) => return Err(Cancelled),
            }
            if self.oracle.nodes() >= enough {
                break;
            }
        }
        Ok(found)
    }

    fn finding(
        &mut self,
        position: &Position,
        played: Move,
        is_exact: bool,
    ) -> Result<Value, Cancelled> {
        Ok(if is_exact {
            self.oracle.move_value(position, played, self.cancel)?
        } else if !self.move_reaches(position, played, Value::DRAW)? {
            Value::ANY_LOSS
        } else if self.move_reaches(position, played, Value::ANY_WIN)? {
            Value::ANY_WIN
        } else {
            Value::DRAW
        })
    }

    /// The value and the best moves.
    pub fn assess(&mut self, position: &Position) -> Result<Assessment, Cancelled> {
        let value = self.value(position)?;
        let best = self.moves_reaching(position, value)?;
        Ok(Assessment { value, best, is_exact: true, estimates: Vec::new() })
    }
}
