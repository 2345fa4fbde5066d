//! A whole game as JSON: setup, seats and moves, replayed through the rules when it is read.

use super::{LARGEST_GAME, StoreError, document};
use crate::catalog::{self, Choice, GameInfo};
use crate::engine::Level;
use crate::games::{Grid, Player, Setup, SetupError, Token, Variant, VariantFlags};
use crate::play::{Forfeit, GameConfig, Name, Person, Seat, Session};
use crate::store::profile::check_name;
use crate::text::{self, Describe, quoted};
use crate::uid::Uid;
use serde::{Deserialize, Serialize};

/// The format's name.
pub const FORMAT: &str = "parlor-game";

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
    variant: Option<String>,
    id: Uid,
    seed: Uid,
    board: Vec<Vec<String>>,
    to_move: String,
    classic: bool,
    solo: bool,
    seats: [SavedSeat; 2],
    /// The side of a friend who plays by link.
    #[serde(skip_serializing_if = "Option::is_none")]
    friend: Option<String>,
    series: bool,
    counts: bool,
    assisted: bool,
    moves: Vec<String>,
    reversed: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<Forfeit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    autosaved: Option<u64>,
    #[serde(flatten)]
    unknown: document::Unknown,
}

/// Writes `session`.
pub fn write(session: &Session) -> Result<String, StoreError> {
    let config = session.config();
    let variant = &config.variant;
    let saved_seat = |seat: &Seat| {
        let name = seat.person().and_then(|person| person.name.as_ref()?.given());
        SavedSeat { level: seat.level(), name: name.map(str::to_owned), profile: seat.profile() }
    };
    let friend = Player::BOTH.into_iter().find(|&player| *session.seat(player) == Seat::Friend);
    let saved = SavedGame {
        game: variant.game_id().to_owned(),
        variant: Some(variant.name()),
        id: config.id,
        seed: Uid(config.seed),
        board: symbols(&config.setup, variant),
        to_move: variant.player_id(config.setup.to_move).to_owned(),
        classic: variant.flags().classic,
        solo: variant.is_solo(),
        seats: config.seats.each_ref().map(saved_seat),
        friend: friend.map(|player| variant.player_id(player).to_owned()),
        series: config.series,
        counts: config.counts,
        assisted: session.is_assisted(),
        moves: session.move_names(),
        reversed: session.reversed_names(),
        forfeit: session.forfeit(),
        autosaved: None,
        unknown: config.unknown.clone(),
    };
    let needs_ladder = config.seats.iter().filter_map(Seat::level).any(Level::is_ladder_only);
    let fits_first_version = variant.is_spelt_by_flags() && !needs_ladder;
    let text = document::write_in_oldest_version(&saved, FORMAT, fits_first_version)?;
    StoreError::check_size(text.len(), LARGEST_GAME)?;
    Ok(text)
}

/// Reads a game, and its time if it is an autosave of the first release.
pub fn read(text: &str) -> Result<(Session, Option<u64>), StoreError> {
    let saved: SavedGame = document::read(text, FORMAT)?;
    let game = find_game(&saved.game)?;
    let named = saved.variant.as_deref().map(|name| find_variant(game, name)).transpose()?;
    let to_move = player(&saved.to_move, &game.standard)?;
    let setup =
        Setup { board: board(&saved.board, named.as_ref().unwrap_or(&game.standard))?, to_move };
    let flags = VariantFlags {
        classic: saved.classic,
        solo: saved.solo,
        size: setup.board.size(),
        cards: setup.board.values().iter().flatten().count(),
    };
    let variant = match named {
        Some(variant) => variant,
        None => game.standard.with_flags(flags).map_err(StoreError::of)?,
    };
    if saved.solo && !variant.is_solo() {
        return Err(StoreError::of(SetupError::NeedsTwoPlayers));
    }
    let [first, second] = saved.seats.map(seat);
    let mut seats = [first?, second?];
    if let Some(side) = &saved.friend {
        seats[player(side, &variant)?.index()] = Seat::Friend;
    }
    let is_against_computer = seats[0].level().xor(seats[1].level()).is_some();
    let series = saved.series && variant.offers(Choice::Series) && is_against_computer;
    let config = GameConfig {
        id: saved.id,
        variant,
        seed: saved.seed.0,
        setup,
        seats,
        series,
        counts: saved.counts,
        unknown: document::without_envelope(saved.unknown),
    };
    let mut session = Session::start(config).map_err(|error| match error.cell() {
        Some(cell) => StoreError::new(text::saved_board_at(cell.describe(), error.describe())),
        None => StoreError::of(error),
    })?;
    session
        .restore(saved.moves.iter().map(String::as_str), saved.reversed.iter().map(String::as_str))
        .map_err(StoreError::of)?;
    if let Some(forfeit) = saved.forfeit
        && !session.status().is_over()
    {
        session.end_by(forfeit);
    }
    if saved.assisted {
        session.mark_assisted();
    }
    Ok((session, saved.autosaved))
}

