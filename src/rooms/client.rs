//! One visit to a room, from the player's side. It comes back by itself when the connection is lost.

use super::protocol::Presence;
use super::{Action, Chair, Hello, Reaction, Reason, Request, RoomLink, State, Update};
use crate::games::{Attempt, Refusal};
use crate::play::Session;
use crate::text::{self, Describe, Message};
use serde::Deserialize;

/// Seconds before the first try to connect again. Each failure doubles it.
const FIRST_PAUSE: f64 = 0.25;

/// The most seconds between tries.
const LONGEST_PAUSE: f64 = 4.0;

/// An act that has had no answer is sent again after this many seconds.
const REPEAT_AFTER: f64 = 2.0;

/// What a client asks of its socket.
#[derive(Clone, Debug, PartialEq)]
pub enum SocketOrder {
    /// Connect to this address. Nothing more may come from an earlier connection.
    Open(String),
    /// Send this, if the connection is open.
    Send(String),
    /// Hang up, and report nothing more.
    Close,
}

/// What a socket tells its client.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SocketEvent {
    /// The connection is open.
    Opened,
    /// This has come.
    Text(String),
    /// The connection could not be made, has ended, or has been silent for too long. The system's
    /// words for the cause may be empty.
    Closed(String),
}

/// How a client stands with the server.
#[derive(Clone, Debug, PartialEq)]
pub enum Connection {
    /// The first try is under way.
    Opening,
    /// It is in the room.
    Live,
    /// It is not, for this reason, and keeps trying.
    Lost(Message),
    /// It has been turned away for good.
    Refused(Reason),
}

/// What a front end should show.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The state, or the move that awaits its answer, has changed.
    Changed,
    /// A player has reacted.
    Reacted(Chair, Reaction),
    /// What the player asked for has not been done, or not yet.
    Declined(Message),
}

/// An act that the server has not answered.
struct Pending {
    answers: u64,
    action: Action,
    repeat_at: f64,
    /// Why the server could not do it when it last tried.
    held_up_by: Option<Reason>,
}

/// The client's side of the protocol. Times are in seconds from any fixed moment.
pub struct Client {
    link: RoomLink,
    hello: Hello,
    connection: Connection,
    /// Whether a hello has been sent on this connection.
    has_greeted: bool,
    /// The last state, when it came, and its game.
    known: Option<(State, f64, Session)>,
    presence: Presence,
    pending: Option<Pending>,
    reconnect_at: Option<f64>,
    pause: f64,
    orders: Vec<SocketOrder>,
    events: Vec<Event>,
}

impl Client {
    /// Starts to connect.
    pub fn new(link: RoomLink, hello: Hello) -> Self {
        Self {
            orders: vec![SocketOrder::Open(link.socket())],
            link,
            hello: Hello { name: hello.clean_name(), ..hello },
            connection: Connection::Opening,
            has_greeted: false,
            known: None,
            presence: Presence::default(),
            pending: None,
            reconnect_at: None,
            pause: FIRST_PAUSE,
            events: Vec::new(),
        }
    }

    /// The room.
    pub fn link(&self) -> &RoomLink {
        &self.link
    }

    /// How it stands with the server.
    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    /// The player's seat. A watcher has none.
    pub fn chair(&self) -> Option<Chair> {
        self.hello.seat
    }

    /// The room as the server last told it.
    pub fn state(&self) -> Option<&State> {
        self.known.as_ref().map(|(state, ..)| state)
    }

    /// The game as the server last told it.
    pub fn session(&self) -> Option<&Session> {
        self.known.as_ref().map(|(.., session)| session)
    }

    /// The same with the player's own move made, unless only the server knows what it will show.
    pub fn expected_session(&self) -> Option<Session> {
        let mut session = self.session()?.clone();
        if let Some(Pending { action: Action::Move(name), .. }) = &self.pending
            && !session.game().has_hidden_cards
        {
            session.replay([name.as_str()]).ok()?;
        }
        Some(session)
    }

    /// Who is connected.
    pub fn presence(&self) -> Presence {
        self.presence
    }

    /// Whether the player is to move.
    pub fn is_my_turn(&self) -> bool {
        self.chair().is_some() && self.state().is_some_and(|state| state.to_move == self.chair())
    }

    /// Whether an act awaits its answer, so that no other can be made.
    pub fn is_waiting(&self) -> bool {
        self.pending.is_some()
    }

    /// The seconds on a player's clock, if the game has one.
    pub fn seconds_left(&self, chair: Chair, now: f64) -> Option<f64> {
        let (state, came_at, _) = self.known.as_ref()?;
        state.clock?;
        let spent = if state.running_clock() == Some(chair) { now - came_at } else { 0.0 };
        Some((state.left[chair.index()] as f64 / 1000.0 - spent).max(0.0))
    }

    /// What the socket must do, in order.
    pub fn take_orders(&mut self) -> Vec<SocketOrder> {
        std::mem::take(&mut self.orders)
    }

    /// What has happened since this was last called.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Makes the player's move, if the rules allow it. It is sent as soon as there is a connection.
    pub fn play(&mut self, attempt: Attempt, now: f64) -> Result<(), Message> {
        let (Some((state, _, session)), Some(chair)) = (&self.known, self.chair()) else {
            return Err(Reason::NotSeated.words());
        };
        if state.to_move.is_none() {
            return Err(Refusal::GameOver.describe());
        }
        let played = session.check(state.side(chair), attempt).map_err(|cause| cause.describe())?;
        self.act(Action::Move(session.variant().move_name(played)), now)
    }

