//! A position as text.

mod small_boards;

use crate::games::{Cell, Face, Move, Player};
use crate::play::Session;
use crate::text::{self, Message, printable};
use anstyle::{AnsiColor, Style};

/// The board with its counters above and its status below. Winning cells stand in brackets.
pub fn draw(session: &Session, color: bool) -> String {
    let view = session.view();
    let mut lines: Vec<String> =
        counters(session).iter().map(|line| printable(&line.to_string())).collect();
    if view.small_boards.is_empty() {
        lines.extend(board(session, color));
    } else {
        lines.extend(small_boards::draw(session, color));
    }
    if !view.digits_left.is_empty() && !view.status.is_over() {
        let digits: Vec<String> = view.digits_left.iter().map(u8::to_string).collect();
        lines.push(text::digits_left(digits.join(" ")).to_string());
    }
    lines.push(printable(&status(session).to_string()));
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// Whoever is to move, or has won.
fn player_in_front(session: &Session) -> Option<Player> {
    session.winner().or(session.status().to_move())
}

fn counters(session: &Session) -> Vec<Message> {
    let Some(tally) = session.view().tally else { return Vec::new() };
    let player = player_in_front(session).unwrap_or(Player::First);
    let mut lines = vec![text::counters(tally.moves, tally.scores[player.index()])];
    if tally.shared {
        let [first, second] = Player::BOTH.map(|player| session.name(player));
        lines.push(text::pairs_line(first, tally.pairs[0], second, tally.pairs[1]));
    }
    lines
}

fn board(session: &Session, color: bool) -> Vec<String> {
    let variant = session.variant();
    let size = session.view().board.size();
    // Where a move is only a column, the columns are headed by their moves and the rows need no number.
    let by_column = variant.moves_are_columns();
    let mut heading = "   ".to_owned();
    for cell in (0..size.cols).map(|col| Cell::new(0, col)) {
        let name = if by_column { variant.move_name(Move::at(cell)) } else { cell.column_name() };
        heading += &format!(" {name:<3}");
    }
    let mut lines = vec![heading];
    for row in 0..size.rows {
        let mut line =
            if by_column { "   ".to_owned() } else { format!("{:>2} ", u32::from(row) + 1) };
        line.extend((0..size.cols).map(|col| cell_text(session, Cell::new(row, col), color)));
        lines.push(line);
    }
    lines
}

fn status(session: &Session) -> Message {
    match player_in_front(session) {
        Some(player) if !session.game().has_hidden_cards => {
            text::status_with_side(text::headline(session), session.variant().player_id(player))
        }
        _ => text::headline(session),
    }
}

fn ink_of(player: Player) -> AnsiColor {
    player.choose(AnsiColor::Red, AnsiColor::Yellow)
}

/// One cell, four columns wide.
fn cell_text(session: &Session, cell: Cell, color: bool) -> String {
    let (view, variant) = (session.view(), session.variant());
    let (symbol, style) = match view.board[cell] {
        Face::Empty | Face::Matched(..) => (".".to_owned(), Style::new().dimmed()),
        Face::Hidden => ("?".to_owned(), AnsiColor::Blue.on_default()),
        Face::Shown(token) => {
            let of_side = ink_of(variant.owner(token));
            let ink = if session.game().has_hidden_cards { AnsiColor::Green } else { of_side };
            (variant.symbol(token), ink.on_default().bold())
        }
    };
    let style = if color { style } else { Style::new() };
    let is_winning = view.lines.iter().any(|line| line.contains(&cell));
    let (open, close) = if is_winning { ('[', ']') } else { (' ', ' ') };
    let padding = " ".repeat(2usize.saturating_sub(symbol.len()));
    format!("{open}{style}{symbol}{style:#}{close}{padding}")
}
