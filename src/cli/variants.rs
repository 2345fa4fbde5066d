//! `--variant NAME`.

use super::Failure;
use crate::catalog::{GAMES, GameInfo};
use crate::games::Variant;
use crate::text::{self, quoted};

/// `game`'s variant with this name, in either case. The error says which there are.
pub fn find(game: &GameInfo, name: &str) -> Result<Variant, Failure> {
    let found = game.standard.named(name).or_else(|| game.standard.named(&name.to_lowercase()));
    found.ok_or_else(|| {
        Failure::Usage(text::variant_unknown(game.id(), quoted(name), text::variants_of(game.id())))
    })
}

/// The same, of `game` if it is known, and else of the first game that has such a variant.
pub fn find_in(game: Option<&GameInfo>, name: &str) -> Result<Variant, Failure> {
    if let Some(game) = game {
        return find(game, name);
    }
    GAMES.iter().find_map(|game| find(game, name).ok()).ok_or_else(|| {
        let of_game =
            |game: &GameInfo| text::game_has_variants(game.id(), text::variants_of(game.id()));
        let all = GAMES.iter().map(of_game).reduce(text::two_sentences).expect("there are games");
        Failure::Usage(text::variant_of_no_game(quoted(name), all))
    })
}

/// `variant`'s name in a sentence. That of a player's own deck holds all its text, which is left out.
pub fn short_name(variant: &Variant) -> String {
    match variant.deck().filter(|deck| deck.is_own()) {
        Some(deck) => variant.name().replace(deck.name(), "own"),
        None => variant.name(),
    }
}
