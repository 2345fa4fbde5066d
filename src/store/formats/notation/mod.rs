//! Positions as people and other programs write them: move lists, grids, lists and links.
//! `docs/notations.md` describes them.
//!
//! `sheet`, `drawing` and `lists` each find a block of cells, `marks` says what the cells mean, and
//! `board` tries that against the rules. Only the usual boards are tried, but for what `other_boards` finds.

pub(super) mod address;
mod board;
mod drawing;
mod lists;
mod marks;
mod move_list;
mod moves;
mod object;
mod other_boards;
mod row;
mod sheet;
mod small_boards;
#[cfg(test)]
mod tests;
mod turn;
mod writer;

pub use moves::play_moves;
pub(super) use object::is_position as is_position_object;
pub(super) use writer::write_csv;
pub use writer::{Style, captions, write};

use super::{Loaded, Origin, StoreError, link};
use crate::catalog::{CsvForm, GAMES, GameInfo};
use crate::games::Variant;
use crate::play::Session;
use crate::text::{self, Message};
use move_list::MoveList;
use other_boards::OtherBoard;

/// A text with more lines than this is no position.
const MOST_LINES: usize = 1000;
/// A shorter argument of only letters is a file's name.
const SHORTEST_WORD_OF_MOVES: usize = 4;

/// What the caller knows that the text may not say.
#[derive(Clone, Copy)]
struct Context {
    game: Option<&'static GameInfo>,
    /// The boards to try in place of the usual ones: one that is named, or all if it is to be guessed.
    boards: &'static [OtherBoard],
    seed: u64,
}

impl Context {
    /// The games that the text may hold, with the form of each one's board.
    fn games(self) -> impl Iterator<Item = (&'static GameInfo, &'static CsvForm)> {
        let usual = GAMES.iter().filter(move |_| self.boards.is_empty());
        let usual = usual.filter_map(|game| Some((game, game.csv.as_ref()?)));
        usual
            .chain(self.boards.iter().map(|board| (board.variant.game(), &board.form)))
            .filter(move |&(game, _)| self.game.is_none_or(|wanted| wanted == game))
    }

    /// Whether the board is to be told from a grid's shape.
    fn is_guessing(self) -> bool {
        self.boards.len() > 1
    }

    /// The rules of one of [`Self::games`].
    fn variant(self, game: &GameInfo, form: &CsvForm) -> Variant {
        let is_it =
            |board: &&OtherBoard| board.variant.game() == game && board.form.size == form.size;
        self.boards.iter().find(is_it).map_or(&game.standard, |board| &board.variant).clone()
    }

    /// The same, for a text that is known to be of `variant`.
    fn with(self, variant: &Variant) -> Self {
        Self { game: Some(variant.game()), boards: other_boards::only(variant), ..self }
    }
}

/// Reads a position in any notation. `game` settles which game it is, and `board` which of its
/// boards, unless the text names one.
pub(super) fn read(
    text: &str,
    game: Option<&'static GameInfo>,
    board: Option<&Variant>,
    seed: u64,
) -> Result<Loaded, StoreError> {
    let mut context = Context { game, boards: &[], seed };
    if let Some(board) = board {
        context = context.with(board);
    }
    let mut plain = row::plain(text);
    if !is_position_object(text)
        && let Some(named) = other_boards::take_named(&mut plain)?
    {
        context = context.with(&named);
        plain = small_boards::without_map(plain);
    }
    let addressed = match address::link(text)? {
        Some(link) => link::read(&link, seed),
        None if is_position_object(text) => return object::read(text, context),
        None => match address::moves(&plain)? {
            Some(list) => moves::read(&list, context),
            None => return read_written(&plain, context),
        },
    };
    // A board may have an address in its title, and a message may show the board of its link.
    // Moves are no such board: the end of an address can look like a list.
    let board = read_written(&plain, context).ok().filter(|found| found.session.moves_made() == 0);
    let Some(mut drawn) = board else { return addressed };
    match addressed {
        Ok(loaded) if loaded.session.view().board == drawn.session.view().board => Ok(loaded),
        _ => {
            drawn.notices.push(text::read_board_not_link());
            Ok(drawn)
        }
    }
}

/// Whether an argument that names no file is itself a position: a move list, a board, an address or a link.
pub fn looks_like_position(argument: &str) -> bool {
    looks_like(argument, Context { game: None, boards: &[], seed: 0 })
}

/// The same, where the position is known to be of `variant`.
pub fn looks_like_position_of(argument: &str, variant: &Variant) -> bool {
    looks_like(argument, Context { game: None, boards: &[], seed: 0 }.with(variant))
}

fn looks_like(argument: &str, context: Context) -> bool {
    if link::is_link(argument) || address::has_moves(argument) || argument.trim().contains('\n') {
        return true;
    }
    let plain = row::plain(argument);
    if plain.chars().all(char::is_alphabetic) {
        // Many short words have only the letters of columns.
        return plain.len() >= SHORTEST_WORD_OF_MOVES && read_written(&plain, context).is_ok();
    }
    let has_letters = plain.contains(char::is_alphabetic);
    let is_path = has_letters && plain.contains(['.', '/']) && !plain.contains(' ');
    (!is_path && MoveList::find(&plain, context).is_some())
        || is_position_object(&plain)
        || looks_like_board(&plain, context)
}

