//! Variants of every kind, for the suites that must cover them all.

use crate::catalog::{self, GameInfo};
use crate::games::deck::BUILT_IN;
use crate::games::{Deck, Variant, VariantFlags, memory};
use crate::rng::Rng;

/// A random variant of `game`. Half are of the kinds that flags spell, and the rest on another
/// board or with a deck, where the game has those.
pub fn random(game: &GameInfo, rng: &mut Rng) -> Variant {
    let cards = 4 + 2 * rng.below(7);
    let (classic, solo) = (rng.below(2) == 0, rng.below(2) == 0);
    let flags = VariantFlags { classic, solo, cards, size: memory::size_for(cards) };
    let usual = game.standard.with_flags(flags).expect("the flags are valid");
    let mut others = catalog::other_boards();
    others.retain(|board| board.game() == game);
    let decks = BUILT_IN.into_iter().filter_map(Deck::named).chain([own_deck()]);
    others.extend(decks.filter_map(|deck| usual.with_deck(deck)));
    if others.is_empty() || rng.below(2) == 0 {
        return usual;
    }
    others.swap_remove(rng.below(others.len()))
}

/// A deck in which two cards share an answer.
fn own_deck() -> Deck {
    let pairs = [["5 + 7", "12"], ["6 + 6", "12"], ["cat", "猫"], ["=1+1", "<b>"], ["a", "a"]];
    Deck::new("Mixed", pairs.map(|pair| pair.map(str::to_owned)).into()).expect("it is a deck")
}
