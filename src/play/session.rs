//! One game's history and journal. It knows no clock, so the same moves give the same history at any pace.

use super::{Forfeit, GameConfig, JournalEntry, MadeMove, Pairing, Seat};
use crate::catalog::GameInfo;
use crate::games::{
    Attempt, CellChange, Move, Player, Position, Refusal, SetupError, Status, Step, Variant, View,
};
use crate::uid::Uid;

/// A game, its history and its journal.
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    config: GameConfig,
    /// The start, and the position after each move with any missed cards turned back.
    positions: Vec<Position>,
    /// Every move. Those from `moves_made` on have been taken back and can be redone.
    moves: Vec<MadeMove>,
    moves_made: usize,
    /// How the cards that are only on show will turn back. Until then `view` has them face up.
    unsettled: Option<Vec<CellChange>>,
    view: View,
    journal: Vec<JournalEntry>,
    assisted: bool,
    forfeit: Option<Forfeit>,
}

impl Session {
    /// Starts the game, if its position can be played.
    pub fn start(config: GameConfig) -> Result<Self, SetupError> {
        let position = config.variant.start(&config.setup)?;
        Ok(Self {
            config,
            view: position.view(),
            positions: vec![position],
            moves: Vec::new(),
            moves_made: 0,
            unsettled: None,
            journal: Vec::new(),
            assisted: false,
            forfeit: None,
        })
    }

    /// Starts a game that begins as its variant says, which can always be played.
    pub fn start_new(config: GameConfig) -> Self {
        Self::start(config).expect("a variant's own start can be played")
    }

    /// A game of its own with the first of these `moves` made. It counts for nothing.
    pub fn branch(&self, moves: usize, id: Uid) -> Self {
        let config = GameConfig { id, counts: false, series: false, ..self.config.clone() };
        let mut branch = Self::start(config).expect("this game has been started before");
        for (player, played) in self.moves().take(moves) {
            branch.play(player, played);
        }
        branch.assisted = true;
        branch.settle();
        branch
    }

    /// What was settled before the first move.
    pub fn config(&self) -> &GameConfig {
        &self.config
    }

    /// The id under which it is kept.
    pub fn id(&self) -> Uid {
        self.config.id
    }

    /// The rules.
    pub fn variant(&self) -> Variant {
        self.config.variant.clone()
    }

