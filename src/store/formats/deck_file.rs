//! A deck as a spreadsheet's two columns, or as pasted lines.

use super::{StoreError, decode};
use crate::games::Deck;
use crate::games::deck::{self, DeckError, Pair};
use crate::text::{self, Message};

/// The most bytes that a deck's file may have.
const LARGEST_FILE: usize = 1 << 20;

/// What spreadsheets put between cells, the least likely within a card first.
const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];

/// What people type between a card and its answer.
const SEPARATORS: [&str; 7] = [" = ", " -> ", " → ", " – ", " - ", "=", ": "];

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// The header that is written, so that an exported deck's first row needs no guess.
const HEADER: [&str; 2] = ["Card", "Answer"];

/// Words that head a column.
const HEADINGS: &str = "answer answers back card clue column definition front item match meaning name \
    pair problem prompt question questions result side solution sum term total translation value word \
    arabic chinese english french german hindi indonesian italian japanese korean latin portuguese \
    russian spanish capital country";

/// The characters of Windows-1252's bytes from 0x80 to 0x9f. Its other bytes are Latin-1's.
const WINDOWS_1252: &str = "€\u{fffd}‚ƒ„…†‡ˆ‰Š‹Œ\u{fffd}Ž\u{fffd}\u{fffd}‘’“”•–—˜™š›œ\u{fffd}žŸ";

/// A pair that may not be fit for a deck yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckRow {
    /// Its row as a spreadsheet counts them.
    pub number: usize,
    /// Its two cells. Either may be empty.
    pub pair: Pair,
}

/// The rows that were read, before it is settled whether the first is a header.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeckTable {
    /// A line that stood alone above the pairs, or nothing.
    pub title: String,
    /// The rows that hold anything.
    pub rows: Vec<DeckRow>,
    /// Whether the first row is a header. The reader only guesses.
    pub has_header: bool,
    /// What the player should know about how it was read.
    pub notices: Vec<Message>,
}

/// A row's number and its cells.
type Cells = (usize, Vec<String>);

impl DeckTable {
    /// Reads a file, or pasted text.
    pub fn read(bytes: &[u8]) -> Result<Self, StoreError> {
        decode::refuse_other_kinds(bytes)?;
        StoreError::check_size(bytes.len(), LARGEST_FILE)?;
        let mut table = Self::default();
        let is_utf_16 = bytes.contains(&0) || matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
        let written = if is_utf_16 || str::from_utf8(bytes).is_ok() {
            decode::text(bytes)?
        } else {
            table.notices.push(text::deck_code_page());
            decode::text(windows_1252(bytes).as_bytes())?
        };
        let mut rows = split(&written);
        let titles = rows.iter().position(|row| filled(row) > 1);
        let titles = titles.ok_or_else(|| StoreError::new(text::deck_no_pairs()))?;
        for (number, cells) in rows.drain(..titles) {
            let line = cells.concat();
            table.notices.push(text::deck_title_row(number, text::quoted(&line)));
            if table.title.is_empty() {
                table.title = deck::title_from(&line);
            }
        }
        let is_used = |&column: &usize| {
            rows.iter().any(|(_, cells)| cells.get(column).is_some_and(|cell| !cell.is_empty()))
        };
        let width = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
        let columns: Vec<usize> = (0..width).filter(is_used).take(2).collect();
        for (number, cells) in &rows {
            if let Some(extra) = cells.iter().skip(columns[1] + 1).find(|cell| !cell.is_empty()) {
                return Err(StoreError::new(text::deck_third_cell(*number, text::quoted(extra))));
            }
            let cell = |column: usize| cells.get(column).map_or("", |cell| unguarded(cell));
            let pair = [columns[0], columns[1]].map(|column| cell(column).to_owned());
            table.rows.push(DeckRow { number: *number, pair });
        }
        table.has_header = looks_like_header(&table.rows);
        Ok(table)
    }

    /// The rows of `deck`.
    pub fn of(deck: &Deck) -> Self {
        let rows =
            (1..).zip(deck.pairs()).map(|(number, pair)| DeckRow { number, pair: pair.clone() });
        Self { title: deck.title().to_owned(), rows: rows.collect(), ..Self::default() }
    }

    /// The rows but the header.
    pub fn pairs(&self) -> &[DeckRow] {
        self.rows.get(usize::from(self.has_header)..).unwrap_or_default()
    }

    /// The deck, or its first fault with the row.
    pub fn deck(&self) -> Result<Deck, StoreError> {
        let rows = self.pairs();
        let pairs = rows.iter().map(|row| row.pair.clone()).collect();
        Deck::new(&self.title, pairs).map_err(|error| {
            StoreError::new(match error {
                DeckError::Count(count) if count < *deck::PAIRS.start() => text::deck_too_few(),
                DeckError::Count(count) => {
                    text::deck_too_many(rows[*deck::PAIRS.end()].number, count, *deck::PAIRS.end())
                }
                DeckError::EmptyCard(index) => text::deck_empty_card(rows[index].number),
                DeckError::LongCard(index, characters) => {
                    text::deck_long_card(rows[index].number, characters, deck::CARD_CHARACTERS)
                }
                DeckError::ControlCharacter(index) => {
                    text::deck_control_character(rows[index].number)
                }
                DeckError::TooMuchText(index) => {
                    text::deck_too_much_text(rows[index].number, deck::TEXT_BYTES)
                }
                DeckError::BadTitle => text::deck_bad_title(deck::CARD_CHARACTERS),
                DeckError::Tangled => text::deck_tangled(),
            })
        })
    }
}