    /// Asks the server for `action`, as soon as there is a connection.
    pub fn act(&mut self, action: Action, now: f64) -> Result<(), Message> {
        let (Some(state), Some(_)) = (self.state(), self.chair()) else {
            return Err(Reason::NotSeated.words());
        };
        if self.is_waiting() {
            return Err(text::room_still_sending());
        }
        self.pending =
            Some(Pending { answers: state.number, action, repeat_at: now, held_up_by: None });
        self.send_pending(now);
        self.events.push(Event::Changed);
        Ok(())
    }

    /// Sends a reaction. One that cannot go now is not worth keeping.
    pub fn react(&mut self, reaction: Reaction) {
        if self.connection == Connection::Live {
            self.orders.push(SocketOrder::Send(Request::React(reaction).write()));
        }
    }

    /// When [`Client::tick`] next has something to do. A client that only waits has no such time.
    pub fn next_tick(&self) -> Option<f64> {
        match &self.pending {
            Some(pending) if self.connection == Connection::Live => Some(pending.repeat_at),
            _ => self.reconnect_at,
        }
    }

    /// Connects again or repeats an act, if the time for that has come.
    pub fn tick(&mut self, now: f64) {
        if self.next_tick().is_none_or(|time| now < time) {
            return;
        }
        if self.reconnect_at.take().is_some() {
            self.orders.push(SocketOrder::Open(self.link.socket()));
        } else {
            self.send_pending(now);
        }
    }

    /// Takes what the socket has to tell.
    pub fn receive(&mut self, event: SocketEvent, now: f64) {
        if self.reconnect_at.is_some() || matches!(self.connection, Connection::Refused(_)) {
            return;
        }
        match event {
            SocketEvent::Opened => {
                self.has_greeted = true;
                self.hello.seen = self.state().map(|state| state.number);
                self.orders.push(SocketOrder::Send(Request::Hello(self.hello.clone()).write()));
            }
            // What cannot be read is a later release's, and can be done without.
            SocketEvent::Text(text) => match serde_json::from_str(&text) {
                Ok(update) if self.has_greeted => self.follow(update, now),
                _ => {}
            },
            SocketEvent::Closed(cause) if cause.is_empty() => {
                self.lose(text::room_no_answer(), now)
            }
            SocketEvent::Closed(cause) => self.lose(text::room_no_answer_because(cause), now),
        }
    }

    fn lose(&mut self, cause: Message, now: f64) {
        self.connection = Connection::Lost(cause);
        self.has_greeted = false;
        self.orders.push(SocketOrder::Close);
        self.reconnect_at = Some(now + self.pause);
        self.pause = (self.pause * 2.0).min(LONGEST_PAUSE);
    }

    fn give_up(&mut self, reason: Reason) {
        self.connection = Connection::Refused(reason);
        self.pending = None;
        self.orders.push(SocketOrder::Close);
    }

    fn send_pending(&mut self, now: f64) {
        if let Some(pending) = &mut self.pending
            && self.connection == Connection::Live
        {
            pending.repeat_at = now + REPEAT_AFTER;
            let act = Request::Act { answers: pending.answers, action: pending.action.clone() };
            self.orders.push(SocketOrder::Send(act.write()));
        }
    }

    fn follow(&mut self, update: Update, now: f64) {
        let is_live = self.connection == Connection::Live;
        match update {
            Update::Welcome { seat, state } if !is_live => {
                self.connection = Connection::Live;
                self.pause = FIRST_PAUSE;
                self.hello.seat = seat;
                self.hello.create = None;
                // Whatever its number: the server may have been restored from a backup.
                if let Some(state) = state {
                    self.adopt(*state, now);
                }
                self.send_pending(now);
            }
            Update::State(state)
                if is_live && self.state().is_some_and(|known| state.number > known.number) =>
            {
                self.adopt(*state, now);
            }
            Update::Here(presence) => self.presence = presence,
            Update::Reaction { seat, reaction } => self.events.push(Event::Reacted(seat, reaction)),
            Update::Refused { reason, answers, .. } if is_live => self.refused(reason, answers),
            Update::Refused { answers: Some(_), .. } => {}
            Update::Refused { reason, .. } if reason.will_pass() => self.lose(reason.words(), now),
            Update::Refused { reason, .. } => self.give_up(reason),
            Update::Welcome { .. } | Update::State(_) => {}
        }
    }

    fn adopt(&mut self, state: State, now: f64) {
        let Some(session) = state.session() else { return self.give_up(Reason::Version) };
        let is_same_game = self.state().is_some_and(|known| known.id == state.id);
        let answered = self.chair().and_then(|chair| {
            let open = state.since[chair.index()]..=state.number;
            self.pending.take_if(|pending| !open.contains(&pending.answers))
        });
        let must_resign = answered.is_some_and(|pending| pending.action == Action::Resign)
            && is_same_game
            && state.to_move.is_some();
        self.known = Some((state, now, session));
        self.events.push(Event::Changed);
        // The other's move crossed it on the way, which changes nobody's mind.
        if must_resign {
            _ = self.act(Action::Resign, now);
        }
    }

    fn refused(&mut self, reason: Reason, answers: Option<u64>) {
        let Some(pending) = self.pending.as_mut().filter(|act| Some(act.answers) == answers) else {
            if answers.is_none() {
                self.events.push(Event::Declined(reason.words()));
            }
            return;
        };
        // The state that made it stale settles it.
        if reason == Reason::Stale || pending.held_up_by.replace(reason) == Some(reason) {
            return;
        }
        if !reason.will_pass() {
            self.pending = None;
            self.events.push(Event::Changed);
        }
        // A quick player is only slowed down.
        if reason != Reason::TooFast {
            self.events.push(Event::Declined(reason.words()));
        }
    }
}
