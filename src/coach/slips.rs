//! What a game of Memory says about memory rather than luck.

use crate::engine::Level;
use crate::engine::recall::{Recall, Sighting};
use crate::games::{Attempt, Cell, Player, VariantFlags};
use crate::play::{GameConfig, Session};

/// A turn that a perfect memory would have played better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// Who made it.
    pub player: Player,
    /// How many moves came before the card at fault.
    pub index: usize,
    /// That card.
    pub turned: Cell,
    /// The card that was sure to match, if one was passed over. If not, `turned` was known already.
    pub passed_over: Option<Cell>,
}

impl Session {
    /// The avoidable mistakes: at most one for each turn that ended in a miss.
    pub fn slips(&self) -> Vec<Slip> {
        let seen: Vec<Sighting> = self.seen().collect();
        let at_fault = |index: usize, pairs_count: bool| {
            let view = self.position_after(index).view();
            let (recall, turned) =
                (Recall::new(&view, &seen[..index], Level::Perfect, 0), seen[index].0);
            let passed_over = if pairs_count { recall.sure_cards().first().copied() } else { None };
            let slip = Slip { player: view.status.to_move()?, index, turned, passed_over };
            (passed_over.is_some() || recall.knows(turned)).then_some(slip)
        };
        let is_miss = |&second: &usize| !self.view().is_pair(seen[second - 1].1, seen[second].1);
        let misses = (1..seen.len()).step_by(2).filter(is_miss);
        // Alone, a known pair can wait at no cost. Against an opponent it cannot.
        let slip = |second: usize| {
            let missed_pair = at_fault(second, true);
            missed_pair
                .filter(|slip| slip.passed_over.is_some())
                .or_else(|| at_fault(second - 1, !self.variant().is_solo()))
                .or(missed_pair)
        };
        misses.filter_map(slip).collect()
    }

    /// The moves that a perfect memory takes on this deal, alone and turning new cards in reading order.
    pub fn par(&self) -> usize {
        self.played_perfectly().moves_made()
    }

    pub(super) fn played_perfectly(&self) -> Self {
        let alone = VariantFlags { solo: true, ..self.variant().flags() };
        let variant = self.variant().with_flags(alone).expect("any deal can be played alone");
        let config = GameConfig { variant, ..self.config().clone() };
        let mut session = Self::start(config).expect("this deal has been started before");
        loop {
            let seen: Vec<Sighting> = session.seen().collect();
            session.settle();
            let recall = Recall::new(session.view(), &seen, Level::Perfect, 0);
            let Some(&card) = recall.sure_cards().first().or(recall.new_cards().first()) else {
                return session;
            };
            session
                .submit(Player::First, Attempt::at(card))
                .expect("a face-down card can be turned");
        }
    }
}
