//! What a game teaches: the review, Memory's avoidable mistakes, and puzzles.

pub mod material;
mod puzzle;
mod review;
mod slips;
#[cfg(test)]
mod tests;

pub use puzzle::{Day, GRADES, Puzzle, daily_deal};
pub use review::{Judgement, Mark, Review};
pub use slips::Slip;
