//! The words for the computer's animals.

use super::{Describe, Message};
use crate::engine::estimate::is_estimated;
use crate::engine::{EngineKind, Level};
use crate::games::Variant;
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

    /// The word for its strength at `variant`. The top level is called perfect only where it is.
    pub fn title_at(self, variant: &Variant) -> Message {
        match variant.nearest_level(self) {
            Self::Perfect if is_estimated(variant) => text::level_strongest(),
            level => level.describe(),
        }
    }

    /// A sentence on how it plays `variant`.
    pub fn habit_at(self, variant: &Variant) -> Message {
        let level = variant.nearest_level(self);
        match variant.engine() {
            EngineKind::ConnectFour => level.habit_sentence(),
            EngineKind::Recall => text::opponent_habit_cards(level.id()),
            _ if level == Self::Perfect && is_estimated(variant) => {
                text::opponent_habit_strongest()
            }
            EngineKind::Ultimate => text::opponent_habit_ultimate(level.id()),
            _ => text::opponent_habit_lines(level.id()),
        }
    }

    /// Its rating on the ladder of Connect Four's usual board, and its title anywhere else.
    pub fn strength_at(self, variant: &Variant) -> Message {
        if variant.engine() == EngineKind::ConnectFour {
            text::opponent_rating(u32::from(self.rating()))
        } else {
            self.title_at(variant)
        }
    }
}

impl Describe for Level {
    /// The word for its strength, or its animal's name if it has no such word.
    fn describe(&self) -> Message {
        if self.is_ladder_only() { self.name() } else { text::level_title(self.id()) }
    }
}
