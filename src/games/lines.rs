//! Straight runs of cells, and what the games that are won by one have in common.

use super::{
    Attempt, Cell, Ending, Grid, Move, Outcome, Player, Refusal, SetupError, Size, Status, Token,
};

/// Neighbouring cells in a row, column or diagonal, from one end to the other.
pub type Line = Vec<Cell>;

/// A line that one move would complete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    /// That move.
    pub finish: Move,
    /// The line.
    pub line: Line,
}

/// Every line of `length` cells on a board of `size`.
pub fn lines_of(size: Size, length: u8) -> Vec<Line> {
    let line = |start: Cell, (down, right): (i8, i8)| -> Option<Line> {
        (0..length as i8)
            .map(|step| {
                let cell = Cell::new(
                    start.row.checked_add_signed(down * step)?,
                    start.col.checked_add_signed(right * step)?,
                );
                size.contains(cell).then_some(cell)
            })
            .collect()
    };
    size.cells()
        .flat_map(|start| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|way| line(start, way)))
        .flatten()
        .collect()
}

/// The `lines` that one player's pieces fill.
pub(super) fn owned<'a>(
    board: &'a Grid<Option<Token>>,
    lines: &'a [Line],
) -> impl Iterator<Item = (Player, &'a Line)> {
    lines.iter().filter_map(|line| {
        let token = board[line[0]]?;
        line.iter().all(|&cell| board[cell] == Some(token)).then(|| (Player::of_token(token), line))
    })
}

/// The status of a board with `winner`, or else with `to_move` next. A win on the last cell is a win.
pub(super) fn status(
    board: &Grid<Option<Token>>,
    winner: Option<Player>,
    to_move: Player,
) -> Status {
    match winner {
        Some(_) => Status::Over(Outcome { winner, ending: Ending::Line }),
        None if board.values().contains(&None) => Status::Playing(to_move),
        None => Status::Over(Outcome { winner, ending: Ending::FullBoard }),
    }
}

/// The status of a board on which a line of one's own pieces wins.
pub(super) fn status_by_owner(
    board: &Grid<Option<Token>>,
    lines: &[Line],
    to_move: Player,
) -> Status {
    status(board, owned(board, lines).next().map(|(player, _)| player), to_move)
}

/// Refuses a board on which both players have a line.
pub(super) fn check_one_winner(
    board: &Grid<Option<Token>>,
    lines: &[Line],
) -> Result<(), SetupError> {
    let both =
        Player::BOTH.iter().all(|&player| owned(board, lines).any(|(owner, _)| owner == player));
    if both { Err(SetupError::TwoWinners) } else { Ok(()) }
}

/// The mover, if the game is on and `attempt` is on the board.
pub(super) fn mover(status: Status, size: Size, attempt: Attempt) -> Result<Player, Refusal> {
    let player = status.to_move().ok_or(Refusal::GameOver)?;
    if size.contains(attempt.cell) { Ok(player) } else { Err(Refusal::OffBoard(size)) }
}

/// The cells that hold nothing.
pub(super) fn free_cells(board: &Grid<Option<Token>>) -> impl Iterator<Item = Cell> {
    board.iter().filter_map(|(cell, token)| token.is_none().then_some(cell))
}

/// The `lines` that have exactly one free cell, each with that cell.
pub(super) fn nearly_full<'a>(
    board: &'a Grid<Option<Token>>,
    lines: &'a [Line],
) -> impl Iterator<Item = (Cell, &'a Line)> {
    lines.iter().filter_map(|line| {
        let mut free = line.iter().copied().filter(|&cell| board[cell].is_none());
        match (free.next(), free.next()) {
            (Some(cell), None) => Some((cell, line)),
            _ => None,
        }
    })
}

/// The `lines` that one more of `player`'s pieces would fill.
pub(super) fn threats_by_owner(
    board: &Grid<Option<Token>>,
    lines: &[Line],
    player: Player,
) -> Vec<Threat> {
    nearly_full(board, lines)
        .filter(|(_, line)| line.iter().all(|&cell| board[cell] != Some(player.other().token())))
        .map(|(cell, line)| Threat { finish: Move::at(cell), line: line.clone() })
        .collect()
}
