//! One room: its table, and who is connected to it.

use super::protocol::Presence;
use super::table::{Random, Table};
use super::{Action, Allowance, Chair, Hello, Reaction, Reason, Request, Update, limits};

/// Names one connection.
pub type ClientId = u64;

/// Updates, each with whom it is for.
pub type Updates = Vec<(ClientId, Update)>;

struct Member {
    client: ClientId,
    /// A watcher has none.
    chair: Option<Chair>,
    reactions: Allowance,
}

/// A room. Times are the server's milliseconds, which stand still while it is down.
pub struct Room {
    /// The part that is stored.
    pub table: Table,
    members: Vec<Member>,
    /// When each seat last lost a connection.
    left_at: [u64; 2],
}

impl Room {
    /// A room in which nobody has been since `left_at`.
    pub fn new(table: Table, left_at: u64) -> Self {
        Self { table, members: Vec::new(), left_at: [left_at; 2] }
    }

    /// Whether nobody is connected.
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// Whether `client` has been welcomed.
    pub fn has(&self, client: ClientId) -> bool {
        self.members.iter().any(|member| member.client == client)
    }

    /// Carries out `request`. If the table has changed, it must be stored before the updates are sent.
    pub fn handle(
        &mut self,
        client: ClientId,
        request: &Request,
        random: Random,
        now: u64,
    ) -> Updates {
        let mut updates = self.tick(now);
        let outcome = match request {
            Request::Hello(hello) => self.greet(client, hello, now),
            Request::Act { answers, action } => (self.act(client, *answers, action, random, now))
                .map_err(|refusal| refusal.answering(Some(*answers))),
            Request::React(reaction) => self.react(client, *reaction, now),
        };
        updates.extend(outcome.unwrap_or_else(|refusal| vec![(client, refusal)]));
        updates
    }

    /// Ends the game if a clock has run out.
    pub fn tick(&mut self, now: u64) -> Updates {
        let before = self.table.state().number;
        self.table.tick(now);
        if self.table.state().number == before { Vec::new() } else { self.tell_state(now) }
    }

    /// Notes that `client` has gone.
    pub fn leave(&mut self, client: ClientId, now: u64) -> Updates {
        let Some(index) = self.members.iter().position(|member| member.client == client) else {
            return Vec::new();
        };
        if let Some(chair) = self.members.remove(index).chair {
            self.left_at[chair.index()] = now;
        }
        self.tell_presence()
    }

    /// Tells everyone who is there.
    pub fn tell_presence(&self) -> Updates {
        self.tell_all(|| {
            Update::Here(Presence {
                players: Chair::BOTH.map(|chair| self.count(Some(chair)) > 0),
                watchers: self.count(None) as u32,
            })
        })
    }

    fn tell_state(&self, now: u64) -> Updates {
        self.tell_all(|| Update::State(self.table.state_at(now)))
    }

    fn tell_all(&self, update: impl Fn() -> Update) -> Updates {
        self.members.iter().map(|member| (member.client, update())).collect()
    }

    fn count(&self, chair: Option<Chair>) -> usize {
        self.members.iter().filter(|member| member.chair == chair).count()
    }

    fn greet(&mut self, client: ClientId, hello: &Hello, now: u64) -> Result<Updates, Update> {
        if let Some(member) = self.members.iter().find(|member| member.client == client) {
            let state = Some(self.table.state_at(now));
            return Ok(vec![(client, Update::Welcome { seat: member.chair, state })]);
        }
        let held = hello.token.and_then(|token| self.table.chair_of(token));
        if hello.seat.is_some() && hello.seat != held {
            return Err(Update::refusal(Reason::WrongToken));
        }
        let before = self.table.state().number;
        let name = hello.clean_name();
        let chair = held.or_else(|| self.table.seat(hello.token?, name.clone(), now));
        if self.count(chair) >= limits::CONNECTIONS_OF_A_ROLE {
            return Err(Update::refusal(Reason::Full));
        }
        if let Some(chair) = held
            && name.is_some()
            && name != self.table.state().names[chair.index()]
        {
            self.table.rename(chair, name, now);
        }
        let state = self.table.state();
        let mut updates = if state.number == before { Vec::new() } else { self.tell_state(now) };
        let is_known = hello.seen == Some(state.number) && state.clock.is_none();
        let state = if is_known { None } else { Some(self.table.state_at(now)) };
        updates.push((client, Update::Welcome { seat: chair, state }));
        self.members.push(Member { client, chair, reactions: Allowance::default() });
        updates.extend(self.tell_presence());
        Ok(updates)
    }

    fn player(&mut self, client: ClientId) -> Result<(Chair, &mut Allowance), Update> {
        match self.members.iter_mut().find(|member| member.client == client) {
            Some(Member { chair: Some(chair), reactions, .. }) => Ok((*chair, reactions)),
            _ => Err(Update::refusal(Reason::NotSeated)),
        }
    }

    fn act(
        &mut self,
        client: ClientId,
        answers: u64,
        action: &Action,
        random: Random,
        now: u64,
    ) -> Result<Updates, Update> {
        let (chair, _) = self.player(client)?;
        let state = self.table.state();
        if !(state.since[chair.index()]..=state.number).contains(&answers) {
            return Err(Update::refusal(Reason::Stale));
        }
        if *action == Action::Abandon && state.has_guest && !self.has_walked_out(chair.other(), now)
        {
            return Err(Update::refusal(Reason::TooSoon));
        }
        self.table.act(chair, action, random, now)?;
        Ok(self.tell_state(now))
    }

    fn has_walked_out(&self, chair: Chair, now: u64) -> bool {
        self.table.state().to_move == Some(chair)
            && self.count(Some(chair)) == 0
            && now >= self.left_at[chair.index()] + limits::ABANDONED_SECONDS * 1000
    }

    fn react(&mut self, client: ClientId, reaction: Reaction, now: u64) -> Result<Updates, Update> {
        let (seat, allowance) = self.player(client)?;
        if !allowance.take(limits::REACTIONS, now) {
            return Err(Update::refusal(Reason::TooFast));
        }
        Ok(self.tell_all(|| Update::Reaction { seat, reaction }))
    }
}
