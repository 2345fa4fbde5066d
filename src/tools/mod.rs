//! The maintainers' commands, run as `cargo tools COMMAND`.

mod screenshots;
mod window_check;

use clap::Parser;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Parser)]
#[command(name = "cargo tools")]
enum Tool {
    /// Paint every screen in each theme, at desktop and phone size, in colour and in grey
    Screenshots {
        /// Where to write the pictures
        folder: PathBuf,
        /// Only the screens whose names contain this
        #[arg(long, default_value = "")]
        only: String,
        /// Window sizes, as WIDTHxHEIGHT or WIDTHxHEIGHT@RATIO
        #[arg(long, value_parser = screenshots::parse_size, default_values = ["1280x800", "360x640"], num_args = 1..)]
        sizes: Vec<screenshots::WindowSize>,
    },
    /// Play a game in the real window with xdotool, and measure the window at rest
    WindowCheck {
        /// The parlor program
        binary: PathBuf,
    },
}

/// Runs the command in the process's arguments.
pub fn run() -> ExitCode {
    let outcome = match Tool::parse() {
        Tool::Screenshots { folder, only, sizes } => screenshots::write(folder, only, sizes),
        Tool::WindowCheck { binary } => window_check::run(&binary),
    };
    outcome
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
