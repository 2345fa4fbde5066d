//! The words for Memory's decks.

use super::{Describe, Message};
use crate::games::Deck;
use crate::text;

impl Describe for Deck {
    /// Its title.
    fn describe(&self) -> Message {
        if !self.is_own() {
            text::deck_built_in(self.name())
        } else if self.title().is_empty() {
            text::deck_untitled()
        } else {
            Message::verbatim(self.title())
        }
    }
}
