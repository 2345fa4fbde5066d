//! A line on a terminal that says how far long work has come, and how long it has taken.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Work that ends sooner than this shows nothing.
const BETWEEN_UPDATES: Duration = Duration::from_millis(250);

/// The line, if standard error is a terminal. It is wiped when this is dropped.
pub struct Progress(Option<Arc<Mutex<ProgressBar>>>);

fn locked(bar: &Mutex<ProgressBar>) -> MutexGuard<'_, ProgressBar> {
    bar.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Shows the line once the work has gone on for long enough, and keeps its time up to date.
fn update(bar: &ProgressBar) {
    if !bar.message().is_empty() && bar.elapsed() >= BETWEEN_UPDATES {
        if bar.is_hidden() {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.tick();
    }
}

impl Progress {
    /// Starts a thread that keeps the line up to date, even during one long search.
    pub fn start() -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let style =
            ProgressStyle::with_template("{msg} ({elapsed})").expect("the template is valid");
        let bar = Arc::new(Mutex::new(ProgressBar::hidden().with_style(style)));
        let watched = Arc::downgrade(&bar);
        // With no thread to spare there is no progress, and the work goes on.
        let _ = std::thread::Builder::new().spawn(move || {
            while watched.upgrade().map(|bar| update(&locked(&bar))).is_some() {
                std::thread::sleep(BETWEEN_UPDATES);
            }
        });
        Self(Some(bar))
    }

    /// Says how far the work has come.
    pub fn show<T: Display>(&self, words: impl FnOnce() -> T) {
        if let Some(bar) = self.0.as_deref().map(locked) {
            if bar.message().is_empty() {
                bar.reset();
            }
            bar.set_message(words().to_string());
        }
    }

    /// Has `print` write its lines above this one.
    pub fn above(&self, print: impl FnOnce()) {
        match self.0.as_deref().map(locked) {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    /// Takes the line away, so that something else can be printed.
    pub fn wipe(&self) {
        if let Some(bar) = self.0.as_deref().map(locked) {
            bar.finish_and_clear();
            bar.set_draw_target(ProgressDrawTarget::hidden());
            bar.set_message("");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.wipe();
    }
}
