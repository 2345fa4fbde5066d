//! What a front end knows of all that is kept, and the requests that it has yet to send.

mod games;
mod learning;
mod people;
mod rooms;

pub use games::Series;
pub use rooms::HeldSeat;

use super::archive::Summary;
use super::service::{Change, Snapshot};
use super::{
    Answer, Clock, Profile, Query, Reply, Request, Settings, Storage, Store, StoreError, settings,
};
use crate::rng::{Rng, Stream};
use crate::text::{self, Describe, Message};
use crate::uid::Uid;
use std::collections::VecDeque;

/// Pairs an answer with its question.
pub type Ticket = u32;

/// Answers that nobody has come for are dropped past this many.
const MOST_ANSWERS: usize = 8;

/// Settings, profiles, and what the games add up to. Nothing here waits for the storage.
pub struct UserData {
    /// The settings. A change to them goes out with the next requests.
    pub settings: Settings,
    /// The settings as last sent or received.
    known_settings: Settings,
    /// The settings of someone who has chosen none.
    defaults: Settings,
    /// By name, deleted ones too.
    profiles: Vec<Profile>,
    summary: Summary,
    clock: Box<dyn Clock>,
    ids: Rng,
    /// The last id that was made, until a game is saved under it.
    unused_id: Option<Uid>,
    /// The game that was opened in place of a stored one, until it is saved.
    replayed: Option<Uid>,
    outbox: Vec<Request>,
    last_ticket: Ticket,
    /// The ticket of the latest reply, once there has been one.
    replied: Option<Ticket>,
    answers: VecDeque<(Ticket, Result<Answer, StoreError>)>,
    trouble: Option<StoreError>,
    reports: Vec<Message>,
}

impl UserData {
    /// Seconds between tries to write what could not be written.
    pub const RETRY_AFTER: f64 = 3.0;

    /// Knows nothing until its first request has been answered. `seed` must differ in every run.
    pub fn new(clock: Box<dyn Clock>, defaults: Settings, seed: u64) -> Self {
        let mut data = Self {
            settings: defaults.clone(),
            known_settings: defaults.clone(),
            defaults,
            profiles: Vec::new(),
            summary: Summary::new(Uid(seed)),
            clock,
            ids: Rng::new(seed, Stream::Ids),
            unused_id: None,
            replayed: None,
            outbox: Vec::new(),
            last_ticket: 0,
            replied: None,
            answers: VecDeque::new(),
            trouble: None,
            reports: Vec::new(),
        };
        data.refresh();
        data
    }

    /// Whether the storage has been heard from.
    pub fn is_loaded(&self) -> bool {
        self.replied.is_some()
    }

    /// Whether every request has had its reply.
    pub fn is_up_to_date(&self) -> bool {
        self.replied == Some(self.last_ticket)
    }

    /// Asks what another running copy has written, and tries again whatever could not be written.
    pub fn refresh(&mut self) {
        self.open_request();
    }

    /// The requests to carry out, in order. Each one's reply goes to [`UserData::receive`].
    pub fn take_requests(&mut self) -> Vec<Request> {
        self.note_settings();
        std::mem::take(&mut self.outbox)
    }

    /// Takes a reply.
    pub fn receive(&mut self, reply: Reply) {
        self.note_settings();
        self.replied = Some(reply.ticket);
        self.trouble = reply.trouble;
        self.reports.extend(reply.reports);
        self.answers.extend(reply.answer.map(|answer| (reply.ticket, answer)));
        if self.answers.len() > MOST_ANSWERS {
            self.answers.pop_front();
        }
        match reply.snapshot {
            Ok(snapshot) => self.adopt(snapshot),
            Err(error) => self.trouble = Some(error),
        }
    }

    /// Has `store` carry out every request, for a caller that can wait.
    pub fn sync(&mut self, store: &mut Store<impl Storage>) {
        for request in self.take_requests() {
            self.receive(store.handle_now(request));
        }
    }

    /// Asks a question. [`UserData::take_answer`] has its answer once the reply has come.
    pub fn ask(&mut self, query: Query) -> Ticket {
        let request = self.open_request();
        request.query = Some(query);
        request.ticket
    }

    /// The same, for a caller that can wait for `store`.
    pub fn ask_now(
        &mut self,
        query: Query,
        store: &mut Store<impl Storage>,
    ) -> Result<Answer, StoreError> {
        let ticket = self.ask(query);
        self.sync(store);
        self.take_answer(ticket).expect("every question is answered")
    }

    /// The answer to the question with this ticket, once.
    pub fn take_answer(&mut self, ticket: Ticket) -> Option<Result<Answer, StoreError>> {
        let index = self.answers.iter().position(|(answered, _)| *answered == ticket)?;
        self.answers.remove(index).map(|(_, answer)| answer)
    }

    /// A sentence that says why the last change could not be saved, if it could not.
    pub fn trouble(&self) -> Option<Message> {
        self.trouble.as_ref().map(|error| text::cannot_keep(error.describe()))
    }

    /// Sentences about files that could not be read. Each is given once.
    pub fn take_reports(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.reports)
    }

    /// An id that nothing else has.
    pub fn new_id(&mut self) -> Uid {
        *self.unused_id.insert(Uid(self.ids.next_u64()))
    }

    fn adopt(&mut self, snapshot: Snapshot) {
        self.summary = snapshot.summary;
        // An older reply lacks the changes that have been made since.
        if self.is_up_to_date() {
            if let Some(chosen) = &snapshot.settings {
                self.settings = self.defaults.with(chosen);
                self.known_settings = self.settings.clone();
            }
            self.profiles = snapshot.profiles;
            self.sort_profiles();
        }
    }

    fn note_settings(&mut self) {
        if self.settings != self.known_settings {
            let changed = settings::difference(&self.known_settings.keys(), &self.settings.keys());
            self.known_settings = self.settings.clone();
            self.change(Change::Settings(changed));
        }
    }

    fn change(&mut self, change: Change) -> Ticket {
        let request = self.open_request();
        request.changes.push(change);
        request.ticket
    }

    /// The request that is being filled. One that expects an answer takes nothing more.
    fn open_request(&mut self) -> &mut Request {
        let expects_answer = |request: &Request| {
            request.query.is_some() || matches!(request.changes.last(), Some(Change::Import(_)))
        };
        if self.outbox.last().is_none_or(expects_answer) {
            self.last_ticket = self.last_ticket.wrapping_add(1);
            self.outbox.push(Request { ticket: self.last_ticket, ..Request::default() });
        }
        self.outbox.last_mut().expect("there is a request now")
    }
}
