//! Tries a block of cells against the rules of each game that has its size.

use super::marks::{self, Legend, Marks};
use super::row::Row;
use super::{Context, loaded, turn};
use crate::catalog::{CsvForm, GameInfo};
use crate::games::{Grid, Setup, SetupError, Size, Token, Variant, VariantFlags};
use crate::play::{GameConfig, Session};
use crate::store::{Loaded, StoreError};
use crate::text::{self, Describe, Message};

/// The cells of one board, and what the text says about them.
#[derive(Default)]
pub struct Block {
    /// Rows of one length.
    pub rows: Vec<Row>,
    /// The letter in row 1: who moved last.
    pub letter: Option<&'static str>,
    /// The lines of words around the board, which may say whose turn it is.
    pub words: Vec<String>,
    /// The rules, where the text names them.
    pub variant: Option<Variant>,
    /// Whether the cells stood between commas, semicolons or tabs.
    pub is_csv: bool,
    /// Whether the cells came from an object, where a key and not a line says whose turn it is.
    pub is_object: bool,
    /// Where the text could have been read another way.
    pub notices: Vec<Message>,
}

impl Block {
    /// Each cell's mark, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().flat_map(|row| &row.fields).map(String::as_str)
    }

    /// An error at the first cell that holds `mark`.
    pub fn error_at_mark(&self, mark: &str, cause: Message) -> StoreError {
        for row in &self.rows {
            if let Some(index) = row.fields.iter().position(|field| field == mark) {
                return row.error(index, cause);
            }
        }
        StoreError::new(cause)
    }

    /// Whether it is `game`'s CSV as Parlor writes it. There the words around the board decide nothing.
    fn is_own_csv(&self, game: &GameInfo, form: &CsvForm) -> bool {
        let is_own = |mark| ["", form.empty].contains(&mark) || game.standard.token(mark).is_some();
        self.is_csv && self.cells().all(is_own)
    }

    /// Whether it has this size.
    pub fn has_size(&self, size: Size) -> bool {
        self.rows.len() == usize::from(size.rows)
            && self.rows.iter().all(|row| row.fields.len() == usize::from(size.cols))
    }
}

/// A position that a block could be.
struct Reading {
    loaded: Loaded,
    guesses: usize,
    /// Whether the text names one of this game's sides.
    is_named: bool,
}

/// The position in `block`: that of the game which needs the fewest guesses.
pub fn read(block: &Block, context: Context) -> Result<Loaded, StoreError> {
    let mut readings: Vec<Reading> = Vec::new();
    let mut refusal = None;
    let rank = |reading: &Reading| (reading.guesses, !reading.is_named);
    for (game, form) in context.games().filter(|(_, form)| block.has_size(form.size)) {
        let marks = Marks::new(block, game, form);
        match read_as(block, &marks, game, form, context) {
            Ok(reading) => {
                let place = readings.partition_point(|other| rank(other) <= rank(&reading));
                readings.insert(place, reading);
            }
            Err(error) => {
                let has_letter = turn::last_mover(block, form).is_some();
                let fit = (marks.own_cells(), has_letter);
                if refusal.as_ref().is_none_or(|(best, _)| fit > *best) {
                    refusal = Some((fit, error));
                }
            }
        }
    }
    let mut readings = readings.into_iter();
    let Some(mut best) = readings.next() else {
        return Err(
            refusal.map_or_else(|| StoreError::new(text::read_nothing()), |(_, error)| error)
        );
    };
    if let Some(other) = readings.next()
        && rank(&other) == rank(&best)
        && best.loaded.session.view().filled() > 0
    {
        let (game, other) = (best.loaded.session.game(), other.loaded.session.game());
        best.loaded.notices.push(text::read_board_of_two_games(
            game.title(),
            other.title(),
            other.id(),
        ));
    }
    Ok(best.loaded)
}