/// The game with this id.
pub fn find_game(id: &str) -> Result<&'static GameInfo, StoreError> {
    catalog::find(id).ok_or_else(|| StoreError::newer(text::no_such_game(quoted(id))))
}

/// `game`'s variant with this name. An unknown one is refused, because it would change the game.
pub fn find_variant(game: &GameInfo, name: &str) -> Result<Variant, StoreError> {
    let unknown = || StoreError::newer(text::no_such_variant(game.title(), quoted(name)));
    game.standard.named(name).ok_or_else(unknown)
}

/// What each cell of `setup` holds, as it is written.
fn symbols(setup: &Setup, variant: &Variant) -> Vec<Vec<String>> {
    let symbols =
        setup.board.map(|token| token.map_or(String::new(), |token| variant.symbol(token)));
    symbols.rows().map(<[_]>::to_vec).collect()
}

/// The same on one line: cells between dots, and rows between slashes.
pub fn board_line(setup: &Setup, variant: &Variant) -> String {
    let rows: Vec<String> = symbols(setup, variant).iter().map(|row| row.join(".")).collect();
    rows.join("/")
}

/// Reads what [`board_line`] writes, with the id of the player to move.
pub fn setup_from_line(line: &str, turn: &str, variant: &Variant) -> Result<Setup, StoreError> {
    let rows: Vec<Vec<String>> =
        line.split('/').map(|row| row.split('.').map(str::to_owned).collect()).collect();
    Ok(Setup { board: board(&rows, variant)?, to_move: player(turn, variant)? })
}

fn player(id: &str, variant: &Variant) -> Result<Player, StoreError> {
    let found =
        Player::BOTH.into_iter().find(|&player| variant.player_id(player).eq_ignore_ascii_case(id));
    let [first, second] = Player::BOTH.map(|player| variant.player_id(player));
    found.ok_or_else(|| StoreError::new(text::saved_unknown_player(quoted(id), first, second)))
}

fn board(rows: &[Vec<String>], variant: &Variant) -> Result<Grid<Option<Token>>, StoreError> {
    let rows = rows.iter().map(|row| row.iter().map(String::as_str).collect()).collect();
    let symbols =
        Grid::from_rows(rows).ok_or_else(|| StoreError::new(text::saved_board_uneven()))?;
    for (cell, symbol) in symbols.iter() {
        if !symbol.is_empty() && variant.token(symbol).is_none() {
            let cause = text::saved_unknown_symbol(quoted(symbol));
            return Err(StoreError::new(text::saved_board_at(cell.describe(), cause)));
        }
    }
    Ok(symbols.map(|symbol| if symbol.is_empty() { None } else { variant.token(symbol) }))
}

fn seat(SavedSeat { level, name, profile }: SavedSeat) -> Result<Seat, StoreError> {
    if let Some(name) = &name {
        check_name(name)?;
    }
    Ok(match level {
        Some(level) => Seat::Computer(level),
        None => Seat::Person(Person { name: name.map(Name::Given), profile }),
    })
}
