//! One line of text as a row of tidy fields.

use super::marks;
use crate::store::StoreError;
use crate::text;

/// What may stand between the fields of a CSV file.
pub const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// A board is never this wide, so a line of a million commas costs no more than this many fields.
pub const MOST_FIELDS: usize = 64;

/// A line that is not blank.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Its place in the text, from 1.
    pub number: usize,
    /// What it says.
    pub text: &'a str,
}

/// The lines of `text` that are not blank. Tabs alone are a row of empty cells.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.lines()
        .zip(1..)
        .filter(|(text, _)| text.contains('\t') || !text.trim().is_empty())
        .map(|(text, number)| Line { number, text })
}

/// `text` with full-width characters as ASCII, and without a terminal's colours and invisible marks.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for (index, part) in text.split("\x1b[").enumerate() {
        let after_code = part.trim_start_matches(|code: char| code.is_ascii_digit() || code == ';');
        let part = if index == 0 { part } else { after_code.strip_prefix('m').unwrap_or(part) };
        plain.extend(part.chars().filter_map(|character| match character {
            '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
            '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{feff}' => None,
            '−' | '–' | '—' => Some('-'),
            _ => Some(character),
        }));
    }
    plain
}

/// One line of the file that is not blank.
#[derive(Clone)]
pub struct Row {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Trimmed, unquoted and in capitals.
    pub fields: Vec<String>,
    /// How many fields, such as a row's number, have been taken from its start.
    pub skipped: usize,
}

impl Row {
    /// The row of these fields.
    pub fn new(number: usize, fields: &mut dyn Iterator<Item = &str>) -> Self {
        let mut tidied: Vec<String> = (&mut *fields).take(MOST_FIELDS).map(tidy).collect();
        tidied.extend(fields.filter(|field| !field.trim().is_empty()).take(1).map(tidy));
        Self { number, fields: tidied, skipped: 0 }
    }

    /// A line of CSV. Lines are parsed apart, so that a stray quote in a title cannot swallow the board.
    pub fn delimited(line: Line, delimiter: u8) -> Self {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(delimiter)
            .buffer_capacity(256)
            .from_reader(line.text.as_bytes());
        let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
        Self::new(line.number, &mut record.iter())
    }

    /// An error at the field with this index.
    pub fn error(&self, index: usize, cause: text::Message) -> StoreError {
        StoreError::at(self.number, self.skipped + index + 1, cause)
    }

    /// Its first `width` fields. Any after them must be empty.
    pub fn cells(&self, width: usize) -> Result<&[String], StoreError> {
        let found = self.fields.len();
        if found < width {
            return Err(self.error(found, text::read_short_row(found, width)));
        }
        match (width..found).find(|&index| !self.fields[index].is_empty()) {
            Some(extra) => {
                Err(self.error(extra, text::read_long_row(marks::name(&self.fields[extra]), width)))
            }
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

    /// Whether this names `width` columns, as `1 2 3` and `a b c` do.
    pub fn is_header(&self, width: usize) -> bool {
        let names: Vec<&String> = self.filled().collect();
        (width..=width + 1).contains(&names.len()) && is_count(&names[names.len() - width..])
    }
}

/// Whether `names` count up from 0, 1 or A, or down to it. `R1 R2 R3` counts too.
pub fn is_count(names: &[&String]) -> bool {
    let value = |name: &&String| match name.as_bytes() {
        [letter @ b'A'..=b'Z'] => Some(letter - b'A'),
        _ => name.trim_matches(|part: char| !part.is_ascii_digit()).parse().ok(),
    };
    let Some(mut values) = names.iter().map(value).collect::<Option<Vec<u8>>>() else {
        return false;
    };
    if values.first() > values.last() {
        values.reverse();
    }
    values.first() <= Some(&1)
        && values.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
}

/// A field without its padding, in capitals, and with one spelling for each digit, X and O.
fn tidy(field: &str) -> String {
    let is_padding = |character: char| character.is_whitespace() || "\"'“”‘’".contains(character);
    let field = field.trim_matches(is_padding).to_ascii_uppercase();
    if field.chars().count() == 1 && "×✕✖✗✘❌╳Хх".contains(&field) {
        return "X".to_owned();
    } else if field.chars().count() == 1 && "○◯⭕〇Оо".contains(&field) {
        return "O".to_owned();
    }
    // A spreadsheet or a data frame may write the digit 5 as 5.0 or 5.00E+00.
    let digit = field.contains(['.', 'E', '+']).then(|| written_digit(&field)).flatten();
    digit.map_or(field, |digit| digit.to_string())
}

/// The number from -1 to 9 that a decimal stands for. Parsing an `f64` would add 12 KB to the web download.
fn written_digit(decimal: &str) -> Option<i8> {
    let (mantissa, exponent) = decimal.split_once('E').unwrap_or((decimal, "0"));
    let exponent: i64 = exponent.parse::<i32>().ok()?.into();
    let unsigned = mantissa.strip_prefix(['+', '-']).unwrap_or(mantissa);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let digits = [whole, fraction].concat();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let Some(first) = digits.find(|digit| digit != '0') else { return Some(0) };
    let size: i8 = digits[first..].trim_end_matches('0').parse().ok()?;
    let number = if mantissa.starts_with('-') { -size } else { size };
    let is_in_units = whole.len() as i64 + exponent == first as i64 + 1;
    (is_in_units && (-1..10).contains(&number)).then_some(number)
}

#[cfg(test)]
mod tests {
    use proptest::test_runner::{Config, RngSeed};

    proptest::proptest! {
        #![proptest_config(Config { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]
        #[test]
        fn a_decimal_is_the_digit_that_it_parses_as(decimal in "[+-]?[015]{0,2}\\.?[015]{0,2}(E[+-]?[012]{0,2})?") {
            let expected = (-1..10i8).find(|&digit| decimal.parse() == Ok(f64::from(digit)));
            assert_eq!(super::written_digit(&decimal), expected);
        }
    }
}
