//! What the player has chosen.

use super::HeldSeat;
use super::formats::document::Unknown;
use crate::catalog::{Choice, GameInfo};
use crate::engine::Level;
use crate::games::{Variant, VariantFlags, memory};
use crate::uid::Uid;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

/// The settings that change how boards look and respond, but not the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// A disc is placed by clicking its exact cell, not its column.
    pub exact_cell: bool,
    /// Cards show letters, not pictures.
    pub letters: bool,
    /// The theme whose pictures the cards show, if not the chosen theme's.
    pub pictures: Option<usize>,
    /// Matched cards stay visible.
    pub keep_matched: bool,
    /// Numerical shows each line's sum so far.
    pub line_sums: bool,
}

/// Who plays one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedSeating", into = "SavedSeating")]
pub struct Seating {
    /// The computer's level in each seat, or none for a person.
    pub levels: [Option<Level>; 2],
    /// Whether one person plays alone, whatever `levels` says.
    pub solo: bool,
    /// Whether games against the computer make a series.
    pub series: bool,
}

/// A seating as it is stored, which the first release can read.
#[derive(Serialize, Deserialize)]
struct SavedSeating {
    /// The nearest of the five levels that the first release has.
    levels: [Option<Level>; 2],
    /// The ids of the levels that those stand in for. It is written even when empty, to replace an
    /// earlier choice.
    #[serde(default)]
    ladder: [Option<String>; 2],
    solo: bool,
    series: bool,
}

impl From<Seating> for SavedSeating {
    fn from(Seating { levels, solo, series }: Seating) -> Self {
        let ladder_id = |level: Level| level.is_ladder_only().then(|| level.id().to_owned());
        Self {
            levels: levels.map(|level| level.map(Level::nearest_common)),
            ladder: levels.map(|level| level.and_then(ladder_id)),
            solo,
            series,
        }
    }
}

impl From<SavedSeating> for Seating {
    fn from(SavedSeating { mut levels, ladder, solo, series }: SavedSeating) -> Self {
        for (level, id) in levels.iter_mut().zip(ladder) {
            if let Some(chosen) = id.as_deref().and_then(Level::find)
                && *level == Some(chosen.nearest_common())
            {
                *level = Some(chosen);
            }
        }
        Self { levels, solo, series }
    }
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
    /// The code of the language, if it is not the system's.
    pub language: Option<String>,
    /// Whether things jump instead of moving.
    pub reduce_motion: bool,
    /// Whether the sound is off.
    pub muted: bool,
    /// Whether a phone vibrates lightly with a move.
    pub vibrate: bool,
    /// How the boards look and respond.
    #[serde(flatten)]
    pub preferences: Preferences,
    /// Whether Numerical is played with 1 to 9.
    pub classic: bool,
    /// How many cards Memory deals.
    pub cards: usize,
    /// The built-in deck that Memory deals, or the key of one of `decks`.
    pub deck: Option<String>,
    /// The names of the player's own decks, which hold their text.
    pub decks: BTreeMap<String, String>,
    /// The profiles of the first and the second person at the table.
    pub people: [Option<Uid>; 2],
    /// Who plays each game, by its id.
    pub seating: BTreeMap<String, Seating>,
    /// The name of the board on which each game is played, by its id.
    pub boards: BTreeMap<String, String>,
    /// The address of the server on which rooms are opened, if it is not the site's.
    pub server: Option<String>,
    /// Whether reactions in a room are left unshown.
    pub hides_reactions: bool,
    /// The seats that this device holds, by their rooms' links.
    pub rooms: BTreeMap<String, HeldSeat>,
}

