//! Text from the desktop's installed fonts: harfrust shapes it, and swash paints its glyphs.

use super::faces::{self, Face, Faces};
use crate::ui::script::system::{Run, Sheet, SystemText};
use crate::ui::{Vec2, vec2};
use harfrust::{Buffer, Direction, Language, ShapeOptions, ShaperFont, Tag};
use std::cell::RefCell;
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use swash::scale::image::{Content, Image};
use swash::scale::{Render, ScaleContext, Source, StrikeWith};
use swash::zeno::Vector;
use unicode_segmentation::UnicodeSegmentation;

static FACES: LazyLock<Mutex<Faces>> = LazyLock::new(|| Mutex::new(Faces::load()));

thread_local! {
    static SCALER: RefCell<ScaleContext> = RefCell::new(ScaleContext::new());
}

/// The fonts that are installed on this computer.
pub struct InstalledFonts;

/// A glyph and its place in ems, from the left end of the baseline.
pub struct Glyph {
    /// Its font.
    pub face: Arc<Face>,
    /// Its number there.
    pub id: u16,
    place: Vec2,
}

impl SystemText for InstalledFonts {
    fn character_starts(&self, text: &str) -> Vec<usize> {
        text.grapheme_indices(true).map(|(start, _)| start).collect()
    }

    fn width(&self, run: &Run) -> Option<f32> {
        shape(run).map(|(_, width)| width)
    }

    fn paint(&self, run: &Run, sheet: Sheet) -> Vec<u8> {
        let mut pixels = vec![[0; 4]; sheet.width * sheet.height];
        for glyph in shape(run).map_or(Vec::new(), |(glyphs, _)| glyphs) {
            let place = sheet.origin + glyph.place * sheet.size;
            if let Some(image) = render(&glyph, run, sheet.size, place - place.floor()) {
                overlay(&image, place.floor(), &mut pixels, sheet);
            }
        }
        pixels.into_flattened()
    }
}

/// The stretches of `run` that each have one font, from left to right, unless a character has none.
fn stretches(run: &Run) -> Option<Vec<(Arc<Face>, Range<usize>)>> {
    let mut faces = FACES.lock().unwrap_or_else(PoisonError::into_inner);
    let mut stretches: Vec<(Arc<Face>, Range<usize>)> = Vec::new();
    for (start, character) in run.text.grapheme_indices(true) {
        let (face, end) = (faces.pick(run, character)?, start + character.len());
        match stretches.last_mut() {
            Some((last, range)) if Arc::ptr_eq(last, &face) => range.end = end,
            _ => stretches.push((face, start..end)),
        }
    }
    if run.is_right_to_left {
        stretches.reverse();
    }
    Some(stretches)
}

/// The glyphs of `run` from left to right, and its width in ems.
pub fn shape(run: &Run) -> Option<(Vec<Glyph>, f32)> {
    let (mut glyphs, mut pen) = (Vec::new(), 0.0);
    for (face, range) in stretches(run)? {
        let weight = [(Tag::new(b"wght"), f32::from(faces::weight(run.font)))];
        let font = harfrust::Font::new(face.file.clone(), face.index)?;
        let font = font.instance_builder().variations(weight).build();
        let mut buffer = Buffer::new();
        buffer.push_str(&run.text[range]);
        buffer.set_direction(if run.is_right_to_left {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.set_language(Language::new(run.language));
        buffer.guess_segment_properties();
        harfrust::shape(&ShaperFont::new(&font), &mut buffer, ShapeOptions::new()).ok()?;
        let em = f32::from(font.units_per_em().max(1));
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let place = vec2(pen + position.x_offset as f32 / em, -position.y_offset as f32 / em);
            glyphs.push(Glyph { face: face.clone(), id: info.glyph_id as u16, place });
            pen += position.x_advance as f32 / em;
        }
    }
    Some((glyphs, pen))
}

/// `glyph` at `size` pixels to the em, moved by `shift` parts of a pixel.
fn render(glyph: &Glyph, run: &Run, size: f32, shift: Vec2) -> Option<Image> {
    const SOURCES: [Source; 3] =
        [Source::ColorOutline(0), Source::ColorBitmap(StrikeWith::BestFit), Source::Outline];
    // A face stays open for good, so its address names it.
    let key = [Arc::as_ptr(&glyph.face) as usize as u64, 0];
    let weight = [("wght", f32::from(faces::weight(run.font)))];
    SCALER.with_borrow_mut(|context| {
        let builder = context.builder_with_id(glyph.face.tables()?, key);
        let mut scaler = builder.size(size).variations(weight).build();
        Render::new(&SOURCES).offset(Vector::new(shift.x, -shift.y)).render(&mut scaler, glyph.id)
    })
}

/// Paints `image` over `pixels`, with its origin at `origin`.
fn overlay(image: &Image, origin: Vec2, pixels: &mut [[u8; 4]], sheet: Sheet) {
    let scale = |value: u8, by: u8| ((u32::from(value) * u32::from(by) + 127) / 255) as u8;
    let depth = if image.content == Content::Mask { 1 } else { 4 };
    let width = (image.placement.width as usize).max(1);
    for (index, source) in image.data.chunks_exact(depth).enumerate() {
        let above = match (source, image.source) {
            (&[r, g, b, a], Source::ColorBitmap(_)) => [scale(r, a), scale(g, a), scale(b, a), a],
            (&[r, g, b, a], _) => [r, g, b, a],
            _ => [source[0]; 4],
        };
        let x = origin.x as i32 + image.placement.left + (index % width) as i32;
        let y = origin.y as i32 - image.placement.top + (index / width) as i32;
        if (0..sheet.width as i32).contains(&x) && (0..sheet.height as i32).contains(&y) {
            let pixel = &mut pixels[y as usize * sheet.width + x as usize];
            for (below, channel) in pixel.iter_mut().zip(above) {
                *below = channel.saturating_add(scale(*below, 255 - above[3]));
            }
        }
    }
}
