//! The seats that this device holds in rooms, and the games that end there.

use super::UserData;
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
    /// Grows with each seat that is taken.
    pub order: u64,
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
            order: self.settings.rooms.values().map(|held| held.order + 1).max().unwrap_or(0),
            game: None,
            friend: None,
            recorded: None,
        });
        let profile = held.profile.and_then(|id| self.profile(id));
        let name = profile.and_then(|profile| Name::given(&profile.name)).map(str::to_owned);
        let hello =
            Hello { token: Some(held.token), seat: held.seat, name, create, ..Hello::WATCHER };
        self.settings.rooms.insert(key, held);
        self.forget_old_seats();
        Client::new(link, hello)
    }

    /// Keeps up with what `client` knows: the seat, and the game if it has ended.
    pub fn note_room(&mut self, client: &Client) {
        let key = client.link().to_string();
        if let Connection::Refused(reason) = client.connection() {
            if *reason == Reason::WrongToken {
                self.settings.rooms.remove(&key);
            } else if let Some(held) = self.settings.rooms.get_mut(&key) {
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
        let held = self.settings.rooms.get(&client.link().to_string());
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
            let oldest = finished().map(|held| held.order).min();
            rooms.retain(|_, held| held.game.is_some() || Some(held.order) != oldest);
        }
    }
}
