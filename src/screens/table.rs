//! The game in hand as the window holds it: the session, its motion and the computer's turn.

use super::effects::Outbox;
use super::{Effect, Ticket};
use crate::boards::{Hand, Movement, Preferences, Scene};
use crate::rules::{Attempt, Event, Move, Player};
use crate::session::{self, Note, Session};
use crate::ui::{Ui, motion};

/// How far the computer is with its move.
#[derive(Clone, Copy)]
enum Reply {
    NotAsked,
    Awaited(Ticket),
    Ready(Move),
}

/// What the status area has to say besides the prompt.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Comes before the prompt.
    Remark(&'static str),
    /// Replaces it, as a warning.
    Refusal(String),
    /// Replaces it.
    Notice(String),
}

impl Message {
    /// The most characters that fit the status area of the smallest screen.
    pub const LONGEST: usize = 62;
}

/// What the clock has made due.
pub enum Due {
    /// Two cards have been up long enough.
    Settle,
    /// The computer's move.
    Move(Player, Move),
}

/// A session and what the screens keep about it.
pub struct Table {
    session: Session,
    /// How much of the journal has been followed.
    read: usize,
    /// The journal's notes that the move log shows.
    logged: Vec<usize>,
    movement: Movement,
    hand: Hand,
    message: Option<Message>,
    reply: Reply,
    /// When the position last changed.
    changed_at: f64,
    /// How long the computer waits after that.
    pause: f64,
}

impl Table {
    /// Takes `session` as it stands, with nothing in motion.
    pub fn new(session: Session, now: f64) -> Self {
        let journal = session.journal();
        let (read, logged) =
            (journal.len(), (0..journal.len()).filter(|&at| journal[at].is_logged()).collect());
        let (movement, hand) = (Movement::STILL, Hand::default());
        Self {
            session,
            read,
            logged,
            movement,
            hand,
            message: None,
            reply: Reply::NotAsked,
            changed_at: now,
            pause: motion::REPLY,
        }
    }

    /// The session.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// What the status area has to say.
    pub fn message(&self) -> Option<&Message> {
        self.message.as_ref()
    }

    /// Shows `notice` until the next move, and gives the player time to read it before the computer's.
    pub fn notify(&mut self, notice: String) {
        (self.message, self.pause) = (Some(Message::Notice(notice)), motion::NOTICE);
    }

    /// How many lines the move log has.
    pub fn log_len(&self) -> usize {
        self.logged.len()
    }

    /// The note of one of the move log's lines, oldest first.
    pub fn log_note(&self, line: usize) -> &Note {
        &self.session.journal()[self.logged[line]]
    }

    /// When the position last changed.
    pub fn changed_at(&self) -> f64 {
        self.changed_at
    }

    /// What the board draws.
    pub fn scene(&self, preferences: Preferences) -> Scene<'_> {
        let session = &self.session;
        Scene {
            view: session.view(),
            movement: &self.movement,
            preferences,
            seed: session.round().seed,
            last: session.last_move().map(|played| played.cell),
            hand: self.hand,
            interactive: true,
            full_size: true,
            mover: session.status().to_move().filter(|&mover| session.is_person(mover)),
        }
    }

    /// Holds half a move, unless its digit could go nowhere.
    pub fn hold(&mut self, hand: Hand) {
        let session = &self.session;
        let trial = hand
            .symbol
            .zip(session.view().legal.first())
            .map(|(symbol, legal)| Attempt::writing(legal.cell, symbol));
        let refusal = trial
            .zip(session.person_at_the_controls())
            .and_then(|(trial, player)| session.check(player, trial).err());
        self.message = refusal.map(|refusal| Message::Refusal(refusal.to_string()));
        if refusal.is_none() {
            self.hand = hand;
        }
    }

    /// Changes the session, and starts the motion for what that did. Returns whether other moves now stand.
    pub fn change<T>(
        &mut self,
        now: f64,
        outbox: &mut Outbox,
        change: impl FnOnce(&mut Session) -> T,
    ) -> bool {
        change(&mut self.session);
        let has_changed = self.session.journal()[self.read..].iter().any(Note::changes_history);
        while let Some(note) = self.session.journal().get(self.read).cloned() {
            if note.is_logged() {
                self.logged.push(self.read);
            }
            self.read += 1;
            note.events().iter().for_each(|&event| self.movement.follow(event, now));
            match note {
                Note::Moved(_, _, events) => {
                    self.position_changed(now, outbox);
                    self.message =
                        session::remark(&events, self.session.is_unsettled()).map(Message::Remark);
                    self.pause += time_to_read(&events, self.session.view().tally.is_some());
                }
                Note::Refused(_, attempt, refusal) => {
                    self.movement.refuse(attempt.cell, now);
                    self.message = Some(Message::Refusal(refusal.to_string()));
                }
                Note::Reversed(_) | Note::Redone => {
                    self.position_changed(now, outbox);
                    self.movement = Movement::STILL;
                }
                Note::Settled(_) => (self.changed_at, self.pause) = (now, motion::REPLY),
                Note::Ended(_) => self.movement.ended = now,
            }
        }
        has_changed
    }

    fn position_changed(&mut self, now: f64, outbox: &mut Outbox) {
        if let Reply::Awaited(_) = std::mem::replace(&mut self.reply, Reply::NotAsked) {
            outbox.effects.push(Effect::StopThinking);
        }
        (self.changed_at, self.pause, self.hand, self.message) =
            (now, motion::REPLY, Hand::default(), None);
    }

    /// Takes the computer's answer, unless the position has changed since it was asked.
    pub fn take_answer(&mut self, ticket: Ticket, answer: Option<Move>) {
        if let (Reply::Awaited(awaited), Some(chosen)) = (self.reply, answer)
            && awaited == ticket
        {
            self.reply = Reply::Ready(chosen);
        }
    }

    /// Asks the computer when it is its turn, and returns what is due now.
    pub fn tick(&mut self, ui: &mut Ui, outbox: &mut Outbox) -> Option<Due> {
        if self.session.is_unsettled() {
            return ui
                .has_come(self.changed_at + motion::FLIP + motion::MISMATCH)
                .then_some(Due::Settle);
        }
        match self.reply {
            Reply::NotAsked => self.reply = Reply::Awaited(outbox.think(self.session.question()?)),
            Reply::Ready(chosen) if ui.has_come(self.changed_at + self.pause) => {
                return Some(Due::Move(self.session.status().to_move()?, chosen));
            }
            _ => {}
        }
        None
    }
}

/// The extra time that a person needs to take in a turned card before the computer goes on.
fn time_to_read(events: &[Event], is_a_card: bool) -> f64 {
    match events.last() {
        Some(Event::Matched(..)) => motion::FLIP + motion::MATCH,
        _ if is_a_card => motion::FLIP,
        _ => 0.0,
    }
}
