//! Splits a written list into its moves.

use super::{Context, row};
use crate::games::Cell;
use crate::store::StoreError;
use crate::text::{self, Message, quoted};

/// No game is this long, so a longer list is refused at one of these moves and need not be split further.
const MOST_MOVES: usize = 1 << 16;
/// How a record of a game may end.
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];
/// The last words of labels that introduce moves.
const MOVES_LABELS: [&str; 6] = ["moves", "played", "history", "sequence", "columns", "position"];

/// Moves as they were written.
#[derive(Default)]
pub struct MoveList {
    /// Each move.
    pub moves: Vec<String>,
    /// The same as the names of cells, if it is written as `ROW,COL` or `ROW,COL,DIGIT`.
    pub cells: Option<Vec<String>>,
    /// Whether it is a program's list, which may count from 0.
    pub is_bracketed: bool,
    /// What was left out.
    pub notices: Vec<Message>,
    is_numbered: bool,
}

impl MoveList {
    /// Splits `text`, which is known to be a list.
    pub fn split(text: &str) -> Result<Self, StoreError> {
        let is_gap = |character: char| character.is_whitespace() || ",;[]\"'".contains(character);
        let mut words: Vec<&str> =
            text.split(is_gap).filter(|word| !word.is_empty()).take(MOST_MOVES).collect();
        if words.iter().all(|word| word.ends_with(".0")) {
            words.iter_mut().for_each(|word| *word = &word[..word.len() - 2]);
        }
        let is_numbered = is_numbered(&words);
        if is_numbered {
            words = without_numbers(&words)?;
        }
        let mut moves: Vec<String> = words
            .iter()
            .flat_map(|word| without_dashes(word))
            .map(|name| name.trim_end_matches(['!', '?', '+', '#']).to_owned())
            .filter(|name| !name.is_empty())
            .take(MOST_MOVES)
            .collect();
        if let [word] = &moves[..]
            && !is_numbered
        {
            moves = run_together(word);
        }
        let cells = rows_and_columns(text, &moves);
        Ok(Self {
            moves,
            cells,
            is_bracketed: text.contains('['),
            notices: Vec::new(),
            is_numbered,
        })
    }

    /// The list in `text`, if that is what it holds.
    pub fn find(text: &str, context: Context) -> Option<Result<Self, StoreError>> {
        let mut notices = Vec::new();
        let mut lines = Vec::new();
        let written: Vec<_> = row::lines(text).take(super::MOST_LINES).map(Written::new).collect();
        let labelled = labelled_list(&written);
        let mut has_words = false;
        for line in written.iter().filter(|line| !line.rest.is_empty()) {
            if is_words(line.rest) {
                if !std::mem::replace(&mut has_words, true) {
                    notices.push(text::read_row_left_out(line.number));
                }
            } else if line.label.is_none() || labelled == Some(line.number) {
                lines.push(line.rest);
            } else {
                notices.push(text::read_row_left_out(line.number));
            }
        }
        if let [line] = &mut lines[..]
            && let Some((columns, score)) = solved_line(line)
        {
            notices.push(text::read_score_left_out(quoted(score)));
            *line = columns;
        }
        let list = match Self::split(&lines.join("\n")) {
            Ok(list) => Self { notices, ..list },
            Err(error) => return Some(Err(error)),
        };
        // Several cells on each of several lines are a table, and so is a line with an empty cell.
        let is_one_run = lines.len() == 1 || list.is_numbered || list.is_bracketed;
        let is_table = (!is_one_run && list.moves.len() != lines.len())
            || text.matches('[').count() > 1
            || lines.iter().any(|line| has_empty_cell(line));
        let known = list.moves.iter().filter(|name| is_move(name, context)).count();
        (!is_table && known * 2 > list.moves.len()).then_some(Ok(list))
    }
}

/// A line, apart from a label such as `Moves:`.
struct Written<'a> {
    number: usize,
    label: Option<&'a str>,
    rest: &'a str,
}