/// Whether one line is a board. A path such as `foo/bar/baz` has a board's shape, but other letters.
fn looks_like_board(line: &str, context: Context) -> bool {
    let has_pieces = line.contains(char::is_alphabetic);
    if !line.starts_with('[') && drawing::has_other_letters(line) {
        return false;
    }
    // An impossible board is still a board, and its refusal says more than "no such file".
    lists::find(line, context)
        .is_some_and(|block| has_pieces || board::read(&block, context).is_ok())
}

/// Reads a board or a move list.
fn read_written(text: &str, context: Context) -> Result<Loaded, StoreError> {
    if let Some(game) = context.game.filter(|game| game.csv.is_none()) {
        return Err(StoreError::new(text::read_no_notation(game.title())));
    }
    let lines = row::lines(text).take(MOST_LINES + 1).collect::<Vec<_>>();
    if lines.len() > MOST_LINES {
        return Err(StoreError::new(text::read_too_many_lines(MOST_LINES)));
    }
    // Under a line of counters, question marks are cards and not empty cells.
    let has_counters = lines.first().is_some_and(|line| line.text.matches(':').count() == 2);
    if has_counters && marks::has_hidden_cards(&lines) {
        return Err(StoreError::new(text::read_hidden_cards()));
    }
    let listed = MoveList::find(text, context).map(|list| moves::read(&list?, context));
    let mut board = read_board(text, &lines, context);
    if !matches!(listed, Some(Ok(_))) {
        board = board.or_else(|failure| other_boards::guess(text, &lines, context, failure));
    }
    let board = board.and_then(|found| {
        let last = other_boards::labelled(text, "last move").map(|(_, name)| name);
        small_boards::after_last_move(found, last).map_err(NoBoard::Refused)
    });
    match (board, listed) {
        (Ok(mut loaded), Some(Ok(other))) => {
            loaded.notices.push(text::read_board_not_moves(other.session.game().title()));
            Ok(loaded)
        }
        (Ok(loaded), _) | (Err(_), Some(Ok(loaded))) => Ok(loaded),
        (Err(NoBoard::Refused(error)), _) => Err(error),
        (Err(_), Some(Err(error))) | (Err(NoBoard::Misshapen(error)), None) => Err(error),
        (Err(NoBoard::Absent), None) if marks::has_hidden_cards(&lines) => {
            Err(StoreError::new(text::read_hidden_cards()))
        }
        (Err(NoBoard::Absent), None) if text.contains("[[") => {
            Err(StoreError::new(text::read_list_shape()))
        }
        (Err(NoBoard::Absent), None) => Err(StoreError::new(text::read_nothing())),
    }
}

/// Why a text gave no board.
enum NoBoard {
    /// It has a board's cells, and they are no position.
    Refused(StoreError),
    /// It has rows of cells, in the shape of no board.
    Misshapen(StoreError),
    /// It has no rows of cells.
    Absent,
}

fn read_board(text: &str, lines: &[row::Line], context: Context) -> Result<Loaded, NoBoard> {
    let block = match lists::find(text, context) {
        Some(block) => Ok(block),
        None => drawing::find(lines, context),
    };
    let has_row_1 = block.as_ref().is_ok_and(|block| block.letter.is_some());
    let fitted = match block {
        Ok(block) => board::read(&block, context).map_err(NoBoard::Refused),
        Err(shape) => Err(shape.map_or(NoBoard::Absent, NoBoard::Misshapen)),
    };
    // Parlor's own CSV may have any number of spare rows and columns, so it can fit where no grid does.
    let Some(sheet) = sheet::CsvSheet::parse(lines) else { return fitted };
    match (sheet.read(context), fitted) {
        (Ok((padded, None)), Ok(mut fitted)) => {
            if has_row_1 || padded.session.view().board == fitted.session.view().board {
                return Ok(padded);
            }
            fitted.notices.push(text::read_fitted_not_padded(padded.session.game().title()));
            Ok(fitted)
        }
        (Ok((padded, None)), Err(_)) => Ok(padded),
        (_, Ok(fitted)) => Ok(fitted),
        (Ok((mut padded, Some(row))), Err(_)) if padded.session.view().filled() > 0 => {
            padded.notices.push(text::read_row_left_out(row));
            Ok(padded)
        }
        (Ok((_, Some(row))), Err(NoBoard::Absent)) => {
            Err(NoBoard::Misshapen(StoreError::at(row, 1, text::read_stray_row())))
        }
        (Err(error), Err(NoBoard::Absent | NoBoard::Misshapen(_))) => {
            Err(NoBoard::Misshapen(error))
        }
        (_, Err(failure)) => Err(failure),
    }
}

/// A position that says nothing of who plays.
fn loaded(session: Session, notices: Vec<Message>) -> Loaded {
    Loaded { session, origin: Origin::Board, notices }
}
