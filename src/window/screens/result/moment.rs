//! The move that decided a game.

use crate::coach::Review;
use crate::play::Session;
use crate::text::{self, Message};
use crate::window::effects::Outbox;

/// The search for that move, from the end of the game backwards.
pub struct Moment {
    review: Review,
    /// In a game of cards, which has no such move, the people's avoidable mistakes.
    slips: Option<usize>,
}

impl Moment {
    /// Starts on the finished `session`.
    pub fn new(session: &Session) -> Self {
        let count = || session.slips().iter().filter(|slip| session.is_person(slip.player)).count();
        Self { review: Review::new(session), slips: session.game().has_hidden_cards.then(count) }
    }

    /// Asks the engine, until every move has been judged.
    pub fn search(&mut self, session: &Session, outbox: &mut Outbox) {
        if self.slips.is_none() {
            self.review.fill(session, &mut |request| outbox.consult(request));
        }
    }

    /// How many moves came before it, once it is found.
    pub fn index(&self, session: &Session) -> Option<usize> {
        if !self.review.is_complete() {
            return None;
        }
        self.review.deciding_move(session.status().winner())
    }

    /// What there is to say of it.
    pub fn words(&self, session: &Session) -> Message {
        match (self.slips, self.index(session)) {
            (Some(0), _) => text::result_no_mistakes(),
            (Some(slips), _) => text::result_mistakes(slips),
            (None, Some(index)) if self.review.has_estimates() => text::moment_likely(index + 1),
            (None, Some(index)) if session.status().winner().is_some() => {
                text::moment_decided(index + 1)
            }
            (None, Some(index)) => text::moment_missed(index + 1),
            (None, None) if !self.review.is_complete() => text::moment_searching(),
            (None, None) if self.review.has_estimates() => text::moment_none_found(),
            (None, None) => text::moment_none(),
        }
    }
}
