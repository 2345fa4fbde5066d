//! The outline encoding: a byte for the grain, then the segments. Each is a verb byte, then its points
//! as two zigzag varints, in grains from the point before. Contours close by themselves.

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
}

/// All outlines, back to back.
#[derive(Default)]
pub struct Outlines {
    pub bytes: Vec<u8>,
    last: [i32; 2],
    grain: f32,
}

impl Outlines {
    /// Starts an outline whose points are multiples of `grain`, and returns its offset. A coarser grain
    /// makes a smaller download.
    pub fn begin(&mut self, grain: u8) -> usize {
        (self.last, self.grain) = ([0; 2], grain.into());
        self.bytes.push(grain);
        self.bytes.len() - 1
    }

    /// Adds a segment whose points are in outline units, with y downwards.
    pub fn push(&mut self, verb: Verb, points: impl IntoIterator<Item = [f32; 2]>) {
        self.bytes.push(verb as u8);
        for point in points {
            let point = point.map(|value| (value / self.grain).round() as i32);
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
