//! A board of small boards as text, with a map of them beside it.

use super::ink_of;
use crate::games::{Cell, Move, Player, SmallBoard};
use crate::play::Session;
use crate::text;
use anstyle::{AnsiColor, Style};

/// Between the board and the map.
const GAP: &str = "    ";

/// The lines of the picture. A `*` is a cell, or on the map a small board, that may be played.
pub fn draw(session: &Session, color: bool) -> Vec<String> {
    let (view, painter) = (session.view(), Painter { session, color });
    let size = view.board.size();
    let part = view.small_boards[0].size;
    let across = usize::from(size.cols / part.cols);
    let row_of = |cell_text: &dyn Fn(u8) -> String, between: &str| {
        let cells: Vec<String> = (0..size.cols).map(cell_text).collect();
        cells.chunks(part.cols.into()).map(<[String]>::concat).collect::<Vec<_>>().join(between)
    };
    let heading = row_of(&|col| format!(" {} ", Cell::new(0, col).column_name()), " ");
    let mut lines = vec![format!("   {heading}{GAP} {}", text::small_boards())];
    let mut map = view.small_boards.chunks(across);
    for row in 0..size.rows {
        if row > 0 && row % part.rows == 0 {
            lines.push(format!("   {}", row_of(&|_| "---".to_owned(), "+")));
        }
        let cells = row_of(&|col| painter.cell(Cell::new(row, col)), "|");
        let boards: String =
            map.next().into_iter().flatten().map(|small| painter.board(small)).collect();
        lines.push(format!("{:>2} {cells}{GAP}{boards}", row + 1));
    }
    if !session.is_finished() {
        lines.push(text::play_where_marked().to_string());
    }
    lines
}

/// Writes symbols three columns wide.
struct Painter<'a> {
    session: &'a Session,
    color: bool,
}

impl Painter<'_> {
    fn cell(&self, cell: Cell) -> String {
        let view = self.session.view();
        let owner = view.board[cell].shown().map(|token| self.session.variant().owner(token));
        self.symbol(owner, view.legal.contains(&Move::at(cell)), ".", false)
    }

    /// A drawn board is `=`, and the boards of a winning line stand in brackets.
    fn board(&self, small: &SmallBoard) -> String {
        let view = self.session.view();
        let winner = small.outcome.and_then(|outcome| outcome.winner);
        let is_playable = view.legal.iter().any(|legal| small.contains(legal.cell));
        let blank = if small.outcome.is_some() { "=" } else { "." };
        self.symbol(
            winner,
            is_playable,
            blank,
            view.lines.iter().flatten().any(|&cell| small.contains(cell)),
        )
    }

    fn symbol(
        &self,
        owner: Option<Player>,
        is_playable: bool,
        blank: &str,
        has_won: bool,
    ) -> String {
        let (symbol, style) = match owner {
            Some(owner) => {
                (self.session.variant().player_id(owner), ink_of(owner).on_default().bold())
            }
            None if is_playable && !self.session.is_finished() => {
                ("*", AnsiColor::Green.on_default())
            }
            None => (blank, Style::new().dimmed()),
        };
        let style = if self.color { style } else { Style::new() };
        let (open, close) = if has_won { ('[', ']') } else { (' ', ' ') };
        format!("{open}{style}{symbol}{style:#}{close}")
    }
}
