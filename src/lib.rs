//! Parlor: Connect Four, Tic-Tac-Toe, Numerical Tic-Tac-Toe and Memory.
//!
//! [`connect_four`] has that game's positions, solver and opponents, and [`run`] is the whole program.
//! With `default-features = false` the crate has no window and no server.

// The desktop build compiles all shared code with these lints on, and finds what is dead there.
#![cfg_attr(
    any(target_arch = "wasm32", target_os = "android", not(feature = "window")),
    allow(dead_code, unused_imports, reason = "each build uses a part")
)]

mod catalog;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod cli;
mod coach;
pub mod connect_four;
mod engine;
mod games;
mod order;
mod platform;
mod play;
mod rng;
#[cfg_attr(not(feature = "server"), allow(dead_code, reason = "the server uses the rest"))]
mod rooms;
mod store;
#[cfg(any(test, feature = "tools"))]
mod testing;
mod text;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod tools;
#[cfg(feature = "window")]
mod ui;
mod uid;
#[cfg(feature = "window")]
mod window;

use std::process::ExitCode;

/// Runs Parlor with the process's arguments, and returns its exit status.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     parlor::run()
/// }
/// ```
pub fn run() -> ExitCode {
    #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
    return cli::run();
    #[cfg(all(target_arch = "wasm32", feature = "window"))]
    platform::web::run();
    // Android's activity starts the app through `quad_main` instead.
    #[cfg(any(target_arch = "wasm32", target_os = "android"))]
    ExitCode::SUCCESS
}
