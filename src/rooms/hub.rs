//! All of a server's rooms. It holds their updates back until the changes behind them are on disk.

use super::protocol::VERSION;
use super::room::{Room, Updates};
use super::table::Table;
use super::{Allowance, ClientId, Code, Hello, Reason, Request, Update, limits};
use crate::text;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io;
use std::net::IpAddr;

/// Where rooms outlast the process.
pub trait RoomStore {
    /// The text of the room with this code, if there is one.
    fn load(&mut self, code: Code) -> io::Result<Option<String>>;

    /// Writes all of these rooms and the server's time durably, or none of it.
    fn save(&mut self, rooms: &[(Code, String)], now: u64) -> io::Result<()>;

    /// How many rooms there are.
    fn count(&self) -> u64;
}

/// One connection.
#[derive(Clone, Copy, Debug)]
pub struct Visitor {
    /// Its id, which no other has had.
    pub client: ClientId,
    /// The room in its path.
    pub code: Code,
    /// Where it comes from.
    pub address: IpAddr,
}

/// What to do with a connection.
#[derive(Clone, Debug, PartialEq)]
pub enum Delivery {
    /// Send this.
    Send(Update),
    /// Send this, and hang up.
    Last(Update),
}

/// A room that is in memory.
struct OpenRoom {
    room: Room,
    /// Its table's number and text on disk, unless it is new.
    saved: Option<(u64, String)>,
    /// The deadline under which it is listed.
    deadline: Option<u64>,
}

impl OpenRoom {
    fn is_changed(&self) -> bool {
        self.saved.as_ref().is_none_or(|(number, _)| *number != self.room.table.state().number)
    }
}

/// What has happened in one room since the last commit.
#[derive(Default)]
struct Batch {
    updates: Updates,
    /// Who has been welcomed.
    newcomers: Vec<ClientId>,
    /// Who has acted, and in answer to which state.
    acts: Vec<(ClientId, u64)>,
}

/// What one address has used.
#[derive(Default)]
struct Usage {
    guesses: Allowance,
    new_rooms: Allowance,
}

/// The rooms of one server. Times are its milliseconds.
pub struct Hub<S> {
    /// Where they are kept.
    pub store: S,
    random: Box<dyn FnMut() -> u64 + Send>,
    rooms: HashMap<Code, OpenRoom>,
    batches: BTreeMap<Code, Batch>,
    turned_away: Vec<(ClientId, Delivery)>,
    deadlines: BTreeSet<(u64, Code)>,
    usage: HashMap<IpAddr, Usage>,
    /// When it first heard from anyone. Nobody who was there before that has had time to come back.
    started: Option<u64>,
    /// When each room that has only just left memory did so.
    emptied: HashMap<Code, u64>,
}

impl<S: RoomStore> Hub<S> {
    /// `random` deals the cards, so nobody must be able to predict it.
    pub fn new(store: S, random: Box<dyn FnMut() -> u64 + Send>) -> Self {
        Self {
            store,
            random,
            rooms: HashMap::new(),
            batches: BTreeMap::new(),
            turned_away: Vec::new(),
            deadlines: BTreeSet::new(),
            usage: HashMap::new(),
            started: None,
            emptied: HashMap::new(),
        }
    }

    /// Takes a request. Its answer comes from [`Hub::commit`].
    pub fn receive(&mut self, visitor: Visitor, request: &Request, now: u64) {
        let Visitor { client, code, .. } = visitor;
        self.started.get_or_insert(now);
        let is_member = self.rooms.get(&code).is_some_and(|open| open.room.has(client));
        let admitted = match request {
            _ if is_member => Ok(()),
            Request::Hello(hello) => self.admit(visitor, hello, now).map_err(Update::refusal),
            _ => Err(Update::explained(Reason::Malformed, text::room_hello_first())),
        };
        if let Err(refusal) = admitted {
            self.turned_away.push((client, Delivery::Last(refusal)));
            return;
        }
        let Some(OpenRoom { room, .. }) = self.rooms.get_mut(&code) else { return };
        let mut updates = room.handle(client, request, &mut self.random, now);
        let batch = self.batches.entry(code).or_default();
        if let Request::Act { answers, .. } = request {
            batch.acts.push((client, *answers));
        } else if !room.has(client) {
            self.turned_away.extend(updates.pop().map(|(_, last)| (client, Delivery::Last(last))));
        } else if matches!(request, Request::Hello(_)) {
            batch.newcomers.push(client);
        }
        // A state is whole, so only the last is sent, and a burst of acts takes no more memory than one.
        let is_state = |(_, update): &(ClientId, Update)| matches!(update, Update::State(_));
        if updates.iter().any(is_state) {
            batch.updates.retain(|earlier| !is_state(earlier));
        }
        batch.updates.extend(updates);
    }

    /// Notes that a connection has ended.
    pub fn leave(&mut self, visitor: Visitor, now: u64) {
        if let Some(open) = self.rooms.get_mut(&visitor.code) {
            let updates = open.room.leave(visitor.client, now);
            self.batches.entry(visitor.code).or_default().updates.extend(updates);
        }
    }

    /// When a clock next runs out, if any is running.
    pub fn next_deadline(&self) -> Option<u64> {
        self.deadlines.first().map(|&(time, _)| time)
    }

    /// How many rooms are in memory.
    pub fn open_rooms(&self) -> usize {
        self.rooms.len()
    }

