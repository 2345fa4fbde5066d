//! The ways to type a cell.

use crate::games::{Attempt, Cell};

/// Reads `ROW COL [DIGIT]`, counting from 0.
pub fn cell_from_zero(text: &str) -> Option<Attempt> {
    let mut words = text.split_whitespace();
    let cell = Cell::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let symbol = words.next().map(str::parse).transpose().ok()?;
    if words.next().is_some() {
        return None;
    }
    Some(Attempt { symbol, ..Attempt::at(cell) })
}

/// Reads `ROW,COL` as the log writes it, counting from 1, with a digit after `=` or a space.
pub fn cell_as_logged(text: &str) -> Option<Attempt> {
    let (row, rest) = text.split_once(',')?;
    let counted = cell_from_zero(&format!("{row} {}", rest.replace('=', " ")))?;
    let cell = Cell::new(counted.cell.row.checked_sub(1)?, counted.cell.col.checked_sub(1)?);
    Some(Attempt { cell, ..counted })
}
