//! Opening, entering and leaving rooms.

use super::route::{Dialog, Offer};
use super::visit::Visit;
use super::{Context, Effect, Route};
use crate::play::{GameConfig, Seat, Session};
use crate::rooms::{Chair, Code, NewRoom, RoomLink, SeatToken, SocketEvent, SocketOrder};
use crate::text::{self, Message};

/// What is to be done once this computer is hosting.
pub enum AfterHosting {
    /// Open this room.
    Open(NewRoom),
    /// Go back to the seat at this link, whose address may have changed since.
    Return(RoomLink),
}

impl Context {
    /// The address of the server on which rooms are opened: the one in Settings, or else the site's.
    pub fn server(&self) -> Option<String> {
        let site = Some(&self.capabilities.site).filter(|site| site.starts_with("http"));
        RoomLink::server_address(self.data.settings.server.as_ref().or(site)?)
    }

    /// Opens a room on the server or, with none, on this computer.
    pub fn open_room(&mut self, wanted: NewRoom) {
        match self.server() {
            Some(server) => self.open_room_on(&server, wanted),
            None => self.host(AfterHosting::Open(wanted)),
        }
    }

    /// Enters the room that `written` links to, or says why there is none.
    pub fn follow_room_link(&mut self, written: &str) {
        let Some(link) = RoomLink::parse(written) else {
            return self.go(Dialog::new(text::open_link_failed_title(), text::friend_bad_link()));
        };
        // Another running copy may hold a seat there, whose token must not be replaced.
        self.data.refresh();
        self.room_to_enter = Some(link);
    }

    /// Enters the room of [`Self::follow_room_link`], now that the held seats are up to date.
    pub fn enter_awaited_room(&mut self) {
        let Some(link) = self.room_to_enter.take() else { return };
        match (self.data.held_seat(&link), self.data.other_address(&link)) {
            (Some(held), _) if held.is_hosted => self.host(AfterHosting::Return(link)),
            // The seat's token goes to another server only if the player says so.
            (None, Some(old)) => {
                let question = text::friend_moved(old.server(), link.server());
                self.go(Dialog::new(text::friend_moved_title(), question)
                    .offering(Offer::MoveSeat(old, link)));
            }
            _ => self.enter_room(link, None),
        }
    }

    /// Takes the seat at `old` to the same room at a new address.
    pub fn move_seat(&mut self, old: &RoomLink, new: RoomLink) {
        self.data.move_seat(old, &new);
        self.enter_room(new, None);
    }

    /// The link of the room that the player is in.
    pub fn room_link(&self) -> Option<String> {
        self.visit.as_ref().map(|visit| visit.client.link().to_string())
    }

    /// Goes back to the room that the player was in before a restart, and to the screens over it.
    pub fn resume_room(&mut self, bookmark: &str) {
        let (link, screens) = super::bookmark::read(bookmark);
        self.follow_room_link(link);
        self.screens_to_restore = screens;
    }

    /// Goes on once this computer is hosting at an address, or says why it cannot.
    pub fn hosting(&mut self, outcome: Result<String, Message>) {
        match (self.after_hosting.take(), outcome) {
            (Some(AfterHosting::Open(wanted)), Ok(server)) => self.open_room_on(&server, wanted),
            (Some(AfterHosting::Open(_)), Err(cause)) => {
                let title = text::friend_cannot_host_title();
                return self.go(Dialog::new(title, text::friend_cannot_host(cause)));
            }
            (Some(AfterHosting::Return(old)), Ok(server)) => {
                let link = RoomLink::new(&server, old.code).unwrap_or(old.clone());
                self.move_seat(&old, link);
            }
            // Another window may be hosting it already.
            (Some(AfterHosting::Return(link)), Err(_)) => self.enter_room(link, None),
            (None, _) => return,
        }
        if let Some(visit) = &self.visit {
            self.data.note_hosted(visit.client.link());
        }
    }

    /// Starts the game that was wanted as one that is played by sending links.
    pub fn play_by_links(&mut self, wanted: &NewRoom) {
        let Some(variant) = wanted.rules() else { return };
        let mut seats = [Seat::Person(self.data.person(0)), Seat::Friend];
        if wanted.first == Chair::Guest {
            seats.reverse();
        }
        let config = GameConfig { seats, ..GameConfig::new(variant, self.data.new_id().0) };
        self.make_current(Session::start_new(config));
    }

    /// Passes on what the room's socket has to tell.
    pub fn hear(&mut self, event: SocketEvent) {
        if let Some(visit) = &mut self.visit {
            visit.client.receive(event, self.now);
        }
    }

    /// Hangs up. The seat is kept.
    pub fn leave_room(&mut self) {
        if self.visit.take().is_some() {
            self.outbox.effects.push(Effect::Socket(SocketOrder::Close));
        }
    }

    /// What a tab or a window is called: whose turn it is, in a room.
    pub fn title(&self) -> Message {
        let visit = self.visit.as_ref();
        match visit.and_then(|visit| Some((visit, visit.client.state()?))) {
            Some((visit, _)) if visit.client.is_my_turn() => {
                text::title_with(text::title_your_turn())
            }
            Some((visit, state)) => text::title_with(match state.to_move {
                Some(mover) => text::whose_turn(visit.name(state, mover)),
                None => text::status_game_over(),
            }),
            None => text::program_name(),
        }
    }

    fn host(&mut self, then: AfterHosting) {
        if self.capabilities.can_host {
            self.after_hosting = Some(then);
            self.outbox.effects.push(Effect::Host);
        } else if let AfterHosting::Return(link) = then {
            self.enter_room(link, None);
        }
    }

    fn open_room_on(&mut self, server: &str, wanted: NewRoom) {
        if let Some(link) = RoomLink::new(server, Code::new((self.capabilities.secret)())) {
            self.enter_room(link, Some(wanted));
        }
    }

    fn enter_room(&mut self, link: RoomLink, wanted: Option<NewRoom>) {
        let token = SeatToken([(); 2].map(|()| (self.capabilities.secret)()));
        let client = self.data.enter_room(link, wanted.clone(), token);
        self.game = None;
        self.visit = Some(Visit::new(client, wanted));
        self.go(Route::Room);
        self.routes.append(&mut self.screens_to_restore);
    }
}
