//! Exact answers about a position of two players with nothing hidden.

use super::{Cancel, Cancelled, Value};
use crate::games::{Game, Move, Player, Status};
use serde::{Deserialize, Serialize};

/// Solves one game's unfinished positions, for the player to move.
pub trait Oracle {
    /// The exact value.
    fn value(&mut self, game: &dyn Game, cancel: &Cancel) -> Result<Value, Cancelled>;

    /// Whether the value is at least `threshold`. That may be much quicker to find than the value.
    fn reaches(
        &mut self,
        game: &dyn Game,
        threshold: Value,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        Ok(self.value(game, cancel)? >= threshold)
    }

    /// The exact value of `played`.
    fn move_value(
        &mut self,
        game: &dyn Game,
        played: Move,
        cancel: &Cancel,
    ) -> Result<Value, Cancelled> {
        let next = game.play(played).game;
        final_value(game.status().to_move(), next.status())
            .map_or_else(|| Ok(self.value(&*next, cancel)?.of_move_here()), Ok)
    }
}

/// The value of a move by `mover`, if it ended the game with `status`.
pub fn final_value(mover: Option<Player>, status: Status) -> Option<Value> {
    match status {
        Status::Playing(_) => None,
        Status::Won(winner) if Some(winner) == mover => Some(Value::win(1)),
        Status::Won(_) => Some(Value::loss(1)),
        Status::Draw => Some(Value::DRAW),
    }
}

/// A position's value, and every move that keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// For the player to move.
    pub value: Value,
    /// The moves that win soonest, or draw, or lose latest.
    pub best: Vec<Move>,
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
    pub fn value(&mut self, game: &dyn Game) -> Result<Value, Cancelled> {
        self.oracle.value(game, self.cancel)
    }

    /// Whether `played` is worth at least `threshold`.
    pub fn move_reaches(
        &mut self,
        game: &dyn Game,
        played: Move,
        threshold: Value,
    ) -> Result<bool, Cancelled> {
        let next = game.play(played).game;
        match final_value(game.status().to_move(), next.status()) {
            Some(value) => Ok(value >= threshold),
            None => Ok(!self.oracle.reaches(&*next, threshold.refutation(), self.cancel)?),
        }
    }

    /// Every legal move that is worth at least `threshold`.
    pub fn moves_reaching(
        &mut self,
        game: &dyn Game,
        threshold: Value,
    ) -> Result<Vec<Move>, Cancelled> {
        let test = |legal: Move| {
            self.move_reaches(game, legal, threshold)
                .map(|reaches| reaches.then_some(legal))
                .transpose()
        };
        game.view().legal.into_iter().filter_map(test).collect()
    }

    /// Every legal move with its value.
    pub fn move_values(&mut self, game: &dyn Game) -> Result<Vec<(Move, Value)>, Cancelled> {
        let rate = |legal: Move| Ok((legal, self.oracle.move_value(game, legal, self.cancel)?));
        game.view().legal.into_iter().map(rate).collect()
    }

    /// The value and the best moves.
    pub fn assess(&mut self, game: &dyn Game) -> Result<Assessment, Cancelled> {
        let value = self.value(game)?;
        Ok(Assessment { value, best: self.moves_reaching(game, value)? })
    }
}
