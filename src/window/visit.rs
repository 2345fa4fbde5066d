//! The room that the window is in: its client, and the game on screen that follows it.

use super::boards::Request;
use super::effects::Outbox;
use super::live_game::LiveGame;
use crate::games::{Attempt, Refusal};
use crate::play::{Command, Seat};
use crate::rooms::{Action, Chair, Client, Event, NewRoom, Offer, Reaction, State};
use crate::store::UserData;
use crate::text::{self, Describe, Message};
use crate::ui::Ui;
use crate::uid::Uid;
use crate::window::Effect;

/// A stay in one room.
pub struct Visit {
    /// The way to the server.
    pub client: Client,
    /// The game on screen, once the server has told it.
    pub game: Option<LiveGame>,
    /// What was asked for, if the room is being opened from here.
    pub wanted: Option<NewRoom>,
    /// Each player's last reaction, and when it came.
    pub reactions: [Option<(Reaction, f64)>; 2],
    /// A second card that was picked before the first had been turned.
    queued: Option<Attempt>,
    /// The request that stood when [`Self::take_news`] last looked.
    known_offer: Option<Offer>,
}

impl Visit {
    /// Nothing has been heard yet.
    pub fn new(client: Client, wanted: Option<NewRoom>) -> Self {
        Self { client, game: None, wanted, reactions: [None; 2], queued: None, known_offer: None }
    }

    /// The id of the game on screen.
    pub fn game_id(&self) -> Option<Uid> {
        self.game.as_ref().map(|game| game.session().id())
    }

    /// What `chair`'s player is called here.
    pub fn name(&self, state: &State, chair: Chair) -> Message {
        match (&state.names[chair.index()], self.client.chair()) {
            (Some(name), _) => Message::verbatim(name),
            (None, Some(own)) if own == chair => text::figure_you(),
            (None, Some(_)) => text::friend(),
            (None, None) => text::unnamed_player(chair.index() + 1),
        }
    }

    /// What the other player asks for, once, when the request is new.
    pub fn take_news(&mut self) -> Option<Message> {
        let state = self.client.state()?;
        let is_new = std::mem::replace(&mut self.known_offer, state.offer) != state.offer;
        let own = self.client.chair()?;
        let offer = state.offer.filter(|offer| is_new && offer.by != own)?;
        Some(offer.question(self.name(state, offer.by)))
    }

    /// Does what a click on the board asks for.
    pub fn request(&mut self, request: Request, now: f64, outbox: &mut Outbox) {
        let Some(game) = &mut self.game else { return };
        let is_legal = |attempt| game.session().position().check(attempt).is_ok();
        match request {
            _ if self.client.chair().is_none() => {}
            Request::Hold(_) => _ = game.handle(request, now, outbox),
            _ if !game.is_persons_turn() => game.mention(Refusal::NotYourTurn.describe()),
            // The controller makes no move of it, but shakes the cell and says why.
            Request::Try(attempt) if !is_legal(attempt) => _ = game.handle(request, now, outbox),
            Request::Try(attempt) => self.queued = Some(attempt),
        }
    }

    /// Asks the server for `action`.
    pub fn act(&mut self, action: Action, now: f64) {
        if let (Err(cause), Some(game)) = (self.client.act(action, now), &mut self.game) {
            game.mention(cause);
        }
    }

    /// Lets time pass, shows what the client has heard, and gives its socket its orders.
    pub fn tick(&mut self, ui: &mut Ui, data: &mut UserData, outbox: &mut Outbox) {
        self.client.tick(ui.now);
        if !self.client.is_waiting()
            && let Some(attempt) = self.queued.take()
        {
            // If the game has moved on meanwhile, the board shows why.
            _ = self.client.play(attempt, ui.now);
        }
        if let Some(time) = self.client.next_tick() {
            ui.wake_at(time);
        }
        data.note_room(&self.client);
        for event in self.client.take_events() {
            match (event, &mut self.game) {
                (Event::Changed, _) => self.follow(data, ui.now, outbox),
                (Event::Declined(cause), Some(game)) => game.mention(cause),
                (Event::Reacted(chair, reaction), _) if !data.settings.hides_reactions => {
                    self.reactions[chair.index()] = Some((reaction, ui.now));
                }
                _ => {}
            }
        }
        if let Some(game) = &mut self.game {
            game.tick(ui, outbox, false);
        }
        outbox.effects.extend(self.client.take_orders().into_iter().map(Effect::Socket));
    }

    fn follow(&mut self, data: &UserData, now: f64, outbox: &mut Outbox) {
        let (Some(state), Some(session)) = (self.client.state(), self.client.expected_session())
        else {
            return;
        };
        let mut session = data.with_own_profile(&self.client, session);
        if let Some(own) = self.client.chair() {
            // Words and sounds speak to the one person who is here.
            let mut seats = session.config().seats.clone();
            seats[state.side(own.other()).index()] = Seat::Friend;
            session.reseat(seats);
        }
        let friend = self.client.chair().map(|own| self.name(state, own.other()));
        let game = self.game.get_or_insert_with(|| LiveGame::new(session.clone(), now));
        game.friend = friend;
        game.handle(Command::Follow(Box::new(session)), now, outbox);
    }
}
