//! A history as written moves.

use super::Session;
use crate::games::{Move, Player, Refusal, Variant};

/// The first written move that could not be made.
#[derive(Clone, Debug, PartialEq)]
pub struct ReplayError {
    /// Its place in the list, from 1.
    pub number: usize,
    /// What was written.
    pub name: String,
    /// Why it is no move.
    pub cause: ReplayCause,
    /// Whether it is among those that had been taken back.
    pub was_reversed: bool,
}

/// Why a written move could not be made.
#[derive(Clone, Debug, PartialEq)]
pub enum ReplayCause {
    /// It is not how this game's moves are written.
    Unreadable(Variant),
    /// The rules refuse it.
    Refused(Refusal),
}

impl Session {
    /// Makes the written moves for whoever's turn it is.
    pub fn replay<'a>(
        &mut self,
        moves: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), ReplayError> {
        for (name, number) in moves.into_iter().zip(1..) {
            let accepted = self.read_move(name).map_err(|cause| ReplayError {
                number,
                name: name.to_owned(),
                cause,
                was_reversed: false,
            })?;
            self.play(self.status().to_move().unwrap_or(Player::First), accepted);
        }
        Ok(())
    }

    /// Makes moves that are known to be legal, for whoever's turn it is.
    pub fn make_moves(&mut self, moves: impl IntoIterator<Item = Move>) {
        for played in moves {
            self.play(self.status().to_move().expect("a legal move has a mover"), played);
        }
    }

    /// Rebuilds a saved history: the moves that stand, and those that had been taken back.
    pub fn restore<'a>(
        &mut self,
        moves: impl IntoIterator<Item = &'a str>,
        reversed: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), ReplayError> {
        self.replay(moves)?;
        let mut reversed = reversed.into_iter().peekable();
        if reversed.peek().is_some() {
            self.settle();
            let mut further = self.clone();
            further
                .replay(reversed)
                .map_err(|error| ReplayError { was_reversed: true, ..error })?;
            self.adopt_redo(further);
            self.mark_assisted();
        }
        Ok(())
    }

    /// The names of the moves that stand.
    pub fn move_names(&self) -> Vec<String> {
        self.names().take(self.moves_made()).collect()
    }

    /// The names of the moves that have been taken back.
    pub fn reversed_names(&self) -> Vec<String> {
        self.names().skip(self.moves_made()).collect()
    }

    fn names(&self) -> impl Iterator<Item = String> {
        self.moves().map(|(_, played)| self.variant().move_name(played))
    }

    fn read_move(&self, name: &str) -> Result<Move, ReplayCause> {
        let attempt = self
            .variant()
            .parse_attempt(name)
            .ok_or_else(|| ReplayCause::Unreadable(self.variant()))?;
        self.position().check(attempt).map_err(ReplayCause::Refused)
    }
}
