//! Finds a grid among borders, headers, row numbers and words. It must have just a board's rows.

use super::board::Block;
use super::row::{DELIMITERS, Line, Row, is_count};
use super::{Context, marks};
use crate::games::Size;
use crate::store::StoreError;
use crate::text;

/// A longer line, in bytes, is no row of a drawing.
pub const LONGEST_ROW: usize = 400;
/// The most fields that borders and a row's number add to it.
const MOST_EXTRA: usize = 3;
const BARS: [char; 6] = ['|', '│', '┃', '║', '¦', '┆'];
/// How a remark after a row may start, besides with a word.
const POINTERS: [&str; 7] = ["<-", "<=", "<<", "←", "⬅", "👈", "//"];

/// What stands between two cells.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    Delimiter(u8),
    Bar,
    Space,
    Nothing,
}

/// The grid in `lines`. Without one, the error says what is wrong with the rows that come closest.
pub fn find(lines: &[Line], context: Context) -> Result<Block, Option<StoreError>> {
    find_where(lines, context, &|_| true)
}

/// The same, passing over any grid but one that `is_wanted`.
pub fn find_where(
    lines: &[Line],
    context: Context,
    is_wanted: &dyn Fn(&Block) -> bool,
) -> Result<Block, Option<StoreError>> {
    let mut closest = (1, None);
    let gaps =
        DELIMITERS.map(Gap::Delimiter).into_iter().chain([Gap::Bar, Gap::Space, Gap::Nothing]);
    for gap in gaps {
        let rows: Vec<Option<Row>> = lines.iter().map(|&line| split(line, gap)).collect();
        let remarked: Vec<_> = lines.iter().map(|&line| split_at_remark(line, gap)).collect();
        for (game, form) in context.games() {
            if context.is_guessing() && usize::from(form.size.rows) > lines.len() {
                continue;
            }
            let width = usize::from(form.size.cols);
            let remarked: Vec<_> = remarked
                .iter()
                .map(|found| found.as_ref().filter(|found| found.has_cells(width)))
                .collect();
            let has_remarks = remarked.iter().any(Option::is_some);
            // A line of dashes is a rule in one drawing and a row of empty cells in another. Marks
            // before a remark are a row, unless the board is whole without them.
            let readings = [(true, true), (true, false), (false, true), (false, false)];
            for &(remarked_are_rows, dashes_are_cells) in
                &readings[if has_remarks { 0 } else { 2 }..]
            {
                let mut rows: Vec<Option<&Row>> = rows.iter().map(Option::as_ref).collect();
                for (row, found) in rows.iter_mut().zip(&remarked) {
                    if let Some(found) = found.filter(|_| remarked_are_rows) {
                        *row = Some(&found.row);
                    }
                }
                let mut block = gather(lines, &rows, form.size, dashes_are_cells);
                for found in remarked.iter().flatten() {
                    note_remark(&mut block, found);
                }
                block.is_csv = matches!(gap, Gap::Delimiter(_));
                let widths = block.rows.iter().map(|row| row.fields.len());
                let fitting =
                    widths.filter(|found| (width..=width + MOST_EXTRA).contains(found)).count();
                if game.standard.moves_are_columns() {
                    drop_spare_rows(&mut block, form.size);
                }
                match fit(&mut block.rows, form.size, gap) {
                    Ok(()) if is_wanted(&block) => return Ok(block),
                    Err(error) if fitting > closest.0 => closest = (fitting, Some(error)),
                    Ok(()) | Err(_) => {}
                }
            }
        }
    }
    Err(closest.1.filter(|_| !marks::has_hidden_cards(lines)))
}

/// A line that starts with marks and goes on with words.
struct Remarked<'a> {
    row: Row,
    remark: &'a str,
    has_pointer: bool,
}

impl Remarked<'_> {
    /// Whether the marks are a whole row. In `X, O, Alice` the word stands in a cell.
    fn has_cells(&self, width: usize) -> bool {
        let fields = &self.row.fields;
        (width..=width + MOST_EXTRA).contains(&fields.len())
            && fields.iter().all(|field| marks::is_mark(field))
            && (self.has_pointer || fields.len() > width || !fields[width - 1].is_empty())
    }
}

