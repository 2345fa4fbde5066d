//! A board as a program prints it: lists in brackets, flat or nested, or all its cells on one line.

use super::board::Block;
use super::row::{MOST_FIELDS, Row};
use super::{Context, drawing, marks, row, turn};
use crate::text;

/// No board has more cells.
const MOST_CELLS: usize = 256;
/// Round brackets are not among these, because a line may give its side in them.
const BRACKETS: [char; 4] = ['[', ']', '{', '}'];

/// The board in `text`, if that is a list of a board's shape.
pub fn find(text: &str, context: Context) -> Option<Block> {
    let names_side =
        |words: &&str| words.len() <= drawing::LONGEST_ROW && !turn::named_in(words).is_empty();
    let is_turn_line = |line: &&str| !line.contains(BRACKETS) && names_side(line);
    let cells = row::lines(text)
        .take(super::MOST_LINES)
        .map(|line| line.text)
        .filter(|line| !is_turn_line(line))
        .collect::<Vec<_>>()
        .join("\n");
    let groups = groups(&cells)?;
    let mut block = match &groups[..] {
        [] => one_line(cells.trim(), context),
        [items] => flat(items, context).or_else(|| drawn(&items.join("\n"), context)),
        _ => nested(&groups, context),
    }?;
    let outside =
        row::lines(text).flat_map(|line| line.text.split(BRACKETS)).take(super::MOST_LINES);
    block.words.extend(outside.filter(names_side).map(str::to_owned));
    Some(block)
}

/// The items of each innermost pair of brackets, unless there are too many for a board.
fn groups(text: &str) -> Option<Vec<Vec<&str>>> {
    let pairs = [('[', ']'), ('{', '}'), ('(', ')')];
    let Some(&(open, close)) = pairs.iter().find(|(open, _)| text.contains(*open)) else {
        return Some(Vec::new());
    };
    let inner = text.split(open).skip(1).filter_map(|part| Some(part.split_once(close)?.0));
    let groups: Vec<_> = inner.take(MOST_FIELDS).map(items).collect();
    (groups.len() < MOST_FIELDS).then_some(groups)
}

/// The items of one list, between commas or, as numpy prints them, between spaces.
fn items(list: &str) -> Vec<&str> {
    let items: &mut dyn Iterator<Item = &str> = if list.contains(',') {
        // A comma may follow the last item, unless an item can be nothing.
        let shorter = list.trim_end().strip_suffix(',');
        let is_full = |list: &&str| list.split(',').all(|item| !item.trim().is_empty());
        &mut shorter.filter(is_full).unwrap_or(list).split(',')
    } else if list.contains('\'') {
        &mut list.split('\'').skip(1).step_by(2)
    } else {
        &mut list.split_whitespace()
    };
    items.take(MOST_CELLS).map(|item| item.trim().trim_matches(['"', '\''])).collect()
}

fn block<'a>(rows: impl Iterator<Item = &'a [&'a str]>) -> Block {
    let rows = rows.zip(1..).map(|(items, number)| Row::new(number, &mut items.iter().copied()));
    Block { rows: rows.collect(), ..Block::default() }
}

fn flat(items: &[&str], context: Context) -> Option<Block> {
    // The number of cells does not tell a board's shape.
    if context.is_guessing() {
        return None;
    }
    let (_, form) = context.games().find(|(_, form)| form.size.area() == items.len())?;
    let block = block(items.chunks(form.size.cols.into()));
    let is_marks = block.cells().all(marks::is_mark);
    is_marks.then_some(block)
}

fn nested(groups: &[Vec<&str>], context: Context) -> Option<Block> {
    let fits = |block: &Block| context.games().any(|(_, form)| block.has_size(form.size));
    let by_rows = block(groups.iter().map(Vec::as_slice));
    if fits(&by_rows) {
        return Some(by_rows);
    }
    let height = groups[0].len();
    if groups.iter().any(|group| group.len() != height) {
        return None;
    }
    let rows: Vec<Vec<&str>> =
        (0..height).map(|row| groups.iter().map(|column| column[row]).collect()).collect();
    let mut by_columns = block(rows.iter().map(Vec::as_slice));
    by_columns.notices.push(text::read_by_columns());
    fits(&by_columns).then_some(by_columns)
}

fn drawn(text: &str, context: Context) -> Option<Block> {
    drawing::find(&row::lines(text).take(MOST_FIELDS).collect::<Vec<_>>(), context).ok()
}

/// `X.O/.X./...`, or the same with nothing between the rows.
fn one_line(line: &str, context: Context) -> Option<Block> {
    if line.contains('\n') {
        return None;
    } else if line.contains('/') {
        return drawn(&line.replace('/', "\n"), context);
    }
    // Columns from 1 are a move list.
    if line.chars().all(|part| "123456789,; ".contains(part)) {
        return None;
    }
    let cells = match line.contains([',', ' ']) {
        true => items(line),
        false => line.split("").filter(|cell| !cell.is_empty()).take(MOST_CELLS).collect(),
    };
    // A word may have as many letters as a board has cells.
    let is_cell = |cell: &str| !cell.contains(char::is_alphabetic) || "XORY".contains(cell);
    flat(&cells, context).filter(|block| block.cells().all(is_cell))
}
