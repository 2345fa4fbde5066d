//! The game in hand as the window holds it: the session, its motion and the computer's turn.

use super::Effect;
use super::effects::Outbox;
use super::sounds::sounds;
use super::study::name_of;
use crate::engine::{Advice, Answer, Task, Value};
use crate::games::{Attempt, CellChange, Move};
use crate::play::{JournalEntry, Session};
use crate::ui::{Ui, motion};
use crate::window::boards::{Marks, Movement, PartialMove, Preferences, Request, Scene};

/// What the computer has said of the current position.
#[derive(Default)]
struct Thoughts {
    reply: Option<Move>,
    wants_hint: bool,
    advice: Option<Advice>,
    values: Vec<(Move, Value)>,
    /// Whether an answer is awaited.
    is_awaited: bool,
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
    /// Replaces it, with advice.
    Hint(String),
}

impl Message {
    /// The most characters that fit the status area of the smallest screen.
    pub const LONGEST: usize = 62;
}

/// A session and what the screens keep about it.
pub struct LiveGame {
    session: Session,
    /// How much of the journal has been followed.
    read: usize,
    /// The journal's notes that the move log shows.
    logged: Vec<usize>,
    movement: Movement,
    hand: PartialMove,
    message: Option<Message>,
    thoughts: Thoughts,
    /// When the position last changed.
    changed_at: f64,
    /// How long the computer waits after that.
    pause: f64,
}

