//! The game in hand as the window holds it: the controller, and the motion and words that follow it.

use super::Effect;
use super::effects::Outbox;
use super::parts::names;
use super::sounds::{sounds, vibration};
use crate::engine::{Mood, Value};
use crate::games::{Move, Player, Refusal, Variant};
use crate::play::{Command, Controller, GameConfig, JournalEntry, Pace, Seat, Session, Update};
use crate::text::{self, Describe, Message};
use crate::ui::{Ui, motion};
use crate::window::boards::{Marks, Movement, Preferences, Request, Scene};

/// How long the window lets things take.
const PACE: Pace = Pace {
    reply: motion::REPLY,
    card: motion::FLIP,
    matched: motion::MATCH,
    miss: motion::FLIP + motion::MISMATCH,
    series: Some(motion::END_PAUSE),
};

/// Neither face has anything to react to.
const CALM: [(Mood, f64); 2] = [(Mood::Calm, f64::NEG_INFINITY); 2];

/// What the status area has to say besides the prompt.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// Comes before the prompt.
    Remark(Message),
    /// Replaces it, as a warning.
    Refusal(Message),
    /// Replaces it.
    Notice(Message),
    /// Replaces it, with advice.
    Hint(Message),
    /// Replaces it, unless there is trouble to report.
    Aside(Message),
}

/// A controller and what the screens keep about it.
pub struct LiveGame {
    controller: Controller,
    /// The journal's entries that the move log shows.
    logged: Vec<JournalEntry>,
    movement: Movement,
    note: Option<Note>,
    is_next_game_due: bool,
    /// Each side's latest mood but calm, and when it came.
    reactions: [(Mood, f64); 2],
    /// The rules of the next game, if they have been changed during this one.
    pub next_variant: Option<Variant>,
    /// What the friend elsewhere is called, where a room has said so.
    pub friend: Option<Message>,
}

impl LiveGame {
    /// Takes `session` as it stands, with nothing in motion.
    pub fn new(session: Session, now: f64) -> Self {
        Self {
            logged: session.journal().iter().filter(|entry| entry.is_logged()).cloned().collect(),
            controller: Controller::new(session, PACE, now),
            movement: Movement::STILL,
            note: None,
            is_next_game_due: false,
            reactions: CALM,
            next_variant: None,
            friend: None,
        }
    }

    /// The session.
    pub fn session(&self) -> &Session {
        self.controller.session()
    }

    /// The name of `player`, if that is the friend elsewhere and it is known.
    pub fn friends_name(&self, player: Player) -> Option<Message> {
        self.friend.clone().filter(|_| *self.session().seat(player) == Seat::Friend)
    }

    /// The move log's whole sentence for `entry`, if it has one.
    pub fn log_line(&self, entry: &JournalEntry) -> Option<Message> {
        let session = self.session();
        let name = |player| self.friends_name(player).unwrap_or_else(|| names::of(session, player));
        names::log_line(session, entry, name)
    }

    /// What the status area has to say.
    pub fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    /// Shows `notice` until the next move, and gives the player time to read it before the computer's.
    pub fn notify(&mut self, notice: Message) {
        self.note = Some(Note::Notice(notice));
        self.controller.handle(Command::Wait(motion::NOTICE), self.changed_at());
    }

    /// Shows `aside` until the next move.
    pub fn mention(&mut self, aside: Message) {
        self.note = Some(Note::Aside(aside));
    }

    /// What `player`'s face last reacted with, and when.
    pub fn reaction(&self, player: Player) -> (Mood, f64) {
        self.reactions[player.index()]
    }

    /// Whether the last move was made here, and a friend elsewhere needs the link to see it.
    pub fn awaits_sending(&self) -> bool {
        let session = self.session();
        match session.status().to_move() {
            Some(mover) => *session.seat(mover) == Seat::Friend,
            None => {
                session.config().is_by_link()
                    && session
                        .standing_moves()
                        .last()
                        .is_some_and(|made| session.is_person(made.player))
            }
        }
    }

    /// Sets out what a rematch will copy: any new rules, and two people who have finished a game change sides.
    pub fn prepare_rematch(&mut self, now: f64) {
        let session = self.session();
        let last = session.config();
        let mut seats = last.seats.clone();
        if names::are_two_people(session) && session.status().is_over() {
            seats.reverse();
        }
        let variant = self.next_variant.clone().unwrap_or(last.variant.clone());
        if seats != last.seats || variant != last.variant {
            let config =
                GameConfig { seats, series: last.series, ..GameConfig::new(variant, last.seed) };
            *self = Self::new(Session::start_new(config), now);
        }
    }

    /// How many lines the move log has.
    pub fn log_len(&self) -> usize {
        self.logged.len()
    }

    /// The entry of one of the move log's lines, oldest first.
    pub fn log_entry(&self, line: usize) -> &JournalEntry {
        &self.logged[line]
    }

    /// When the position last changed.
    pub fn changed_at(&self) -> f64 {
        self.controller.changed_at()
    }

