//! Text in any script. Our own typefaces draw what they cover, and the system draws the rest.

mod bidi;
mod breaks;
mod line;
mod pieces;
pub mod system;

pub use bidi::{is_mainly_right_to_left, starts_right_to_left};
pub use breaks::{widest_word, wrap};
pub use line::Line;
pub use pieces::{Ink, fitting, is_tall, width};
pub use system::{Run, boundaries};
