//! The opening book: exact scores of early positions, made by `cargo tools book`.
//!
//! The positions are sorted by [code](code::of), in blocks of [`BLOCK`]. The file holds their number,
//! then each block's first code and the offset of its bits, all as little-endian 32-bit numbers. The
//! bits give each position's distance from the code before, and its score. It is read where it lies.

mod bits;
mod code;

use super::board::Board;
use bits::Reader;
#[cfg(any(test, feature = "tools"))]
pub use code::DEEPEST;

/// How many positions share an entry of the index.
const BLOCK: usize = 64;
/// How many bits of a gap, and of a score, are always written.
const GAP_BITS: u32 = 0;
const SCORE_BITS: u32 = 2;

/// A book. The default is empty.
#[derive(Clone, Copy, Default)]
pub struct Book {
    positions: usize,
    index: &'static [[u8; 8]],
    bits: &'static [u8],
}

/// The book that is built in. A browser fetches it instead, so that the page starts sooner.
pub static EMBEDDED: Book = Book::new(include_bytes!("../../../../assets/connect-four/book.bin"));

impl Book {
    /// The book in a file's bytes. It is empty if they do not hold its index.
    pub const fn new(bytes: &'static [u8]) -> Self {
        if let Some((count, rest)) = bytes.split_first_chunk() {
            let positions = u32::from_le_bytes(*count) as usize;
            if let Some((index, bits)) = rest.split_at_checked(positions.div_ceil(BLOCK) * 8) {
                return Self { positions, index: index.as_chunks().0, bits };
            }
        }
        Self { positions: 0, index: &[], bits: &[] }
    }

    /// Whether it has no position.
    pub fn is_empty(self) -> bool {
        self.positions == 0
    }

    /// `board`'s score, if the book has it.
    #[inline(never)]
    pub fn score(&self, board: Board) -> Option<i32> {
        if self.is_empty() {
            return None;
        }
        let wanted = code::of(board)?;
        let after = self.index.partition_point(|&entry| u64::from_le_bytes(entry) as u32 <= wanted);
        let (code, score) = self.block(after.checked_sub(1)?).find(|&(code, _)| code >= wanted)?;
        (code == wanted).then_some(score)
    }

    /// The codes and scores of one block.
    fn block(self, number: usize) -> impl Iterator<Item = (u32, i32)> {
        let entry = u64::from_le_bytes(self.index[number]);
        let (mut next, mut reader) = (entry as u32, Reader::at(self.bits, (entry >> 32) as usize));
        (0..BLOCK.min(self.positions - number * BLOCK)).map_while(move |_| {
            let code = next.checked_add(reader.read(GAP_BITS)?)?;
            let folded = reader.read(SCORE_BITS)?;
            next = code.saturating_add(1);
            Some((code, (folded >> 1) as i32 ^ -((folded & 1) as i32)))
        })
    }

    /// Each position, or else its mirror image, with its score.
    #[cfg(any(test, feature = "tools"))]
    pub fn entries(self) -> impl Iterator<Item = (Board, i32)> {
        (0..self.index.len())
            .flat_map(move |number| self.block(number))
            .filter_map(|(code, score)| Some((code::board(code)?, score)))
    }
}

/// The file of a book with `scores`, less those of positions past [`DEEPEST`].
#[cfg(any(test, feature = "tools"))]
pub fn pack(scores: impl IntoIterator<Item = (Board, i32)>) -> Vec<u8> {
    let mut entries: Vec<(u32, i32)> =
        scores.into_iter().filter_map(|(board, score)| Some((code::of(board)?, score))).collect();
    entries.sort_unstable();
    entries.dedup_by_key(|&mut (code, _)| code);
    let (mut numbers, mut writer) = (vec![entries.len() as u32], bits::Writer::default());
    for block in entries.chunks(BLOCK) {
        let mut next = block[0].0;
        numbers.extend([next, writer.length as u32]);
        for &(code, score) in block {
            writer.write(code - next, GAP_BITS);
            // The sign goes last, so that scores near a draw are small numbers.
            writer.write((score << 1 ^ score >> 31) as u32, SCORE_BITS);
            next = code + 1;
        }
    }
    numbers.into_iter().flat_map(u32::to_le_bytes).chain(writer.finish()).collect()
}
