//! Real clients and a real hub, over a network that drops, delays and repeats messages, with a server
//! that is killed and a disk that fills.

use super::*;
use crate::catalog::GAMES;
use crate::play::{Command, Controller, Pace};
use crate::rng::{Rng, Stream};
use std::collections::{BTreeMap, HashMap};

const STEP_MS: u64 = 50;
const STORMY_STEPS: u64 = 1500;
const CALM_STEPS: u64 = 600;

enum Packet {
    ToServer(Visitor, String),
    ToClient(ClientId, SocketEvent),
    /// The server notices that the connection has ended.
    Gone(Visitor),
}

struct Device {
    client: Client,
    /// What it would say after a reload.
    hello: Hello,
    connection: Option<Visitor>,
    /// The game on its screen.
    screen: Option<Controller>,
}

struct World {
    rng: Rng,
    now: u64,
    is_stormy: bool,
    hub: Hub<InMemoryRooms>,
    devices: Vec<Device>,
    /// By when they arrive.
    packets: BTreeMap<(u64, u64), Packet>,
    ids: u64,
    /// The connections that the server takes to be open.
    open: BTreeMap<ClientId, Visitor>,
    /// Every state that any client has been told, by its room and number.
    told: HashMap<(Code, u64), State>,
}

impl World {
    /// A room for each game, with a host, a guest, the guest's second tab and a watcher.
    fn new(seed: u64) -> Self {
        let mut devices = Vec::new();
        for (game, room) in GAMES.iter().zip(0..) {
            let link = RoomLink::new("127.0.0.1:1", Code::new(room)).unwrap();
            let clock = seed.is_multiple_of(3).then_some(TimeControl { seconds: 8, increment: 1 });
            let host = hello(HOST, Some(NewRoom::new(duel(game), Chair::Host, clock)));
            for hello in [host, hello(GUEST, None), hello(GUEST, None), Hello::WATCHER] {
                let client = Client::new(link.clone(), hello.clone());
                devices.push(Device { client, hello, connection: None, screen: None });
            }
        }
        Self {
            rng: Rng::new(seed, Stream::Games),
            now: 0,
            is_stormy: true,
            hub: hub(InMemoryRooms::default(), seed),
            devices,
            packets: BTreeMap::new(),
            ids: 0,
            open: BTreeMap::new(),
            told: HashMap::new(),
        }
    }

    fn happens(&mut self, once_in: usize) -> bool {
        self.is_stormy && self.rng.below(once_in) == 0
    }

    fn post(&mut self, delay: u64, packet: Packet) {
        self.ids += 1;
        self.packets.insert((self.now + delay, self.ids), packet);
    }

    /// A connection that has lost a message is found dead within seconds, as the heartbeat sees to.
    fn transmit(&mut self, visitor: Visitor, packet: impl Fn() -> Packet) {
        if self.happens(40) {
            let delay = self.rng.below(3000) as u64;
            return self.cut(visitor, delay);
        }
        if self.happens(10) {
            let delay = self.rng.below(4000) as u64;
            self.post(delay, packet());
        }
        if self.happens(30) {
            // Overtaken by later messages, which TCP would not allow, so it costs the connection too.
            self.cut(visitor, 2500);
            return self.post(1000, packet());
        }
        self.post(STEP_MS, packet());
    }

    fn cut(&mut self, visitor: Visitor, delay: u64) {
        self.post(delay, Packet::ToClient(visitor.client, SocketEvent::Closed(String::new())));
        let noticed = self.rng.below(3000) as u64;
        self.post(noticed, Packet::Gone(visitor));
    }

    fn step(&mut self) {
        self.now += STEP_MS;
        while let Some(first) = self.packets.first_entry().filter(|first| first.key().0 <= self.now)
        {
            let packet = first.remove();
            self.deliver(packet);
        }
        self.hub.store.is_full = self.is_stormy && (self.now / 1000) % 17 == 3;
        let deliveries = self.hub.commit(self.now).0;
        if self.happens(150) {
            // Killed between the write and its acknowledgements.
            self.hub = hub(self.hub.store.clone(), self.now);
            std::mem::take(&mut self.open).into_values().for_each(|visitor| self.cut(visitor, 0));
        }
        for (client, delivery) in deliveries {
            let Some(&visitor) = self.open.get(&client) else { continue };
            let (Delivery::Send(update) | Delivery::Last(update)) = &delivery;
            self.transmit(visitor, || Packet::ToClient(client, SocketEvent::Text(update.write())));
            if matches!(delivery, Delivery::Last(_)) {
                self.deliver(Packet::Gone(visitor));
                self.cut(visitor, 2 * STEP_MS);
            }
        }
        (0..self.devices.len()).for_each(|index| self.use_device(index));
    }

