//! Finds the board among what else a person or a spreadsheet left in the file.

use super::board::{self, Block};
use super::row::{DELIMITERS, Line, Row};
use super::{Context, marks};
use crate::catalog::CsvForm;
use crate::store::{Loaded, StoreError};
use crate::text;

/// The lines of a file, from the first that could be part of a board.
pub struct CsvSheet {
    rows: Vec<Row>,
    /// How many of them there are up to the last that could be.
    length: usize,
    /// The title line just above them, if it has several fields: it may be a row with a stray word in it.
    doubtful: Option<Row>,
    /// Every row that looks like words, wherever it stands.
    titles: Vec<Row>,
}

impl CsvSheet {
    /// Splits `lines` by whichever delimiter gives the most rows of cells, if any gives one.
    pub fn parse(lines: &[Line]) -> Option<Self> {
        let split = |delimiter: u8| -> Vec<Row> {
            let rows = lines.iter().map(|&line| Row::delimited(line, delimiter));
            rows.filter(|row| row.fields.len() > 1 || !row.is_empty()).collect()
        };
        let rows_of_cells = |rows: &Vec<Row>| {
            rows.iter().filter(|row| row.fields.len() > 1 && !row.is_title()).count()
        };
        let is_used =
            |delimiter: &u8| lines.iter().any(|line| line.text.as_bytes().contains(delimiter));
        let used = DELIMITERS.into_iter().rev().filter(is_used);
        let mut rows = used.map(split).max_by_key(rows_of_cells).unwrap_or_default();
        if rows_of_cells(&rows) == 0 {
            return None;
        }
        let titles = rows.iter().filter(|row| row.is_title()).cloned().collect();
        // An empty row may also stand between two title lines, or between the board and a footer.
        let is_filled = |row: &Row| !row.is_title() && !row.is_empty();
        let first_filled = rows.iter().position(is_filled);
        let above =
            first_filled.unwrap_or_else(|| rows.iter().take_while(|row| row.is_title()).count());
        let start = rows[..above].iter().rposition(Row::is_title).map_or(0, |title| title + 1);
        let doubtful = rows.drain(..start).next_back().filter(|row| row.filled().count() > 1);
        let last_filled = rows.iter().rposition(is_filled).unwrap_or(0);
        let length =
            last_filled + rows[last_filled..].iter().take_while(|row| !row.is_title()).count();
        Some(Self { rows, length, doubtful, titles })
    }

    /// The position, and the number of a row that was left out but could be part of a board.
    pub fn read(&self, context: Context) -> Result<(Loaded, Option<usize>), StoreError> {
        let mut forms = context.games().map(|(_, form)| form);
        let fitting = context.games().find(|(_, form)| self.is_wide() == form.letters.is_none());
        let form = fitting.map(|(_, form)| form).or(forms.next());
        let form = form.ok_or_else(|| StoreError::new(text::read_nothing()))?;
        let block = self.block(form)?;
        let loaded = board::read(&block, context)?;
        let is_blank = block.letter.is_none() && loaded.session.view().filled() == 0;
        let width = usize::from(form.size.cols);
        let could_be_cells = |row: &&Row| {
            let is_marks = row.filled().all(|field| marks::is_mark(field));
            let is_indented = row.fields[0].is_empty() && row.fields.len() >= width;
            let is_left_out = block.rows.iter().all(|kept| kept.number != row.number);
            let is_row = row.fields.len() > 1 && !row.is_header(width);
            is_left_out
                && is_row
                && (is_marks || is_indented || (is_blank && row.fields.len() >= width))
        };
        Ok((loaded, self.titles.iter().find(could_be_cells).map(|row| row.number)))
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
    fn letter(&self) -> Option<&'static str> {
        self.rows[self.heading()?].letter()
    }

    /// Whether the rows are a wide board's, and not three cells with padding.
    fn is_wide(&self) -> bool {
        let wide = self.body().iter().filter(|row| row.fields.len() > 4);
        let is_filled_far_out =
            wide.clone().any(|row| row.fields[3..].iter().any(|field| !field.is_empty()));
        wide.clone().count() * 2 > self.length
            && (is_filled_far_out || (self.length > 4 && self.letter().is_none()))
    }

    /// The board of `form`'s size.
    fn block(&self, form: &CsvForm) -> Result<Block, StoreError> {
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
            notices.push(text::read_below_words(rows[title].number));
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
            return Err(faulty.error(0, text::read_too_many_rows(wanted, rows.len())));
        } else if rows.len() < wanted {
            rows.iter().try_for_each(|row| row.cells(form.size.cols.into()).map(drop))?;
            return Err(StoreError::new(text::read_too_few_rows(wanted, rows.len())));
        }
        let (top, bottom) = (&rows[0], &rows[wanted - 1]);
        let could_slide = top.is_empty() || (heading.is_none() && bottom.is_empty());
        if had_spare_rows && could_slide && !rows.iter().all(Row::is_empty) {
            notices.push(text::read_spare_rows(top.number, bottom.number));
        } else if heading.is_none() && form.letters.is_some() && top.letter().is_some() {
            notices.push(text::read_no_row_1());
        }
        for row in &mut rows {
            row.fields = row.cells(form.size.cols.into())?.to_vec();
        }
        let letter = heading.and(self.letter());
        let words = self.titles.iter().map(|row| row.fields.join(" ")).collect();
        Ok(Block { letter, rows, notices, words, is_csv: true, ..Block::default() })
    }
}
