//! Glyph outlines, advances and kerning for each typeface.

use crate::outline::{Outlines, UNITS, Verb};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder, Tag};
use rustybuzz::{Direction, Face, Feature, ShapePlan, UnicodeBuffer, script};
use std::ops::RangeInclusive;

const KERNED: RangeInclusive<char> = ' '..='~';

/// What every typeface carries.
const LATIN: &[RangeInclusive<char>] =
    &[KERNED, '\u{a0}'..='\u{17f}', '–'..='—', '‘'..='”', '…'..='…', '−'..='−'];

/// What the sans-serif adds, and lends to the others: more accents, Greek, Cyrillic, and a box for the rest.
const FALLBACK: &[RangeInclusive<char>] = &[
    'Ə'..='Ə',
    'Ơ'..='ư',
    'Ș'..='ț',
    'ə'..='ə',
    '\u{300}'..='\u{30c}',
    'Ά'..='ώ',
    'Ѐ'..='џ',
    'Ґ'..='ӹ',
    'Ạ'..='ỹ',
    '□'..='□',
];

/// Returns the source of `FACES`: the regular and the bold of each typeface.
pub fn bake(outlines: &mut Outlines) -> String {
    let variable = |bytes: &'static [u8], weight: f32| {
        let mut face = Face::from_slice(bytes, 0).expect("the font parses");
        face.set_variation(Tag::from_bytes(b"wght"), weight);
        face
    };
    let libertinus = |weight: u16| {
        let is_wanted = |face: &Face| {
            let named = face
                .names()
                .into_iter()
                .filter_map(|name| name.to_string())
                .any(|name| name.starts_with("Libertinus"));
            named && !face.is_italic() && face.weight().to_number() == weight
        };
        typst_assets::fonts()
            .filter_map(|bytes| Face::from_slice(bytes, 0))
            .find(is_wanted)
            .expect("Libertinus is there")
    };
    let sans = |weight| variable(damascene_fonts_inter::INTER_VARIABLE, weight);
    let mono = |weight| variable(damascene_fonts_jetbrains_mono::JETBRAINS_MONO_VARIABLE, weight);
    let wide = [LATIN, FALLBACK].concat();
    // The last number evens out how large the typefaces look at one size.
    let faces = [
        (sans(480.0), &wide[..], 1.0),
        (sans(760.0), &wide[..], 1.0),
        (libertinus(600), LATIN, 1.12),
        (libertinus(700), LATIN, 1.12),
        (mono(450.0), LATIN, 0.94),
        (mono(800.0), LATIN, 0.94),
    ];
    let baked: String =
        faces.iter().map(|(face, ranges, zoom)| bake_face(face, ranges, *zoom, outlines)).collect();
    format!("static FACES: [Face; {}] = [{baked}];\n", faces.len())
}

fn bake_face(
    face: &Face,
    ranges: &[RangeInclusive<char>],
    zoom: f32,
    outlines: &mut Outlines,
) -> String {
    let scale = zoom * UNITS / face.units_per_em() as f32;
    let mut characters: Vec<char> = ranges.iter().cloned().flatten().collect();
    characters.sort_unstable();
    let (mut glyphs, first_outline) = (String::new(), outlines.count);
    for character in characters {
        let Some(id) = face.glyph_index(character) else { continue };
        // Only ASCII is ever drawn as large as a piece; the rest is for names.
        outlines.begin(if character.is_ascii() { 2 } else { 4 });
        face.outline_glyph(id, &mut Pen { outlines, scale });
        outlines.push(Verb::End, []);
        let advance = (f32::from(face.glyph_hor_advance(id).unwrap_or(0)) * scale).round();
        glyphs += &format!("Glyph {{ code: {}, advance: {advance} }},", character as u32);
    }
    let capital = face
        .glyph_index('H')
        .and_then(|id| face.glyph_bounding_box(id))
        .expect("the font has an H");
    let cap_height = (f32::from(capital.y_max) * scale).round();
    format!(
        "Face {{ cap_height: {cap_height}, first_outline: {first_outline}, glyphs: &[{glyphs}], kerning: &{:?} }},\n",
        kerning(face, scale)
    )
}

/// The adjustment between each two ASCII characters, in units of two.
fn kerning(face: &Face, scale: f32) -> Vec<i8> {
    let no_ligatures =
        [b"liga", b"clig", b"calt"].map(|tag| Feature::new(Tag::from_bytes(tag), 0, ..));
    let plan =
        ShapePlan::new(face, Direction::LeftToRight, Some(script::LATIN), None, &no_ligatures);
    let between = |left: char, right: char| {
        let mut text = UnicodeBuffer::new();
        text.push_str(&format!("{left}{right}"));
        text.set_direction(Direction::LeftToRight);
        text.set_script(script::LATIN);
        let shaped = rustybuzz::shape_with_plan(face, &plan, text);
        let alone =
            face.glyph_hor_advance(GlyphId(shaped.glyph_infos()[0].glyph_id as u16)).unwrap_or(0);
        ((shaped.glyph_positions()[0].x_advance - i32::from(alone)) as f32 * scale / 2.0).round()
            as i8
    };
    KERNED
        .flat_map(|left| KERNED.map(move |right| (left, right)))
        .map(|(left, right)| between(left, right))
        .collect()
}

struct Pen<'a> {
    outlines: &'a mut Outlines,
    scale: f32,
}

impl Pen<'_> {
    fn push(&mut self, verb: Verb, points: &[[f32; 2]]) {
        self.outlines.push(verb, points.iter().map(|[x, y]| [x * self.scale, -y * self.scale]));
    }
}

impl OutlineBuilder for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.push(Verb::Move, &[[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.push(Verb::Line, &[[x, y]]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.push(Verb::Quad, &[[x1, y1], [x, y]]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.push(Verb::Cubic, &[[x1, y1], [x2, y2], [x, y]]);
    }

    fn close(&mut self) {}
}
