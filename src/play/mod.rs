//! Playing one game: its seats, its history, and the controller that every front end drives.

mod config;
mod controller;
mod fingerprint;
mod forfeit;
mod journal;
mod replay;
mod request;
mod seat;
mod session;
#[cfg(test)]
pub mod tests;
#[cfg(any(test, feature = "tools"))]
pub mod trial;

pub use config::GameConfig;
pub use controller::{Command, Controller, Pace, PartialMove, Update};
pub use fingerprint::fingerprint;
pub use forfeit::{Forfeit, ForfeitCause};
pub use journal::{JournalEntry, MadeMove, Pairing};
pub use replay::{ReplayCause, ReplayError};
pub use seat::{Name, Person, Seat};
pub use session::Session;
