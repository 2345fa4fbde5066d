//! The glyphs, icons and pictures that the build script baked into outlines.

use super::outline::{self, Baked, Layer, UNITS};
use serde::Deserialize;

include!(concat!(env!("OUT_DIR"), "/art.rs"));

/// Stands in for a character that no typeface has.
const MISSING: char = '□';

struct Face {
    cap_height: u16,
    early: Glyphs,
    late: Glyphs,
    /// For each two printable ASCII characters, in units of two.
    kerning: &'static [i8],
}

/// A face's glyphs in one pack.
struct Glyphs {
    /// The number of the first glyph's drawing. The others follow it.
    first: u16,
    /// By code point.
    sorted: &'static [Glyph],
}

struct Glyph {
    code: u16,
    advance: u16,
}

impl Glyphs {
    /// The glyph of `character`, and the number of its drawing.
    fn find(&self, character: char) -> Option<(&'static Glyph, u16)> {
        let code = u32::from(character);
        let index = self.sorted.binary_search_by_key(&code, |glyph| glyph.code.into()).ok()?;
        Some((&self.sorted[index], self.first + index as u16))
    }
}

/// A family of fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Typeface {
    /// Inter, which also lends its Greek and Cyrillic to the others.
    Sans,
    /// Libertinus Serif.
    Serif,
    /// JetBrains Mono.
    Mono,
}

/// A typeface at one weight. Its measures are in ems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    /// The family.
    pub typeface: Typeface,
    /// Whether it is the heavier weight.
    pub bold: bool,
}

impl Font {
    fn face(self) -> &'static Face {
        &FACES[self.typeface as usize * 2 + usize::from(self.bold)]
    }

    fn own_glyph(self, character: char) -> Option<(&'static Glyph, Baked)> {
        if let Some((glyph, number)) = self.face().early.find(character) {
            return Some((glyph, Baked::Early(number)));
        }
        let (glyph, number) = self.face().late.find(character)?;
        Some((glyph, Baked::Late(number)))
    }

    fn glyph(self, character: char) -> (&'static Glyph, Baked) {
        let fallback = Self { typeface: Typeface::Sans, ..self };
        let found = self.own_glyph(character).or_else(|| fallback.own_glyph(character));
        found.or_else(|| fallback.own_glyph(MISSING)).expect("the fallback font has a box")
    }

    /// Whether our typefaces draw all of `text`. A control character is theirs, as a box.
    pub fn covers(self, text: &str) -> bool {
        let has = |character: char| {
            let (glyph, baked) = self.glyph(character);
            // The system stands in while a browser waits for the late pack.
            let is_here = matches!(baked, Baked::Early(_)) || outline::has_late_pack();
            character.is_control() || (u32::from(glyph.code) == u32::from(character) && is_here)
        };
        let has_ascii = !self.face().early.sorted.is_empty() || outline::has_late_pack();
        (has_ascii && text.is_ascii()) || text.chars().all(has)
    }

    /// The height of a capital letter.
    pub fn cap_height(self) -> f32 {
        f32::from(self.face().cap_height) / UNITS
    }

    /// Each character of `text` with where it starts and ends, kerned.
    pub fn lay_out(self, text: &str) -> impl Iterator<Item = (char, f32, f32)> {
        let ascii =
            |character: char| (' '..='~').contains(&character).then(|| character as usize - 32);
        text.chars().scan(
            (0.0, None),
            move |(pen, before): &mut (f32, Option<usize>), character| {
                if let (Some(left), Some(right)) = (*before, ascii(character)) {
                    *pen += f32::from(self.face().kerning[left * 95 + right]) * 2.0 / UNITS;
                }
                let start = *pen;
                *pen += f32::from(self.glyph(character).0.advance) / UNITS;
                *before = ascii(character);
                Some((character, start, *pen))
            },
        )
    }

    /// How wide `text` is.
    pub fn width(self, text: &str) -> f32 {
        self.lay_out(text).last().map_or(0.0, |(_, _, end)| end)
    }
}

/// Something drawn from outlines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// A character, with its origin on the baseline.
    Glyph(Font, char),
    /// An icon, with its origin at the top left.
    Icon(Icon),
    /// An emoji that `assets/pictures.txt` or a theme lists, with its origin at the top left.
    Picture(char),
}

impl Art {
    fn baked(self) -> Option<Baked> {
        match self {
            Self::Glyph(font, character) => Some(font.glyph(character).1),
            Self::Icon(icon) => Some(Baked::Early(FIRST_ICON + icon as u16)),
            Self::Picture(emoji) => {
                PICTURES.iter().find(|(known, _)| *known == emoji).map(|&(_, baked)| baked)
            }
        }
    }

    /// Whether it is in the late pack, and that has yet to arrive.
    pub fn is_pending(self) -> bool {
        self.baked().is_some_and(|baked| baked.layers().is_none())
    }

    /// Its layers, bottom first.
    pub fn layers(self) -> &'static [Layer] {
        self.baked().and_then(Baked::layers).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_typeface_shows_accents_greek_and_cyrillic() {
        for typeface in [Typeface::Sans, Typeface::Serif, Typeface::Mono] {
            let font = Font { typeface, bold: true };
            for character in "ZoëŁukaszNguyễnȘtefanΕλένηДаринаЇ".chars() {
                assert_eq!(u32::from(font.glyph(character).0.code), u32::from(character));
            }
            assert_eq!(u32::from(font.glyph('花').0.code), u32::from(MISSING));
        }
    }

    #[test]
    fn english_in_the_themes_of_a_first_visit_needs_only_the_early_pack() {
        for typeface in crate::ui::theme::THEMES[..2].iter().map(|theme| theme.typeface) {
            for bold in [false, true] {
                for character in (' '..='~').chain("“”…花".chars()) {
                    let (_, baked) = Font { typeface, bold }.glyph(character);
                    assert!(matches!(baked, Baked::Early(_)), "{typeface:?} {character}");
                }
            }
        }
    }

    #[test]
    fn text_is_kerned() {
        let font = Font { typeface: Typeface::Sans, bold: false };
        assert!(font.width("To") < font.width("T") + font.width("o") - 0.02);
    }
}
