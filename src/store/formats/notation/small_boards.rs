//! Which small board is next. A grid does not hold that, but the last move does.

use crate::games::{Cell, Setup};
use crate::play::{GameConfig, Session};
use crate::store::{Loaded, StoreError};
use crate::text::{self, quoted};

/// A grid that was `found`, as the move called `last` left it. Without that, the mover may play in
/// any open small board, unless only one move can have been the last.
pub fn after_last_move(mut found: Loaded, last: Option<&str>) -> Result<Loaded, StoreError> {
    let session = &found.session;
    let view = session.view();
    if view.small_boards.is_empty() || session.moves_made() > 0 || view.status.is_over() {
        return Ok(found);
    }
    if let Some(name) = last {
        let replayed = Cell::parse(name).and_then(|cell| ending_with(session, cell));
        found.session =
            replayed.ok_or_else(|| StoreError::new(text::read_bad_last_move(quoted(name))))?;
        return Ok(found);
    }
    let mut possible: Vec<Session> =
        view.board.size().cells().filter_map(|cell| ending_with(session, cell)).collect();
    if possible.len() == 1 {
        found.session = possible.remove(0);
    } else if let Some(other) = possible.iter().find(|other| other.view() != view) {
        let line = text::written_last_move(other.move_names().concat());
        found.notices.push(text::read_next_board_unknown(line));
    }
    Ok(found)
}

/// `text` without what `parlor show` adds to a grid of small boards: the map beside it, and the stars on its playable cells.
pub fn without_map(text: String) -> String {
    const RULE: &str = "---------+---------+---------";
    const BEFORE_MAP: &str = "     ";
    if !text.contains(RULE) {
        return text;
    }
    let bare = |line: &str| match line.trim_start() {
        row if row.matches('|').count() == 2 || row.starts_with("a  b  c ") => {
            row.split(BEFORE_MAP).next().unwrap_or(row).replace('*', ".")
        }
        _ => line.to_owned(),
    };
    text.lines().map(bare).collect::<Vec<_>>().join("\n")
}

/// A game of one move, in `cell`, that ends on the board with which `session` begins.
fn ending_with(session: &Session, cell: Cell) -> Option<Session> {
    let config = session.config();
    let (board, last_mover) = (&config.setup.board, config.setup.to_move.other());
    if !board.size().contains(cell) || board[cell] != Some(last_mover.token()) {
        return None;
    }
    let setup = Setup { board: board.with(cell, None), to_move: last_mover };
    let mut before = Session::start(GameConfig { setup, ..config.clone() }).ok()?;
    before.replay([cell.to_string().as_str()]).ok()?;
    Some(before)
}
