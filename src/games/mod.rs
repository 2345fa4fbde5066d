//! The rules of the games, free of words, drawing and I/O.
//!
//! Every game is played on a grid, so they share one vocabulary: a [`Variant`] starts a [`Position`],
//! which turns an [`Attempt`] into a [`Move`] and shows itself as a [`View`].

pub mod connect_four;
pub mod deck;
mod grid;
mod lines;
pub mod memory;
mod moves;
pub mod numerical;
mod player;
mod position;
mod refusal;
mod setup;
#[cfg(test)]
mod tests;
pub mod tic_tac_toe;
pub mod ultimate;
mod variant;
mod view;

pub use deck::Deck;
pub use grid::{Cell, Grid, Size};
pub use lines::{Line, Threat, lines_of};
pub use moves::{Attempt, CellChange, Move, Token};
pub use player::{Ending, Outcome, Player, Status};
pub use position::{Position, PositionRules, Step};
pub use refusal::Refusal;
pub use setup::{Setup, SetupError};
pub use variant::{Rules, Variant, VariantFlags};
pub use view::{Face, SmallBoard, Tally, View};
