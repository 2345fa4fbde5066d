//! What the player has chosen.

use crate::engine::Level;
use crate::games::catalog::{Choice, GameInfo};
use crate::games::{Options, memory};
use crate::uid::Uid;
use crate::window::boards::Preferences;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Who plays one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    /// The computer's level in each seat, or none for a person.
    pub levels: [Option<Level>; 2],
    /// Whether one person plays alone, whatever `levels` says.
    pub solo: bool,
    /// Whether games against the computer make a series.
    pub series: bool,
}

impl Seating {
    /// The seats in effect.
    pub fn seats(self) -> [Option<Level>; 2] {
        if self.solo { [None; 2] } else { self.levels }
    }

    /// The computer's level, if one person plays against it.
    pub fn opponent(self) -> Option<Level> {
        let [first, second] = self.seats();
        first.xor(second)
    }
}

/// Every setting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The theme's place in the menu, from 0.
    pub theme: usize,
    /// Whether things jump instead of moving.
    pub reduce_motion: bool,
    /// Whether the sound is off.
    pub muted: bool,
    /// How the boards look and respond.
    #[serde(flatten)]
    pub preferences: Preferences,
    /// Whether Numerical is played with 1 to 9.
    pub classic: bool,
    /// How many cards Memory deals.
    pub cards: usize,
    /// The profiles of the first and the second person at the table.
    pub people: [Option<Uid>; 2],
    /// Who plays each game, by its id.
    pub seating: BTreeMap<String, Seating>,
}

impl Default for Settings {
    fn default() -> Self {
        let Options { classic, cards, .. } = Options::default();
        Self {
            theme: 0,
            reduce_motion: false,
            muted: false,
            preferences: Preferences::default(),
            classic,
            cards,
            people: [None; 2],
            seating: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// Who plays `game`.
    pub fn seating(&self, game: &GameInfo) -> Seating {
        let usual = Seating { levels: [None, Some(game.level)], solo: true, series: true };
        let chosen = self.seating.get(game.id()).copied().unwrap_or(usual);
        Seating {
            solo: chosen.solo && game.offers(Choice::Solo),
            series: chosen.series && game.offers(Choice::Series),
            ..chosen
        }
    }

    /// The options of a new round of `game`.
    pub fn options(&self, game: &GameInfo) -> Options {
        let cards =
            memory::check_count(self.cards).map_or(Options::default().cards, |()| self.cards);
        Options {
            classic: self.classic,
            size: memory::size_for(cards),
            cards,
            solo: self.seating(game).solo,
        }
    }
}