impl LiveGame {
    /// Takes `session` as it stands, with nothing in motion.
    pub fn new(session: Session, now: f64) -> Self {
        let journal = session.journal();
        let (read, logged) =
            (journal.len(), (0..journal.len()).filter(|&at| journal[at].is_logged()).collect());
        let (movement, hand) = (Movement::STILL, PartialMove::default());
        Self {
            session,
            read,
            logged,
            movement,
            hand,
            message: None,
            thoughts: Thoughts::default(),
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
    pub fn log_note(&self, line: usize) -> &JournalEntry {
        &self.session.journal()[self.logged[line]]
    }

    /// When the position last changed.
    pub fn changed_at(&self) -> f64 {
        self.changed_at
    }

    /// What the board draws.
    pub fn scene(&self, preferences: Preferences) -> Scene<'_> {
        let (session, advice) = (&self.session, self.thoughts.advice.as_ref());
        Scene {
            view: session.view(),
            movement: &self.movement,
            preferences,
            seed: session.config().seed,
            last: session.last_move().map(|played| played.cell),
            hand: self.hand,
            marks: Marks {
                suggested: advice.map(|advice| advice.best),
                blamed: None,
                lines: advice
                    .and_then(|advice| advice.reason.as_ref())
                    .map_or(&[], |reason| &reason.lines),
                values: &self.thoughts.values,
            },
            interactive: true,
            full_size: true,
            mover: session.status().to_move().filter(|&mover| session.is_person(mover)),
        }
    }

    /// The value of each legal move, once they have been asked for and have come.
    pub fn values(&self) -> &[(Move, Value)] {
        &self.thoughts.values
    }

    /// Whether the computer is thinking about this position.
    pub fn is_thinking(&self) -> bool {
        self.thoughts.is_awaited
    }

    /// Asks for a hint. Returns whether that is the game's first help.
    pub fn ask_for_hint(&mut self) -> bool {
        (self.thoughts.wants_hint, self.thoughts.advice) = (true, None);
        self.note_help()
    }

    /// Marks an unfinished game as assisted. Returns whether it was not already.
    pub fn note_help(&mut self) -> bool {
        let is_news = !self.session.is_assisted() && !self.session.status().is_over();
        if is_news {
            self.session.mark_assisted();
        }
        is_news
    }

    /// Does what a person asked of the board. Returns whether other moves now stand.
    pub fn handle(&mut self, request: Request, now: f64, outbox: &mut Outbox) -> bool {
        match (request, self.session.person_at_the_controls()) {
            (Request::Try(attempt), Some(player)) => {
                return self.change(now, outbox, |session| session.submit(player, attempt));
            }
            (Request::Hold(hand), Some(_)) => self.hold(hand),
            (_, None) => {}
        }
        false
    }

    /// Holds half a move, unless its digit could go nowhere.
    fn hold(&mut self, hand: PartialMove) {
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
        let has_changed =
            self.session.journal()[self.read..].iter().any(JournalEntry::changes_history);
        while let Some(note) = self.session.journal().get(self.read).cloned() {
            if note.is_logged() {
                self.logged.push(self.read);
                let card = if let JournalEntry::Moved(_, played, _) = note {
                    self.session.view().tally.map(|_| played.cell)
                } else {
                    None
                };
                outbox.effects.push(Effect::Announce(self.session.detailed_log_line(&note), card));
            }
            self.read += 1;
            note.events().iter().for_each(|&event| self.movement.follow(event, now));
            outbox.effects.extend(sounds(&self.session, &note));
            match note {
                JournalEntry::Moved(_, _, events) => {
                    self.position_changed(now);
                    self.message = crate::play::remark(&events, self.session.is_unsettled())
                        .map(Message::Remark);
                    self.pause += time_to_read(&events, self.session.view().tally.is_some());
                }
                JournalEntry::Refused(_, attempt, refusal) => {
                    self.movement.refuse(attempt.cell, now);
                    self.message = Some(Message::Refusal(refusal.to_string()));
                }
                JournalEntry::Reversed(_) | JournalEntry::Redone => {
                    self.position_changed(now);
                    self.movement = Movement::STILL;
                }
                JournalEntry::Settled(_) => (self.changed_at, self.pause) = (now, motion::REPLY),
                JournalEntry::Ended(_) => self.movement.ended = now,
            }
        }
        has_changed
    }

    fn position_changed(&mut self, now: f64) {
        (self.changed_at, self.pause, self.hand, self.message) =
            (now, motion::REPLY, PartialMove::default(), None);
        self.thoughts = Thoughts::default();
    }

    /// Turns back cards, consults the computer and makes its move, each when its time has come.
    /// Returns whether the game must be saved again.
    pub fn tick(&mut self, ui: &mut Ui, outbox: &mut Outbox, wants_values: bool) -> bool {
        let wants_values = wants_values && self.session.game().has_values();
        let mut has_changed = wants_values && self.note_help();
        if !wants_values {
            self.thoughts.values.clear();
        }
        loop {
            let is_due =
                |ui: &mut Ui| ui.has_come(self.changed_at + motion::FLIP + motion::MISMATCH);
            if self.session.is_unsettled() && (self.thoughts.wants_hint || is_due(ui)) {
                self.change(ui.now, outbox, Session::settle);
            }
            self.think(outbox, wants_values);
            let turn = self.session.status().to_move().zip(self.thoughts.reply);
            let Some((mover, reply)) = turn.filter(|_| ui.has_come(self.changed_at + self.pause))
            else {
                return has_changed;
            };
            has_changed |= self.change(ui.now, outbox, |session| {
                session.submit(mover, reply.into()).expect("the computer's move is legal")
            });
        }
    }

    fn think(&mut self, outbox: &mut Outbox, wants_values: bool) {
        let (session, thoughts) = (&self.session, &mut self.thoughts);
        loop {
            let mover = session.status().to_move().filter(|_| !session.is_unsettled());
            let task = mover.and_then(|mover| match session.seat(mover).level() {
                Some(level) => thoughts.reply.is_none().then_some(Task::Reply(level)),
                None if thoughts.wants_hint => Some(Task::Hint),
                None => (wants_values && thoughts.values.is_empty()).then_some(Task::Values),
            });
            thoughts.is_awaited = task.is_some();
            match task.and_then(|task| outbox.consult(session.ask(task))) {
                Some(Answer::Reply(reply)) => thoughts.reply = Some(reply),
                Some(Answer::Values(values)) => thoughts.values = values,
                Some(Answer::Hint(advice)) => {
                    self.message = Some(Message::Hint(format!(
                        "{} {}.",
                        name_of(session, advice.best),
                        advice.words()
                    )));
                    (thoughts.wants_hint, thoughts.advice) = (false, Some(advice));
                }
                _ => return,
            }
        }
    }
}

/// The extra time that a person needs to take in a turned card before the computer goes on.
fn time_to_read(events: &[CellChange], is_a_card: bool) -> f64 {
    match events.last() {
        Some(CellChange::Matched(..)) => motion::FLIP + motion::MATCH,
        _ if is_a_card => motion::FLIP,
        _ => 0.0,
    }
}
