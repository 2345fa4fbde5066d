//! Connect Four for the estimating engine.

use super::game::{DRAW, Dice, Game, LOSS, Points, WIN};
use crate::engine::any_size::bits::Bits;
use crate::engine::any_size::node::Node;
use crate::engine::any_size::prover::Prover;
use crate::engine::connect_four::Bounds;
use crate::engine::{Cancel, Cancelled};
use crate::games::{Move, Player, Position};

/// A position in which nobody has four in a line.
#[derive(Clone, Copy)]
pub struct Discs<B> {
    /// The mover's.
    own: B,
    all: B,
    /// The free cells that would win for the mover, and for the opponent.
    threats: [B; 2],
}

impl<B: Bits> Prover<B> {
    #[inline(always)]
    fn safe_moves(&self, discs: &Discs<B>) -> Result<B, Points> {
        let playable = self.shape.playable(discs.all);
        match self.shape.safe_moves(discs.all, discs.threats[1]) {
            _ if (playable & discs.threats[0]).any() => Err(WIN),
            safe if safe.any() => Ok(safe),
            _ => Err(if playable.any() { LOSS } else { DRAW }),
        }
    }

    #[inline(always)]
    fn with(&self, discs: &Discs<B>, cell: B) -> Discs<B> {
        let all = discs.all | cell;
        let threats = [discs.threats[1] & !cell, self.shape.threats(discs.own | cell, all)];
        Discs { own: discs.own ^ discs.all, all, threats }
    }
}

impl<B: Bits> Game for Prover<B> {
    type State = Discs<B>;

    const EXPLORATION: f32 = 0.5;

    fn area(&self) -> i32 {
        self.shape.area
    }

    fn state(&self, position: &Position) -> Discs<B> {
        let (view, mut own, mut all) = (position.view(), B::NONE, B::NONE);
        for (cell, face) in view.board.iter() {
            let Some(token) = face.shown() else { continue };
            let bit = B::ONE << self.code(Move::at(cell)).into();
            all = all | bit;
            if view.status.to_move() == Some(Player::of_token(token)) {
                own = own | bit;
            }
        }
        Discs { own, all, threats: Node::new(&self.shape, own, all).threats }
    }

    fn code(&self, Move { cell, .. }: Move) -> u8 {
        cell.col * B::STRIDE as u8 + self.shape.size.rows - 1 - cell.row
    }

    fn moves(&self, discs: &Discs<B>) -> Result<u128, Points> {
        self.safe_moves(discs).map(B::into)
    }

    fn play(&self, discs: &Discs<B>, code: u8) -> Discs<B> {
        self.with(discs, B::ONE << code.into())
    }

    /// Each side blocks, and keeps from under its own threats, so a playout ends as parity says it should.
    fn play_out(&self, discs: &Discs<B>, dice: &mut Dice) -> Points {
        let (mut discs, mut is_movers_turn) = (*discs, true);
        loop {
            let safe = match self.safe_moves(&discs) {
                Ok(safe) => safe,
                Err(points) => return if is_movers_turn { points } else { WIN - points },
            };
            let own = discs.threats[0];
            let patient = safe & !((own & !(own >> 1)) >> 1);
            let mut moves = if patient.any() { patient } else { safe };
            for _ in 0..dice.below(moves.count() as u32) {
                moves = moves & (moves - B::ONE);
            }
            (discs, is_movers_turn) = (self.with(&discs, moves.lowest()), !is_movers_turn);
        }
    }

    fn narrow(
        &mut self,
        discs: &Discs<B>,
        window: Bounds,
        budget: u64,
        cancel: &Cancel,
    ) -> Result<Bounds, Cancelled> {
        Prover::narrow(self, &Node::new(&self.shape, discs.own, discs.all), window, budget, cancel)
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
