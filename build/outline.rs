//! The outline encoding: a verb byte, then each point as two zigzag varints relative to the last.

/// Outline units to an em, or to the side of a picture.
pub const UNITS: f32 = 1024.0;

/// The verbs, in the order that `src/ui/art.rs` numbers them.
#[derive(Clone, Copy)]
pub enum Verb {
    End,
    Move,
    Line,
    Quad,
    Cubic,
    Close,
}

/// All outlines, back to back.
#[derive(Default)]
pub struct Outlines {
    pub bytes: Vec<u8>,
    last: [i32; 2],
}

impl Outlines {
    /// Starts an outline and returns its offset.
    pub fn begin(&mut self) -> usize {
        self.last = [0; 2];
        self.bytes.len()
    }

    /// Adds a segment whose points are in outline units, with y downwards.
    pub fn push(&mut self, verb: Verb, points: impl IntoIterator<Item = [f32; 2]>) {
        self.bytes.push(verb as u8);
        for point in points {
            let point = point.map(|value| value.round() as i32);
            for (value, last) in point.into_iter().zip(self.last) {
                let delta = value - last;
                let mut rest = (delta << 1 ^ delta >> 31) as u32;
                while rest >= 0x80 {
                    self.bytes.push(rest as u8 | 0x80);
                    rest >>= 7;
                }
                self.bytes.push(rest as u8);
            }
            self.last = point;
        }
    }
}
