//! The screens. None imports another: each returns a route, and the router builds the next.

pub mod analysis;
pub mod chooser;
pub mod dialog;
pub mod drill;
pub mod exit;
pub mod history;
pub mod how_to_play;
pub mod learn;
pub mod load;
pub mod move_log;
pub mod naming;
pub mod opponents;
pub mod play;
pub mod profiles;
pub mod progress;
pub mod result;
pub mod review;
pub mod save;
pub mod seats;
pub mod settings;
pub mod setup;
pub mod share;
pub mod slips;
pub mod statistics;
pub mod welcome;
