//! The words for the computer's animals.

use super::{Describe, Message};
use crate::catalog::GameInfo;
use crate::engine::{EngineKind, Level};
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

    /// A sentence on how it plays `game`.
    pub fn habit_in(self, game: &GameInfo) -> Message {
        match game.engine {
            EngineKind::ConnectFour => self.habit_sentence(),
            EngineKind::Recall => text::opponent_habit_cards(self.nearest_common().id()),
            _ => text::opponent_habit_lines(self.nearest_common().id()),
        }
    }

    /// Its rating in the game for which that has been measured, and its level's name in the others.
    pub fn strength_in(self, game: &GameInfo) -> Message {
        if game.engine == EngineKind::ConnectFour {
            text::opponent_rating(u32::from(self.rating()))
        } else {
            self.nearest_common().describe()
        }
    }
}

impl Describe for Level {
    /// The word for its strength, or its animal's name if it has no such word.
    fn describe(&self) -> Message {
        if self.is_ladder_only() { self.name() } else { text::level_title(self.id()) }
    }
}
