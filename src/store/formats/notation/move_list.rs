//! Splits a written list into its moves.

use super::{Context, row};
use crate::games::Cell;
use crate::store::StoreError;
use crate::text::{self, Message, quoted};

/// No game is this long, so a longer list is refused at one of these moves and need not be split further.
const MOST_MOVES: usize = 1 << 16;
/// How a record of a game may end.
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// Moves as they were written.
#[derive(Default)]
pub struct MoveList {
    /// Each move.
    pub moves: Vec<String>,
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
        Ok(Self { moves, is_bracketed: text.contains('['), notices: Vec::new(), is_numbered })
    }

    /// The list in `text`, if that is what it holds.
    pub fn find(text: &str, context: Context) -> Option<Result<Self, StoreError>> {
        let mut notices = Vec::new();
        let mut lines = Vec::new();
        for line in row::lines(text).take(super::MOST_LINES) {
            let written = match line.text.split_once([':', '=']) {
                Some((label, rest)) if is_label(label) && !rest.starts_with('/') => rest,
                _ => line.text,
            };
            if !is_words(written) {
                lines.extend(Some(written.trim()).filter(|written| !written.is_empty()));
            } else if notices.is_empty() {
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
