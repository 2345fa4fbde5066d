//! What is settled before the first move.

use super::Seat;
use crate::games::catalog::GameInfo;
use crate::games::{Options, Setup};
use crate::rng::{Rng, Stream};
use crate::uid::Uid;

/// A game, its starting position and its players.
#[derive(Clone)]
pub struct GameConfig {
    /// Which game.
    pub game: &'static GameInfo,
    /// Tells this round from every other, so that its result is counted once.
    pub id: Uid,
    /// Decides the computer's choices and the pictures.
    pub seed: u64,
    /// The starting position.
    pub setup: Setup,
    /// Who plays each side.
    pub seats: [Seat; 2],
    /// Whether it is one of a series with a running score.
    pub series: bool,
    /// Whether its result goes into profiles and scores.
    pub counts: bool,
}

impl GameConfig {
    /// A new game between two guests, dealt by `seed`.
    pub fn new(game: &'static GameInfo, options: Options, seed: u64) -> Self {
        Self::from_setup(game, game.rules.setup(options, &mut Rng::new(seed, Stream::Deal)), seed)
    }

    /// A game between two guests from `setup`.
    pub fn from_setup(game: &'static GameInfo, setup: Setup, seed: u64) -> Self {
        Self {
            game,
            id: Uid(seed),
            seed,
            setup,
            seats: [Seat::GUEST; 2],
            series: false,
            counts: true,
        }
    }
}
