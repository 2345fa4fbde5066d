//! The glyphs, icons and pictures that the build script baked into outlines.

use super::{Vec2, vec2};
use serde::Deserialize;

include!(concat!(env!("OUT_DIR"), "/art.rs"));

static OUTLINES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/outlines.bin"));

/// Outline units to an em, or to the side of a picture.
const UNITS: f32 = 1024.0;

/// Stands in for a character that no typeface has.
const MISSING: char = '□';

struct Face {
    cap_height: u16,
    /// Sorted by code point.
    glyphs: &'static [Glyph],
    /// For each two printable ASCII characters, in units of two.
    kerning: &'static [i8],
}

struct Glyph {
    code: u16,
    advance: u16,
    outline: u32,
}

/// One filled outline of a drawing.
#[derive(Clone, Copy)]
pub struct Layer {
    /// Its red, green, blue and opacity.
    pub color: [u8; 4],
    /// Whether it fills by the even-odd rule.
    pub even_odd: bool,
    outline: u32,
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

    fn own_glyph(self, character: char) -> Option<&'static Glyph> {
        let glyphs = self.face().glyphs;
        glyphs
            .binary_search_by_key(&u32::from(character), |glyph| glyph.code.into())
            .ok()
            .map(|index| &glyphs[index])
    }

    fn glyph(self, character: char) -> &'static Glyph {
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
                *pen += f32::from(self.glyph(character).advance) / UNITS;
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
            Self::Glyph(font, character) => vec![Layer {
                color: [255; 4],
                even_odd: false,
                outline: font.glyph(character).outline,
            }],
            Self::Icon(icon) => ICONS[icon as usize].to_vec(),
            Self::Picture(emoji) => PICTURES
                .iter()
                .find(|(known, _)| *known == emoji)
                .map_or(Vec::new(), |(_, layers)| layers.to_vec()),
        }
    }
}

/// A piece of an outline, with its control points from start to end.
#[derive(Clone, Copy)]
pub enum Segment {
    /// Straight.
    Line([Vec2; 2]),
    /// A quadratic Bézier curve.
    Quad([Vec2; 3]),
    /// A cubic one.
    Cubic([Vec2; 4]),
}

impl Segment {
    /// Its control points, which enclose it.
    pub fn points(&self) -> &[Vec2] {
        match self {
            Self::Line(points) => points,
            Self::Quad(points) => points,
            Self::Cubic(points) => points,
        }
    }
}

impl Layer {
    /// The outline with every contour closed, `size` pixels to the em and moved right by `shift`.
    /// `build/outline.rs` has the encoding.
    pub fn segments(self, size: f32, shift: f32) -> Vec<Segment> {
        let mut reader = Reader { bytes: OUTLINES[self.outline as usize..].iter(), pen: [0; 2] };
        let scale = f32::from(reader.byte()) * size / UNITS;
        let (mut segments, mut start, mut last) = (Vec::new(), Vec2::ZERO, Vec2::ZERO);
        loop {
            let verb = reader.byte();
            let mut point = || reader.point() * scale + vec2(shift, 0.0);
            let segment = match verb {
                2 => Segment::Line([last, point()]),
                3 => Segment::Quad([last, point(), point()]),
                4 => Segment::Cubic([last, point(), point(), point()]),
                _ => Segment::Line([last, start]),
            };
            last = segment.points()[segment.points().len() - 1];
            segments.extend(
                Some(segment).filter(|segment| segment.points().iter().any(|&point| point != last)),
            );
            match verb {
                0 => return segments,
                1 => [start, last] = [point(); 2],
                _ => {}
            }
        }
    }
}

struct Reader {
    bytes: std::slice::Iter<'static, u8>,
    pen: [i32; 2],
}

impl Reader {
    fn byte(&mut self) -> u8 {
        self.bytes.next().copied().unwrap_or(0)
    }

    fn delta(&mut self) -> i32 {
        let (mut zigzag, mut shift) = (0, 0);
        loop {
            let byte = self.byte();
            zigzag |= i32::from(byte & 0x7f) << shift;
            shift += 7;
            if byte < 0x80 {
                return zigzag >> 1 ^ -(zigzag & 1);
            }
        }
    }

    fn point(&mut self) -> Vec2 {
        self.pen = [self.pen[0] + self.delta(), self.pen[1] + self.delta()];
        vec2(self.pen[0] as f32, self.pen[1] as f32)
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
                assert_eq!(u32::from(font.glyph(character).code), u32::from(character));
            }
            assert_eq!(u32::from(font.glyph('花').code), u32::from(MISSING));
        }
    }

    #[test]
    fn text_is_kerned() {
        let font = Font { typeface: Typeface::Sans, bold: false };
        assert!(font.width("To") < font.width("T") + font.width("o") - 0.02);
    }
}
