//! The outline encoding. It is two streams, which compress better apart and need no table of offsets.
//!
//! In `verbs` an outline is a byte for its grain, a byte for each segment, and `End`. In `points` each
//! coordinate is the zigzag of its step from the one before, in grains: one byte below 240, else two.
//! Contours close by themselves.

/// Outline units to an em, or to the side of a picture.
pub const UNITS: f32 = 1024.0;

/// The verbs, in the order that `src/ui/outline.rs` numbers them.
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
    pub verbs: Vec<u8>,
    pub points: Vec<u8>,
    /// How many have been begun, which is the number of the next.
    pub count: u16,
    last: [i32; 2],
    grain: f32,
}

impl Outlines {
    /// Starts an outline whose points are multiples of `grain`, and returns its number. A coarser grain
    /// makes a smaller download.
    pub fn begin(&mut self, grain: u8) -> u16 {
        (self.last, self.grain) = ([0; 2], grain.into());
        self.verbs.push(grain);
        self.count += 1;
        self.count - 1
    }

    /// Adds a segment whose points are in outline units, with y downwards.
    pub fn push(&mut self, verb: Verb, points: impl IntoIterator<Item = [f32; 2]>) {
        self.verbs.push(verb as u8);
        for point in points {
            let point = point.map(|value| (value / self.grain).round() as i32);
            for step in [point[0] - self.last[0], point[1] - self.last[1]] {
                match step << 1 ^ step >> 31 {
                    zigzag @ ..240 => self.points.push(zigzag as u8),
                    zigzag => {
                        let pair =
                            u16::try_from(zigzag + 0xf000).expect("a step stays near the em");
                        self.points.extend(pair.to_be_bytes());
                    }
                }
            }
            self.last = point;
        }
    }
}
