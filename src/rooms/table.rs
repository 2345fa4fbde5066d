//! A room's game with its secrets: the part that is stored, and the judge of every act.

use super::{
    Action, Chair, NewRoom, Offer, OfferKind, Reason, SeatToken, State, Stop, Update, limits,
};
use crate::games::{CellChange, Grid, Setup, Token, Variant};
use crate::play::{GameConfig, Session};
use crate::text::{self, Describe};
use crate::uid::Uid;
use serde::{Deserialize, Serialize};

/// Gives bits that nobody can predict.
pub type Random<'a> = &'a mut dyn FnMut() -> u64;

/// All that is stored of a room.
#[derive(Clone, Serialize, Deserialize)]
struct Stored {
    /// Its clocks are as they were at `changed_at`.
    state: State,
    /// In the server's milliseconds.
    changed_at: u64,
    tokens: [Option<SeatToken>; 2],
    /// Memory's cards, in reading order.
    deal: Vec<Token>,
}

/// The game in a room, and who holds its seats.
pub struct Table {
    stored: Stored,
    session: Session,
}

impl Table {
    /// A game with nobody at it yet, if the server offers it.
    pub fn new(wanted: &NewRoom, random: Random, now: u64) -> Option<Self> {
        let variant = wanted.rules()?;
        if wanted.clock.is_some_and(|clock| {
            !(1..=limits::CLOCK_SECONDS).contains(&clock.seconds)
                || clock.increment > limits::INCREMENT_SECONDS
        }) {
            return None;
        }
        let state = State {
            number: 0,
            since: [0; 2],
            game: variant.game_id().to_owned(),
            variant: variant.name(),
            id: Uid(0),
            names: [None, None],
            has_guest: false,
            first: wanted.first,
            moves: String::new(),
            cards: String::new(),
            to_move: None,
            winner: None,
            stopped: None,
            assisted: false,
            offer: None,
            score: [0; 2],
            clock: wanted.clock,
            left: [0; 2],
        };
        let stored = Stored { state, changed_at: now, tokens: [None; 2], deal: Vec::new() };
        let mut table = Self { stored, session: start(variant, &[])? };
        table.begin_game(wanted.first, random);
        Some(table)
    }

    /// Reads what [`Table::write`] gave.
    pub fn read(text: &str) -> Option<Self> {
        let stored: Stored = serde_json::from_str(text).ok()?;
        let mut session = start(stored.state.rules()?, &stored.deal)?;
        session.replay(stored.state.moves.split_whitespace()).ok()?;
        Some(Self { stored, session })
    }

    /// As it is stored, with its secrets.
    pub fn write(&self) -> String {
        serde_json::to_string(&self.stored).unwrap_or_default()
    }

    /// The state at its last change.
    pub fn state(&self) -> &State {
        &self.stored.state
    }

    /// The state with its clocks as they are `now`.
    pub fn state_at(&self, now: u64) -> Box<State> {
        Box::new(State { left: self.left_at(now), ..self.state().clone() })
    }

    /// The seat that `token` holds.
    pub fn chair_of(&self, token: SeatToken) -> Option<Chair> {
        Chair::BOTH.into_iter().find(|chair| self.stored.tokens[chair.index()] == Some(token))
    }

    /// Gives `token` the free seat, if there is one.
    pub fn seat(&mut self, token: SeatToken, name: Option<String>, now: u64) -> Option<Chair> {
        let is_free = |chair: &Chair| self.stored.tokens[chair.index()].is_none();
        let chair = Chair::BOTH.into_iter().find(is_free)?;
        self.rename(chair, name, now);
        self.stored.tokens[chair.index()] = Some(token);
        self.stored.state.has_guest = chair == Chair::Guest;
        Some(chair)
    }

    /// Changes what a player is called.
    pub fn rename(&mut self, chair: Chair, name: Option<String>, now: u64) {
        self.advance(now);
        self.stored.state.names[chair.index()] = name;
    }

