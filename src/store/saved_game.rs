//! A whole game as JSON: setup, seats and moves, replayed through the rules when it is read.

use super::{LARGEST_GAME, StoreError, document, profile};
use crate::engine::Level;
use crate::games::catalog::{self, Choice};
use crate::games::{Grid, Player, Rules, Setup, Token};
use crate::play::{GameConfig, Person, Seat, Session};
use crate::uid::Uid;
use crate::words::quoted;
use serde::{Deserialize, Serialize};

const FORMAT: &str = "parlor-game";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSeat {
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    profile: Option<Uid>,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    game: String,
    id: Uid,
    seed: Uid,
    board: Vec<Vec<String>>,
    to_move: String,
    classic: bool,
    solo: bool,
    seats: [SavedSeat; 2],
    series: bool,
    counts: bool,
    assisted: bool,
    moves: Vec<String>,
    reversed: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    autosaved: Option<u64>,
}

/// Writes `session`, with the time in milliseconds if this is an autosave.
pub fn write(session: &Session, autosaved: Option<u64>) -> Result<String, StoreError> {
    let GameConfig { game, id, seed, ref setup, ref seats, series, counts } = *session.config();
    let rules = game.rules;
    let mut moves: Vec<String> =
        session.moves().map(|(_, played)| rules.move_name(played)).collect();
    let saved_seat = |seat: &Seat| {
        let person = seat.person();
        SavedSeat {
            level: seat.level(),
            name: person.and_then(|person| person.name.clone()),
            profile: person.and_then(|person| person.profile),
        }
    };
    let saved = SavedGame {
        game: game.id().to_owned(),
        id,
        seed: Uid(seed),
        board: symbols(setup, rules),
        to_move: rules.player_ids()[setup.to_move.index()].to_owned(),
        classic: setup.classic,
        solo: setup.solo,
        seats: seats.each_ref().map(saved_seat),
        series,
        counts,
        assisted: session.is_assisted(),
        reversed: moves.split_off(session.moves_made()),
        moves,
        autosaved,
    };
    let text = document::write(&saved, FORMAT)?;
    StoreError::check_size(text.len(), LARGEST_GAME).map(|()| text)
}

/// Reads a game, and the time of its autosave.
pub fn read(text: &str) -> Result<(Session, Option<u64>), StoreError> {
    let saved: SavedGame = document::read(text, FORMAT)?;
    let game = catalog::find(&saved.game).ok_or_else(|| {
        StoreError::new(format!("there is no game called {}", quoted(&saved.game)))
    })?;
    let to_move = player(&saved.to_move, game.rules)?;
    let setup = Setup {
        board: board(&saved.board, game.rules)?,
        to_move,
        classic: saved.classic,
        solo: saved.solo,
    };
    let [first, second] = saved.seats.map(seat);
    let seats = [first?, second?];
    let series = saved.series
        && game.offers(Choice::Series)
        && seats[0].level().xor(seats[1].level()).is_some();
    let config = GameConfig {
        game,
        id: saved.id,
        seed: saved.seed.0,
        setup,
        seats,
        series,
        counts: saved.counts,
    };
    let mut session = Session::start(config).map_err(|error| match error.cell() {
        Some(cell) => StoreError::new(format!("\"board\", {}: {error}", cell.spoken())),
        None => StoreError::new(error),
    })?;
    session.restore(&saved.moves, &saved.reversed, saved.assisted).map_err(StoreError::new)?;
    Ok((session, saved.autosaved))
}

/// What each cell of `setup` holds, as it is written.
pub fn symbols(setup: &Setup, rules: &dyn Rules) -> Vec<Vec<String>> {
    setup
        .board
        .map(|token| token.map_or(String::new(), |token| rules.symbol(token)))
        .rows()
        .map(<[_]>::to_vec)
        .collect()
}

/// The player with this id.
pub fn player(id: &str, rules: &dyn Rules) -> Result<Player, StoreError> {
    let ids = rules.player_ids();
    let found =
        Player::BOTH.into_iter().find(|player| ids[player.index()].eq_ignore_ascii_case(id));
    found.ok_or_else(|| {
        StoreError::new(format!(
            "the player to move is {}, not {} or {}",
            quoted(id),
            ids[0],
            ids[1]
        ))
    })
}

/// Reads what [`symbols`] writes.
pub fn board(rows: &[Vec<String>], rules: &dyn Rules) -> Result<Grid<Option<Token>>, StoreError> {
    let symbols =
        Grid::from_rows(rows.iter().map(|row| row.iter().map(String::as_str).collect()).collect());
    let symbols = symbols.ok_or_else(|| {
        StoreError::new("\"board\" is not rows of one length, at most 255 by 255")
    })?;
    match symbols.iter().find(|(_, symbol)| !symbol.is_empty() && rules.token(symbol).is_none()) {
        Some((cell, symbol)) => Err(StoreError::new(format!(
            "\"board\", {}: unknown symbol {}",
            cell.spoken(),
            quoted(symbol)
        ))),
        None => Ok(symbols.map(|symbol| {
            Some(symbol).filter(|symbol| !symbol.is_empty()).and_then(|symbol| rules.token(symbol))
        })),
    }
}

fn seat(SavedSeat { level, name, profile }: SavedSeat) -> Result<Seat, StoreError> {
    name.as_deref().map(profile::check_name).transpose()?;
    Ok(level.map_or(Seat::Person(Person { name, profile }), Seat::Computer))
}