fn split_at_remark(line: Line<'_>, gap: Gap) -> Option<Remarked<'_>> {
    if line.text.len() > LONGEST_ROW {
        return None;
    }
    let is_word = |rest: &str| {
        let word = rest.split(|part: char| part.is_whitespace() || ",;|".contains(part)).next();
        let word = word.unwrap_or_default().to_ascii_uppercase();
        let letters = word.chars().filter(|letter| letter.is_alphabetic()).count();
        !marks::is_mark(&word) && letters > 1 && has_other_letters(&word)
    };
    let starts = line.text.match_indices([' ', '\t']).map(|(index, _)| index + 1);
    let pointer = POINTERS.iter().filter_map(|pointer| line.text.find(pointer)).min();
    let start =
        starts.filter(|&start| is_word(&line.text[start..])).take(1).chain(pointer).min()?;
    let (cells, remark) = line.text.split_at(start);
    let row = split(Line { text: cells.trim_end_matches(' '), ..line }, gap)?;
    let has_pointer = pointer == Some(start);
    // With nothing between the cells, a title's first word could pass for a row.
    let is_title = gap == Gap::Nothing
        && !has_pointer
        && (has_other_letters(cells) || cells.contains(['"', '\'']));
    (!is_title).then_some(Remarked { row, remark, has_pointer })
}

/// Whether `text` has letters besides those of the usual pieces.
pub fn has_other_letters(text: &str) -> bool {
    text.contains(|letter: char| letter.is_alphabetic() && !"XORYxory".contains(letter))
}

/// Says what became of a line with a remark.
fn note_remark(block: &mut Block, found: &Remarked) {
    let number = found.row.number;
    if block.rows.iter().any(|row| row.number == number) {
        block.words.push(found.remark.to_owned());
        block.notices.push(text::read_remark_left_out(number));
    } else {
        block.notices.push(text::read_row_left_out(number));
    }
}

/// The fields of `line`, unless it is words.
fn split(line: Line, gap: Gap) -> Option<Row> {
    if line.text.len() > LONGEST_ROW {
        return None;
    }
    let unframed = || line.text.replace(BARS, " ").replace(['[', ']', '(', ')', '`'], " ");
    let row = match gap {
        Gap::Delimiter(delimiter) if line.text.as_bytes().contains(&delimiter) => {
            Row::delimited(line, delimiter)
        }
        Gap::Delimiter(_) => Row::new(line.number, &mut [line.text].into_iter()),
        Gap::Bar => {
            // Two bars around several cells are only a frame.
            let parts: Vec<&str> = line.text.split(BARS).map(str::trim).collect();
            if matches!(parts[..], [_, inside, ""] if inside.chars().count() > 2 && inside.trim_matches('_').len() > 1)
            {
                return None;
            }
            // Brackets around only some cells mark a winning line, as `parlor show` prints it.
            let outside = line.text.split('[').map(|part| part.rsplit(']').next().unwrap_or(part));
            if line.text.contains('[') && outside.flat_map(str::split_whitespace).count() > 1 {
                return None;
            }
            let text = line.text.replace("] [", "|").replace("][", "|").replace(['[', ']'], "|");
            Row::new(line.number, &mut text.split(BARS).map(|field| field.trim().trim_matches('_')))
        }
        // Chat programs copy an emoji as its name, such as `:red_circle:`.
        Gap::Space => {
            let text = unframed().replace("_circle:", " ").replace(':', " ");
            Row::new(line.number, &mut text.split_whitespace())
        }
        Gap::Nothing => {
            let text = unframed();
            let is_spaced = text.split_whitespace().count() > MOST_EXTRA;
            if is_spaced || text.contains([',', ';']) {
                return None;
            }
            let mut characters = text.split("").filter(|part| !part.trim().is_empty());
            let row = Row::new(line.number, &mut characters);
            let letters = distinct(row.filled().filter(|mark| mark.contains(char::is_alphabetic)));
            return (letters <= 3).then_some(row);
        }
    };
    let is_word = |field: &String| {
        !marks::is_mark(field) && field.chars().filter(|letter| letter.is_alphabetic()).count() > 1
    };
    let words = row.fields.iter().filter(|field| is_word(field)).count();
    let has_stray_word =
        gap != Gap::Space && words * 2 < row.fields.len() && !is_word(&row.fields[0]);
    (words == 0 || has_stray_word).then_some(row)
}

fn distinct<'a>(marks: impl Iterator<Item = &'a String>) -> usize {
    let mut seen = Vec::new();
    for mark in marks {
        if !seen.contains(&mark) {
            seen.push(mark);
        }
    }
    seen.len()
}

/// Whether `line` is only a border or a line between rows.
fn is_rule(line: &str) -> bool {
    let is_stroke = |part: char| "-=_+~‾¯".contains(part) || ('─'..='╿').contains(&part);
    line.chars().all(|part| is_stroke(part) || " |:/\\".contains(part))
        && line.chars().any(|part| is_stroke(part) && !BARS.contains(&part))
}

