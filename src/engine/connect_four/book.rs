//! The opening book: exact scores of early positions, made by `cargo tools book`.
//!
//! It is a sorted list of five-byte big-endian numbers: a position's code, then six bits of score.

use super::board::{Board, column, each};

/// The deepest position that has a code.
pub const DEEPEST: i32 = 14;

const SCORE_BIAS: i32 = 32;

/// One position and its score.
pub type Record = [u8; 5];

/// A book. The default is empty.
#[derive(Clone, Copy, Default)]
pub struct Book(pub &'static [Record]);

/// The book that is built in. A browser fetches it instead, so that the page starts sooner.
pub static EMBEDDED: Book = Book::new(include_bytes!("../../../assets/connect-four/book.bin"));

impl Book {
    /// The book in a file's bytes.
    pub const fn new(bytes: &'static [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    /// `board`'s score, if the book has it.
    pub fn score(self, board: Board) -> Option<i32> {
        let wanted = (board.ply() <= DEEPEST).then(|| code(board))?;
        let index = self.0.binary_search_by_key(&wanted, |&record| number(record) >> 6).ok()?;
        Some((number(self.0[index]) & 63) as i32 - SCORE_BIAS)
    }
}

fn number([a, b, c, d, e]: Record) -> u64 {
    u64::from_be_bytes([0, 0, 0, a, b, c, d, e])
}

/// The columns in base 3: 1 for the mover's disc, 2 for the opponent's, 0 to end a column. A position
/// and its mirror image share the smaller code.
fn code(board: Board) -> u64 {
    let spell = |board: Board| {
        let add_disc = |code: u64, cell: u64| code * 3 + if board.own & cell == 0 { 2 } else { 1 };
        (0..7).fold(0, |code, index| each(board.all & column(index)).fold(code, add_disc) * 3)
    };
    spell(board).min(spell(board.mirrored()))
}

/// The record that says `board` scores `score`.
#[cfg(feature = "tools")]
pub fn record(board: Board, score: i32) -> Record {
    let [_, _, _, record @ ..] = (code(board) << 6 | (score + SCORE_BIAS) as u64).to_be_bytes();
    record
}

/// The position and the score in `record`.
#[cfg(any(test, feature = "tools"))]
pub fn read(record: Record) -> (Board, i32) {
    let (mut board, mut code) = (Board::default(), number(record) >> 6);
    for shift in (0..7).rev().map(|index| 8 * index) {
        let (mut own, mut all) = (0, 0);
        code /= 3;
        while !code.is_multiple_of(3) {
            (own, all, code) = (own << 1 | (code % 3) & 1, all << 1 | 1, code / 3);
        }
        board = Board { own: board.own | own << shift, all: board.all | all << shift };
    }
    (board, (number(record) & 63) as i32 - SCORE_BIAS)
}