impl<'a> Written<'a> {
    fn new(line: row::Line<'a>) -> Self {
        let (label, rest) = match line.text.split_once([':', '=']) {
            Some((label, rest)) if is_label(label) && !rest.starts_with('/') => (Some(label), rest),
            _ => (None, line.text),
        };
        Self { number: line.number, label, rest: rest.trim() }
    }

    fn is_called_moves(&self) -> bool {
        let label = self.label.unwrap_or_default().to_ascii_lowercase();
        let label = label.trim_end_matches(|last: char| !last.is_alphabetic());
        MOVES_LABELS.iter().any(|name| label.ends_with(name)) || self.rest.starts_with("1. ")
    }
}

/// The number of the one line whose label introduces the list. Other labels give a level, a score
/// or a count, which are no moves.
fn labelled_list(lines: &[Written]) -> Option<usize> {
    let (labelled, bare): (Vec<_>, Vec<_>) = lines
        .iter()
        .filter(|line| !line.rest.is_empty() && !is_words(line.rest))
        .partition(|line| line.label.is_some());
    let is_long = |line: &Written| line.rest.len() > 2;
    let called = labelled.iter().filter(|line| line.is_called_moves());
    if let Some(line) = called.max_by_key(|line| line.rest.len()) {
        return (bare.is_empty() || is_long(line)).then_some(line.number);
    }
    let mut long = labelled.iter().filter(|line| is_long(line));
    long.next().filter(|_| bare.is_empty() && long.next().is_none()).map(|line| line.number)
}

/// The cells of `2,2 1,1` or `(2, 2) (1, 1)`, whose numbers are `moves`. They count from 0 if a row
/// or a column is 0.
fn rows_and_columns(text: &str, moves: &[String]) -> Option<Vec<String>> {
    let groups: Vec<&str> = if text.contains('(') {
        text.split('(')
            .skip(1)
            .filter_map(|rest| Some(rest.split_once(')')?.0))
            .take(MOST_MOVES)
            .collect()
    } else {
        let words = text.split(|gap: char| gap.is_whitespace() || gap == ';');
        words
            .map(|word| word.trim_end_matches(','))
            .filter(|word| word.contains(','))
            .take(MOST_MOVES)
            .collect()
    };
    let size = groups.first()?.split(',').count();
    let is_even = groups.iter().all(|group| group.split(',').count() == size);
    let is_cells = !text.starts_with('[') || text.contains('(');
    if !is_cells
        || !is_even
        || groups.len() * size != moves.len()
        || !(size == 2 || (size == 3 && groups.len() > 1))
    {
        return None;
    }
    let numbers: Vec<u8> = moves
        .iter()
        .map(|name| name.parse::<u8>().ok().filter(|&digit| digit < 10))
        .collect::<Option<_>>()?;
    let first = u8::from(!numbers.chunks(size).any(|group| group[..2].contains(&0)));
    let name = |group: &[u8]| {
        let cell = Cell::new(group[0] - first, group[1] - first);
        let digit = group.get(2).map_or(String::new(), |digit| format!("={digit}"));
        format!("{}{}{digit}", cell.column_name(), cell.counted().0)
    };
    Some(numbers.chunks(size).map(name).collect())
}

/// Whether `line` has a word that is no run of columns.
fn is_words(line: &str) -> bool {
    line.split(|character: char| !character.is_alphabetic()).any(|word| {
        word.chars().count() > 2 && word.chars().any(|letter| !"abcdefgABCDEFG".contains(letter))
    })
}

/// Whether `start` only introduces a list, as `Moves` does.
fn is_label(start: &str) -> bool {
    is_words(start) && !start.contains(char::is_numeric)
}

fn has_empty_cell(line: &str) -> bool {
    let is_blank = |word: &str| word.trim_matches([',', '"', '\'']) == ".";
    line.starts_with(',')
        || [",,", "..", "--"].iter().any(|cells| line.contains(cells))
        || line.split(' ').any(is_blank)
}

