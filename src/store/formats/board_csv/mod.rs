//! A board as CSV, which other programs read and write too.

mod row;
mod sheet;

use super::{Loaded, StoreError};
use crate::catalog::{CsvForm, GAMES, GameInfo};
use crate::games::{Grid, Player, Setup, Status, Token};
use crate::play::{GameConfig, Session};
use crate::text::{Describe, quoted};
use sheet::{Block, CsvSheet};

/// Writes the board, if CSV can say all that decides the next move.
pub fn write(session: &Session) -> Result<String, StoreError> {
    let (game, view) = (session.game(), session.view());
    let form = game.csv.as_ref().ok_or_else(|| {
        StoreError::new(format!("{} has no CSV form; save it as JSON", game.title()))
    })?;
    let start = &session.config().setup;
    let next =
        if session.moves_made().is_multiple_of(2) { start.to_move } else { start.to_move.other() };
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    if let Some(letters) = form.letters {
        writer
            .write_record([letters[next.other().index()]])
            .map_err(|error| StoreError::new(error.to_string()))?;
    }
    for row in view
        .board
        .map(|face| face.shown().map_or(form.empty.to_owned(), |token| game.standard.symbol(token)))
        .rows()
    {
        writer.write_record(row).map_err(|error| StoreError::new(error.to_string()))?;
    }
    let text =
        String::from_utf8(writer.into_inner().map_err(|error| StoreError::new(error.to_string()))?)
            .map_err(|error| StoreError::new(error.to_string()))?;
    if read(&text, Some(game), 0)?.session.status() != view.status {
        return Err(StoreError::new(
            "CSV cannot say whose turn it is here, because the second player started; save it as JSON",
        ));
    }
    Ok(text)
}

/// Reads a board from untidy text. `game` settles which game it is.
pub fn read(text: &str, game: Option<&'static GameInfo>, seed: u64) -> Result<Loaded, StoreError> {
    let sheet = CsvSheet::parse(text)?;
    let game = game.unwrap_or_else(|| likeliest_game(&sheet));
    let form = game.csv.as_ref().ok_or_else(|| {
        StoreError::new(format!("it is not JSON, and {} has no CSV form", game.title()))
    })?;
    let Block { letter, rows, mut notices } = sheet.block(form)?;
    let mut tokens = Vec::new();
    for row in &rows {
        tokens.push(
            row.cells(form.size.cols.into())?
                .iter()
                .zip(1..)
                .map(|(field, column)| {
                    token(game, form, field)
                        .map_err(|cause| StoreError::at(row.number, column, cause))
                })
                .collect::<Result<_, _>>()?,
        );
    }
    let mut setup = Setup::new(Grid::from_rows(tokens).expect("each row has been checked"));
    let last_mover = letter
        .as_deref()
        .and_then(|letter| form.letters?.iter().position(|&known| known == letter))
        .map(|index| Player::BOTH[index]);
    let counts = setup.counts(|token| game.standard.owner(token));
    let is_started = counts != [0, 0];
    let second_started = form.either_starts
        && is_started
        && counts[0] == counts[1]
        && last_mover == Some(Player::First);
    setup.to_move =
        if counts[1] < counts[0] || second_started { Player::Second } else { Player::First };

    let to_move = setup.to_move;
    let session =
        Session::start(GameConfig::from_setup(game.standard, setup, seed)).map_err(|error| {
            match error.cell() {
                Some(cell) => StoreError::at(
                    rows[usize::from(cell.row)].number,
                    cell.counted().1,
                    error.describe(),
                ),
                None => StoreError::of(error),
            }
        })?;
    if let Some(letter) = letter.filter(|_| is_started) {
        let sides = Player::BOTH.map(|player| crate::text::side(game.standard.player_id(player)));
        let outcome = match session.status() {
            Status::Playing(player) => format!("{} moves", sides[player.index()]),
            Status::Over(crate::games::Outcome { winner: Some(player), .. }) => {
                format!("{} has won", sides[player.index()])
            }
            Status::Over(_) => "it is a tie".to_owned(),
        };
        if last_mover != Some(to_move.other()) {
            notices.insert(
                0,
                format!(
                    "Row 1 says {letter}, but by the counts {} moved last: {outcome}.",
                    sides[to_move.other().index()]
                ),
            );
        } else if second_started || counts[1] > counts[0] {
            notices.insert(
                0,
                format!("Row 1 says {letter} moved last, so {} started: {outcome}.", sides[1]),
            );
        }
    }
    Ok(Loaded {
        session,
        origin: super::Origin::Board,
        notices: notices.into_iter().map(crate::text::Message::verbatim).collect(),
    })
}

fn token(game: &GameInfo, form: &CsvForm, field: &str) -> Result<Option<Token>, String> {
    if field.is_empty() || field == form.empty {
        return Ok(None);
    }
    game.standard
        .token(field)
        .map(Some)
        .ok_or_else(|| format!("unknown symbol: {} is not {}", quoted(field), form.symbols))
}

/// The game whose width the rows have and whose symbols the most cells hold; then the one whose
/// letter is in row 1; then the first.
fn likeliest_game(sheet: &CsvSheet) -> &'static GameInfo {
    let fit = |game: &&GameInfo| {
        let form = game.csv.as_ref()?;
        let known = sheet.filled_fields().filter(|field| token(game, form, field).is_ok()).count();
        let has_letter = form
            .letters
            .zip(sheet.letter())
            .is_some_and(|(letters, letter)| letters.contains(&letter));
        Some((sheet.is_wide() == form.letters.is_none(), known, has_letter))
    };
    GAMES.iter().rev().max_by_key(fit).expect("there are games")
}
