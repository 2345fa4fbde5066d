//! Plain minimax through the rules. It serves any game as small as Tic-Tac-Toe.

use super::oracle::Oracle;
use super::{Cancel, Cancelled, Value};
use crate::games::{Game, View};
use std::collections::HashMap;

/// The value of every position seen so far.
#[derive(Default)]
pub struct Minimax(HashMap<View, Value>);

impl Oracle for Minimax {
    fn value(&mut self, game: &dyn Game, cancel: &Cancel) -> Result<Value, Cancelled> {
        let view = game.view();
        if let Some(&value) = self.0.get(&view) {
            return Ok(value);
        }
        cancel.check()?;
        let mut best = Value::loss(0);
        for &legal in &view.legal {
            best = best.max(self.move_value(game, legal, cancel)?);
        }
        self.0.insert(view, best);
        Ok(best)
    }
}
