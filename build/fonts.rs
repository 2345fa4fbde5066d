//! Glyph outlines, advances and kerning for each typeface.

use crate::outline::{Layer, Pack, Packs, Segment, UNITS, Verb};
use harfrust::{Buffer, Direction, Feature, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};
use skrifa::attribute::Style;
use skrifa::instance::{Location, Size};
use skrifa::outline::pen::PathStyle;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use std::ops::RangeInclusive;

const KERNED: RangeInclusive<char> = ' '..='~';

/// What every typeface carries.
const LATIN: &[RangeInclusive<char>] = &[
    KERNED,
    '\u{a0}'..='\u{17f}',
    '–'..='—',
    '‘'..='„',
    '…'..='…',
    '\u{202f}'..='\u{202f}',
    '−'..='−',
];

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

/// What screens use besides ASCII. The outlines of all other characters go in the late pack.
const EARLY: &str = "\u{a0}·×–—‘’“”…−□";

fn is_early(character: char) -> bool {
    character.is_ascii() || EARLY.contains(character)
}

/// Returns the source of `FACES`: the regular and the bold of each typeface.
pub fn bake(packs: &mut Packs) -> String {
    let sans = |weight| Face::new(damascene_fonts_inter::INTER_VARIABLE, weight, 1.0);
    let serif = |weight| Face::new(libertinus(weight), weight, 1.12);
    let mono =
        |weight| Face::new(damascene_fonts_jetbrains_mono::JETBRAINS_MONO_VARIABLE, weight, 0.94);
    let wide = [LATIN, FALLBACK].concat();
    // No system's preferences choose the theme of the monospace, so no first visit needs it.
    let faces = [
        sans(480.0).bake(&wide, is_early, packs),
        sans(760.0).bake(&wide, is_early, packs),
        serif(600.0).bake(LATIN, is_early, packs),
        serif(700.0).bake(LATIN, is_early, packs),
        mono(450.0).bake(LATIN, |_| false, packs),
        mono(800.0).bake(LATIN, |_| false, packs),
    ];
    format!("static FACES: [Face; {}] = [{}];\n", faces.len(), faces.concat())
}

/// The file of upright Libertinus Serif that has this weight.
fn libertinus(weight: f32) -> &'static [u8] {
    let is_wanted = |font: FontRef| {
        let attributes = font.attributes();
        let mut names = font.localized_strings(StringId::FAMILY_NAME);
        names.any(|name| name.to_string().starts_with("Libertinus"))
            && attributes.style == Style::Normal
            && attributes.weight.value() == weight
    };
    typst_assets::fonts()
        .find(|bytes| FontRef::new(bytes).is_ok_and(is_wanted))
        .expect("Libertinus is there")
}

/// A typeface at one weight.
struct Face {
    bytes: &'static [u8],
    font: FontRef<'static>,
    location: Location,
    /// Outline units to a unit of the font.
    scale: f32,
}

impl Face {
    /// `zoom` evens out how large the typefaces look at one size.
    fn new(bytes: &'static [u8], weight: f32, zoom: f32) -> Self {
        let font = FontRef::new(bytes).expect("the font parses");
        let location = font.axes().location([("wght", weight)]);
        let units_per_em = font.metrics(Size::unscaled(), &location).units_per_em;
        Self { bytes, font, location, scale: zoom * UNITS / f32::from(units_per_em) }
    }

    /// Returns the source of a `Face`.
    fn bake(
        &self,
        ranges: &[RangeInclusive<char>],
        is_early: fn(char) -> bool,
        packs: &mut Packs,
    ) -> String {
        let mut characters: Vec<char> = ranges.iter().cloned().flatten().collect();
        characters.sort_unstable();
        let (early, late): (Vec<char>, Vec<char>) =
            characters.iter().partition(|&&character| is_early(character));
        format!(
            "Face {{ cap_height: {}, early: {}, late: {}, kerning: &{:?} }},\n",
            self.cap_height(),
            self.bake_glyphs(&early, &mut packs.early),
            self.bake_glyphs(&late, &mut packs.late),
            self.kerning()
        )
    }

    /// Returns the source of a `Glyphs`.
    fn bake_glyphs(&self, characters: &[char], pack: &mut Pack) -> String {
        let first = pack.count;
        let charmap = self.font.charmap();
        let metrics = self.font.glyph_metrics(Size::unscaled(), &self.location);
        let mut glyphs = String::new();
        for &character in characters {
            let Some(id) = charmap.map(character) else { continue };
            // Only ASCII is ever drawn as large as a piece; the rest is for names.
            let grain = if character.is_ascii() { 2 } else { 4 };
            pack.add(
                &[Layer { color: [255; 4], even_odd: false, segments: self.outline(id) }],
                grain,
            );
            let advance = (metrics.advance_width(id).unwrap_or(0.0) * self.scale).round();
            glyphs += &format!("Glyph {{ code: {}, advance: {advance} }},", character as u32);
        }
        format!("Glyphs {{ first: {first}, sorted: &[{glyphs}] }}")
    }

    fn outline(&self, id: GlyphId) -> Vec<Segment> {
        let mut pen = Pen { segments: Vec::new(), scale: self.scale };
        let glyph = self.font.outline_glyphs().get(id).expect("a mapped glyph has an outline");
        // FreeType's style would round a variable font's points to whole units.
        let settings = DrawSettings::unhinted(Size::unscaled(), &self.location)
            .with_path_style(PathStyle::HarfBuzz);
        glyph.draw(settings, &mut pen).expect("the outline is sound");
        pen.segments
    }

    fn cap_height(&self) -> f32 {
        let outline = self.outline(self.font.charmap().map('H').expect("the font has an H"));
        let heights = outline.iter().flat_map(|(_, points)| points).map(|[_, y]| -y);
        heights.fold(0.0, f32::max).round()
    }

    /// The adjustment between each two ASCII characters, in units of two.
    fn kerning(&self) -> Vec<i8> {
        let font = harfrust::Font::new(self.bytes, 0).expect("the font parses");
        let coordinates = self.location.coords().iter().copied();
        let font = font.instance_builder().normalized_coords(coordinates).build();
        let shaper = ShaperFont::new(&font);
        let no_ligatures =
            [b"liga", b"clig", b"calt"].map(|tag| Feature::new(Tag::new(tag), 0, ..));
        let plan =
            ShapePlan::new(&font, Direction::LeftToRight, Some(Script::LATIN), None, &no_ligatures);
        let mut adjustments = Vec::new();
        for left in KERNED {
            for right in KERNED {
                let mut pair = Buffer::new();
                pair.push_str(&format!("{left}{right}"));
                pair.set_direction(Direction::LeftToRight);
                pair.set_script(Some(Script::LATIN));
                harfrust::shape(&shaper, &mut pair, ShapeOptions::new().plan(Some(&plan)))
                    .expect("the plan suits the text");
                let alone = shaper.glyph_h_advance(pair.glyph_infos()[0].glyph_id.into());
                let adjustment = pair.glyph_positions()[0].x_advance - alone;
                adjustments.push((adjustment as f32 * self.scale / 2.0).round() as i8);
            }
        }
        adjustments
    }
}

struct Pen {
    segments: Vec<Segment>,
    scale: f32,
}

impl Pen {
    fn push(&mut self, verb: Verb, points: &[[f32; 2]]) {
        let points = points.iter().map(|[x, y]| [x * self.scale, -y * self.scale]);
        self.segments.push((verb, points.collect()));
    }
}

impl OutlinePen for Pen {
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
