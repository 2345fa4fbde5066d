//! Giving people their seats.

use super::live_game::LiveGame;
use super::route::{Lineup, Occasion};
use super::{Context, Route};
use crate::play::{Command, Seat};
use crate::store::{Loaded, Origin, Profile, changes_the_computer};
use crate::uid::Uid;

/// A profile that has just been made or loaded. A picker that is open takes it for its own seat.
#[derive(Clone, Copy)]
pub struct Newcomer {
    /// The profile.
    pub id: Uid,
    /// Whether it was made here, and not loaded.
    pub is_new: bool,
}

impl Context {
    /// Finds a place for a newcomer that no picker has taken.
    pub fn seat_newcomer(&mut self) {
        let Some(Newcomer { id, is_new }) = self.newcomer.take() else { return };
        let data = &self.data;
        let place = if is_new {
            // Whoever makes a profile means to play as it, unless both places have a name already.
            (0..2).find(|&place| data.chosen(place).is_none_or(Profile::is_unnamed))
        } else {
            let is_unused = |first: &Profile| data.statistics(first.id).overall().played == 0;
            data.chosen(0).is_none_or(is_unused).then_some(0)
        };
        if let Some(place) = place {
            self.data.choose(place, id);
        }
        if is_new && self.session().is_some_and(|session| !session.status().is_over()) {
            self.ask_for_players(Some(id));
        }
    }

    /// Opens the seats of the game in hand, offering one of them to a profile if that is given.
    pub fn ask_for_players(&mut self, offered: Option<Uid>) {
        if let Some(session) = self.session() {
            self.go(Route::Seats(Lineup::of(session, Occasion::InHand { offered })));
        }
    }

    /// Plays a game that has been read. One that does not say who plays it first asks.
    pub fn seat_and_open(&mut self, loaded: Box<Loaded>) {
        let session = &loaded.session;
        let is_bare = matches!(loaded.origin, Origin::Board | Origin::Showing);
        let is_for_two = is_bare && !session.variant().is_solo();
        let Some(mover) = session.status().to_move().filter(|_| is_for_two) else {
            return self.open_game(*loaded, None);
        };
        let seating = self.data.settings.seating_at(&session.variant());
        let mut levels = seating.seats();
        if seating.opponent().is_some() && levels[mover.index()].is_some() {
            levels.swap(0, 1);
        }
        let seats = self.data.seats(levels, false);
        let lineup = Lineup::of(session, Occasion::Opening(loaded.clone()));
        self.go(Route::Seats(Lineup { seats, ..lineup }));
    }

    /// Whether the game with this id is in hand and has moves, and `seats` change the computer's part in it.
    pub fn is_reseating_help(&self, id: Uid, seats: &[Seat; 2]) -> bool {
        self.session().is_some_and(|session| {
            session.id() == id
                && session.moves().next().is_some()
                && changes_the_computer(&session.config().seats, seats)
        })
    }

    /// Changes who plays the game with this id, whether it is in hand or only stored.
    pub fn reseat(&mut self, id: Uid, seats: [Seat; 2]) {
        if self.is_in_hand(id) {
            if self.is_reseating_help(id, &seats) {
                self.mark_assisted();
            }
            self.handle(Command::Reseat(seats));
        } else {
            self.data.reseat_game(id, seats);
        }
    }

    /// Marks the game in hand as played with help. The controller does so only until a game ends.
    fn mark_assisted(&mut self) {
        self.handle(Command::NoteHelp);
        if let Some(mut session) = self.session().filter(|session| !session.is_assisted()).cloned()
        {
            session.mark_assisted();
            self.game = Some(LiveGame::new(session, self.now));
        }
    }
}