/// `deck` as CSV in which no cell is a formula. The byte-order mark tells Excel that it is UTF-8.
pub fn write(deck: &Deck) -> String {
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
    let guarded = |card: &String| {
        let is_risky = card.trim_start_matches('\'').trim_start().starts_with(FORMULA_STARTS);
        if is_risky { format!("'{card}") } else { card.clone() }
    };
    let rows = deck.pairs().iter().map(|pair| pair.each_ref().map(guarded));
    for row in [HEADER.map(str::to_owned)].into_iter().chain(rows) {
        writer.write_record(row).expect("memory can be written to");
    }
    let bytes = writer.into_inner().expect("memory can be written to");
    format!("\u{feff}{}", String::from_utf8_lossy(&bytes))
}

/// `cell` without the apostrophe that kept it from being a formula.
fn unguarded(cell: &str) -> &str {
    match cell.strip_prefix('\'') {
        Some(rest) if rest.trim_start_matches('\'').trim_start().starts_with(FORMULA_STARTS) => {
            rest
        }
        _ => cell,
    }
}

fn windows_1252(bytes: &[u8]) -> String {
    let special = |byte: u8| WINDOWS_1252.chars().nth(byte.checked_sub(0x80)?.into());
    bytes.iter().map(|&byte| special(byte).unwrap_or(char::from(byte))).collect()
}

fn filled((_, cells): &Cells) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

/// The rows that hold anything, split in the way that parts the most of them.
fn split(written: &str) -> Vec<Cells> {
    // Excel reads a first line such as `sep=;` as the delimiter, and does not count it as a row.
    let (body, delimiters) = match written.as_bytes() {
        [b's', b'e', b'p', b'=', delimiter, b'\n', ..] => (&written[6..], vec![*delimiter]),
        _ if is_typed(written) => (written, Vec::new()),
        _ => (written, DELIMITERS.to_vec()),
    };
    let delimited = delimiters.into_iter().map(|delimiter| by_delimiter(body, delimiter));
    let typed = SEPARATORS.into_iter().map(|separator| by_separator(body, separator));
    let mut best = (0, Vec::new());
    for mut rows in delimited.chain(typed) {
        rows.retain(|row| filled(row) > 0);
        let parted = rows.iter().filter(|(_, cells)| cells.len() > 1).count();
        if parted > best.0 {
            best = (parted, rows);
        }
    }
    best.1
}

/// Whether every line is two cards with an equals sign or an arrow between them, so that a comma is text.
fn is_typed(written: &str) -> bool {
    let lines = || written.lines().filter(|line| !line.trim().is_empty());
    // In `5 + 7 = ?,12` the sign is part of a spreadsheet's first cell.
    let has_bare_comma = |line: &str| line.matches(',').count() == 1 && !line.contains(", ");
    !written.contains(['"', '\t', ';'])
        && !lines().all(has_bare_comma)
        && [" = ", " -> "].iter().any(|mark| lines().all(|line| line.matches(mark).count() == 1))
}

fn by_delimiter(written: &str, delimiter: u8) -> Vec<Cells> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(written.as_bytes());
    let (mut rows, mut number) = (Vec::new(), 0);
    for record in reader.records().flatten() {
        // The reader passes over empty lines, which a spreadsheet counts.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + written.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        rows.push((number, record.iter().map(tidy).collect()));
    }
    rows
}

fn by_separator(written: &str, separator: &str) -> Vec<Cells> {
    (1..).zip(written.lines().map(|line| line.split(separator).map(tidy).collect())).collect()
}

/// `cell` on one line, with no space around it.
pub fn tidy(cell: &str) -> String {
    cell.trim().replace(['\n', '\t'], " ")
}

/// Whether the first row names its columns, or stands as words over a column of numbers.
fn looks_like_header(rows: &[DeckRow]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_heading = |cell: &String| {
        let word =
            cell.split([' ', '_']).next().unwrap_or_default().trim_end_matches(char::is_numeric);
        HEADINGS.split(' ').any(|heading| heading.eq_ignore_ascii_case(word))
    };
    let has_digit = |cell: &String| cell.contains(char::is_numeric);
    let heads_numbers = |column: usize| {
        !has_digit(&first.pair[column]) && rest.iter().all(|row| has_digit(&row.pair[column]))
    };
    first.pair.iter().all(is_heading) || (rest.len() > 1 && (0..2).any(heads_numbers))
}
