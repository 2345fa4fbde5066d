//! Rooms and clients, with no sockets.

mod guards;
mod links;
mod playing;
mod simulation;

use super::*;
use crate::testing::rooms::{InMemoryRooms, duel, hello, hub, visitor};

const HOST: ClientId = 0;
const GUEST: ClientId = 1;

/// One room on a server, spoken to in the protocol itself.
struct Stage {
    hub: Hub<InMemoryRooms>,
    code: Code,
    now: u64,
    /// The last state that anyone was sent.
    state: Option<State>,
    /// All that has been sent, to anyone.
    sent: Vec<Update>,
}

impl Stage {
    fn empty(seed: u64) -> Self {
        let hub = hub(InMemoryRooms::default(), seed);
        Self { hub, code: Code::new(1), now: 0, state: None, sent: Vec::new() }
    }

    fn with_players(game: &str, clock: Option<TimeControl>) -> Self {
        let mut stage = Self::empty(1);
        stage.seat_players(game, clock);
        stage
    }

    fn seat_players(&mut self, game: &str, clock: Option<TimeControl>) {
        let wanted = NewRoom::new(duel(crate::catalog::find(game).unwrap()), Chair::Host, clock);
        self.send(HOST, Request::Hello(hello(HOST, Some(wanted)))).unwrap();
        self.send(GUEST, Request::Hello(hello(GUEST, None))).unwrap();
    }

    fn state(&self) -> &State {
        self.state.as_ref().unwrap()
    }

    /// Gives the seat in a welcome, or the reason of a refusal.
    fn send(&mut self, client: ClientId, request: Request) -> Result<Option<Chair>, Reason> {
        self.hub.receive(visitor(client, self.code), &request, self.now);
        self.commit()
    }

    fn commit(&mut self) -> Result<Option<Chair>, Reason> {
        let mut outcome = Ok(None);
        for (_, Delivery::Send(update) | Delivery::Last(update)) in self.hub.commit(self.now).0 {
            self.sent.push(update.clone());
            match update {
                Update::Welcome { seat, state } => {
                    outcome = Ok(seat);
                    self.state = state.map(|state| *state).or(self.state.take());
                }
                Update::State(state) => self.state = Some(*state),
                Update::Refused { reason, .. } => outcome = Err(reason),
                _ => {}
            }
        }
        outcome
    }

    fn act(&mut self, client: ClientId, action: Action) -> Result<(), Reason> {
        self.send(client, Request::Act { answers: self.state().number, action }).map(|_| ())
    }

    fn play(&mut self, moves: &str) {
        for name in moves.split(' ') {
            let mover = self.state().to_move.unwrap().index() as ClientId;
            self.act(mover, Action::Move(name.to_owned())).unwrap();
        }
    }

    fn leave(&mut self, client: ClientId) {
        self.hub.leave(visitor(client, self.code), self.now);
        self.commit().unwrap();
    }
}
