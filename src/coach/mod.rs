//! What teaches: the review, Memory's avoidable mistakes, lessons, puzzles and ratings.

mod digest;
mod goal;
mod judgement;
mod lesson;
mod log;
pub mod material;
mod puzzle;
mod rating;
mod review;
mod slips;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "tools"))]
pub mod trial;
mod variations;

pub use digest::Digest;
pub use goal::Goal;
pub use judgement::{Judgement, Mark, Severity};
pub use lesson::{Lesson, Step};
pub use log::{Entry, EntryKind, Log};
pub use puzzle::{Day, Puzzle, daily_deal, day_of_deal};
pub use rating::RatingHistory;
pub use review::Review;
pub use slips::Slip;
pub use variations::Variations;

use crate::engine::{Answer, EngineRequest};

/// Puts a request to the engine. It gives no answer while the engine is still working.
pub type Consult<'a> = &'a mut dyn FnMut(EngineRequest) -> Option<Answer>;