    /// When the running clock runs out.
    pub fn deadline(&self) -> Option<u64> {
        Some(self.stored.changed_at + self.state().left[self.state().running_clock()?.index()])
    }

    /// Ends the game if a clock has run out.
    pub fn tick(&mut self, now: u64) {
        if let Some(late) = self.state().running_clock()
            && self.left_at(now)[late.index()] == 0
        {
            self.advance(now);
            self.stop(Stop::Time, Some(late.other()));
        }
    }

    /// Carries out `chair`'s action, or changes nothing and says why.
    pub fn act(
        &mut self,
        chair: Chair,
        action: &Action,
        random: Random,
        now: u64,
    ) -> Result<(), Update> {
        let is_playing = self.state().to_move.is_some();
        let offer = self.state().offer;
        let asked = offer.filter(|offer| offer.by != chair).map(|offer| offer.kind);
        match (action, asked) {
            (Action::Move(name), _) => self.play(chair, name, now)?,
            (Action::Resign, _) if is_playing && self.state().has_guest => {
                self.advance(now);
                self.stop(Stop::Resigned, Some(chair.other()));
            }
            (Action::Abandon, _) if is_playing => {
                self.advance(now);
                self.stop(Stop::Abandoned, None);
            }
            (Action::Takeback, None) if is_playing && self.last_move_of(chair).is_some() => {
                self.set_offer(Some(Offer { kind: OfferKind::Takeback, by: chair }), now);
            }
            (Action::Accept, Some(OfferKind::Takeback)) => self.take_back(chair.other(), now),
            (Action::Accept | Action::Rematch, Some(OfferKind::Rematch)) => {
                self.advance(now);
                self.begin_game(self.state().first.other(), random);
            }
            (Action::Rematch, None) if !is_playing => {
                self.set_offer(Some(Offer { kind: OfferKind::Rematch, by: chair }), now);
            }
            (Action::Decline, _) if offer.is_some() => self.set_offer(None, now),
            _ => return Err(Update::refusal(Reason::NotNow)),
        }
        self.stored.state.since[chair.index()] = self.state().number;
        Ok(())
    }

    fn left_at(&self, now: u64) -> [u64; 2] {
        let mut left = self.state().left;
        if let Some(chair) = self.state().running_clock() {
            let spent = now.saturating_sub(self.stored.changed_at);
            left[chair.index()] = left[chair.index()].saturating_sub(spent);
        }
        left
    }

    /// Begins a change: it gets the next number, and the running clock is charged.
    fn advance(&mut self, now: u64) {
        self.stored.state.left = self.left_at(now);
        self.stored.state.number += 1;
        self.stored.changed_at = now;
    }

    fn set_offer(&mut self, offer: Option<Offer>, now: u64) {
        self.advance(now);
        self.stored.state.offer = offer;
    }

    fn play(&mut self, chair: Chair, name: &str, now: u64) -> Result<(), Update> {
        match self.state().to_move {
            None => return Err(Update::explained(Reason::NotNow, text::refused_game_over())),
            Some(mover) if mover != chair => return Err(Update::refusal(Reason::NotYourTurn)),
            Some(_) if self.session.moves_made() >= limits::MOVES => {
                return Err(Update::explained(Reason::NotNow, text::room_too_long(limits::MOVES)));
            }
            Some(_) => {}
        }
        let illegal = |cause| Update::explained(Reason::Illegal, cause);
        let side = self.state().side(chair);
        let attempt = (self.session.variant().parse_attempt(name))
            .ok_or_else(|| illegal(text::a_move_is(self.session.variant().notation())))?;
        // Checked first, because the session would keep a note of every refusal.
        self.session.check(side, attempt).map_err(|refusal| illegal(refusal.describe()))?;
        let was_timed = self.state().running_clock().is_some();
        self.advance(now);
        self.session.submit(side, attempt).expect("the move has been checked");
        self.list_moves_from(self.session.moves_made() - 1);
        self.follow_session();
        let state = &mut self.stored.state;
        if let Some(clock) = state.clock
            && was_timed
            && state.to_move == Some(chair.other())
        {
            state.left[chair.index()] += u64::from(clock.increment) * 1000;
        }
        Ok(())
    }

