//! The search for a processor with no vectors that we use. Each file beside this one takes its place
//! on one kind of processor.

use super::search::{Path, portable};

/// The search on one lane.
pub fn path() -> Path {
    portable
}

/// Does nothing.
#[inline(always)]
pub fn prefetch<T>(_: &T) {}
