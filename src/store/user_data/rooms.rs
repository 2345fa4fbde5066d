//! The seats that this device holds in rooms, and the games that end there.

use super::UserData;
use crate::catalog::{self, GameInfo};
use crate::play::{Name, Seat, Session};
use crate::rooms::{Chair, Client, Connection, Hello, NewRoom, Reason, RoomLink, SeatToken, Stop};
use crate::uid::Uid;
use serde::{Deserialize, Serialize};

/// Past this many, the oldest seats at games that have ended are forgotten.
const MOST_FINISHED: usize = 20;

/// What is needed to come back to a room, and to list it under Continue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeldSeat {
    /// The secret that holds it.
    pub token: SeatToken,
    /// Which seat it is, once the server has said.
    pub seat: Option<Chair>,
    /// The profile that gets the results.
    pub profile: Option<Uid>,
    /// When it was last sat in, in milliseconds since 1970.
    pub time: u64,
    /// Whether this device's own window is the room's server.
    pub is_hosted: bool,
    /// The game's id, while it is unfinished.
    pub game: Option<String>,
    /// What the other player is called.
    pub friend: Option<String>,
    /// The last game that was put in History.
    pub recorded: Option<Uid>,
}

impl UserData {
    /// A client for the seat that is held at `link`, or else for the free one, which `token` will hold.
    pub fn enter_room(
        &mut self,
        link: RoomLink,
        create: Option<NewRoom>,
        token: SeatToken,
    ) -> Client {
        let key = link.to_string();
        let held = self.settings.rooms.get(&key).cloned().unwrap_or_else(|| HeldSeat {
            token,
            seat: None,
            profile: self.person(0).profile,
            time: 0,
            is_hosted: false,
            game: None,
            friend: None,
            recorded: None,
        });
        let profile = held.profile.and_then(|id| self.profile(id));
        let name = profile.and_then(|profile| Name::given(&profile.name)).map(str::to_owned);
        let hello =
            Hello { token: Some(held.token), seat: held.seat, name, create, ..Hello::WATCHER };
        self.settings.rooms.insert(key, HeldSeat { time: self.clock.now(), ..held });
        self.forget_old_seats();
        Client::new(link, hello)
    }

    /// The seat that is held at `link`.
    pub fn held_seat(&self, link: &RoomLink) -> Option<&HeldSeat> {
        self.settings.rooms.get(&link.to_string())
    }

    /// Where an unfinished game with `link`'s code is held on another server, if one is.
    pub fn other_address(&self, link: &RoomLink) -> Option<RoomLink> {
        let mut held = self.waiting_rooms().map(|(other, ..)| other);
        held.find(|other| other.code == link.code && other.server() != link.server())
    }

    /// The seats at unfinished games.
    pub fn waiting_rooms(&self) -> impl Iterator<Item = (RoomLink, &HeldSeat, &'static GameInfo)> {
        self.settings.rooms.iter().filter_map(|(link, held)| {
            let game = catalog::find(held.game.as_ref()?)?;
            Some((RoomLink::parse(link)?, held, game))
        })
    }

    /// Notes that the room at `link` is served by this device's window.
    pub fn note_hosted(&mut self, link: &RoomLink) {
        if let Some(held) = self.settings.rooms.get_mut(&link.to_string()) {
            held.is_hosted = true;
        }
    }

    /// Keeps a seat whose room has a new link.
    pub fn move_seat(&mut self, old: &RoomLink, new: &RoomLink) {
        if let Some(held) = self.settings.rooms.remove(&old.to_string()) {
            self.settings.rooms.insert(new.to_string(), held);
        }
    }

    /// Keeps up with what `client` knows: the seat, and the game if it has ended.
    pub fn note_room(&mut self, client: &Client) {
        let key = client.link().to_string();
        if let Connection::Refused(reason) = client.connection() {
            if *reason == Reason::WrongToken {
                self.settings.rooms.remove(&key);
            } else if *reason == Reason::NoRoom
                && let Some(held) = self.settings.rooms.get_mut(&key)
            {
                // The token stays for a while, in case the room is only mislaid.
                held.game = None;
            }
            return;
        }
        let (Some(state), Some(chair)) = (client.state(), client.chair()) else { return };
        let Some(held) = self.settings.rooms.get_mut(&key) else { return };
        held.seat = Some(chair);
        held.game = state.to_move.map(|_| state.game.clone());
        held.friend = state.names[chair.other().index()].clone();
        let has_result = state.to_move.is_none() && state.stopped != Some(Stop::Abandoned);
        if has_result
            && held.recorded.replace(state.id) != Some(state.id)
            && let Some(session) = client.session()
        {
            self.save(&self.with_own_profile(client, session.clone()));
        }
    }

    /// `session`, which is `client`'s game, with the player's profile in the player's seat.
    pub fn with_own_profile(&self, client: &Client, mut session: Session) -> Session {
        let held = self.held_seat(client.link());
        let profile = held.and_then(|held| self.profile(held.profile?));
        if let (Some(profile), Some(state), Some(chair)) = (profile, client.state(), client.chair())
        {
            let mut seats = session.config().seats.clone();
            let side = state.side(chair);
            seats[side.index()] = Seat::Person(profile.person());
            // Here both could be Player one.
            if state.names[chair.other().index()].is_none() {
                seats[side.other().index()] = Seat::Friend;
            }
            session.reseat(seats);
        }
        session
    }

    fn forget_old_seats(&mut self) {
        let rooms = &mut self.settings.rooms;
        let finished = || rooms.values().filter(|held| held.game.is_none());
        if finished().count() > MOST_FINISHED {
            let oldest = finished().map(|held| held.time).min();
            rooms.retain(|_, held| held.game.is_some() || Some(held.time) != oldest);
        }
    }
}
