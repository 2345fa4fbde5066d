//! The one controller behind the window, the terminal and the drills.
//!
//! A front end sends [`Command`]s, calls [`Controller::tick`] as time passes, has the engine answer
//! [`Controller::request`], and shows the [`Update`]s. It decides nothing about the game itself.

use super::{GameConfig, JournalEntry, Pairing, Seat, Session};
use crate::engine::{Advice, Answer, EngineKind, EngineRequest, Task, Value};
use crate::games::{Attempt, Cell, Move, Refusal};
use crate::uid::Uid;

/// How many seconds the controller lets pass, so that a person can follow.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// Before the computer moves.
    pub reply: f64,
    /// More than that, after a card is turned.
    pub card: f64,
    /// More again, after a match.
    pub matched: f64,
    /// Before two cards that differ turn back.
    pub miss: f64,
    /// Between the games of a series. With none, the next game waits to be asked for.
    pub series: Option<f64>,
}

/// A move that is half made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PartialMove {
    /// The cell picked, while the digit is not.
    pub cell: Option<Cell>,
    /// The digit picked, while the cell is not.
    pub symbol: Option<char>,
}

/// What a front end asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Make this move for the person at the controls.
    Try(Attempt),
    /// Hold this half of a move.
    Hold(PartialMove),
    /// Go back to a person's last decision.
    Reverse,
    /// Make again what was taken back.
    Redo,
    /// Find the best move.
    Hint,
    /// Start or stop finding the value of every move.
    ShowValues(bool),
    /// The players have had help from outside, such as a review.
    NoteHelp,
    /// Change who plays.
    Reseat([Seat; 2]),
    /// Do nothing unasked for this many seconds, so that a notice can be read.
    Wait(f64),
    /// Start another game with the same players and rules.
    Rematch { id: Uid, seed: u64 },
    /// Come to stand as this game does, which is decided elsewhere.
    Follow(Box<Session>),
    /// The engine's answer to the current [`Controller::request`].
    Answer(Answer),
}

/// What a front end must show or do.
#[derive(Clone, Debug, PartialEq)]
pub enum Update {
    /// The game must be saved. This comes before the updates that show the change.
    Save,
    /// This has happened, and is in the journal.
    Happened(JournalEntry),
    /// An attempt was turned down, and is not in the journal.
    Declined(Refusal),
    /// The hint has come.
    Hint(Advice),
    /// The last of the values has come.
    Values,
    /// Another game has begun.
    Started,
    /// The pause after a game of a series is over, and [`Command::Rematch`] may follow.
    NextGameDue,
}

/// What the engine has said of the current position.
#[derive(Default)]
struct Thoughts {
    reply: Option<Move>,
    wants_hint: bool,
    advice: Option<Advice>,
    values: Vec<(Move, Value)>,
    /// How many [`Task::Findings`] have come.
    findings: usize,
    has_all_values: bool,
}

/// A session, and all that happens to it over time.
pub struct Controller {
    session: Session,
    pace: Pace,
    /// How much of the journal has been handed out.
    reported: usize,
    partial: PartialMove,
    thoughts: Thoughts,
    wants_values: bool,
    /// When the position last changed.
    changed_at: f64,
    /// The computer does not move before this.
    reply_at: f64,
    /// When the next game of the series is due, once this one has ended.
    next_game_at: Option<f64>,
}

impl Controller {
    /// Takes over `session` as it stands. Times are in seconds from any fixed moment.
    pub fn new(session: Session, pace: Pace, now: f64) -> Self {
        Self {
            reported: session.journal().len(),
            session,
            pace,
            partial: PartialMove::default(),
            thoughts: Thoughts::default(),
            wants_values: false,
            changed_at: now,
            reply_at: now + pace.reply,
            next_game_at: None,
        }
    }

    /// The game.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The half-made move.
    pub fn partial_move(&self) -> PartialMove {
        self.partial
    }

    /// The hint for this position, once it has come.
    pub fn advice(&self) -> Option<&Advice> {
        self.thoughts.advice.as_ref()
    }

    /// The values that have been asked for, as far as they have been found.
    pub fn values(&self) -> &[(Move, Value)] {
        &self.thoughts.values
    }

    /// Whether each legal move has its final value.
    pub fn has_all_values(&self) -> bool {
        self.thoughts.has_all_values
    }

