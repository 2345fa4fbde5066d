//! Divides text between our typefaces and the system's, and measures it.

use super::bidi;
use super::system::{Run, boundaries};
use crate::ui::art::Font;

/// Who draws a piece of text.
#[derive(Clone, Debug, PartialEq)]
pub enum Ink {
    /// Our typefaces draw these characters from left to right, with a box for any that they lack.
    Own(String),
    /// The system.
    System(Run),
    /// Nobody: it only steers the order or the breaks.
    Unseen,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Own,
    /// A letter whose shape may depend on its neighbours, so its word stays in one piece.
    Joining,
    /// A character that stands alone, as those of Chinese and emoji do. Each is painted only once.
    Alone,
    Unseen,
}

fn kind(font: Font, character: &str) -> Kind {
    match character.chars().next().unwrap_or(' ') {
        '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => {
            Kind::Unseen
        }
        _ if font.covers(character) => Kind::Own,
        '\u{530}'..='\u{1cff}'
        | '\u{a800}'..='\u{abff}'
        | '\u{fb1d}'..='\u{fdff}'
        | '\u{fe70}'..='\u{feff}'
        | '\u{10000}'..='\u{1efff}' => Kind::Joining,
        _ => Kind::Alone,
    }
}

/// Whether `text` is in a script with marks far above and below its letters, as Arabic and Devanagari are.
pub fn is_tall(text: &str) -> bool {
    text.chars().any(|character| ('\u{600}'..='\u{19ff}').contains(&character))
}

/// Whole characters that one font draws in one direction.
pub struct Piece<'t> {
    /// The text that it is part of.
    text: &'t str,
    /// The bytes between its characters, from its start to its end.
    pub boundaries: &'t [usize],
    /// Its bidirectional level.
    pub level: u8,
    font: Font,
    kind: Kind,
}

/// The pieces of `text` in reading order. `levels` has one for each character, or none.
pub fn split<'t>(
    font: Font,
    text: &'t str,
    boundaries: &'t [usize],
    levels: &'t [u8],
) -> impl Iterator<Item = Piece<'t>> {
    let nature = move |index: usize| {
        let character = &text[boundaries[index]..*boundaries.get(index + 1)?];
        Some((kind(font, character), levels.get(index).copied().unwrap_or(0)))
    };
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end;
        let (kind, level) = nature(start)?;
        end += 1;
        while kind != Kind::Alone && nature(end) == Some((kind, level)) {
            end += 1;
        }
        Some(Piece { text, boundaries: &boundaries[start..=end], level, font, kind })
    })
}

impl Piece<'_> {
    /// How many characters it has.
    pub fn count(&self) -> usize {
        self.boundaries.len() - 1
    }

    /// Whether it reads from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.level % 2 == 1
    }

    fn head(&self, count: usize) -> &str {
        &self.text[self.boundaries[0]..self.boundaries[count]]
    }

    fn run(&self, text: &str) -> Run {
        let has_right_to_left = text.chars().any(|letter| bidi::direction(letter) == Some(true));
        Run::new(text, self.font, self.is_right_to_left() || has_right_to_left)
    }

    /// How wide its first `count` characters are, in ems.
    pub fn width(&self, count: usize) -> f32 {
        let head = self.head(count);
        let measured = match self.kind {
            _ if count == 0 => Some(0.0),
            Kind::Unseen => Some(0.0),
            Kind::Own => None,
            Kind::Joining | Kind::Alone => self.run(head).width(),
        };
        measured.unwrap_or_else(|| self.font.width(head))
    }

    /// How far from its start its first `count` characters end, in the forms that they have in the whole.
    pub fn advance(&self, count: usize) -> f32 {
        let is_inside = (1..self.count()).contains(&count);
        let joined = (is_inside && self.kind == Kind::Joining && self.is_right_to_left())
            .then(|| self.run(&format!("{}\u{200d}", self.head(count))).width());
        joined.flatten().unwrap_or_else(|| self.width(count))
    }

    /// What draws it.
    pub fn ink(&self) -> Ink {
        let text = self.head(self.count());
        let run = match self.kind {
            Kind::Unseen => return Ink::Unseen,
            Kind::Own => None,
            Kind::Joining | Kind::Alone => Some(self.run(text)),
        };
        match run {
            Some(run) if run.width().is_some() => Ink::System(run),
            _ if self.is_right_to_left() => {
                Ink::Own(text.chars().rev().map(bidi::mirrored).collect())
            }
            _ => Ink::Own(text.to_owned()),
        }
    }
}

/// How wide `text` is, in ems.
pub fn width(font: Font, text: &str) -> f32 {
    if font.covers(text) {
        return font.width(text);
    }
    split(font, text, &boundaries(text), &[]).map(|piece| piece.width(piece.count())).sum()
}

/// The length in bytes of the most whole characters at the start of `text` that fit `room`.
pub fn fitting(font: Font, size: f32, text: &str, room: f32) -> usize {
    if font.covers(text) {
        let kept = font.lay_out(text).take_while(|&(_, _, end)| end * size <= room);
        return kept.map(|(character, ..)| character.len_utf8()).sum();
    }
    let mut pen = 0.0;
    for piece in split(font, text, &boundaries(text), &[]) {
        let fits = |&count: &usize| (pen + piece.width(count)) * size <= room;
        if !fits(&piece.count()) {
            return piece.boundaries[(1..piece.count()).take_while(fits).count()];
        }
        pen += piece.width(piece.count());
    }
    text.len()
}
