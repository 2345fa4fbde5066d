//! Plays a written list of moves.

use super::move_list::MoveList;
use super::{Context, loaded, row};
use crate::games::Cell;
use crate::play::{GameConfig, ReplayCause, ReplayError, Session};
use crate::store::{Loaded, StoreError};
use crate::text::{self, Message, quoted};

/// Plays on from `session` with a list in any notation, and returns what had to be guessed. If the
/// list is refused, `session` stays as it was.
pub fn play_moves(session: &mut Session, text: &str) -> Result<Vec<Message>, StoreError> {
    let mut played = session.clone();
    let Err(plain_error) = played.replay(text.split_whitespace()) else {
        *session = played;
        return Ok(Vec::new());
    };
    let text = row::plain(text);
    let list = match super::address::moves(&text)? {
        Some(list) => list,
        None => MoveList::split(&text)?,
    };
    // Between spaces a 0 is a slip more often than a count from 0, and a script relies on the refusal.
    let is_plain = list.moves.iter().eq(text.split_whitespace());
    if list.moves.is_empty() || (is_plain && !text.contains(char::is_alphabetic)) {
        return Err(StoreError::of(plain_error));
    }
    match play(session, &list) {
        Ok((played, notices)) => {
            *session = played;
            Ok(notices)
        }
        Err(Stop { is_unreadable: true, made: 0, .. }) => Err(StoreError::of(plain_error)),
        Err(stop) => Err(stop.error),
    }
}

/// The game that `list` is legal in. Of two, it is the one that names its moves that way.
pub(super) fn read(list: &MoveList, context: Context) -> Result<Loaded, StoreError> {
    let mut readings: Vec<Loaded> = Vec::new();
    let mut furthest: Option<Stop> = None;
    for (game, form) in context.games() {
        match play(
            &Session::start_new(GameConfig::new(context.variant(game, form), context.seed)),
            list,
        ) {
            Ok((session, notices)) => {
                let written = list.cells.as_ref().unwrap_or(&list.moves);
                let is_own = session.move_names().concat().eq_ignore_ascii_case(&written.concat());
                let place = if is_own && !list.moves.is_empty() { 0 } else { readings.len() };
                readings.insert(place, loaded(session, notices));
            }
            Err(stop) if furthest.as_ref().is_none_or(|other| stop.rank() > other.rank()) => {
                furthest = Some(stop);
            }
            Err(_) => {}
        }
    }
    let mut readings = readings.into_iter();
    let Some(mut first) = readings.next() else {
        return Err(
            furthest.map_or_else(|| StoreError::new(text::read_nothing()), |stop| stop.error)
        );
    };
    let is_cells = list.cells.as_ref().is_some_and(|cells| cells.len() > 1);
    if is_cells && first.session.variant().moves_are_columns() {
        first.notices.push(text::read_pairs_as_columns());
    }
    if let Some(other) = readings.next().filter(|_| !list.moves.is_empty()) {
        let (game, other_game) = (first.session.game(), other.session.game());
        let moves = other.session.move_names().join(" ");
        first.notices.push(text::read_moves_of_two_games(game.title(), other_game.title(), moves));
    }
    Ok(first)
}

/// Where and why a list could not be played further.
struct Stop {
    made: usize,
    is_unreadable: bool,
    /// Whether the move was written as this game writes it.
    is_own: bool,
    error: StoreError,
}

impl Stop {
    /// Of the games that refuse a list, the one with the highest rank gives the cause.
    fn rank(&self) -> (usize, bool, bool) {
        (self.made, !self.is_unreadable, self.is_own)
    }
}

fn play(start: &Session, list: &MoveList) -> Result<(Session, Vec<Message>), Stop> {
    let mut session = start.clone();
    let mut notices = list.notices.clone();
    let size = session.view().board.size();
    let has = |name: &str| list.moves.iter().any(|written| written == name);
    let is_by_column = session.variant().moves_are_columns();
    let may_count_from_0 = is_by_column && !has(&size.cols.to_string());
    let counts_from_0 = may_count_from_0 && has("0");
    if counts_from_0 {
        notices.push(text::read_columns_from_0());
    } else if may_count_from_0
        && list.is_bracketed
        && !list.moves.concat().contains(char::is_alphabetic)
    {
        notices.push(text::read_columns_from_1());
    }
    let cells = list.cells.as_ref().filter(|_| !is_by_column);
    if cells.is_some() {
        notices.push(text::read_rows_and_columns());
    }
    // Whether every row so far fits when counted from the bottom, and from the top.
    let mut rows_fit = [true; 2];
    for (made, written) in cells.unwrap_or(&list.moves).iter().enumerate() {
        let cell = Cell::parse(written).filter(|&cell| is_by_column && size.contains(cell));
        let lettered = Cell::parse(&format!("{written}1"))
            .filter(|cell| is_by_column && cell.col < size.cols)
            .filter(|_| written.chars().all(char::is_alphabetic));
        let name = match (cell.or(lettered), written.parse::<u8>()) {
            (Some(cell), _) => cell.counted().1.to_string(),
            (None, Ok(column)) if counts_from_0 => (usize::from(column) + 1).to_string(),
            _ => written.clone(),
        };
        let is_own = name == *written;
        if let Err(error) = session.replay([name.as_str()]) {
            let is_unreadable = matches!(error.cause, ReplayCause::Unreadable(_));
            let error = ReplayError { number: made + 1, name: written.clone(), ..error };
            return Err(Stop { made, is_unreadable, is_own, error: StoreError::of(error) });
        }
        if let Some((cell, landed)) = cell.zip(session.last_move()) {
            let height = size.rows - landed.cell.row;
            rows_fit[0] &= cell.row + 1 == height;
            rows_fit[1] &= cell.row == landed.cell.row;
            if rows_fit == [false; 2] {
                let cause = text::bad_move(made + 1, quoted(written), text::read_wrong_row(height));
                return Err(Stop {
                    made,
                    is_unreadable: false,
                    is_own,
                    error: StoreError::new(cause),
                });
            }
        }
    }
    Ok((session, notices))
}