/// The one position of `game` that `block` can be, whichever mark is the empty cell.
fn read_as(
    block: &Block,
    marks: &Marks,
    game: &'static GameInfo,
    form: &CsvForm,
    context: Context,
) -> Result<Reading, StoreError> {
    let next = turn::named_side(block, game);
    let mut found: Option<(&str, Reading)> = None;
    let mut refusal = None;
    for blank in marks.blanks() {
        let reading = marks.legend(blank, next.as_deref()).and_then(|legend| {
            let loaded = position(block, &legend, game, form, next.as_deref(), context)?;
            let is_side =
                next.as_deref().is_some_and(|next| turn::side_with_id(game, next).is_some());
            let is_named = (is_side && !block.is_own_csv(game, form))
                || turn::last_mover(block, form).is_some();
            Ok(Reading { loaded, guesses: legend.guesses.len(), is_named })
        });
        match (reading, &found) {
            (Ok(_), Some((other, _))) => {
                return Err(StoreError::new(text::read_two_blanks(
                    marks::name(other),
                    marks::name(blank),
                )));
            }
            (Ok(reading), None) => found = Some((blank, reading)),
            (Err(error), _) => refusal = refusal.or(Some(error)),
        }
    }
    match found {
        Some((_, reading)) => Ok(reading),
        None => Err(refusal.unwrap_or_else(|| StoreError::new(text::read_nothing()))),
    }
}

fn position(
    block: &Block,
    legend: &Legend,
    game: &'static GameInfo,
    form: &CsvForm,
    next: Option<&str>,
    context: Context,
) -> Result<Loaded, StoreError> {
    let cells = |is_upside_down: bool| -> Grid<Option<Token>> {
        Grid::from_fn(form.size, |cell| {
            let row = if is_upside_down { form.size.rows - 1 - cell.row } else { cell.row };
            legend.token(&block.rows[usize::from(row)].fields[usize::from(cell.col)])
        })
    };
    let mut notices = block.notices.clone();
    notices.extend_from_slice(&legend.guesses);
    let mut variant = block.variant.clone().unwrap_or_else(|| context.variant(game, form));
    let floats = |board| matches!(variant.start(&Setup::new(board)), Err(SetupError::Floating(_)));
    let is_upside_down = floats(cells(false)) && !floats(cells(true));
    if is_upside_down {
        notices.push(text::read_upside_down());
    }
    let named = next.and_then(|next| match legend.token(next) {
        Some(token) if form.emoji_pieces.is_some() => Some(variant.owner(token)),
        _ => turn::side_with_id(game, next),
    });
    let last = turn::last_mover(block, form);
    let heeds_words = !block.is_own_csv(game, form);
    let setup = turn::setup(
        cells(is_upside_down),
        variant.clone(),
        form,
        last,
        named.filter(|_| heeds_words),
    );
    if heeds_words && let Some(listed) = variant_with_listed_digits(block, variant.clone(), &setup)
    {
        variant = listed;
    }
    let session =
        Session::start(GameConfig::from_setup(variant, setup, context.seed)).map_err(|error| {
            match error.cell() {
                Some(cell) => {
                    block.rows[usize::from(cell.row)].error(cell.col.into(), error.describe())
                }
                None => StoreError::of(error),
            }
        })?;
    notices.splice(..0, turn::notices(&session, block.letter, last, named));
    Ok(loaded(session, notices))
}

/// The classic variant, if a line under the board lists just the digits that it has left.
fn variant_with_listed_digits(block: &Block, variant: Variant, setup: &Setup) -> Option<Variant> {
    let classic = variant.with_flags(VariantFlags { classic: true, ..variant.flags() }).ok()?;
    let left = classic.start(setup).ok()?.view().digits_left;
    let is_list = |line: &String| {
        let digits = line.rsplit(':').next().unwrap_or_default().split_whitespace();
        digits.map(str::parse::<u8>).eq(left.iter().copied().map(Ok))
    };
    (!left.is_empty() && block.words.iter().any(is_list)).then_some(classic)
}