/// Every row that could be part of a board of `size`, and the words around them.
fn gather(lines: &[Line], rows: &[Option<&Row>], size: Size, dashes_are_cells: bool) -> Block {
    let width = usize::from(size.cols);
    let mut block = Block::default();
    for (line, &row) in lines.iter().zip(rows) {
        match row {
            Some(row)
                if row.fields.len() == 1 && block.rows.is_empty() && row.letter().is_some() =>
            {
                block.letter = row.letter();
            }
            Some(row) if is_rule(line.text) => {
                let is_cells = row.fields.iter().all(|field| marks::is_mark(field))
                    && (width..=width + 2).contains(&row.fields.len());
                if dashes_are_cells && is_cells {
                    block.rows.push(row.clone());
                }
            }
            // A date has too many different characters for a row.
            Some(row) if row.fields.len() > 1 && distinct(row.filled()) <= width.min(3) + 2 => {
                block.rows.push(row.clone());
            }
            Some(row) if row.is_header(width) => block.rows.push(row.clone()),
            _ if line.text.len() <= LONGEST_ROW => block.words.push(line.text.to_owned()),
            _ => {}
        }
    }
    // Digits that count may be a row of the board, so a header is only what the board can spare.
    let wanted = usize::from(size.rows);
    if block.rows.len() > wanted && block.rows[0].is_header(width) {
        block.rows.remove(0);
    }
    if block.rows.len() > wanted {
        block.rows.pop_if(|row| row.is_header(width));
    }
    block
}

/// Drops the blank rows that a spreadsheet left around a board whose pieces fall.
fn drop_spare_rows(block: &mut Block, size: Size) {
    let (rows, wanted) = (&mut block.rows, usize::from(size.rows));
    let found = rows.len();
    while rows.len() > wanted && rows.pop_if(|row| row.is_empty()).is_some() {}
    let leading = rows.iter().take_while(|row| row.is_empty()).count();
    rows.drain(..leading.min(rows.len().saturating_sub(wanted)));
    if let [top, .., bottom] = &rows[..]
        && rows.len() < found
    {
        block.notices.push(text::read_spare_rows(top.number, bottom.number));
    }
}

/// Takes the borders and row numbers from `rows`, which must then have `size`.
fn fit(rows: &mut [Row], size: Size, gap: Gap) -> Result<(), StoreError> {
    let (wanted, width) = (usize::from(size.rows), usize::from(size.cols));
    if let Some(extra) = rows.get(wanted) {
        return Err(extra.error(0, text::read_too_many_rows(wanted, rows.len())));
    } else if rows.len() < wanted {
        return Err(StoreError::new(text::read_too_few_rows(wanted, rows.len())));
    }
    let found = rows[0].fields.len();
    if found <= width + MOST_EXTRA && rows.iter().all(|row| row.fields.len() == found) {
        while let Some(at_start) = spare_column(rows, width, gap) {
            let is_framed = gap == Gap::Bar && rows[0].fields.len() >= width + 2;
            for row in &mut *rows {
                if at_start {
                    row.fields.remove(0);
                    row.skipped += 1;
                }
                if is_framed || !at_start {
                    row.fields.pop();
                }
            }
        }
    }
    for row in rows {
        row.cells(width)?;
        let may_be_padded =
            matches!(gap, Gap::Delimiter(_)) && row.fields.len() <= width + MOST_EXTRA;
        if row.fields.len() > width && !may_be_padded {
            return Err(row.error(width, text::read_uneven_row(row.fields.len(), width)));
        }
        row.fields.truncate(width);
    }
    Ok(())
}

/// Whether the first column or the last is no part of the board, if either is. Between bars, a
/// frame of two columns goes as one.
fn spare_column(rows: &[Row], width: usize, gap: Gap) -> Option<bool> {
    let spare = rows[0].fields.len().checked_sub(width).filter(|&spare| spare > 0)?;
    let column = |index: usize| rows.iter().map(|row| &row.fields[index]).collect::<Vec<_>>();
    let ends = [column(0), column(width + spare - 1)];
    let counts = ends.each_ref().map(|end| is_count(end));
    let blanks =
        ends.each_ref().map(|end| gap == Gap::Bar && end.iter().all(|field| field.is_empty()));
    if gap == Gap::Bar && spare >= 2 {
        return ((counts[0] || blanks[0]) && (counts[1] || blanks[1])).then_some(true);
    }
    if counts[0] || counts[1] {
        Some(counts[0])
    } else {
        (blanks[0] != blanks[1]).then_some(blanks[0])
    }
}