    /// Which game this is.
    pub fn game(&self) -> &'static GameInfo {
        self.config.variant.game()
    }

    /// What the players may know now.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Whose turn it is on the board, or how the game ended there.
    pub fn status(&self) -> Status {
        self.view.status
    }

    /// How the game was lost away from the board, if it was.
    pub fn forfeit(&self) -> Option<Forfeit> {
        self.forfeit
    }

    /// Ends the game where it stands.
    pub fn end_by(&mut self, forfeit: Forfeit) {
        self.forfeit = Some(forfeit);
    }

    /// Whether the game has ended, on the board or away from it.
    pub fn is_finished(&self) -> bool {
        self.forfeit.is_some() || self.status().is_over()
    }

    /// Who has won, on the board or away from it.
    pub fn winner(&self) -> Option<Player> {
        self.forfeit.map(|forfeit| forfeit.loser.other()).or(self.status().winner())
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
        let is_one_person = self.variant().is_solo() && self.is_person(Player::First);
        if !is_one_person || self.assisted || !self.status().is_over() {
            return None;
        }
        Some(self.view.tally?.scores[0])
    }

    /// The sides that take part.
    pub fn players(&self) -> &'static [Player] {
        self.variant().players()
    }

    /// Who plays a side.
    pub fn seat(&self, player: Player) -> &Seat {
        &self.config.seats[player.index()]
    }

    /// Whether a person here plays a side.
    pub fn is_person(&self, player: Player) -> bool {
        self.seat(player).person().is_some()
    }

    /// Whose attempt a click or a typed move is: the mover's, or that of the person who is waiting.
    pub fn person_at_the_controls(&self) -> Option<Player> {
        let mover = self.status().to_move().unwrap_or(Player::First);
        [mover, mover.other()].into_iter().find(|&player| self.is_person(player))
    }

    /// How many moves stand.
    pub fn moves_made(&self) -> usize {
        self.moves_made
    }

    /// Every move with its player, those that have been taken back included.
    pub fn moves(&self) -> impl Iterator<Item = (Player, Move)> {
        self.moves.iter().map(|made| (made.player, made.played))
    }

    /// The moves that stand, with what each did.
    pub fn standing_moves(&self) -> &[MadeMove] {
        &self.moves[..self.moves_made]
    }

    /// Whether there is anything to lose: someone has moved, or the board came from a file.
    pub fn has_begun(&self) -> bool {
        self.moves().any(|(player, _)| self.seat(player).level().is_none())
            || self.config.is_by_link()
            || self.began_from_a_board()
    }

    /// Whether there were pieces on the board before its first move, so that earlier moves are unknown.
    pub fn began_from_a_board(&self) -> bool {
        self.positions[0].view().board.values().iter().any(|face| face.shown().is_some())
    }

    /// Changes who plays. A series is only ever one person against the computer.
    pub fn reseat(&mut self, seats: [Seat; 2]) {
        self.config.series &= seats[0].level().xor(seats[1].level()).is_some();
        self.config.seats = seats;
    }

    /// Makes this a later state of the game that `earlier` describes, which began from the same board.
    pub fn take_identity(&mut self, earlier: &GameConfig) {
        self.config = GameConfig {
            variant: self.variant(),
            setup: self.config.setup.clone(),
            ..earlier.clone()
        };
    }

    /// Changes the id under which it is kept.
    pub fn set_id(&mut self, id: Uid) {
        self.config.id = id;
    }

    /// Changes the seed of the computer's choices from here on.
    pub fn reseed(&mut self, seed: u64) {
        self.config.seed = seed;
    }

    /// Keeps this game out of statistics and scores, however it goes on.
    pub fn exclude_from_results(&mut self) {
        self.config.counts = false;
    }

    /// Has this game count in statistics and scores.
    pub fn include_in_results(&mut self) {
        self.config.counts = true;
    }

    /// The move that led to the current position.
    pub fn last_move(&self) -> Option<Move> {
        Some(self.standing_moves().last()?.played)
    }

    /// The move that `attempt` would be, without making it. Missed cards count as turned back.
    pub fn check(&self, player: Player, attempt: Attempt) -> Result<Move, Refusal> {
        if self.forfeit.is_some() {
            Err(Refusal::GameOver)
        } else if self.status().to_move() != Some(player.other()) {
            self.position().check(attempt)
        } else if *self.seat(player.other()) == Seat::Friend {
            Err(Refusal::FriendsTurn)
        } else {
            Err(Refusal::NotYourTurn)
        }
    }

    /// Makes `player`'s move. An attempt that the rules refuse is noted; one out of turn is not.
    pub fn submit(&mut self, player: Player, attempt: Attempt) -> Result<Move, Refusal> {
        let checked = self.check(player, attempt);
        match checked {
            Ok(accepted) => self.play(player, accepted),
            Err(Refusal::GameOver | Refusal::NotYourTurn | Refusal::FriendsTurn) => {}
            Err(refusal) => self.journal.push(JournalEntry::Refused(player, attempt, refusal)),
        }
        checked
    }

    /// Whether cards are on show that will turn back.
    pub fn is_unsettled(&self) -> bool {
        self.unsettled.is_some()
    }

    /// Turns back the cards that were only on show.
    pub fn settle(&mut self) {
        if let Some(changes) = self.unsettled.take() {
            self.view = self.position().view();
            self.journal.push(JournalEntry::Settled(changes));
        }
    }

    /// Whether there is a move to take back.
    pub fn can_reverse(&self) -> bool {
        self.reverse_target().is_some()
    }

    /// Goes back to a person's last decision. Returns whether there was one.
    pub fn reverse(&mut self) -> bool {
        let Some(target) = self.reverse_target() else { return false };
        self.assisted = true;
        self.go_to(target, JournalEntry::Reversed(self.moves[target].player));
        true
    }

    /// Whether a move has been taken back and can be made again.
    pub fn can_redo(&self) -> bool {
        self.moves_made < self.moves.len()
    }

    /// Makes again what [`Session::reverse`] took back. Returns whether there was anything.
    pub fn redo(&mut self) -> bool {
        if !self.can_redo() {
            return false;
        }
        let end = self.moves.len();
        let target = (self.moves_made + 1..end).find(|&index| self.is_decision(index));
        self.go_to(target.unwrap_or(end), JournalEntry::Redone);
        true
    }

    /// Notes that the players have had help, so that the game sets no record.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// The position after this many of the moves, with any missed cards turned back.
    pub fn position_after(&self, moves: usize) -> &Position {
        &self.positions[moves]
    }

    /// The position from which the next move is made.
    pub fn position(&self) -> &Position {
        self.position_after(self.moves_made)
    }

    /// Comes to stand as `other` does, which is the same game as it is played elsewhere, and notes each
    /// step. The deal may differ in the cards that neither has turned.
    pub fn follow(&mut self, other: &Self) {
        let pairs = self.standing_moves().iter().zip(other.standing_moves());
        let shared = pairs.take_while(|(own, theirs)| own == theirs).count();
        if shared < self.moves_made {
            self.go_to(shared, JournalEntry::Reversed(self.moves[shared].player));
        }
        self.config = other.config.clone();
        self.positions = other.positions[..=shared].to_vec();
        self.moves.truncate(shared);
        for made in &other.standing_moves()[shared..] {
            self.play(made.player, made.played);
        }
        self.assisted = other.assisted;
        self.forfeit = other.forfeit;
    }

    /// Takes `other`'s further moves as ones that have been taken back.
    pub(super) fn adopt_redo(&mut self, other: Self) {
        self.positions = other.positions;
        self.moves = other.moves;
    }

    pub(super) fn play(&mut self, player: Player, played: Move) {
        self.settle();
        let Step { mut position, changes } = self.position().play(played);
        self.view = position.view();
        let mut pairing = None;
        if let Some(settled) = position.settle() {
            position = settled.position;
            self.unsettled = Some(settled.changes);
            pairing = Some(Pairing::Miss);
        } else if matches!(changes.last(), Some(CellChange::Matched(..))) {
            pairing = Some(Pairing::Match);
        }
        let made = MadeMove { player, played, changes, pairing };
        self.journal.push(JournalEntry::Moved(made.clone()));
        self.moves.truncate(self.moves_made);
        self.moves.push(made);
        self.moves_made += 1;
        self.positions.truncate(self.moves_made);
        self.positions.push(position);
        self.note_end();
    }

    fn go_to(&mut self, target: usize, entry: JournalEntry) {
        self.moves_made = target;
        self.forfeit = None;
        self.unsettled = None;
        self.view = self.position().view();
        self.journal.push(entry);
        self.note_end();
    }

    fn note_end(&mut self) {
        self.journal.extend(self.status().outcome().map(JournalEntry::Ended));
    }

    /// Whether Reverse move and Redo stop before this move. With no person they stop everywhere.
    fn is_decision(&self, index: usize) -> bool {
        self.is_person(self.moves[index].player) || self.person_at_the_controls().is_none()
    }

    fn reverse_target(&self) -> Option<usize> {
        if self.forfeit.is_some() {
            return None;
        }
        // A friend's move is not ours to take back.
        let is_ours = |&index: &usize| *self.seat(self.moves[index].player) != Seat::Friend;
        (0..self.moves_made).rev().take_while(is_ours).find(|&index| self.is_decision(index))
    }
}