    /// When the position last changed.
    pub fn changed_at(&self) -> f64 {
        self.changed_at
    }

    /// Whether a person here is to move.
    pub fn is_persons_turn(&self) -> bool {
        self.session.status().to_move().is_some_and(|mover| self.session.is_person(mover))
    }

    /// What the engine should be working on. An answer counts only while this stays the same.
    pub fn request(&self) -> Option<EngineRequest> {
        self.task().map(|task| self.session.ask(task))
    }

    /// Whether an answer is awaited.
    pub fn is_thinking(&self) -> bool {
        self.task().is_some()
    }

    /// When [`Controller::tick`] next has something to do.
    pub fn next_tick(&self) -> Option<f64> {
        if self.session.is_unsettled() {
            Some(self.changed_at + self.pace.miss)
        } else if self.thoughts.reply.is_some() {
            Some(self.reply_at)
        } else {
            self.next_game_at
        }
    }

    /// Does the one thing whose time has come, if any. Call it until it returns nothing.
    pub fn tick(&mut self, now: f64) -> Vec<Update> {
        if self.next_tick().is_none_or(|time| now < time) {
            return Vec::new();
        }
        if self.session.is_unsettled() {
            self.session.settle();
        } else if let Some(reply) = self.thoughts.reply.take() {
            self.attempt_for_mover(reply);
        } else {
            self.next_game_at = None;
            return vec![Update::NextGameDue];
        }
        self.report(false, now)
    }

    /// Carries out `command`.
    pub fn handle(&mut self, command: Command, now: f64) -> Vec<Update> {
        let mut must_save = false;
        match command {
            Command::Try(attempt) => return self.attempt(attempt, now),
            Command::Hold(partial) => return self.hold(partial),
            Command::Answer(answer) => return self.take_answer(answer),
            Command::Rematch { id, seed } => return self.rematch(id, seed, now),
            Command::Follow(other) if other.id() == self.session.id() => {
                self.session.follow(&other);
            }
            Command::Follow(mut other) => {
                other.settle();
                *self = Self::new(*other, self.pace, now);
                return vec![Update::Started];
            }
            Command::Reverse => _ = self.session.reverse(),
            Command::Redo => _ = self.session.redo(),
            Command::Hint if self.is_persons_turn() => {
                self.session.settle();
                self.thoughts.wants_hint = true;
                self.thoughts.advice = None;
                must_save = self.note_help();
            }
            Command::Hint => {}
            Command::ShowValues(is_wanted) => {
                self.wants_values = is_wanted && self.session.game().is_solved();
                if self.wants_values {
                    must_save = self.note_help();
                } else {
                    self.thoughts.values.clear();
                    self.thoughts.findings = 0;
                    self.thoughts.has_all_values = false;
                }
            }
            Command::NoteHelp => must_save = self.note_help(),
            Command::Reseat(seats) if seats != self.session.config().seats => {
                self.session.reseat(seats);
                self.position_changed(now);
                must_save = true;
            }
            Command::Reseat(_) => {}
            Command::Wait(seconds) => self.reply_at = self.reply_at.max(now + seconds),
        }
        self.report(must_save, now)
    }

    fn task(&self) -> Option<Task> {
        let mover = self.session.status().to_move()?;
        if self.session.is_unsettled() || self.session.is_finished() {
            return None;
        }
        match self.session.seat(mover) {
            Seat::Computer(level) if self.thoughts.reply.is_none() => Some(Task::Reply(*level)),
            Seat::Person(_) if self.thoughts.wants_hint => Some(Task::Hint),
            Seat::Person(_) if self.wants_values && !self.thoughts.has_all_values => {
                // Only this solver can take long enough for its progress to be worth showing.
                match self.session.variant().engine() {
                    EngineKind::ConnectFour => Some(Task::Findings(self.thoughts.findings)),
                    _ => Some(Task::Values),
                }
            }
            _ => None,
        }
    }

    fn attempt(&mut self, attempt: Attempt, now: f64) -> Vec<Update> {
        let Some(player) = self.session.person_at_the_controls() else { return Vec::new() };
        let submitted = self.session.submit(player, attempt);
        let updates = self.report(false, now);
        match submitted {
            Err(refusal) if updates.is_empty() => vec![Update::Declined(refusal)],
            _ => updates,
        }
    }

