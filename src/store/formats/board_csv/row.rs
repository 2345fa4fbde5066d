//! One line of a CSV file, tidied.

use crate::store::StoreError;
use crate::text::quoted;

/// One line of the file that is not blank.
#[derive(Clone)]
pub struct Row {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Trimmed, unquoted and in capitals.
    pub fields: Vec<String>,
}

impl Row {
    /// Splits the line with this `number`.
    pub fn new(number: usize, line: &str, delimiter: u8) -> Self {
        Self { number, fields: fields(line, delimiter) }
    }

    /// Its first `width` fields. Any after them must be empty.
    pub fn cells(&self, width: usize) -> Result<&[String], StoreError> {
        let found = self.fields.len();
        if found < width {
            return Err(StoreError::at(
                self.number,
                found + 1,
                format!("a row has too few cells: {found}, not {width}"),
            ));
        }
        match (width..found).find(|&index| !self.fields[index].is_empty()) {
            Some(extra) => Err(StoreError::at(
                self.number,
                extra + 1,
                format!(
                    "a row has too many cells: {} comes after all {width}",
                    quoted(&self.fields[extra])
                ),
            )),
            None => Ok(&self.fields[..width]),
        }
    }

    /// The fields that hold something.
    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.fields.iter().filter(|field| !field.is_empty())
    }

    /// Whether no field does.
    pub fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    /// The letter of whoever moved last, if this could be row 1.
    pub fn letter(&self) -> Option<&'static str> {
        let (first, rest) = self.fields.split_first()?;
        let letter = [("X", "X"), ("O", "O"), ("0", "O"), ("E", "E"), ("ODD", "O"), ("EVEN", "E")]
            .into_iter()
            .find(|(written, _)| written == first)?;
        rest.iter().all(String::is_empty).then_some(letter.1)
    }

    /// Whether this is words about the board rather than a part of it.
    pub fn is_title(&self) -> bool {
        let is_symbol = |field: &String| matches!(field.as_bytes(), [b'X' | b'O' | b'0'..=b'9']);
        let has_symbols = self.fields.len() > 1
            && self.fields.iter().any(is_symbol)
            && self.fields.iter().all(|field| field.chars().count() <= 2);
        !has_symbols && !self.is_empty() && self.letter().is_none()
    }
}

/// One line's fields. Lines are parsed apart, so that a stray quote in a title cannot swallow the board.
fn fields(line: &str, delimiter: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .buffer_capacity(256)
        .from_reader(line.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    let tidy = |field: &str| {
        let is_padding = |character: char| {
            character.is_whitespace()
                || matches!(character, '"' | '\'' | '“' | '”' | '\u{200b}' | '\u{feff}')
        };
        let field = field.trim_matches(is_padding);
        let narrow = |character: char| match u32::from(character) {
            wide @ 0xff01..=0xff5e => char::from((wide - 0xfee0) as u8),
            _ => character,
        };
        let field = field.chars().map(narrow).collect::<String>().to_ascii_uppercase();
        // A spreadsheet or a data frame may write the digit 5 as 5.0 or 5.00E+00.
        let number = field.parse::<f64>().ok().filter(|_| field.contains(['.', 'E']));
        (0..10u8)
            .find(|&digit| number == Some(digit.into()))
            .map_or(field, |digit| digit.to_string())
    };
    // A board is never this wide, so a line of a million commas costs no more than this.
    let mut fields: Vec<String> = record.iter().take(64).map(tidy).collect();
    fields.extend(record.iter().skip(64).find(|field| !field.trim().is_empty()).map(tidy));
    fields
}