    fn deliver(&mut self, packet: Packet) {
        match packet {
            Packet::ToServer(visitor, text) if self.open.contains_key(&visitor.client) => {
                self.hub.receive(visitor, &Request::read(&text).unwrap(), self.now);
            }
            Packet::ToServer(..) => {}
            Packet::Gone(visitor) => {
                self.open.remove(&visitor.client);
                self.hub.leave(visitor, self.now);
            }
            Packet::ToClient(client, event) => {
                let is_its = |device: &&mut Device| {
                    device.connection.is_some_and(|own| own.client == client)
                };
                if let Some(device) = self.devices.iter_mut().find(is_its) {
                    device.client.receive(event, self.now as f64 / 1000.0);
                }
            }
        }
    }

    fn use_device(&mut self, index: usize) {
        let now = self.now as f64 / 1000.0;
        // A guest who came before the room was there tries the link again.
        let was_early =
            *self.devices[index].client.connection() == Connection::Refused(Reason::NoRoom);
        let reloads = self.happens(400) || was_early;
        let acts = self.happens(4);
        let device = &mut self.devices[index];
        device.hello.seat = device.client.chair();
        if reloads {
            device.client = Client::new(device.client.link().clone(), device.hello.clone());
        }
        device.client.tick(now);
        if acts {
            act_at_random(&mut device.client, &mut self.rng, now);
        }
        let code = device.client.link().code;
        if device.client.take_events().contains(&Event::Changed)
            && let (Some(state), Some(session)) =
                (device.client.state(), device.client.expected_session())
        {
            let state = State { left: [0; 2], ..state.clone() };
            let first_told = self.told.entry((code, state.number)).or_insert(state.clone());
            assert_eq!(*first_told, state, "an acknowledged state was replaced");
            let screen = device
                .screen
                .get_or_insert_with(|| Controller::new(session.clone(), Pace::default(), now));
            screen.handle(Command::Follow(Box::new(session)), now);
        }
        for order in device.client.take_orders() {
            self.obey(index, code, order);
        }
    }

    fn obey(&mut self, index: usize, code: Code, order: SocketOrder) {
        let connection = self.devices[index].connection;
        if let SocketOrder::Send(text) = order {
            let visitor = connection.expect("a client sends only on a connection");
            return self.transmit(visitor, || Packet::ToServer(visitor, text.clone()));
        }
        connection.into_iter().for_each(|old| self.cut(old, 0));
        self.devices[index].connection = None;
        if order != SocketOrder::Close {
            self.ids += 1;
            let visitor =
                Visitor { address: [10, 0, 0, index as u8].into(), ..visitor(self.ids, code) };
            self.devices[index].connection = Some(visitor);
            self.open.insert(visitor.client, visitor);
            self.post(STEP_MS, Packet::ToClient(visitor.client, SocketEvent::Opened));
        }
    }
}

fn act_at_random(client: &mut Client, rng: &mut Rng, now: f64) {
    let (Some(state), Some(session)) = (client.state(), client.session()) else { return };
    let action = match rng.below(150) {
        _ if state.to_move.is_none() => Action::Rematch,
        0 => Action::Resign,
        1..4 => Action::Takeback,
        4..40 if state.offer.is_some() => Action::Accept,
        40..50 if state.offer.is_some() => Action::Decline,
        _ => {
            let legal = rng.pick(&session.position().view().legal).unwrap();
            _ = client.play(legal.into(), now);
            return;
        }
    };
    _ = client.act(action, now);
}

#[test]
fn every_client_ends_with_the_servers_game() {
    let mut states = 0;
    for seed in 0..24 {
        let mut world = World::new(seed);
        (0..STORMY_STEPS).for_each(|_| world.step());
        world.is_stormy = false;
        (0..CALM_STEPS).for_each(|_| world.step());
        while world.hub.next_deadline().is_some() || !world.packets.is_empty() {
            world.step();
        }
        for (device, index) in world.devices.iter().zip(0..) {
            let client = &device.client;
            let stored =
                super::super::table::Table::read(&world.hub.store.rooms[&client.link().code])
                    .unwrap();
            assert_eq!(*client.connection(), Connection::Live, "seed {seed}");
            assert_eq!(client.state(), Some(stored.state()), "seed {seed}");
            assert_eq!(client.next_tick(), None, "seed {seed}");
            let seats = [Some(Chair::Host), Some(Chair::Guest), Some(Chair::Guest), None];
            assert_eq!(client.chair(), seats[index % 4], "seed {seed}");
            let shown = device.screen.as_ref().unwrap().session();
            assert_eq!(shown.position(), client.session().unwrap().position(), "seed {seed}");
        }
        states += world.told.len();
    }
    assert!(states > 3000, "only {states} states were reached");
}
