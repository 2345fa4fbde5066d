//! One game in progress. Mouse, touch, keyboard, terminal and computer all go through it.

mod config;
mod fingerprint;
mod journal;
mod puzzle;
mod request;
mod review;
mod seat;
mod slips;
#[cfg(test)]
mod tests;

pub use config::GameConfig;
pub use fingerprint::fingerprint;
pub use journal::{JournalEntry, remark};
pub use puzzle::{Day, GRADES, Puzzle, daily_deal};
pub use request::EngineRequest;
pub use review::{Judgement, Mark, Review};
pub use seat::{Person, Seat, UNNAMED};
pub use slips::Slip;

use crate::games::catalog::GameInfo;
use crate::games::{Attempt, CellChange, Game, Move, Player, Refusal, SetupError, Status, View};
use crate::uid::Uid;

/// A position in the history, and how it was reached.
struct Snapshot {
    game: Box<dyn Game>,
    reached_by: Option<(Move, Vec<CellChange>)>,
}

/// A round, its history and its journal.
pub struct Session {
    config: GameConfig,
    history: Vec<Snapshot>,
    /// The current snapshot. Those after it have been taken back and can be redone.
    cursor: usize,
    view: View,
    journal: Vec<JournalEntry>,
    assisted: bool,
}

impl Session {
    /// Starts `config`, if its position can be played.
    pub fn start(config: GameConfig) -> Result<Self, SetupError> {
        let game = config.game.rules.start(&config.setup)?;
        let view = game.view();
        Ok(Self {
            config,
            history: vec![Snapshot { game, reached_by: None }],
            cursor: 0,
            view,
            journal: Vec::new(),
            assisted: false,
        })
    }

    /// A game of its own with the first of these `moves` made. It counts for nothing.
    pub fn branch(&self, moves: usize, id: Uid) -> Self {
        let config = GameConfig { id, counts: false, series: false, ..self.config.clone() };
        let mut branch = Self::start(config).expect("this round has been started before");
        self.moves().take(moves).for_each(|(player, played)| branch.play(player, played));
        branch.assisted = true;
        branch.settle();
        branch
    }

    /// What was settled before the first move.
    pub fn config(&self) -> &GameConfig {
        &self.config
    }

