//! Writes a position for a chat, a forum or another program. Only what reads back exactly is written.

use crate::catalog::CsvForm;
use crate::games::Token;
use crate::play::Session;
use crate::store::StoreError;
use crate::text::{self, Message};

/// A way to write a position down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The moves from the start, such as `4453`.
    Moves,
    /// Rows of symbols, with a dot for an empty cell.
    Grid,
    /// Rows of emoji.
    Emoji,
}

/// `session` in `style`, unless the style cannot hold it or would give away hidden cards.
pub fn write(session: &Session, style: Style) -> Option<String> {
    let form = session.game().csv.as_ref()?;
    let rules = session.variant();
    let mut written = match style {
        Style::Moves => session.move_names().join(if rules.moves_are_columns() { "" } else { " " }),
        Style::Grid => rows(session, ".", " ", &|token| rules.symbol(token)),
        Style::Emoji => rows(session, form.emoji_blank, "", &|token| emoji(session, form, token)),
    };
    let captions = captions(session);
    // The moves say which was last.
    for caption in captions.iter().take(if style == Style::Moves { 1 } else { captions.len() }) {
        written += &format!("\n{caption}");
    }
    if reads_back(&written, session) {
        return Some(written);
    } else if style == Style::Moves {
        return None;
    }
    // The cells alone do not say who began, or which digits are in play.
    let view = session.view();
    if !view.digits_left.is_empty() {
        let digits: Vec<String> = view.digits_left.iter().map(u8::to_string).collect();
        written += &format!("\n{}", text::written_digits_left(digits.join(" ")));
    }
    if let Some(mover) = view.status.to_move() {
        written += &format!("\n{}", text::written_turn(rules.player_id(mover)));
    }
    reads_back(&written, session).then_some(written)
}

/// The lines that must go with `session`'s grid for it to read back: the name of a board that is not
/// the usual one, and then the last move where that decides the next.
pub fn captions(session: &Session) -> Vec<Message> {
    let variant = session.variant();
    let mut captions = Vec::new();
    if variant.is_other_board() {
        captions.push(text::written_variant(variant.name()));
    }
    if let Some(last) = session.last_move().filter(|_| !session.view().small_boards.is_empty()) {
        captions.push(text::written_last_move(variant.move_name(last)));
    }
    captions
}

/// The board as CSV, if that can say all that decides the next move.
pub fn write_csv(session: &Session) -> Result<String, StoreError> {
    let game = session.game();
    let form = game.csv.as_ref().ok_or_else(|| StoreError::new(text::csv_no_form(game.title())))?;
    let first = session.config().setup.to_move;
    let last = if session.moves_made().is_multiple_of(2) { first.other() } else { first };
    let mut written =
        form.letters.map_or(String::new(), |letters| format!("{}\n", letters[last.index()]));
    // With nothing in its empty cells, a large board could pass for a small one with margins.
    let is_large = session.variant().is_other_board();
    let empty = if is_large && form.empty.is_empty() { "." } else { form.empty };
    written += &rows(session, empty, ",", &|token| game.standard.symbol(token));
    written.push('\n');
    for caption in captions(session) {
        written += &format!("{caption}\n");
    }
    if super::read(&written, Some(game), None, 0)?.session.status() != session.status() {
        return Err(StoreError::new(text::csv_cannot_say_turn()));
    }
    Ok(written)
}

fn rows(session: &Session, blank: &str, gap: &str, piece: &dyn Fn(Token) -> String) -> String {
    let cells = session.view().board.map(|face| face.shown().map_or(blank.to_owned(), piece));
    cells.rows().map(|row| row.join(gap)).collect::<Vec<_>>().join("\n")
}

/// A side's emoji, or a digit's keycap.
fn emoji(session: &Session, form: &CsvForm, token: Token) -> String {
    match form.emoji_pieces {
        Some(pieces) => pieces[session.variant().owner(token).index()].to_owned(),
        None => format!("{}\u{fe0f}\u{20e3}", session.variant().symbol(token)),
    }
}

fn reads_back(written: &str, session: &Session) -> bool {
    super::read(written, None, None, 0).is_ok_and(|read| {
        read.session.variant() == session.variant() && read.session.view() == session.view()
    })
}
