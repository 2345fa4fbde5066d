//! The words for the computer's animals.

use super::{Describe, Message};
use crate::engine::Level;
use crate::text;

impl Level {
    /// Its animal's name.
    pub fn name(self) -> Message {
        text::opponent_name(self.animal())
    }

    /// A sentence on how it plays Connect Four. It is not true of the other games.
    pub fn habit_sentence(self) -> Message {
        text::opponent_habit(self.animal())
    }
}

impl Describe for Level {
    /// The word for its strength, or its animal's name if it has no such word.
    fn describe(&self) -> Message {
        if self.is_ladder_only() { self.name() } else { text::level_title(self.id()) }
    }
}
