//! A program's standard error, of which only the end is kept, however much it writes.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// Enough for a board and a stack trace.
const MOST_LINES: usize = 40;
/// A line of more bytes counts as several.
const LONGEST_LINE: u64 = 400;

/// The latest lines.
#[derive(Default)]
pub struct Excerpt {
    /// How many came before them.
    pub left_out: usize,
    /// Oldest first.
    pub lines: VecDeque<String>,
}

/// The lines that have not been taken.
pub struct Log {
    excerpt: Arc<Mutex<Excerpt>>,
    /// Closed once the pipe is.
    ended: Receiver<()>,
}

impl Log {
    /// A log of `pipe`, and the work that fills it, for a thread.
    pub fn new(pipe: impl Read) -> (Self, impl FnOnce()) {
        let (is_open, ended) = mpsc::channel();
        let excerpt = Arc::new(Mutex::new(Excerpt::default()));
        let log = Self { excerpt: excerpt.clone(), ended };
        let fill = move || {
            let (mut pipe, mut line) = (BufReader::new(pipe), Vec::new());
            while let Ok(1..) = pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
                let text = String::from_utf8_lossy(&line).trim_end().to_owned();
                line.clear();
                let mut excerpt = excerpt.lock().unwrap_or_else(PoisonError::into_inner);
                if excerpt.lines.len() == MOST_LINES {
                    excerpt.lines.pop_front();
                    excerpt.left_out += 1;
                }
                excerpt.lines.push_back(text);
            }
            drop(is_open);
        };
        (log, fill)
    }

    /// Empties it.
    pub fn take(&self) -> Excerpt {
        std::mem::take(&mut self.excerpt.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Waits up to `limit` for the rest of the pipe to be read.
    pub fn wait_for_end(&self, limit: Duration) {
        _ = self.ended.recv_timeout(limit);
    }
}
