//! Connect Four on its standard board: [positions](Position), an exact [solver](Solver) and the
//! computer's [opponents](Opponent).
//!
//! Columns count from 1 at the left to 7, and rows from 1 at the bottom to 6.
//!
//! ```
//! use parlor::connect_four::{Position, Solver};
//!
//! let position: Position = "4453".parse()?;
//! assert_eq!(Solver::new().score(&position), -2);
//! # Ok::<(), parlor::connect_four::IllegalMove>(())
//! ```

mod cancel;
mod opponent;
mod position;
mod solver;

pub use cancel::{Cancel, Cancelled};
pub use opponent::Opponent;
pub use position::{IllegalMove, Player, Position, Status};
pub use solver::Solver;
