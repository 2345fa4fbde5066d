//! Finds the board among what else a person or a spreadsheet left in the file.

use super::row::Row;
use crate::catalog::CsvForm;
use crate::store::StoreError;
use crate::text::counted;

/// A file with more lines of text than this is no board.
const MOST_LINES: usize = 1000;
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

/// The rows of one board.
pub struct Block {
    /// The letter in row 1.
    pub letter: Option<String>,
    /// As many rows as the board has.
    pub rows: Vec<Row>,
    /// Where the file could have been read another way.
    pub notices: Vec<String>,
}

/// The lines of a file, from the first that could be part of a board.
pub struct CsvSheet {
    rows: Vec<Row>,
    /// How many of them there are up to the last that could be.
    length: usize,
    /// The title line just above them, if it has several fields: it may be a row with a stray word in it.
    doubtful: Option<Row>,
}

impl CsvSheet {
    /// Splits `text` by whichever delimiter gives the most rows of cells.
    pub fn parse(text: &str) -> Result<Self, StoreError> {
        let lines: Vec<_> = text
            .lines()
            .zip(1..)
            .filter(|(line, _)| line.contains('\t') || !line.trim().is_empty())
            .take(MOST_LINES + 1)
            .collect();
        if lines.len() > MOST_LINES {
            return Err(StoreError::new(format!(
                "it has more than {MOST_LINES} lines, so it is no board"
            )));
        }
        let split = |delimiter: u8| -> Vec<Row> {
            let rows = lines.iter().map(|&(line, number)| Row::new(number, line, delimiter));
            rows.filter(|row| row.fields.len() > 1 || !row.is_empty()).collect()
        };
        let rows_of_cells = |rows: &Vec<Row>| {
            rows.iter().filter(|row| row.fields.len() > 1 && !row.is_title()).count()
        };
        let used =
            DELIMITERS.into_iter().rev().filter(|&delimiter| text.as_bytes().contains(&delimiter));
        let mut rows = used.map(split).max_by_key(rows_of_cells).unwrap_or_default();
        if rows_of_cells(&rows) == 0 {
            return Err(StoreError::new(
                "it is not a saved game: it has no rows of cells between commas, semicolons or tabs",
            ));
        }
        // An empty row may also stand between two title lines, or between the board and a footer.
        let is_filled = |row: &Row| !row.is_title() && !row.is_empty();
        let first_filled = rows.iter().position(is_filled);
        let above =
            first_filled.unwrap_or_else(|| rows.iter().take_while(|row| row.is_title()).count());
        let titles = rows[..above].iter().rposition(Row::is_title).map_or(0, |title| title + 1);
        let doubtful = rows.drain(..titles).next_back().filter(|row| row.filled().count() > 1);
        let last_filled = rows.iter().rposition(is_filled).unwrap_or(0);
        let length =
            last_filled + rows[last_filled..].iter().take_while(|row| !row.is_title()).count();
        Ok(Self { rows, length, doubtful })
    }

    fn body(&self) -> &[Row] {
        &self.rows[..self.length]
    }

    /// The row that is row 1, if there is one: a lone letter, or a padded one with a board under it.
    fn heading(&self) -> Option<usize> {
        let first = self.body().iter().position(|row| !row.is_empty())?;
        let is_followed =
            self.rows[first + 1..].iter().take_while(|row| row.fields.len() > 1).count() >= 3;
        self.rows[first]
            .letter()
            .filter(|_| self.rows[first].fields.len() == 1 || is_followed)
            .map(|_| first)
    }

    /// The letter in row 1.
    pub fn letter(&self) -> Option<&'static str> {
        self.rows[self.heading()?].letter()
    }

    /// The cells that hold something.
    pub fn filled_fields(&self) -> impl Iterator<Item = &String> {
        self.body()[self.heading().map_or(0, |heading| heading + 1)..].iter().flat_map(Row::filled)
    }

    /// Whether the rows are a wide board's, and not three cells with padding.
    pub fn is_wide(&self) -> bool {
        let wide = self.body().iter().filter(|row| row.fields.len() > 4);
        let is_filled_far_out =
            wide.clone().any(|row| row.fields[3..].iter().any(|field| !field.is_empty()));
        wide.clone().count() * 2 > self.length
            && (is_filled_far_out || (self.length > 4 && self.letter().is_none()))
    }

    /// The board of `form`'s size.
    pub fn block(&self, form: &CsvForm) -> Result<Block, StoreError> {
        let wanted = usize::from(form.size.rows);
        let heading = self.heading().filter(|_| form.letters.is_some());
        let start = heading.map_or(0, |heading| heading + 1);
        // A row of nothing but unknown symbols looks like a footer. Where the board lacks a row, it is that row.
        let end = self.length.max(
            start
                + self.rows[start..]
                    .iter()
                    .take(wanted)
                    .take_while(|row| row.fields.len() > 1)
                    .count(),
        );
        let mut rows = self.rows[start..end].to_vec();
        let mut notices = Vec::new();
        if heading.is_none() && rows.len() + 1 == wanted {
            rows.splice(..0, self.doubtful.clone());
        }
        // Title lines may also stand between row 1 and the board.
        let spare = &rows[..rows.len().saturating_sub(wanted)];
        let words = spare.iter().take_while(|row| row.is_title() || row.is_empty()).count();
        if let Some(title) = spare[..words].iter().rposition(Row::is_title) {
            notices.push(format!(
                "The board was read from below the words in row {}.",
                rows[title].number
            ));
            rows.drain(..=title);
        }
        let had_spare_rows = rows.len() > wanted;
        let leading = rows.iter().take_while(|row| row.is_empty()).count();
        // Under row 1 the board starts at once. Without one, gravity or three filled rows must place it.
        let droppable = if heading.is_some() { 0 } else { leading };
        while rows.len() > wanted && rows.last().is_some_and(Row::is_empty) {
            rows.pop();
        }
        rows.drain(..droppable.min(rows.len().saturating_sub(wanted)));
        if let Some(extra) = rows.get(wanted) {
            let faulty = rows.iter().find(|row| row.is_title()).unwrap_or(extra);
            return Err(StoreError::at(
                faulty.number,
                1,
                format!("too many rows: the board has {wanted}, and the file has {}", rows.len()),
            ));
        } else if rows.len() < wanted {
            rows.iter().try_for_each(|row| row.cells(form.size.cols.into()).map(drop))?;
            return Err(StoreError::new(format!(
                "too few rows: the board has {wanted}, and the file has {}",
                counted(rows.len(), "row")
            )));
        }
        let (top, bottom) = (&rows[0], &rows[wanted - 1]);
        let could_slide = top.is_empty() || (heading.is_none() && bottom.is_empty());
        if had_spare_rows && could_slide && !rows.iter().all(Row::is_empty) {
            notices.push(format!(
                "Spare empty rows: the board was read from rows {} to {}.",
                top.number, bottom.number
            ));
        } else if heading.is_none() && form.letters.is_some() && top.letter().is_some() {
            notices.push(
                "There are only three rows, so the first was read as the top of the board."
                    .to_owned(),
            );
        }
        Ok(Block { letter: heading.and(self.letter()).map(str::to_owned), rows, notices })
    }
}
