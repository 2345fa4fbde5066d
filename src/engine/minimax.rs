//! Plain minimax through the rules. It serves any game as small as Tic-Tac-Toe.

use super::oracle::Oracle;
use super::{Cancel, Cancelled, Value};
use crate::games::Position;
use std::collections::HashMap;

/// The value of every position seen so far.
#[derive(Default)]
pub struct Minimax(HashMap<Position, Value>);

impl Oracle for Minimax {
    fn value(&mut self, position: &Position, cancel: &Cancel) -> Result<Value, Cancelled> {
        if let Some(&value) = self.0.get(position) {
            return Ok(value);
        }
        cancel.check()?;
        let mut best = Value::loss(0);
        for legal in position.view().legal {
            best = best.max(self.move_value(position, legal, cancel)?);
        }
        self.0.insert(position.clone(), best);
        Ok(best)
    }
}
