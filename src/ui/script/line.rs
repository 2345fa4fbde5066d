//! One line of text, laid out from left to right.

use super::bidi;
use super::pieces::{self, Ink, Piece};
use super::system::boundaries;
use crate::ui::art::Font;

/// What a line draws. Its measures are in ems.
pub struct Line {
    /// Each piece from left to right, with where its left end is.
    pub pieces: Vec<(f32, Ink)>,
    /// How wide it is.
    pub width: f32,
}

impl Line {
    /// Lays out `text` as part of a paragraph that reads in the given direction.
    pub fn new(font: Font, text: &str, is_right_to_left: bool) -> Self {
        if !is_right_to_left && font.covers(text) {
            return Self {
                pieces: vec![(0.0, Ink::Own(text.to_owned()))],
                width: font.width(text),
            };
        }
        let mut pieces = Vec::new();
        let width = visit(font, text, is_right_to_left, &mut |piece, left| {
            pieces.push((left, piece.ink()));
        });
        Self { pieces, width }
    }

    /// How far from the left end of such a line a caret stands that follows the byte `caret`.
    pub fn caret(font: Font, text: &str, is_right_to_left: bool, caret: usize) -> f32 {
        let mut place = None;
        let width = visit(font, text, is_right_to_left, &mut |piece, left| {
            if let Some(count @ 1..) = piece.boundaries.iter().position(|&at| at == caret) {
                let advance = piece.advance(count);
                let from_right = piece.width(piece.count()) - advance;
                place = Some(left + if piece.is_right_to_left() { from_right } else { advance });
            }
        });
        place.unwrap_or(if is_right_to_left { width } else { 0.0 })
    }
}

/// Shows `see` each piece from left to right, with where its left end is. Returns the whole width.
fn visit(font: Font, text: &str, is_right_to_left: bool, see: &mut dyn FnMut(&Piece, f32)) -> f32 {
    let boundaries = boundaries(text);
    let firsts: Vec<char> = boundaries.iter().filter_map(|&at| text[at..].chars().next()).collect();
    let levels = bidi::levels(&firsts, is_right_to_left);
    let mut pieces: Vec<Piece> = pieces::split(font, text, &boundaries, &levels).collect();
    bidi::reorder(&mut pieces, |piece| piece.level);
    pieces.iter().fold(0.0, |left, piece| {
        see(piece, left);
        left + piece.width(piece.count())
    })
}
