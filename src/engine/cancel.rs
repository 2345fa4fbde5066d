//! Stopping a search from another thread.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

static CHECKPOINT: OnceLock<fn() -> bool> = OnceLock::new();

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

    /// Has every long search call `checkpoint` many times a second. If it returns true, a search
    /// that can go on later from what it has stored presses its own button; any other runs on.
    #[allow(dead_code, reason = "only the browser's worker needs it")]
    pub fn set_checkpoint(checkpoint: fn() -> bool) {
        CHECKPOINT.get_or_init(|| checkpoint);
    }

    /// Calls the checkpoint, if there is one.
    pub(super) fn pass_checkpoint() {
        if let Some(checkpoint) = CHECKPOINT.get() {
            checkpoint();
        }
    }

    /// The same for a search that loses nothing by being begun again. It sets `flag` to pause it.
    pub(super) fn offer_pause(flag: &AtomicBool) {
        if CHECKPOINT.get().is_some_and(|checkpoint| checkpoint()) {
            flag.store(true, Relaxed);
        }
    }

    /// The flag that pressing sets.
    pub(super) fn flag(&self) -> &AtomicBool {
        &self.0
    }
}
