//! Stopping a search from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A search's stop button. Its clones are the same button.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

/// The search was stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

impl Cancel {
    /// Stops the search.
    pub fn press(&self) {
        self.0.store(true, Relaxed);
    }

    /// An error once it has been pressed.
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.0.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// The flag that pressing sets.
    pub(super) fn flag(&self) -> &AtomicBool {
        &self.0
    }
}
