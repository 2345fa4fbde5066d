//! A line on a terminal that says how far long work has come.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// Work that ends sooner than this shows nothing.
const BETWEEN_UPDATES: Duration = Duration::from_millis(200);

/// The line. It is wiped when this is dropped.
pub struct Progress {
    /// When it last changed, if standard error is a terminal.
    updated: Option<Instant>,
    is_shown: bool,
}

impl Progress {
    /// Starts the clock.
    pub fn start() -> Self {
        Self { updated: io::stderr().is_terminal().then(Instant::now), is_shown: false }
    }

    /// Shows `words`, unless the line has just changed.
    pub fn show(&mut self, words: impl FnOnce() -> String) {
        if let Some(updated) =
            self.updated.as_mut().filter(|updated| updated.elapsed() >= BETWEEN_UPDATES)
        {
            (*updated, self.is_shown) = (Instant::now(), true);
            // Progress that cannot be shown must not stop the work.
            let _ = write!(io::stderr(), "\r{:<40}", words());
        }
    }

    /// Takes the line away, so that something else can be printed.
    pub fn wipe(&mut self) {
        if std::mem::take(&mut self.is_shown) {
            let _ = write!(io::stderr(), "\r{:40}\r", "");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.wipe();
    }
}
