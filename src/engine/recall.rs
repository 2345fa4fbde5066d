//! Playing Memory from the cards that have been shown, and from nothing else.

use super::Level;
use crate::games::{Cell, Face, Move, Token, View};
use crate::rng::{self, Rng};
use std::collections::BTreeMap;

/// A card being turned up.
pub type Sighting = (Cell, Token);

/// The face-down cards that a player remembers.
pub struct Recall<'a> {
    view: &'a View,
    known: BTreeMap<Cell, Token>,
}

impl<'a> Recall<'a> {
    /// What `level` still remembers of `seen`, which is oldest first. `seed` gives each sighting a
    /// lifetime, so a card that has been forgotten stays forgotten until it is shown again.
    pub fn new(view: &'a View, seen: &[Sighting], level: Level, seed: u64) -> Self {
        let longest = match level.nearest_common() {
            Level::Random => Some(0),
            Level::Easy => Some(6),
            Level::Medium => Some(16),
            Level::Hard => Some(40),
            _ => None,
        };
        let is_remembered = |index: usize| {
            let Some(longest) = longest else { return true };
            let lifetime = rng::mix(seed, index as u64).checked_rem(longest).unwrap_or(0);
            lifetime >= (seen.len() - index) as u64
        };
        let known = seen.iter().enumerate().filter(|&(index, &(cell, _))| {
            view.board[cell] == Face::Hidden && is_remembered(index)
        });
        Self { view, known: known.map(|(_, &sighting)| sighting).collect() }
    }

    /// The card that waits for its pair.
    pub fn waiting(&self) -> Option<Sighting> {
        let mut up = self.view.board.iter().filter_map(|(cell, face)| Some((cell, face.shown()?)));
        match (up.next(), up.next()) {
            (Some(card), None) => Some(card),
            _ => None,
        }
    }

    /// Whether the card at `cell` is remembered.
    pub fn knows(&self, cell: Cell) -> bool {
        self.known.contains_key(&cell)
    }

    /// The cards that are sure to make a match: the waiting card's pair, or else both of every known pair.
    pub fn sure_cards(&self) -> Vec<Cell> {
        let waiting = self.waiting();
        let has_pair = |&(&cell, &card): &(&Cell, &Token)| match waiting {
            Some((_, up)) => self.view.is_pair(up, card),
            None => {
                self.known.iter().any(|(&at, &other)| at != cell && self.view.is_pair(card, other))
            }
        };
        self.known.iter().filter(has_pair).map(|(&cell, _)| cell).collect()
    }

    /// The face-down cards that are not remembered.
    pub fn new_cards(&self) -> Vec<Cell> {
        self.view.legal.iter().map(|legal| legal.cell).filter(|&cell| !self.knows(cell)).collect()
    }

    /// A sure card if there is one, else a new one.
    pub fn choose(&self, rng: &mut Rng) -> Option<Move> {
        let card = rng.pick(&self.sure_cards()).or_else(|| rng.pick(&self.new_cards()));
        card.map(Move::at).or_else(|| rng.pick(&self.view.legal))
    }
}