/// Whether `name` has the form of a move, legal or not.
fn is_move(name: &str, context: Context) -> bool {
    let cell = name.split('=').next().unwrap_or(name);
    let place = Cell::parse(cell).or_else(|| Cell::parse(&format!("{cell}1")));
    let is_in_reach = |place: Cell| context.games().any(|(_, form)| place.col < form.size.cols);
    matches!(name.as_bytes(), [b'0'..=b'9']) || place.is_some_and(is_in_reach)
}

/// The columns and the score of a line that a solver printed.
fn solved_line(line: &str) -> Option<(&str, &str)> {
    let (columns, score) = line.split_once(' ')?;
    let is_columns = columns.len() > 2 && columns.bytes().all(|byte| byte.is_ascii_digit());
    let is_score = score.parse::<i8>().is_ok_and(|score| (-21..=21).contains(&score));
    (is_columns && is_score).then_some((columns, score))
}

/// The number that `word` starts with, as in `2.` or `2)e1`, and the rest.
fn number(word: &str) -> Option<(usize, &str)> {
    let (digits, rest) = word.split_once(['.', ')', ':'])?;
    Some((digits.parse().ok()?, rest))
}

/// Whether the moves are numbered. In `4.4.5` and `4. 4. 5.` the dots only stand between them.
fn is_numbered(words: &[&str]) -> bool {
    let Some((_, rest)) = words.first().and_then(|word| number(word)) else { return false };
    if words.len() == 1 {
        return rest.starts_with(char::is_alphabetic);
    }
    !words.iter().all(|word| number(word).is_some_and(|(_, rest)| rest.is_empty()))
}

/// The moves of a numbered list. Every number but the last has as many as the first: one or two.
fn without_numbers<'a>(words: &[&'a str]) -> Result<Vec<&'a str>, StoreError> {
    let words = match words {
        [moves @ .., last] if RESULTS.contains(last) => moves,
        _ => words,
    };
    let mut moves = Vec::new();
    let mut turns = 0;
    let mut per_turn = 0;
    for (index, &word) in words.iter().enumerate() {
        // The full stop of a sentence may follow the last move.
        let is_last_move = index + 1 == words.len() && word.ends_with('.');
        match number(word).filter(|&(written, _)| !is_last_move || written == turns + 1) {
            Some((written, rest)) => {
                if turns == 1 {
                    per_turn = moves.len();
                }
                if written != turns + 1 || moves.len() != turns * per_turn || per_turn > 2 {
                    return Err(StoreError::new(text::read_bad_numbering(quoted(word))));
                }
                turns += 1;
                moves.extend(Some(rest).filter(|rest| !rest.is_empty()));
            }
            None => moves.push(word),
        }
    }
    let most = if turns > 1 { turns * per_turn } else { 2 };
    if let Some(extra) = moves.iter().skip(most).find(|word| word.contains(char::is_alphanumeric)) {
        return Err(StoreError::new(text::read_unnumbered_move(quoted(extra))));
    }
    Ok(moves)
}

/// The moves of `4-4-5` or `4.4.5`. A sign, as in `-1`, stays and is refused with its move.
fn without_dashes(word: &str) -> impl Iterator<Item = &str> {
    let is_signed = word.starts_with('-') && word[1..].starts_with(char::is_numeric);
    word.split(move |character| !is_signed && ".-/>→()".contains(character))
}

/// The moves of `4453`, `ddec` or `b2c1`.
fn run_together(word: &str) -> Vec<String> {
    let is_digits = word.bytes().all(|byte| byte.is_ascii_digit());
    if !is_digits && !word.starts_with(|first: char| first.is_ascii_alphanumeric()) {
        return vec![word.to_owned()];
    }
    let is_cells = word.starts_with(char::is_alphabetic);
    let mut moves: Vec<String> = Vec::new();
    for character in word.chars().take(MOST_MOVES) {
        match moves.last_mut() {
            Some(last) if is_cells && !character.is_alphabetic() => last.push(character),
            _ => moves.push(character.into()),
        }
    }
    moves
}
