//! Decodes the outlines that the build script baked. `build/outline.rs` has the encoding.

use super::{Vec2, vec2};
use std::sync::LazyLock;

/// Outline units to an em, or to the side of a picture.
pub const UNITS: f32 = 1024.0;

/// A reader at the start of each outline.
static STARTS: LazyLock<Vec<Reader>> = LazyLock::new(|| {
    let mut reader = Reader {
        verbs: include_bytes!(concat!(env!("OUT_DIR"), "/verbs.bin")),
        points: include_bytes!(concat!(env!("OUT_DIR"), "/points.bin")),
    };
    let mut starts = Vec::new();
    while !reader.verbs.is_empty() {
        starts.push(reader);
        reader.verb();
        while let verb @ 1.. = reader.verb() {
            (0..(verb - 1).max(1)).for_each(|_| _ = reader.step());
        }
    }
    starts
});

/// One filled shape, by its number.
#[derive(Clone, Copy)]
pub struct Outline(pub u16);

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

impl Outline {
    /// With every contour closed, `size` pixels to the em and moved right by `shift`.
    pub fn segments(self, size: f32, shift: f32) -> Vec<Segment> {
        let mut reader = STARTS[usize::from(self.0)];
        let scale = f32::from(reader.verb()) * size / UNITS;
        let (mut segments, [mut pen, mut start, mut last]) = (Vec::new(), [Vec2::ZERO; 3]);
        loop {
            let verb = reader.verb();
            let mut point = || {
                pen += reader.step();
                pen * scale + vec2(shift, 0.0)
            };
            let segment = match verb {
                2 => Segment::Line([last, point()]),
                3 => Segment::Quad([last, point(), point()]),
                4 => Segment::Cubic([last, point(), point(), point()]),
                _ => Segment::Line([last, start]),
            };
            last = segment.points()[segment.points().len() - 1];
            if segment.points().iter().any(|&point| point != last) {
                segments.push(segment);
            }
            match verb {
                0 => return segments,
                1 => [start, last] = [point(); 2],
                _ => {}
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
        self.verbs.split_off_first().copied().unwrap_or(0)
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