    fn attempt_for_mover(&mut self, reply: Move) {
        if let Some(mover) = self.session.status().to_move() {
            self.session.submit(mover, reply.into()).expect("the computer's move is legal");
        }
    }

    /// Holds half a move, unless its digit could go nowhere.
    fn hold(&mut self, partial: PartialMove) -> Vec<Update> {
        let Some(player) = self.session.person_at_the_controls() else { return Vec::new() };
        if let (Some(symbol), Some(legal)) = (partial.symbol, self.session.view().legal.first())
            && let Err(refusal) = self.session.check(player, Attempt::writing(legal.cell, symbol))
        {
            return vec![Update::Declined(refusal)];
        }
        self.partial = partial;
        Vec::new()
    }

    fn take_answer(&mut self, answer: Answer) -> Vec<Update> {
        match (self.task(), answer) {
            (Some(Task::Reply(_)), Answer::Reply(reply)) => {
                self.thoughts.reply = Some(reply);
                Vec::new()
            }
            (Some(Task::Hint), Answer::Hint(advice)) => {
                self.thoughts.wants_hint = false;
                self.thoughts.advice = Some(advice.clone());
                vec![Update::Hint(advice)]
            }
            (Some(Task::Values), Answer::Values(values)) => {
                self.thoughts.values = values;
                self.thoughts.has_all_values = true;
                vec![Update::Values]
            }
            (Some(Task::Findings(_)), Answer::Values(findings)) => self.take_findings(findings),
            _ => Vec::new(),
        }
    }

    fn take_findings(&mut self, findings: Vec<(Move, Value)>) -> Vec<Update> {
        let thoughts = &mut self.thoughts;
        thoughts.findings += findings.len();
        for (played, value) in findings {
            match thoughts.values.iter_mut().find(|(other, _)| *other == played) {
                Some(known) => known.1 = value,
                None => thoughts.values.push((played, value)),
            }
        }
        thoughts.has_all_values = thoughts.findings >= 2 * self.session.view().legal.len();
        if thoughts.has_all_values { vec![Update::Values] } else { Vec::new() }
    }

    fn rematch(&mut self, id: Uid, seed: u64, now: f64) -> Vec<Update> {
        let last = self.session.config();
        let config = GameConfig {
            id,
            seats: last.seats.clone(),
            series: last.series,
            ..GameConfig::new(last.variant.clone(), seed)
        };
        let wanted_values = self.wants_values;
        *self = Self::new(Session::start_new(config), self.pace, now);
        let mut updates = vec![Update::Started];
        updates.extend(self.handle(Command::ShowValues(wanted_values), now));
        updates
    }

    /// Marks an unfinished game as assisted. Returns whether it was not already.
    fn note_help(&mut self) -> bool {
        if self.session.is_assisted() || self.session.is_finished() {
            return false;
        }
        self.session.mark_assisted();
        true
    }

    /// Follows what the journal has gained, and hands it out.
    fn report(&mut self, must_save: bool, now: f64) -> Vec<Update> {
        let entries = self.session.journal()[self.reported..].to_vec();
        self.reported += entries.len();
        let mut updates = Vec::new();
        if must_save || entries.iter().any(JournalEntry::changes_history) {
            updates.push(Update::Save);
        }
        for entry in entries {
            self.follow(&entry, now);
            updates.push(Update::Happened(entry));
        }
        updates
    }

    fn follow(&mut self, entry: &JournalEntry, now: f64) {
        match entry {
            JournalEntry::Moved(made) => {
                self.position_changed(now);
                if self.session.game().has_hidden_cards {
                    self.reply_at += self.pace.card;
                }
                if made.pairing == Some(Pairing::Match) {
                    self.reply_at += self.pace.matched;
                }
            }
            JournalEntry::Reversed(_) | JournalEntry::Redone => self.position_changed(now),
            JournalEntry::Settled(_) => {
                self.changed_at = now;
                self.reply_at = now + self.pace.reply;
            }
            JournalEntry::Ended(_) if self.session.config().series => {
                self.next_game_at = self.pace.series.map(|pause| now + pause);
            }
            JournalEntry::Ended(_) | JournalEntry::Refused(..) => {}
        }
    }

    fn position_changed(&mut self, now: f64) {
        self.changed_at = now;
        self.reply_at = now + self.pace.reply;
        self.next_game_at = None;
        self.partial = PartialMove::default();
        self.thoughts = Thoughts::default();
    }
}
