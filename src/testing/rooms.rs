//! A server's rooms with no sockets and no disk, and a fuzzer of their messages.

use super::fuzz::mutate;
use crate::catalog::{GAMES, GameInfo};
use crate::games::{Variant, VariantFlags};
use crate::rng::{Rng, Stream};
use crate::rooms::{
    Action, Chair, Client, ClientId, Code, Delivery, Hello, Hub, NewRoom, Reaction, Request,
    RoomLink, RoomStore, SeatToken, SocketEvent, TimeControl, Update, Visitor,
};
use std::collections::{BTreeMap, HashSet};
use std::io;
use std::net::Ipv4Addr;

/// Rooms in memory.
#[derive(Clone, Default)]
pub struct InMemoryRooms {
    /// Each room's text.
    pub rooms: BTreeMap<Code, String>,
    /// Whether every write fails.
    pub is_full: bool,
}

impl RoomStore for InMemoryRooms {
    fn load(&mut self, code: Code) -> io::Result<Option<String>> {
        Ok(self.rooms.get(&code).cloned())
    }

    fn save(&mut self, rooms: &[(Code, String)], _: u64) -> io::Result<()> {
        if self.is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.rooms.extend(rooms.iter().cloned());
        Ok(())
    }

    fn count(&self) -> u64 {
        self.rooms.len() as u64
    }
}

/// A hub over `store`, whose deals follow from `seed`.
pub fn hub(store: InMemoryRooms, seed: u64) -> Hub<InMemoryRooms> {
    let mut rng = Rng::new(seed, Stream::Deal);
    Hub::new(store, Box::new(move || rng.next_u64()))
}

/// A connection from loopback.
pub fn visitor(client: ClientId, code: Code) -> Visitor {
    Visitor { client, code, address: Ipv4Addr::LOCALHOST.into() }
}

/// `game`'s usual variant for two.
pub fn duel(game: &GameInfo) -> Variant {
    game.standard.with_flags(VariantFlags::default()).expect("the usual flags are valid")
}

/// The hello of the player with this number.
pub fn hello(player: u64, create: Option<NewRoom>) -> Hello {
    Hello { token: Some(SeatToken([player, !player])), create, ..Hello::WATCHER }
}

fn requests(rng: &mut Rng, number: u64) -> Vec<Request> {
    let variant = duel(&GAMES[rng.below(GAMES.len())]);
    let clock = (rng.below(2) == 0).then_some(TimeControl { seconds: 9, increment: 1 });
    let host = hello(0, Some(NewRoom::new(variant, Chair::Host, clock)));
    let moves = ["1", "4", "a1", "b1", "c1", "b2", "c3", "a2=1", "b2=2", "e4"];
    let actions = moves.map(|name| Action::Move(name.to_owned())).into_iter().chain([
        Action::Resign,
        Action::Abandon,
        Action::Takeback,
        Action::Rematch,
        Action::Accept,
        Action::Decline,
    ]);
    let guest = Hello { name: Some("Zoë".to_owned()), seen: Some(1), ..hello(1, None) };
    let others = [Request::Hello(host), Request::Hello(guest), Request::React(Reaction::Wave)];
    others
        .into_iter()
        .chain(actions.map(|action| Request::Act { answers: number, action }))
        .collect()
}

fn mutated(text: &str, other: &str, rng: &mut Rng) -> String {
    let mut bytes = text.as_bytes().to_vec();
    (0..rng.below(3)).for_each(|_| mutate(&mut bytes, other.as_bytes(), rng));
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Sends a server mutated requests, and a client the mutated replies, while `goes_on` says so for their
/// number. It panics on a fault, which the same `seed` brings about again.
pub fn fuzz(seed: u64, goes_on: impl Fn(u64) -> bool) -> String {
    let mut rng = Rng::new(seed, Stream::Games);
    let (mut inputs, mut states) = (0, 0);
    let mut reasons = HashSet::new();
    while goes_on(inputs) {
        let mut hub = hub(InMemoryRooms::default(), rng.next_u64());
        let code = Code::new(seed);
        let link = RoomLink::new("127.0.0.1:1", code).expect("it is an address");
        let mut number = 0;
        for step in 0..200 {
            let requests = requests(&mut rng, number);
            // The first steps seat both players, so that later ones reach the game.
            let (client, index) = if step < 8 {
                (step % 2, step % 2)
            } else {
                (rng.below(3), rng.below(requests.len()))
            };
            let other = requests[rng.below(requests.len())].write();
            let text = mutated(&requests[index].write(), &other, &mut rng);
            let now = step as u64 * 500;
            let mut updates = Vec::new();
            match Request::read(&text) {
                Ok(request) => {
                    assert_eq!(Request::read(&request.write()).as_ref(), Ok(&request));
                    hub.receive(visitor(client as u64, code), &request, now);
                }
                Err(refusal) => updates.push(refusal),
            }
            let deliveries = hub.commit(now).0.into_iter();
            updates.extend(
                deliveries.map(|(_, Delivery::Send(update) | Delivery::Last(update))| update),
            );
            assert!(!updates.is_empty(), "{text} had no answer");
            for update in updates {
                match update {
                    Update::Refused { reason, message, .. } => {
                        assert!((1..1000).contains(&message.len()), "{message}");
                        reasons.insert(format!("{reason:?}"));
                    }
                    Update::State(state) => {
                        assert!(state.session().is_some(), "{state:?} cannot be played");
                        number = state.number;
                        states += 1;
                        let welcome =
                            Update::Welcome { seat: Some(Chair::Host), state: Some(state) };
                        let mut client = Client::new(link.clone(), Hello::WATCHER);
                        client.receive(SocketEvent::Opened, 0.0);
                        client.receive(
                            SocketEvent::Text(mutated(&welcome.write(), &other, &mut rng)),
                            0.0,
                        );
                        assert_eq!(client.state().is_some(), client.expected_session().is_some());
                    }
                    _ => {}
                }
            }
            inputs += 1;
        }
    }
    format!("{inputs} requests, {states} states, {} kinds of refusal, no fault", reasons.len())
}