    /// Which game this is.
    pub fn game(&self) -> &'static GameInfo {
        self.config.game
    }

    /// What the players may know now.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Status {
        self.position().status()
    }

    /// Everything that has happened, oldest first.
    pub fn journal(&self) -> &[JournalEntry] {
        &self.journal
    }

    /// Whether the players had help, so that the game sets no record.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// The score of a finished game that may set a record: one person's, with no help.
    pub fn record_score(&self) -> Option<u32> {
        let counts = self.status().is_over()
            && self.config.setup.solo
            && !self.assisted
            && self.is_person(Player::First);
        self.view.tally.filter(|_| counts).map(|tally| tally.scores[0])
    }

    /// The sides that take part.
    pub fn players(&self) -> &'static [Player] {
        &Player::BOTH[..if self.config.setup.solo { 1 } else { 2 }]
    }

    /// Who plays a side.
    pub fn seat(&self, player: Player) -> &Seat {
        &self.config.seats[player.index()]
    }

    /// What a side is called.
    pub fn name(&self, player: Player) -> &str {
        match self.seat(player) {
            Seat::Person(person) => person.name.as_deref().unwrap_or(UNNAMED[player.index()]),
            Seat::Computer(_) if self.is_person(player.other()) => "Computer",
            Seat::Computer(_) => ["Computer one", "Computer two"][player.index()],
        }
    }

    /// Whether a person plays a side.
    pub fn is_person(&self, player: Player) -> bool {
        self.seat(player).level().is_none()
    }

    /// Whose attempt a click or a typed move is: the mover's, or that of the person waiting for the computer.
    pub fn person_at_the_controls(&self) -> Option<Player> {
        let mover = self.status().to_move().unwrap_or(Player::First);
        [mover, mover.other()].into_iter().find(|&player| self.is_person(player))
    }

    /// How many moves stand.
    pub fn moves_made(&self) -> usize {
        self.cursor
    }

    /// Every move with its player, those that have been taken back included.
    pub fn moves(&self) -> impl Iterator<Item = (Player, Move)> {
        self.history.windows(2).filter_map(|pair| {
            Some((pair[0].game.status().to_move()?, pair[1].reached_by.as_ref()?.0))
        })
    }

    /// Whether there is anything to lose: a person has moved, or the board came from a file.
    pub fn has_begun(&self) -> bool {
        self.moves().any(|(player, _)| self.is_person(player))
            || self.history[0].game.view().board.values().iter().any(|face| face.shown().is_some())
    }

    /// Changes who plays. A series is only ever one person against the computer.
    pub fn reseat(&mut self, seats: [Seat; 2]) {
        self.config.series &= seats[0].level().xor(seats[1].level()).is_some();
        self.config.seats = seats;
    }

    /// Changes the seed of the computer's choices from here on.
    pub fn reseed(&mut self, seed: u64) {
        self.config.seed = seed;
    }

    /// Keeps this game out of profiles and scores, however it goes on.
    pub fn exclude_from_results(&mut self) {
        self.config.counts = false;
    }

    /// The move that led to the current position.
    pub fn last_move(&self) -> Option<Move> {
        self.history[self.cursor].reached_by.as_ref().map(|(played, _)| *played)
    }

    /// The move that `attempt` would be, without making it.
    pub fn check(&self, player: Player, attempt: Attempt) -> Result<Move, Refusal> {
        if self.status().to_move() == Some(player.other()) {
            return Err(Refusal::NotYourTurn);
        }
        self.position().check(attempt)
    }

    /// Makes `player`'s move, or notes why it is none.
    pub fn submit(&mut self, player: Player, attempt: Attempt) -> Result<Move, Refusal> {
        let checked = self.check(player, attempt);
        match checked {
            Ok(accepted) => {
                self.play(player, accepted);
                self.view = self.position().view();
            }
            Err(Refusal::GameOver) => {}
            Err(refusal) => self.journal.push(JournalEntry::Refused(player, attempt, refusal)),
        }
        checked
    }

    /// Makes the written moves for whoever's turn it is. An error names the first that fails, and why.
    pub fn replay<'a>(&mut self, moves: impl IntoIterator<Item = &'a str>) -> Result<(), String> {
        let rules = self.game().rules;
        let replayed = moves.into_iter().zip(1..).try_for_each(|(name, number): (&str, usize)| {
            let fault =
                |cause: String| format!("move {number} ({}): {cause}", crate::words::quoted(name));
            let attempt = rules
                .parse_attempt(name)
                .ok_or_else(|| fault(format!("a move is {}", rules.notation())))?;
            self.put_away();
            let mover = self.status().to_move().unwrap_or(Player::First);
            let accepted =
                self.check(mover, attempt).map_err(|refusal| fault(refusal.to_string()))?;
            self.play(mover, accepted);
            Ok(())
        });
        self.view = self.position().view();
        replayed
    }

    /// Rebuilds a saved history: the moves that stand, and those that had been taken back.
    pub fn restore(
        &mut self,
        moves: &[String],
        reversed: &[String],
        assisted: bool,
    ) -> Result<(), String> {
        self.replay(moves.iter().map(String::as_str))?;
        let (cursor, notes) = (self.cursor, self.journal.len());
        self.replay(reversed.iter().map(String::as_str))
            .map_err(|cause| format!("reversed {cause}"))?;
        self.journal.truncate(notes);
        (self.cursor, self.assisted) = (cursor, assisted || !reversed.is_empty());
        self.view = self.position().view();
        Ok(())
    }

    /// Whether cards are on show that will turn back.
    pub fn is_unsettled(&self) -> bool {
        self.position().settle().is_some()
    }

    /// Turns back the cards that were only on show.
    pub fn settle(&mut self) {
        self.put_away();
        self.view = self.position().view();
    }

    /// Whether there is a move to take back.
    pub fn can_reverse(&self) -> bool {
        self.reverse_target().is_some()
    }

    /// Goes back to a person's last decision. Returns whether there was one.
    pub fn reverse(&mut self) -> bool {
        let Some((target, player)) = self.reverse_target() else { return false };
        self.assisted = true;
        self.go_to(target, JournalEntry::Reversed(player));
        true
    }

    /// Whether a move has been taken back and can be made again.
    pub fn can_redo(&self) -> bool {
        self.cursor + 1 < self.history.len()
    }

    /// Makes again what [`Session::reverse`] took back. Returns whether there was anything.
    pub fn redo(&mut self) -> bool {
        let can_redo = self.can_redo();
        if can_redo {
            let last = self.history.len() - 1;
            self.go_to(
                (self.cursor + 1..last).find(|&at| self.decider(at).is_some()).unwrap_or(last),
                JournalEntry::Redone,
            );
        }
        can_redo
    }

    /// Notes that the players have had help, so that the game sets no record.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// The position after this many of the moves.
    pub fn position_after(&self, moves: usize) -> &dyn Game {
        &*self.history[moves].game
    }

    fn position(&self) -> &dyn Game {
        self.position_after(self.cursor)
    }

    fn play(&mut self, player: Player, accepted: Move) {
        let step = self.position().play(accepted);
        self.journal.push(JournalEntry::Moved(player, accepted, step.events.clone()));
        self.history.truncate(self.cursor + 1);
        self.history.push(Snapshot { game: step.game, reached_by: Some((accepted, step.events)) });
        self.cursor += 1;
        self.note_end();
    }

    fn put_away(&mut self) {
        if let Some(step) = self.position().settle() {
            self.history[self.cursor].game = step.game;
            self.journal.push(JournalEntry::Settled(step.events));
        }
    }

    fn go_to(&mut self, target: usize, note: JournalEntry) {
        self.cursor = target;
        self.view = self.position().view();
        self.journal.push(note);
        self.note_end();
    }

    fn note_end(&mut self) {
        if self.status().is_over() {
            self.journal.push(JournalEntry::Ended(self.status()));
        }
    }

    /// The mover at a snapshot, if Reverse move and Redo stop there. With no person they stop everywhere.
    fn decider(&self, at: usize) -> Option<Player> {
        let nobody_plays = self.person_at_the_controls().is_none();
        self.history[at]
            .game
            .status()
            .to_move()
            .filter(|&mover| nobody_plays || self.is_person(mover))
    }

    fn reverse_target(&self) -> Option<(usize, Player)> {
        (0..self.cursor).rev().find_map(|at| Some((at, self.decider(at)?)))
    }
}
