//! A line on a terminal that says how far long work has come, and how long it has taken.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Work that ends sooner than this shows nothing.
const BETWEEN_UPDATES: Duration = Duration::from_millis(250);

#[derive(Default)]
struct Line {
    /// What it says, and when the work began.
    work: Option<(String, Instant)>,
    is_shown: bool,
}

/// The line, if standard error is a terminal. It is wiped when this is dropped.
pub struct Progress(Option<Arc<Mutex<Line>>>);

fn locked(line: &Mutex<Line>) -> MutexGuard<'_, Line> {
    line.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Progress {
    /// Starts a thread that keeps the line up to date, even during one long search.
    pub fn start() -> Self {
        let line = io::stderr().is_terminal().then(Arc::default);
        if let Some(line) = line.as_ref().map(Arc::downgrade) {
            std::thread::spawn(move || {
                while line.upgrade().map(|line: Arc<Mutex<Line>>| locked(&line).draw()).is_some() {
                    std::thread::sleep(BETWEEN_UPDATES);
                }
            });
        }
        Self(line)
    }

    /// Says how far the work has come.
    pub fn show(&self, words: impl FnOnce() -> String) {
        if let Some(mut line) = self.0.as_deref().map(locked) {
            let start = line.work.take().map_or_else(Instant::now, |(_, start)| start);
            line.work = Some((words(), start));
        }
    }

    /// Takes the line away, so that something else can be printed.
    pub fn wipe(&self) {
        if let Some(mut line) = self.0.as_deref().map(locked)
            && std::mem::take(&mut *line).is_shown
        {
            let _ = write!(io::stderr(), "\r{:50}\r", "");
        }
    }
}

impl Line {
    fn draw(&mut self) {
        if let Some((words, start)) =
            self.work.as_ref().filter(|(_, start)| start.elapsed() >= BETWEEN_UPDATES)
        {
            // Progress that cannot be shown must not stop the work.
            let _ = write!(
                io::stderr(),
                "\r{:<50}",
                format!("{words} ({} s)", start.elapsed().as_secs())
            );
            self.is_shown = true;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.wipe();
    }
}