    /// What the board draws.
    pub fn scene(&self, preferences: Preferences) -> Scene<'_> {
        let session = self.session();
        let advice = self.controller.advice();
        let reason = advice.and_then(|advice| advice.reason.as_ref());
        Scene {
            view: session.view(),
            movement: &self.movement,
            preferences,
            seed: session.config().seed,
            last: session.last_move().map(|played| played.cell),
            partial: self.controller.partial_move(),
            marks: Marks {
                suggested: advice.map(|advice| advice.best),
                blamed: None,
                lines: reason.map_or(&[], |reason| &reason.lines),
                values: self.values(),
                awaits_values: !self.controller.has_all_values(),
                threats: &[],
            },
            pointer: None,
            player_one: names::player_one(session),
            is_numbered: true,
            counts_rows_upwards: false,
            interactive: true,
            full_size: true,
            mover: session.status().to_move().filter(|&mover| session.is_person(mover)),
        }
    }

    /// The value of each legal move, once they have been asked for and have come.
    pub fn values(&self) -> &[(Move, Value)] {
        self.controller.values()
    }

    /// Whether each legal move has its final value.
    pub fn has_all_values(&self) -> bool {
        self.controller.has_all_values()
    }

    /// Whether the computer is thinking about this position.
    pub fn is_thinking(&self) -> bool {
        self.controller.is_thinking()
    }

    /// Whether a person here is to move.
    pub fn is_persons_turn(&self) -> bool {
        self.controller.is_persons_turn()
    }

    /// Whether a finished game has been on show for long enough. In a series the controller says so.
    pub fn is_end_pause_over(&self, ui: &mut Ui) -> bool {
        if self.is_next_game_due {
            return true;
        }
        self.controller.next_tick().is_none() && ui.has_come(self.changed_at() + motion::END_PAUSE)
    }

    /// Passes `command` on. Returns whether the game must be saved.
    pub fn handle(&mut self, command: impl Into<Command>, now: f64, outbox: &mut Outbox) -> bool {
        let command = command.into();
        if matches!(command, Command::Hold(_)) {
            self.note = None;
        }
        let is_reseating = matches!(command, Command::Reseat(_));
        let updates = self.controller.handle(command, now);
        if is_reseating && !updates.is_empty() {
            self.note.take_if(|note| matches!(note, Note::Refusal(_) | Note::Aside(_)));
        }
        self.show(updates, now, outbox)
    }

    /// Lets time pass and consults the engine. Returns whether the game must be saved.
    pub fn tick(&mut self, ui: &mut Ui, outbox: &mut Outbox, wants_values: bool) -> bool {
        let mut must_save = self.handle(Command::ShowValues(wants_values), ui.now, outbox);
        loop {
            while let Some(answer) =
                self.controller.request().and_then(|request| outbox.consult(request))
            {
                must_save |= self.handle(Command::Answer(answer), ui.now, outbox);
            }
            if !self.controller.next_tick().is_some_and(|time| ui.has_come(time)) {
                return must_save;
            }
            let updates = self.controller.tick(ui.now);
            must_save |= self.show(updates, ui.now, outbox);
        }
    }

    fn show(&mut self, updates: Vec<Update>, now: f64, outbox: &mut Outbox) -> bool {
        let must_save = updates.contains(&Update::Save);
        for update in updates {
            match update {
                Update::Happened(entry) => self.follow(entry, now, outbox),
                // Being early is no mistake.
                Update::Declined(early @ (Refusal::NotYourTurn | Refusal::FriendsTurn)) => {
                    self.mention(early.describe())
                }
                Update::Declined(refusal) => {
                    self.note = Some(Note::Refusal(refusal.describe()));
                }
                Update::Hint(advice) => {
                    let name = text::move_in_sentence(self.session().variant(), advice.best);
                    self.note = Some(Note::Hint(text::advice(&advice, name)));
                }
                Update::Started => {
                    self.logged.clear();
                    self.clear_cues();
                }
                Update::NextGameDue => self.is_next_game_due = true,
                Update::Save | Update::Values => {}
            }
        }
        must_save
    }

    fn clear_cues(&mut self) {
        self.note = None;
        self.movement = Movement::STILL;
        self.reactions = CALM;
        self.is_next_game_due = false;
    }

    fn follow(&mut self, entry: JournalEntry, now: f64, outbox: &mut Outbox) {
        let session = self.controller.session();
        if let Some(line) = self.log_line(&entry) {
            let card = match &entry {
                JournalEntry::Moved(made) if session.game().has_hidden_cards => {
                    Some(made.played.cell)
                }
                _ => None,
            };
            outbox.effects.push(Effect::Announce(line.to_string(), card));
            self.logged.push(entry.clone());
        }
        for &change in entry.changes() {
            self.movement.follow(change, now);
        }
        outbox.effects.extend(sounds(session, &entry));
        outbox.effects.extend(vibration(session, &entry));
        match entry {
            JournalEntry::Moved(made) => {
                self.note = made.pairing.map(|pairing| Note::Remark(pairing.describe()));
                for &player in session.players() {
                    let mood = Mood::of(session.position(), player);
                    if mood != Mood::Calm {
                        self.reactions[player.index()] = (mood, now);
                    }
                }
            }
            JournalEntry::Refused(_, attempt, refusal) => {
                self.movement.refuse(attempt.cell, now);
                self.note = Some(Note::Refusal(refusal.describe()));
            }
            JournalEntry::Reversed(_) | JournalEntry::Redone => self.clear_cues(),
            // The cards that a refusal spoke of have turned back.
            JournalEntry::Settled(_) => {
                _ = self.note.take_if(|note| matches!(note, Note::Refusal(_)))
            }
            JournalEntry::Ended(_) => self.movement.ended = now,
        }
    }
}

impl From<Request> for Command {
    fn from(request: Request) -> Self {
        match request {
            Request::Try(attempt) => Self::Try(attempt),
            Request::Hold(partial) => Self::Hold(partial),
        }
    }
}
