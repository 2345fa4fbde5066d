//! Decodes the drawings that the build script baked. `build/outline.rs` has the encoding.

use super::{Vec2, vec2};
use std::sync::{LazyLock, OnceLock};

/// Outline units to an em, or to the side of a picture.
pub const UNITS: f32 = 1024.0;

/// Added to a layer's grain when it fills by the even-odd rule.
const EVEN_ODD: u8 = 0x80;

const END: u8 = 0;
const MOVE: u8 = 1;
const LINE: u8 = 2;
const QUAD: u8 = 3;
const CUBIC: u8 = 4;

/// Each drawing's layers, bottom first.
type Pack = Vec<Vec<Layer>>;

static EARLY: LazyLock<Pack> = LazyLock::new(|| {
    read_pack(include_bytes!(concat!(env!("OUT_DIR"), "/early.bin"))).expect("the pack is whole")
});
static LATE: OnceLock<Pack> = OnceLock::new();
/// Empty in the browser, which fetches the pack after its first frame.
const BUILT_IN_LATE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/late.bin"));

/// Takes the late pack, once its bytes are here.
pub fn add_late_pack(bytes: &'static [u8]) {
    if let Some(pack) = read_pack(bytes) {
        LATE.get_or_init(|| pack);
    }
}

/// Whether the late pack is here, or built in.
pub fn has_late_pack() -> bool {
    !BUILT_IN_LATE.is_empty() || LATE.get().is_some()
}

fn late_pack() -> Option<&'static Pack> {
    if LATE.get().is_none() {
        add_late_pack(BUILT_IN_LATE);
    }
    LATE.get()
}

fn read_pack(mut bytes: &'static [u8]) -> Option<Pack> {
    let mut length = || Some(u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?) as usize);
    let (verb_count, color_bytes) = (length()?, length()?);
    let verbs = bytes.split_off(..verb_count)?;
    let mut colors = bytes.split_off(..color_bytes)?.as_chunks().0.iter();
    let mut reader = Reader { verbs, points: bytes };
    let mut pack = Vec::new();
    while !reader.verbs.is_empty() {
        let mut layers = Vec::new();
        for _ in 0..reader.verb() {
            let style = reader.verb();
            let (grain, even_odd) = (style & !EVEN_ODD, style & EVEN_ODD != 0);
            layers.push(Layer { color: *colors.next()?, even_odd, grain, start: reader });
            reader.skip_outline();
        }
        pack.push(layers);
    }
    Some(pack)
}

/// A drawing, by its pack and its number there.
#[derive(Clone, Copy)]
pub enum Baked {
    /// What any first screen may show.
    Early(u16),
    /// Memory's pictures, and letters beyond ASCII.
    Late(u16),
}

impl Baked {
    /// Its layers, bottom first, unless its pack has yet to arrive.
    pub fn layers(self) -> Option<&'static [Layer]> {
        match self {
            Self::Early(number) => Some(&EARLY[usize::from(number)]),
            Self::Late(number) => Some(late_pack()?.get(usize::from(number))?),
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

/// One filled outline of a drawing.
pub struct Layer {
    /// Its red, green, blue and opacity.
    pub color: [u8; 4],
    /// Whether it fills by the even-odd rule.
    pub even_odd: bool,
    /// Outline units to a step.
    grain: u8,
    start: Reader,
}

impl Layer {
    /// Its outline with every contour closed, `size` pixels to the em and moved right by `shift`.
    pub fn segments(&self, size: f32, shift: f32) -> Vec<Segment> {
        let mut reader = self.start;
        let scale = f32::from(self.grain) * size / UNITS;
        let mut segments = Vec::new();
        let [mut pen, mut contour_start, mut last] = [Vec2::ZERO; 3];
        loop {
            let verb = reader.verb();
            let mut point = || {
                pen += reader.step();
                pen * scale + vec2(shift, 0.0)
            };
            let segment = match verb {
                LINE => Segment::Line([last, point()]),
                QUAD => Segment::Quad([last, point(), point()]),
                CUBIC => Segment::Cubic([last, point(), point(), point()]),
                _ => Segment::Line([last, contour_start]),
            };
            last = segment.points()[segment.points().len() - 1];
            if segment.points().iter().any(|&point| point != last) {
                segments.push(segment);
            }
            if verb == END {
                return segments;
            }
            if verb == MOVE {
                contour_start = point();
                last = contour_start;
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Reader {
    verbs: &'static [u8],
    points: &'static [u8],
}

impl Reader {
    fn verb(&mut self) -> u8 {
        self.verbs.split_off_first().copied().unwrap_or(END)
    }

    fn skip_outline(&mut self) {
        loop {
            let points = match self.verb() {
                MOVE | LINE => 1,
                QUAD => 2,
                CUBIC => 3,
                _ => return,
            };
            for _ in 0..points {
                self.step();
            }
        }
    }

    fn step(&mut self) -> Vec2 {
        let mut byte = || i32::from(self.points.split_off_first().copied().unwrap_or(0));
        let mut coordinate = || {
            let zigzag = match byte() {
                short @ ..240 => short,
                high => (high - 240) << 8 | byte(),
            };
            (zigzag >> 1 ^ -(zigzag & 1)) as f32
        };
        vec2(coordinate(), coordinate())
    }
}
