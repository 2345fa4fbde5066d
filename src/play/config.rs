//! What is settled before the first move.

use super::Seat;
use crate::games::{Grid, Setup, Variant, VariantFlags};
use crate::rng::{Rng, Stream};
use crate::uid::Uid;

/// A game's rules, its starting position and its players.
#[derive(Clone, Debug, PartialEq)]
pub struct GameConfig {
    /// Names this game through saves and links, so that it is kept and counted once.
    pub id: Uid,
    /// The rules.
    pub variant: Variant,
    /// Decides the computer's choices and the pictures.
    pub seed: u64,
    /// The starting position.
    pub setup: Setup,
    /// Who plays each side.
    pub seats: [Seat; 2],
    /// Whether it is one of a series against the computer, in which the board resets by itself.
    pub series: bool,
    /// Whether its result goes into statistics and scores.
    pub counts: bool,
    /// What a later release wrote about it, to be written again.
    pub unknown: serde_json::Map<String, serde_json::Value>,
}

impl GameConfig {
    /// A new game between two guests, dealt by `seed`.
    pub fn new(variant: Variant, seed: u64) -> Self {
        Self::from_setup(variant.clone(), variant.setup(&mut Rng::new(seed, Stream::Deal)), seed)
    }

    /// A game between two guests from `setup`.
    pub fn from_setup(variant: Variant, setup: Setup, seed: u64) -> Self {
        Self {
            id: Uid(seed),
            variant,
            seed,
            setup,
            seats: [Seat::GUEST; 2],
            series: false,
            counts: true,
            unknown: serde_json::Map::new(),
        }
    }

    /// A game of our own data, from `board` with rows between slashes, or a new one of `standard` if
    /// that is empty. `flags` say what the board's size does not.
    pub fn from_rows(standard: Variant, flags: VariantFlags, board: &str) -> Self {
        let token = |symbol: char| standard.token(&symbol.to_string());
        let rows = board.split('/').map(|row| row.chars().map(token).collect());
        let Some(board) = Grid::from_rows(rows.collect()) else { return Self::new(standard, 0) };
        let size = board.size();
        let flags = VariantFlags { size, cards: size.area(), ..flags };
        let variant = standard.with_flags(flags).expect("our own boards have usual sizes");
        Self::from_setup(variant, Setup::new(board), 0)
    }

    /// Whether it begins as its variant and its seed say, and not from a board of its own.
    pub fn has_usual_start(&self) -> bool {
        self.variant.setup(&mut Rng::new(self.seed, Stream::Deal)) == self.setup
    }

    /// Whether one side is played by a friend, through links.
    pub fn is_by_link(&self) -> bool {
        self.seats.contains(&Seat::Friend)
    }
}
