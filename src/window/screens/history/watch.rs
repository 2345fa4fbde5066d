//! Keeps the answer to a question about the archive up to date.

use crate::store::{Answer, Page, Query, StoreError, Ticket};
use crate::window::Context;

/// One question. Each reply makes every other watch ask again, so only one may be on screen.
#[derive(Default)]
pub struct Watch {
    /// The last question, and how many replies the store will have given when it has answered.
    asked: Option<(Query, u32)>,
    ticket: Option<Ticket>,
}

impl Watch {
    /// The last question with its answer, once.
    pub fn take(&mut self, cx: &mut Context) -> Option<(Query, Result<Page, StoreError>)> {
        let answer = cx.data.take_answer(self.ticket?)?;
        self.ticket = None;
        let (query, _) = self.asked.clone()?;
        match answer {
            Ok(Answer::Games(page)) => Some((query, Ok(page))),
            Ok(_) => None,
            Err(error) => Some((query, Err(error))),
        }
    }

    /// Asks `query`, unless it has been answered and nothing has changed since.
    pub fn ask(&mut self, cx: &mut Context, query: Query) {
        let is_fresh = self.ticket.is_none()
            && self.asked.as_ref().is_some_and(|(asked, at)| *asked == query && *at == cx.replies);
        if !is_fresh && cx.data.is_up_to_date() {
            self.asked = Some((query.clone(), cx.replies.wrapping_add(1)));
            self.ticket = Some(cx.data.ask(query));
        }
    }
}
