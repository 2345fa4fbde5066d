//! A position as text.

use crate::catalog::Choice;
use crate::games::{Cell, Face, Move, Player};
use crate::play::Session;
use crate::text::printable;
use std::fmt::Write;

/// The board with its counters above and its status below. Winning cells stand in brackets.
pub fn draw(session: &Session, color: bool) -> String {
    let (view, rules) = (session.view(), session.variant());
    let mut lines = Vec::new();
    if let Some(tally) = view.tally {
        let player = view.status.to_move().or(view.status.winner()).unwrap_or(Player::First);
        lines.push(format!("Moves: {} Score: {}", tally.moves, tally.scores[player.index()]));
        if tally.shared {
            let pairs = Player::BOTH.map(|player| {
                format!(
                    "{} {}",
                    printable(&session.name(player).to_string()),
                    tally.pairs[player.index()]
                )
            });
            lines.push(format!("Pairs: {}", pairs.join(", ")));
        }
    }
    let size = view.board.size();
    // Where a move is only a column, the columns are headed by their moves and the rows need no number.
    let by_column = session.game().offers(Choice::Placement);
    let heading =
        |cell: Cell| if by_column { rules.move_name(Move::at(cell)) } else { cell.column_name() };
    lines.push(
        (0..size.cols).fold("   ".to_owned(), |line, col| {
            line + &format!(" {:<3}", heading(Cell::new(0, col)))
        }),
    );
    for row in 0..size.rows {
        let label =
            if by_column { "   ".to_owned() } else { format!("{:>2} ", u32::from(row) + 1) };
        lines.push(
            (0..size.cols)
                .fold(label, |line, col| line + &cell_text(session, Cell::new(row, col), color)),
        );
    }
    if !view.digits_left.is_empty() && !view.status.is_over() {
        lines.push(
            view.digits_left
                .iter()
                .fold("Digits left:".to_owned(), |line, digit| format!("{line} {digit}")),
        );
    }
    lines.push(status_line(session));
    lines.iter().fold(String::new(), |mut text, line| {
        let _ = writeln!(text, "{}", line.trim_end());
        text
    })
}

fn status_line(session: &Session) -> String {
    let (status, ids) = (session.status(), session.variant());
    let headline = printable(&crate::text::headline(session).to_string());
    match status.to_move().or(status.winner()) {
        Some(player) if session.view().tally.is_none() => {
            format!("{headline} ({})", ids.player_id(player))
        }
        _ => headline,
    }
}

/// One cell, four columns wide.
fn cell_text(session: &Session, cell: Cell, color: bool) -> String {
    let (view, rules) = (session.view(), session.variant());
    let (symbol, style) = match view.board[cell] {
        Face::Empty | Face::Matched(..) => (".".to_owned(), "2"),
        Face::Hidden => ("?".to_owned(), "34"),
        Face::Shown(token) if view.tally.is_some() => (rules.symbol(token), "1;32"),
        Face::Shown(token) => (rules.symbol(token), ["1;31", "1;33"][rules.owner(token).index()]),
    };
    let is_winning = view.lines.iter().any(|line| line.contains(&cell));
    let (open, close) = if is_winning { ('[', ']') } else { (' ', ' ') };
    let padding = " ".repeat(2usize.saturating_sub(symbol.len()));
    if color {
        format!("{open}\x1b[{style}m{symbol}\x1b[0m{close}{padding}")
    } else {
        format!("{open}{symbol}{close}{padding}")
    }
}
