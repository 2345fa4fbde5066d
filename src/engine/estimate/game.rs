//! What the estimating engine needs of a game, and the exact oracle that follows from it.

use crate::engine::any_size::shape::win_at;
use crate::engine::connect_four::Bounds;
use crate::engine::oracle::Oracle;
use crate::engine::{Cancel, Cancelled, Outlook, Value};
use crate::games::{Move, Position};

/// What a game is worth to a player, in half points.
pub type Points = u32;
/// A loss's worth.
pub const LOSS: Points = 0;
/// A draw's.
pub const DRAW: Points = 1;
/// A win's.
pub const WIN: Points = 2;

/// A game on compact positions, with its exact search. Each move fills one cell, and has a code below 128.
pub trait Game {
    /// A position that nobody has won.
    type State: Copy;

    /// How widely the tree search looks beyond the best move.
    const EXPLORATION: f32;

    /// How many cells there are.
    fn area(&self) -> i32;
    /// The compact form of an unfinished `position`.
    fn state(&self, position: &Position) -> Self::State;
    /// The code of `played`.
    fn code(&self, played: Move) -> u8;
    /// One bit for each move that is worth a search, or else what the position is worth to the mover.
    fn moves(&self, state: &Self::State) -> Result<u128, Points>;
    /// After a move that does not win.
    fn play(&self, state: &Self::State, code: u8) -> Self::State;
    /// What the mover gets from one game of quick, random moves.
    fn play_out(&self, state: &Self::State, dice: &mut Dice) -> Points;
    /// Bounds on the mover's score, clamped to `window`. They meet unless that takes more than `budget` nodes.
    fn narrow(
        &mut self,
        state: &Self::State,
        window: Bounds,
        budget: u64,
        cancel: &Cancel,
    ) -> Result<Bounds, Cancelled>;
    /// How many positions the exact search has expanded.
    fn nodes(&self) -> u64;
}

/// Random numbers for playouts, which take millions: one multiplication each.
pub struct Dice(pub u64);

impl Dice {
    /// A number below `bound`.
    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * u64::from(bound)) >> 32) as u32
    }
}

/// The value of `score` for a mover who has `free` cells left.
pub fn value_of(score: i32, free: i32) -> Value {
    // The winning move is this many plies off, or one fewer.
    let plies = free + 2 - 2 * score.abs();
    match score {
        1.. => Value::win((plies - 1) | 1),
        0 => Value::DRAW,
        _ => Value::loss(plies & !1),
    }
}

/// How many cells of `position` are free.
pub fn free_cells(game: &impl Game, position: &Position) -> i32 {
    game.area() - position.view().filled() as i32
}

/// A game's exact search as an oracle. It gives up, as if cancelled, once it has expanded `limit` nodes.
pub struct Exact<'a, G> {
    /// The game.
    pub game: &'a mut G,
    /// The count of nodes at which it gives up.
    pub limit: u64,
}

impl<G: Game> Exact<'_, G> {
    fn score(
        &mut self,
        position: &Position,
        window: Bounds,
        cancel: &Cancel,
    ) -> Result<i32, Cancelled> {
        let (state, budget) = (
            self.game.state(position),
            self.limit.checked_sub(self.game.nodes()).ok_or(Cancelled)?,
        );
        let Bounds { lower, upper } = self.game.narrow(&state, window, budget, cancel)?;
        if lower == upper { Ok(lower) } else { Err(Cancelled) }
    }
}

impl<G: Game> Oracle for Exact<'_, G> {
    fn value(&mut self, position: &Position, cancel: &Cancel) -> Result<Value, Cancelled> {
        let free = free_cells(self.game, position);
        Ok(value_of(self.score(position, Bounds { lower: -free, upper: free }, cancel)?, free))
    }

    fn reaches(
        &mut self,
        position: &Position,
        threshold: Value,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        let free = free_cells(self.game, position);
        let target = match threshold.outlook() {
            Outlook::Win => win_at(free, (threshold.plies() - 1) | 1).max(1),
            _ => -win_at(free, (threshold.plies() + 1) & !1),
        };
        Ok(self.score(position, Bounds { lower: target - 1, upper: target }, cancel)? == target)
    }

    fn nodes(&self) -> u64 {
        self.game.nodes()
    }
}
