//! Reading the files that commands name.

use super::{Failure, Terminal};
use crate::catalog::GameInfo;
use crate::platform::desktop::{FileSystem, fresh_seed};
use crate::store::{self, Contents, Loaded, StoreError};
use crate::text::printable;
use std::path::Path;

/// A fault in the file at `path`, as a command's failure.
pub fn refusal(path: &Path, fault: &StoreError) -> Failure {
    Failure::Input(fault.about(&path.to_string_lossy()).to_string())
}

/// What the file at `path` holds.
pub fn read(path: &Path, game: Option<&'static GameInfo>) -> Result<Contents, Failure> {
    store::fetch(&FileSystem, path)
        .and_then(|bytes| store::read(&bytes, game, fresh_seed()))
        .map_err(|fault| refusal(path, &fault))
}

/// The game in the file at `path`. Notices go to standard error.
pub fn read_game(
    path: &Path,
    game: Option<&'static GameInfo>,
    terminal: &mut Terminal,
) -> Result<Loaded, Failure> {
    let Contents::Game(loaded) = read(path, game)? else {
        return Err(refusal(path, &StoreError::new("it is a profile, not a saved game")));
    };
    for notice in &loaded.notices {
        terminal.notify(&StoreError::new(notice).about(&path.to_string_lossy()).to_string());
    }
    Ok(*loaded)
}

impl Terminal<'_> {
    /// Writes one line to standard error.
    pub fn notify(&mut self, notice: &str) {
        // A notice that cannot be written must not stop the command.
        let _ = writeln!(self.notices, "parlor: {}", printable(notice));
    }
}
