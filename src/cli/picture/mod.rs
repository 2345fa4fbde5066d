//! A position as text.

mod small_boards;

use crate::games::{Cell, Face, Move, Player};
use crate::play::Session;
use crate::store::notation;
use crate::text::{self, Language, Message, printable};
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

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
    lines.extend(notation::captions(session).iter().map(Message::to_string));
    // The reader knows only the English for whose turn it is, and needs that if the second side started.
    let is_unusual = session.config().setup.to_move == Player::Second;
    if is_unusual
        && text::language() != Language::english()
        && let Some(mover) = view.status.to_move()
    {
        lines.push(text::written_turn(session.variant().player_id(mover)).to_string());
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
    // Only what is on show widens a column, so the picture says nothing of the other cards.
    let width = |col: u8| {
        let widths = (0..size.rows).map(|row| face(session, Cell::new(row, col)).0.width());
        widths.fold(2, usize::max)
    };
    let widths: Vec<usize> = (0..size.cols).map(width).collect();
    let mut heading = "   ".to_owned();
    for (col, width) in (0..).zip(&widths) {
        let cell = Cell::new(0, col);
        let name = if by_column { variant.move_name(Move::at(cell)) } else { cell.column_name() };
        heading += &format!(" {name:<width$} ");
    }
    let mut lines = vec![heading];
    for row in 0..size.rows {
        let mut line =
            if by_column { "   ".to_owned() } else { format!("{:>2} ", u32::from(row) + 1) };
        line.extend(
            (0..)
                .zip(&widths)
                .map(|(col, &width)| cell_text(session, Cell::new(row, col), width, color)),
        );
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

/// What a cell reads, and its colour.
fn face(session: &Session, cell: Cell) -> (String, Style) {
    let variant = session.variant();
    match session.view().board[cell] {
        Face::Empty | Face::Matched(..) => (".".to_owned(), Style::new().dimmed()),
        Face::Hidden => ("?".to_owned(), AnsiColor::Blue.on_default()),
        Face::Shown(token) => {
            let of_side = ink_of(variant.owner(token));
            let ink = if session.game().has_hidden_cards { AnsiColor::Green } else { of_side };
            (printable(&variant.caption(token)), ink.on_default().bold())
        }
    }
}

/// One cell, two columns wider than `width`.
fn cell_text(session: &Session, cell: Cell, width: usize, color: bool) -> String {
    let (symbol, style) = face(session, cell);
    let style = if color { style } else { Style::new() };
    let is_winning = session.view().lines.iter().any(|line| line.contains(&cell));
    let (open, close) = if is_winning { ('[', ']') } else { (' ', ' ') };
    let padding = " ".repeat(width - symbol.width());
    format!("{open}{style}{symbol}{style:#}{close}{padding}")
}
