//! The decks that a player keeps, and the one that Memory deals.

use super::{Settings, StoreError};
use crate::games::Deck;
use crate::order;
use crate::text;
use crate::uid::Uid;

/// The most decks that are kept.
const MOST_DECKS: usize = 200;

/// A built-in deck's name, or an id that is the same for the same own deck on any device.
fn key(deck: &Deck) -> String {
    if deck.is_own() { Uid(0).derive(deck.name()).to_string() } else { deck.name().to_owned() }
}

impl Settings {
    /// The deck that a new game of Memory deals, unless it has pictures.
    pub fn chosen_deck(&self) -> Option<Deck> {
        let key = self.deck.as_ref()?;
        Deck::named(self.decks.get(key).unwrap_or(key))
    }

    /// Chooses a built-in or a kept deck, or pictures.
    pub fn choose_deck(&mut self, deck: Option<&Deck>) {
        self.deck = deck.map(key);
    }

    /// Whether `deck` is the chosen one.
    pub fn is_chosen(&self, deck: &Deck) -> bool {
        self.deck == Some(key(deck))
    }

    /// The player's own decks, by title.
    pub fn own_decks(&self) -> Vec<Deck> {
        let mut decks: Vec<Deck> =
            self.decks.values().filter_map(|name| Deck::named(name)).collect();
        order::sort_by_key(&mut decks, |deck| deck.title().to_lowercase());
        decks
    }

    /// Keeps an own deck, if there is room.
    pub fn keep_deck(&mut self, deck: &Deck) -> Result<(), StoreError> {
        if self.decks.len() >= MOST_DECKS && !self.decks.contains_key(&key(deck)) {
            return Err(StoreError::new(text::decks_full(MOST_DECKS)));
        }
        self.decks.insert(key(deck), deck.name().to_owned());
        Ok(())
    }

    /// Stops keeping `deck`. The games that were played with it hold their own copies.
    pub fn delete_deck(&mut self, deck: &Deck) {
        if self.is_chosen(deck) {
            self.deck = None;
        }
        self.decks.remove(&key(deck));
    }
}
