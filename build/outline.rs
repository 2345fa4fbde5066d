//! The encoding of a pack of drawings. `src/ui/outline.rs` decodes it.
//!
//! A pack is the lengths of its first two streams, as little-endian `u32`s, and then three streams,
//! which compress better apart and need no table of offsets:
//!
//! - `verbs`: a drawing is its number of layers, then each layer. A layer is a byte for its grain
//!   and fill rule, a byte for each segment, and `End`. Contours close by themselves.
//! - `colors`: four bytes for each layer.
//! - `points`: each coordinate is the zigzag of its step from the one before, in grains: one byte
//!   below 240, else two.

/// Outline units to an em, or to the side of a picture.
pub const UNITS: f32 = 1024.0;

/// Added to a layer's grain when it fills by the even-odd rule.
const EVEN_ODD: u8 = 0x80;
const END: u8 = 0;

/// The verbs, as `src/ui/outline.rs` numbers them.
#[derive(Clone, Copy)]
pub enum Verb {
    Move = 1,
    Line = 2,
    Quad = 3,
    Cubic = 4,
}

/// A verb and its points, in outline units with y downwards.
pub type Segment = (Verb, Vec<[f32; 2]>);

/// One filled outline of a drawing.
pub struct Layer {
    pub color: [u8; 4],
    pub even_odd: bool,
    pub segments: Vec<Segment>,
}

/// The two packs of a build.
#[derive(Default)]
pub struct Packs {
    /// What any first screen may show. It is in every build.
    pub early: Pack,
    /// The rest, which a browser fetches after its first frame.
    pub late: Pack,
}

/// Drawings, back to back.
#[derive(Default)]
pub struct Pack {
    /// How many drawings it holds, which is the number of the next.
    pub count: u16,
    verbs: Vec<u8>,
    colors: Vec<u8>,
    points: Vec<u8>,
}

impl Pack {
    /// Adds a drawing with its points rounded to multiples of `grain`, and returns its number. A coarser
    /// grain makes a smaller download.
    pub fn add(&mut self, layers: &[Layer], grain: u8) -> u16 {
        self.verbs.push(layers.len().try_into().expect("a drawing has at most 255 layers"));
        for layer in layers {
            self.verbs.push(if layer.even_odd { grain | EVEN_ODD } else { grain });
            self.colors.extend(layer.color);
            let mut last = [0; 2];
            for (verb, points) in &layer.segments {
                self.verbs.push(*verb as u8);
                for point in points {
                    let point = point.map(|value| (value / f32::from(grain)).round() as i32);
                    self.add_step(point[0] - last[0]);
                    self.add_step(point[1] - last[1]);
                    last = point;
                }
            }
            self.verbs.push(END);
        }
        self.count += 1;
        self.count - 1
    }

    fn add_step(&mut self, step: i32) {
        let zigzag = step << 1 ^ step >> 31;
        if zigzag < 240 {
            self.points.push(zigzag as u8);
        } else {
            let pair = u16::try_from(zigzag + 0xf000).expect("a step stays near the em");
            self.points.extend(pair.to_be_bytes());
        }
    }

    /// The pack as a file.
    pub fn bytes(&self) -> Vec<u8> {
        let lengths = [&self.verbs, &self.colors].map(|stream| (stream.len() as u32).to_le_bytes());
        [lengths.as_flattened(), &self.verbs, &self.colors, &self.points].concat()
    }
}
