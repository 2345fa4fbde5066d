//! The ways to type a cell.

use crate::games::{Attempt, Cell, Variant};
use crate::text::{self, Message, quoted};

/// The move that `line` spells in any of these ways, or why it spells none.
pub fn attempt(variant: Variant, line: &str) -> Result<Attempt, Message> {
    let line = &line.chars().map(as_ascii).collect::<String>();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    if word.eq_ignore_ascii_case("move") {
        return cell_from_zero(rest).ok_or_else(|| text::play_bad_cell(quoted(rest.trim())));
    }
    let attempt = variant.parse_attempt(line).or_else(|| cell_as_logged(line));
    attempt.ok_or_else(|| text::play_bad_line(quoted(line), variant.notation()))
}

/// The ASCII for what a Chinese, Japanese, Arabic or Hindi keyboard types in its place.
fn as_ascii(typed: char) -> char {
    let (first, ascii) = match typed {
        '！'..='～' => ('！', b'!'),
        '٠'..='٩' => ('٠', b'0'),
        '०'..='९' => ('०', b'0'),
        _ => return typed,
    };
    char::from(ascii + (u32::from(typed) - u32::from(first)) as u8)
}

/// Reads `ROW COL [DIGIT]`, counting from 0.
fn cell_from_zero(text: &str) -> Option<Attempt> {
    let mut words = text.split_whitespace();
    let cell = Cell::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let symbol = words.next().map(str::parse).transpose().ok()?;
    if words.next().is_some() {
        return None;
    }
    Some(Attempt { symbol, ..Attempt::at(cell) })
}

/// Reads `ROW,COL` as the log writes it, counting from 1, with a digit after `=` or a space.
fn cell_as_logged(text: &str) -> Option<Attempt> {
    let (row, rest) = text.split_once(',')?;
    let counted = cell_from_zero(&format!("{row} {}", rest.replace('=', " ")))?;
    let cell = Cell::new(counted.cell.row.checked_sub(1)?, counted.cell.col.checked_sub(1)?);
    Some(Attempt { cell, ..counted })
}
