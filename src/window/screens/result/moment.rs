//! The move that decided a game: the last one that changed who would win.

use crate::coach::{Mark, Review};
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

    /// Asks the engine, until the move is found or there is none.
    pub fn search(&mut self, session: &Session, outbox: &mut Outbox) {
        while self.slips.is_none()
            && self.index().is_none()
            && let Some(answer) = self.review.question(session).and_then(|ask| outbox.consult(ask))
        {
            self.review.take(session, answer);
        }
    }

    /// How many moves came before it, once it is found.
    pub fn index(&self) -> Option<usize> {
        self.review.judgements().iter().rposition(|judgement| {
            judgement.as_ref().is_some_and(|judgement| judgement.mark() == Mark::Mistake)
        })
    }

    /// What there is to say of it.
    pub fn words(&self, session: &Session) -> Message {
        match (self.slips, self.index()) {
            (Some(0), _) => text::result_no_mistakes(),
            (Some(slips), _) => text::result_mistakes(slips),
            (None, Some(index)) if session.status().winner().is_some() => {
                text::moment_decided(index + 1)
            }
            (None, Some(index)) => text::moment_missed(index + 1),
            (None, None) if self.review.is_complete() => text::moment_none(),
            (None, None) => text::moment_searching(),
        }
    }
}