    fn last_move_of(&self, chair: Chair) -> Option<usize> {
        let side = self.state().side(chair);
        self.session.standing_moves().iter().rposition(|made| made.player == side)
    }

    fn take_back(&mut self, asker: Chair, now: u64) {
        self.advance(now);
        let kept = self.last_move_of(asker).unwrap_or_default();
        self.session = self.session.branch(kept, self.session.id());
        self.stored.state.assisted = true;
        self.list_moves_from(0);
        self.follow_session();
    }

    fn stop(&mut self, stop: Stop, winner: Option<Chair>) {
        self.stored.state.stopped = Some(stop);
        self.turn_to(None, winner);
    }

    fn begin_game(&mut self, first: Chair, random: Random) {
        let variant = self.session.variant();
        let id = Uid(random());
        self.stored.deal = shuffled(variant.clone(), id, random);
        self.session = start(variant, &self.stored.deal).expect("a shuffled deal can be played");
        let state = &mut self.stored.state;
        state.id = id;
        state.first = first;
        state.stopped = None;
        state.assisted = false;
        state.left = [state.clock.map_or(0, |clock| u64::from(clock.seconds) * 1000); 2];
        self.list_moves_from(0);
        self.follow_session();
    }

    /// Writes the session's moves from this one on into the state, with the cards that they turned.
    fn list_moves_from(&mut self, first: usize) {
        let state = &mut self.stored.state;
        if first == 0 {
            state.moves.clear();
            state.cards.clear();
        }
        let variant = self.session.variant();
        let is_hidden = !self.stored.deal.is_empty();
        for made in &self.session.standing_moves()[first..] {
            append(&mut state.moves, &variant.move_name(made.played));
            if is_hidden && let Some(&CellChange::Shown(_, card)) = made.changes.first() {
                append(&mut state.cards, &variant.symbol(card));
            }
        }
    }

    fn follow_session(&mut self) {
        let status = self.session.status();
        let chair = |side| self.state().chair(side);
        self.turn_to(status.to_move().map(chair), status.winner().map(chair));
    }

    /// Ends a change of the position, after which no earlier state can be answered.
    fn turn_to(&mut self, to_move: Option<Chair>, winner: Option<Chair>) {
        let state = &mut self.stored.state;
        state.to_move = to_move;
        state.winner = winner;
        state.offer = None;
        state.since = [state.number; 2];
        if let Some(winner) = winner {
            state.score[winner.index()] += 1;
        }
    }
}

fn append(list: &mut String, word: &str) {
    if !list.is_empty() {
        list.push(' ');
    }
    list.push_str(word);
}

/// A deal that follows from no seed, so that the cards that are seen tell nothing of the others.
fn shuffled(variant: Variant, id: Uid, random: Random) -> Vec<Token> {
    if !variant.game().has_hidden_cards {
        return Vec::new();
    }
    // Clients draw the same cards from a deck by the id, but learn nothing of their order.
    let board = GameConfig::new(variant, id.0).setup.board;
    let mut cards: Vec<Token> = board.values().iter().flatten().copied().collect();
    for last in (1..cards.len()).rev() {
        cards.swap(last, (random() % (last as u64 + 1)) as usize);
    }
    cards
}

fn start(variant: Variant, deal: &[Token]) -> Option<Session> {
    let mut config = GameConfig::new(variant, 0);
    if !deal.is_empty() {
        let size = config.setup.board.size();
        config.setup = Setup::new(Grid::from_fn(size, |cell| deal.get(size.index(cell)).copied()));
    }
    Session::start(config).ok()
}
