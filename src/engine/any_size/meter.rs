//! Counting a search's nodes, and stopping it.

use crate::engine::Cancel;

/// One search's count of nodes.
pub struct Meter<'a> {
    /// How many positions have been expanded.
    pub nodes: u64,
    /// Whether the search is to stop early. What it then returns means nothing, and nothing more is stored.
    pub is_stopped: bool,
    limit: u64,
    cancel: &'a Cancel,
}

impl<'a> Meter<'a> {
    /// Counts on from `nodes`, and stops soon after `budget` more, or after `cancel` is pressed.
    pub fn new(nodes: u64, budget: u64, cancel: &'a Cancel) -> Self {
        Self { nodes, is_stopped: false, limit: nodes.saturating_add(budget), cancel }
    }

    /// Counts one node.
    #[inline(always)]
    pub fn count(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(256) {
            Cancel::pass_checkpoint();
            self.is_stopped |= self.nodes >= self.limit || self.cancel.check().is_err();
        }
    }
}