impl Default for Settings {
    fn default() -> Self {
        let VariantFlags { classic, cards, .. } = VariantFlags::default();
        Self {
            theme: 0,
            language: None,
            reduce_motion: false,
            muted: false,
            vibrate: true,
            preferences: Preferences::default(),
            classic,
            cards,
            deck: None,
            decks: BTreeMap::new(),
            people: [None; 2],
            seating: BTreeMap::new(),
            boards: BTreeMap::new(),
            server: None,
            hides_reactions: false,
            rooms: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// What someone has who has chosen nothing, on a system with these preferences.
    #[allow(dead_code, reason = "only the web page and the Android activity need it")]
    pub fn of_system(is_dark: bool, reduce_motion: bool) -> Self {
        Self { theme: is_dark.into(), reduce_motion, ..Self::default() }
    }

    /// These settings, with what has been `chosen` in their place.
    pub(super) fn with(&self, chosen: &Unknown) -> Self {
        let mut keys = self.keys();
        overlay(&mut keys, chosen);
        serde_json::from_str(&Value::Object(keys).to_string()).unwrap_or_else(|_| self.clone())
    }

    /// Every setting by its key.
    pub(super) fn keys(&self) -> Unknown {
        let text = serde_json::to_string(self).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }

    /// The board that is chosen for `game`, with the usual flags.
    pub fn board(&self, game: &GameInfo) -> Variant {
        let chosen = self.boards.get(game.id()).and_then(|name| game.standard.named(name));
        chosen.filter(Variant::is_other_board).unwrap_or(game.standard.clone())
    }

    /// Has new games of `variant`'s game played on its board.
    pub fn choose_board(&mut self, variant: &Variant) {
        if variant.is_other_board() {
            self.boards.insert(variant.game_id().to_owned(), variant.name());
        } else {
            self.boards.remove(variant.game_id());
        }
    }

    /// Who plays `game` on its chosen board.
    pub fn seating(&self, game: &GameInfo) -> Seating {
        self.seating_at(&self.board(game))
    }

    /// Who plays `variant`. A game's boards share their seating, as far as each can.
    pub fn seating_at(&self, variant: &Variant) -> Seating {
        let game = variant.game();
        let usual = Seating { levels: [None, Some(game.level)], solo: true, series: true };
        let chosen = self.seating.get(game.id()).copied().unwrap_or(usual);
        Seating {
            levels: chosen.levels.map(|level| Some(variant.nearest_level(level?))),
            solo: chosen.solo && variant.offers(Choice::Solo),
            series: chosen.series && variant.offers(Choice::Series),
        }
    }

    /// Has `seating` play `variant`. Whether the game's other boards make a series stays as it is.
    pub fn choose_seating(&mut self, variant: &Variant, mut seating: Seating) {
        let game = variant.game();
        if !variant.offers(Choice::Series) {
            seating.series = self.seating_at(&game.standard).series;
        }
        self.seating.insert(game.id().to_owned(), seating);
    }

    /// The variant of a new game of `game`.
    pub fn variant(&self, game: &GameInfo) -> Variant {
        let usual = game.standard.flags().cards;
        let cards = if memory::check_count(self.cards).is_ok() { self.cards } else { usual };
        let solo = self.seating(game).solo;
        let flags =
            VariantFlags { classic: self.classic, size: memory::size_for(cards), cards, solo };
        let board = self.board(game);
        let variant = board.with_flags(flags).unwrap_or(board);
        self.chosen_deck().and_then(|deck| variant.with_deck(deck)).unwrap_or(variant)
    }
}

/// The keys of `new` that differ from `old`. Objects are compared key by key, so that two running
/// copies can each change a part of one.
pub(super) fn difference(old: &Unknown, new: &Unknown) -> Unknown {
    let mut changed = Unknown::new();
    for (key, value) in new {
        match (old.get(key), value) {
            (Some(before), _) if before == value => {}
            (Some(Value::Object(before)), Value::Object(after)) => {
                // Whole, because the file may hold none of it yet.
                let entries = after.iter().filter(|(name, entry)| before.get(*name) != Some(entry));
                let mut entries: Unknown =
                    entries.map(|(name, entry)| (name.clone(), entry.clone())).collect();
                for removed in before.keys().filter(|name| !after.contains_key(*name)) {
                    entries.insert(removed.clone(), Value::Null);
                }
                changed.insert(key.clone(), Value::Object(entries));
            }
            _ => _ = changed.insert(key.clone(), value.clone()),
        }
    }
    changed
}

/// Puts `changed` into `settings`, and leaves all else. A null removes its key.
pub(super) fn overlay(settings: &mut Unknown, changed: &Unknown) {
    for (key, value) in changed {
        match (settings.get_mut(key), value) {
            (Some(Value::Object(inner)), Value::Object(changed)) => overlay(inner, changed),
            (None, Value::Object(changed)) => {
                let mut inner = Unknown::new();
                overlay(&mut inner, changed);
                settings.insert(key.clone(), Value::Object(inner));
            }
            (_, Value::Null) => _ = settings.remove(key),
            _ => _ = settings.insert(key.clone(), value.clone()),
        }
    }
}