    /// Forgets the addresses that are back to their whole allowance, and the rooms that were left long ago.
    pub fn forget_the_past(&mut self, now: u64) {
        self.usage.retain(|_, used| !(used.guesses.is_whole(now) && used.new_rooms.is_whole(now)));
        self.emptied.retain(|_, &mut time| now < time + limits::ABANDONED_SECONDS * 1000);
    }

    /// Stores every change in one write, and gives what may now be sent. If the write fails, the changed
    /// rooms go back to what is stored and their requests are refused.
    pub fn commit(&mut self, now: u64) -> (Vec<(ClientId, Delivery)>, io::Result<()>) {
        self.end_games_on_time(now);
        let batches = std::mem::take(&mut self.batches);
        let changed = batches.keys().filter(|code| self.rooms[code].is_changed());
        let changed: Vec<_> =
            changed.map(|&code| (code, self.rooms[&code].room.table.write())).collect();
        let outcome = if changed.is_empty() { Ok(()) } else { self.store.save(&changed, now) };
        for (code, text) in changed {
            if let (Ok(()), Some(open)) = (&outcome, self.rooms.get_mut(&code)) {
                open.saved = Some((open.room.table.state().number, text));
            }
        }
        let mut deliveries = std::mem::take(&mut self.turned_away);
        for (code, mut batch) in batches {
            let Some(open) = self.rooms.get_mut(&code) else { continue };
            if open.is_changed() {
                let refusal = Update::refusal(Reason::Storage);
                let last = |&client: &ClientId| (client, Delivery::Last(refusal.clone()));
                deliveries.extend(batch.newcomers.iter().map(last));
                batch.updates = roll_back(open, &batch, now);
            }
            let sent = batch.updates.into_iter();
            deliveries.extend(sent.map(|(client, update)| (client, Delivery::Send(update))));
            self.review(code, now);
        }
        (deliveries, outcome)
    }

    /// Brings the visitor's room into memory, or makes it.
    fn admit(&mut self, visitor: Visitor, hello: &Hello, now: u64) -> Result<(), Reason> {
        if hello.version != VERSION {
            return Err(Reason::Version);
        }
        self.load(visitor.code, now)?;
        let found = self.rooms.get(&visitor.code);
        if found.and_then(|open| open.room.table.chair_of(hello.token?)).is_some() {
            return Ok(());
        }
        // A right guess must look like a wrong one, or the limit would hide nothing.
        let usage = self.usage.entry(visitor.address).or_default();
        if !usage.guesses.has_room(limits::GUESSES, now) {
            return Err(Reason::TooFast);
        }
        let wanted = match (found, &hello.create) {
            (Some(_), None) => return Ok(()),
            (None, Some(wanted)) if hello.seat.is_none() => wanted,
            (found, _) => {
                usage.guesses.take(limits::GUESSES, now);
                return Err(if found.is_some() { Reason::CodeTaken } else { Reason::NoRoom });
            }
        };
        if hello.token.is_none() {
            return Err(Reason::NotSeated);
        } else if !usage.new_rooms.take(limits::NEW_ROOMS, now) {
            return Err(Reason::TooFast);
        } else if self.store.count() >= limits::ROOMS {
            return Err(Reason::Full);
        }
        let table = Table::new(wanted, &mut self.random, now).ok_or(Reason::NotOffered)?;
        self.open(visitor.code, table, None, now);
        Ok(())
    }

    fn load(&mut self, code: Code, now: u64) -> Result<(), Reason> {
        if !self.rooms.contains_key(&code)
            && let Some(text) = self.store.load(code).map_err(|_| Reason::Storage)?
        {
            let table = Table::read(&text).ok_or(Reason::NotOffered)?;
            let saved = (table.state().number, text);
            let left_at = self.emptied.remove(&code).or(self.started).unwrap_or(now);
            self.open(code, table, Some(saved), left_at);
        }
        Ok(())
    }

    fn open(&mut self, code: Code, table: Table, saved: Option<(u64, String)>, left_at: u64) {
        self.rooms
            .insert(code, OpenRoom { room: Room::new(table, left_at), saved, deadline: None });
        // So that it leaves memory again if nobody is let in.
        self.batches.entry(code).or_default();
    }

    fn end_games_on_time(&mut self, now: u64) {
        for (_, code) in self.deadlines.iter().take_while(|&&(time, _)| time <= now) {
            if let Some(open) = self.rooms.get_mut(code) {
                self.batches.entry(*code).or_default().updates.extend(open.room.tick(now));
            }
        }
    }

    /// Lists a room under its deadline, and drops it from memory if nothing can happen in it.
    fn review(&mut self, code: Code, now: u64) {
        let Some(open) = self.rooms.get_mut(&code) else { return };
        if let Some(old) = open.deadline.take() {
            self.deadlines.remove(&(old, code));
        }
        if let Some(deadline) = open.room.table.deadline()
            && open.saved.is_some()
        {
            open.deadline = Some(deadline);
            self.deadlines.insert((deadline, code));
        } else if open.room.is_empty() {
            self.rooms.remove(&code);
            self.emptied.insert(code, now);
        }
    }
}

/// Undoes a batch that could not be stored, and gives the updates that take the place of its own.
fn roll_back(open: &mut OpenRoom, batch: &Batch, now: u64) -> Updates {
    if let Some(table) = open.saved.as_ref().and_then(|(_, text)| Table::read(text)) {
        open.room.table = table;
    }
    for &client in &batch.newcomers {
        open.room.leave(client, now);
    }
    let mut updates = open.room.tell_presence();
    for &(client, answers) in batch.acts.iter().filter(|(client, _)| open.room.has(*client)) {
        updates.push((client, Update::refusal(Reason::Storage).answering(Some(answers))));
    }
    updates
}
