//! Parlor: Connect Four, Tic-Tac-Toe, Numerical Tic-Tac-Toe and Memory.
//!
//! The library is the program. Its one public item is [`run`]; scripts use the command line.

#![cfg_attr(
    target_arch = "wasm32",
    allow(dead_code, unused_imports, reason = "no browser host starts the window")
)]

mod boards;
mod catalog;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod engine;
mod platform;
mod rng;
mod rules;
mod screens;
mod session;
mod store;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod tools;
mod ui;
mod uid;
mod words;

use std::process::ExitCode;

/// Runs Parlor with the process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return cli::run();
    #[cfg(target_arch = "wasm32")]
    ExitCode::FAILURE
}
