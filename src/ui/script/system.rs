//! What a platform does for text that our typefaces lack, and the memory of its answers.

use crate::ui::art::Font;
use crate::ui::{Rect, Vec2, vec2};
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

/// A word or a character in one direction, which the system shapes as a whole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    /// What it says.
    pub text: String,
    /// The font of ours that the system's should look like.
    pub font: Font,
    /// Whether it reads from right to left.
    pub is_right_to_left: bool,
    /// The interface's language, which picks the forms of Han characters.
    pub language: &'static str,
}

/// The clear pixels that a run is painted on.
#[derive(Clone, Copy, Debug)]
pub struct Sheet {
    /// Pixels in a row.
    pub width: usize,
    /// Rows.
    pub height: usize,
    /// The left end of the baseline, on a whole pixel.
    pub origin: Vec2,
    /// Pixels to the em.
    pub size: f32,
}

/// A platform's own fonts and shaper.
pub trait SystemText {
    /// The byte at which each whole character (grapheme cluster) of `text` starts.
    fn character_starts(&self, text: &str) -> Vec<usize>;

    /// How wide `run` is in ems, unless the system knows that it has no font for it.
    fn width(&self, run: &Run) -> Option<f32>;

    /// `sheet` with `run` on it in white, and emoji in their colours, as premultiplied RGBA.
    fn paint(&self, run: &Run, sheet: Sheet) -> Vec<u8>;
}

/// Answers by their questions. It is emptied when full.
struct Memory<K, V> {
    answers: HashMap<K, V>,
    bytes: usize,
}

impl<K: Hash + Eq + Clone, V: Clone> Memory<K, V> {
    const MOST_BYTES: usize = 1 << 20;
    /// About what an entry takes besides its text.
    const ENTRY_BYTES: usize = 96;

    fn new() -> RefCell<Self> {
        RefCell::new(Self { answers: HashMap::new(), bytes: 0 })
    }

    fn recall(&mut self, question: &K, bytes: usize, ask: impl FnOnce() -> V) -> V {
        if let Some(answer) = self.answers.get(question) {
            return answer.clone();
        }
        if self.bytes > Self::MOST_BYTES {
            self.answers.clear();
            self.bytes = 0;
        }
        self.bytes += bytes + Self::ENTRY_BYTES;
        let answer = ask();
        self.answers.insert(question.clone(), answer.clone());
        answer
    }
}

thread_local! {
    static SYSTEM: Cell<Option<&'static dyn SystemText>> = const { Cell::new(None) };
    static BOUNDARIES: RefCell<Memory<String, Rc<[usize]>>> = Memory::new();
    static WIDTHS: RefCell<Memory<Run, Option<f32>>> = Memory::new();
}

/// Has `system` serve this thread. Without one, all that our typefaces lack is drawn as boxes.
pub fn install(system: &'static dyn SystemText) {
    SYSTEM.set(Some(system));
    BOUNDARIES.set(Memory::new().into_inner());
    WIDTHS.set(Memory::new().into_inner());
}

/// The bytes between the whole characters of `text`, from 0 to its length.
pub fn boundaries(text: &str) -> Rc<[usize]> {
    let with_end = |mut starts: Vec<usize>| {
        starts.push(text.len());
        Rc::from(starts)
    };
    match SYSTEM.get() {
        Some(system) if !text.is_ascii() => BOUNDARIES.with_borrow_mut(|memory| {
            let bytes = text.len() * (1 + size_of::<usize>());
            memory.recall(&text.to_owned(), bytes, || with_end(system.character_starts(text)))
        }),
        _ => with_end(text.char_indices().map(|(start, _)| start).collect()),
    }
}

/// A run in pixels.
pub struct Painted {
    /// Premultiplied RGBA with a clear border.
    pub bytes: Vec<u8>,
    /// Where that lies about the left end of the baseline.
    pub bounds: Rect,
    /// Whether it has colours of its own, as an emoji does.
    pub is_colored: bool,
}

impl Run {
    /// The widest sheet, which fits the largest atlas.
    const WIDEST: f32 = 4000.0;

    /// A run in the interface's language.
    pub fn new(text: &str, font: Font, is_right_to_left: bool) -> Self {
        Self {
            text: text.to_owned(),
            font,
            is_right_to_left,
            language: crate::text::language().code(),
        }
    }

    /// How wide it is in ems, unless there is no font for it.
    pub fn width(&self) -> Option<f32> {
        let system = SYSTEM.get()?;
        WIDTHS.with_borrow_mut(|memory| memory.recall(self, self.text.len(), || system.width(self)))
    }

    /// Paints it at `size` pixels to the em.
    pub fn paint(&self, size: f32) -> Painted {
        // Marks stack far above and below a line, and strokes reach past its ends.
        let origin = (vec2(0.75, 1.75) * size).ceil() + 1.0;
        let width = (self.width().unwrap_or(0.0) * size + 2.0 * origin.x).min(Self::WIDEST);
        let height = origin.y + size + 2.0;
        let sheet = Sheet { width: width as usize, height: height as usize, origin, size };
        let mut bytes = SYSTEM.get().map_or(Vec::new(), |system| system.paint(self, sheet));
        bytes.resize(sheet.width * sheet.height * 4, 0);
        crop(bytes.as_chunks().0, sheet)
    }
}

/// The part of `sheet` that has ink, and one clear pixel on every side.
fn crop(pixels: &[[u8; 4]], sheet: Sheet) -> Painted {
    let (mut left, mut top, mut right, mut bottom) = (sheet.width, sheet.height, 0, 0);
    let mut is_colored = false;
    for (y, row) in pixels.chunks(sheet.width).enumerate() {
        for (x, &[r, g, b, alpha]) in row.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x + 1), y + 1);
            is_colored |= alpha.saturating_sub(r.min(g).min(b)) > 32;
        }
    }
    let (left, top) = (left.min(right), top.min(bottom));
    let (width, height) = (right - left + 2, bottom - top + 2);
    let mut cropped = vec![[0; 4]; width * height];
    for y in top..bottom {
        let row = &pixels[y * sheet.width..][left..right];
        cropped[(y - top + 1) * width + 1..][..row.len()].copy_from_slice(row);
    }
    let corner = vec2(left as f32, top as f32) - 1.0 - sheet.origin;
    let bounds = Rect::new(corner.x, corner.y, width as f32, height as f32);
    Painted { bytes: cropped.into_flattened(), bounds, is_colored }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_asked_for_once_and_memory_is_bounded() {
        let mut memory = Memory::<usize, usize>::new().into_inner();
        for question in 0..100_000 {
            assert_eq!(memory.recall(&question, 4, || question + 1), question + 1);
            assert_eq!(memory.recall(&question, 4, || unreachable!()), question + 1);
        }
        assert!(memory.answers.len() < 11_000);
    }
}
