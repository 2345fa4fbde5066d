//! The glyphs, icons and pictures that the build script baked into outlines.

use super::outline::{Outline, UNITS};
use serde::Deserialize;

include!(concat!(env!("OUT_DIR"), "/art.rs"));

/// Stands in for a character that no typeface has.
const MISSING: char = '□';

struct Face {
    cap_height: u16,
    /// The number of the first glyph's outline. The others follow it.
    first_outline: u16,
    /// Sorted by code point.
    glyphs: &'static [Glyph],
    /// For each two printable ASCII characters, in units of two.
    kerning: &'static [i8],
}

struct Glyph {
    code: u16,
    advance: u16,
}

/// One filled outline of a drawing.
#[derive(Clone, Copy)]
pub struct Layer {
    /// Its red, green, blue and opacity.
    pub color: [u8; 4],
    /// Whether it fills by the even-odd rule.
    pub even_odd: bool,
    /// Its shape.
    pub outline: Outline,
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

    fn own_glyph(self, character: char) -> Option<(&'static Glyph, Outline)> {
        let Face { glyphs, first_outline, .. } = self.face();
        let index =
            glyphs.binary_search_by_key(&u32::from(character), |glyph| glyph.code.into()).ok()?;
        Some((&glyphs[index], Outline(first_outline + index as u16)))
    }

    fn glyph(self, character: char) -> (&'static Glyph, Outline) {
        let fallback = Self { typeface: Typeface::Sans, ..self };
        let found = self.own_glyph(character).or_else(|| fallback.own_glyph(character));
        found.or_else(|| fallback.own_glyph(MISSING)).expect("the fallback font has a box")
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
    /// The picture of an emoji that a theme lists, with its origin at the top left.
    Picture(char),
}

impl Art {
    /// Its layers, bottom first.
    pub fn layers(self) -> Vec<Layer> {
        match self {
            Self::Glyph(font, character) => {
                vec![Layer { color: [255; 4], even_odd: false, outline: font.glyph(character).1 }]
            }
            Self::Icon(icon) => ICONS[icon as usize].to_vec(),
            Self::Picture(emoji) => PICTURES
                .iter()
                .find(|(known, _)| *known == emoji)
                .map_or(Vec::new(), |(_, layers)| layers.to_vec()),
        }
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
    fn text_is_kerned() {
        let font = Font { typeface: Typeface::Sans, bold: false };
        assert!(font.width("To") < font.width("T") + font.width("o") - 0.02);
    }
}
