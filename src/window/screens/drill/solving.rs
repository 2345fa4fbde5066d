//! One position being solved: judging each try, refuting a wrong one and answering a right one.

use crate::coach::Goal;
use crate::engine::{Explanation, Task};
use crate::games::{Move, Player};
use crate::play::Session;
use crate::ui::{Ui, motion};
use crate::window::Effect;
use crate::window::boards::Request;
use crate::window::effects::Outbox;
use crate::window::live_game::LiveGame;
use crate::window::parts::playback::{self, Playback};
use crate::window::sound::Cue;

/// Of a refutation with more plies than this, only the first is played.
const LONGEST_REFUTATION: usize = 9;

/// What is going on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// The cards that are to be remembered are being shown.
    Watching,
    /// The person is to move, or the move has yet to be judged.
    Trying,
    /// The move was right, and the defence has yet to be found.
    Right,
    /// The defence is being played.
    Replying,
    /// The move was wrong. It is refuted, and then taken back.
    Wrong,
    /// The goal has been reached.
    Solved,
}

/// A wrong try.
pub struct Miss {
    /// The move.
    pub played: Move,
    /// Whether it was made in the first position.
    pub is_first_move: bool,
    /// What is wrong with it, once that is known.
    pub explanation: Option<Explanation>,
}

/// The board, and how far the solving has come.
pub struct Solving {
    /// The position as it was set.
    start: Session,
    /// The board.
    pub game: LiveGame,
    playback: Playback,
    /// The side that is to find the moves.
    pub player: Player,
    /// What is left to do.
    pub goal: Goal,
    /// How many moves stand when the person is to move.
    moves: usize,
    /// The moves that are right then, once known.
    right_moves: Option<Vec<Move>>,
    /// What is going on.
    pub stage: Stage,
    /// The last try, if it was wrong.
    pub miss: Option<Miss>,
}

impl Solving {
    /// Of `goal` in `start`.
    pub fn new(start: Session, goal: Goal, now: f64) -> Self {
        let moves = start.moves_made();
        let mut solving = Self {
            game: playback::free_board(&start, moves, now),
            playback: Playback::default(),
            player: start.status().to_move().expect("a drill starts with a move to make"),
            start,
            goal,
            moves,
            right_moves: None,
            stage: Stage::Trying,
            miss: None,
        };
        solving.show_cards(now);
        solving
    }

    /// In a game of cards, goes back to the deal and turns the cards that lead to the position,
    /// once there has been time to read.
    fn show_cards(&mut self, now: f64) {
        if self.start.game().has_hidden_cards {
            let moves: Vec<Move> = self.start.moves().map(|(_, played)| played).collect();
            self.game = playback::free_board(&self.start, 0, now + motion::NOTICE);
            self.playback = Playback::new(&moves);
            self.stage = Stage::Watching;
        }
    }

    /// Whether the person may move.
    pub fn may_move(&self) -> bool {
        self.stage == Stage::Trying && self.game.session().moves_made() == self.moves
    }

    /// A right move, while the person may move and once it is known.
    pub fn right_move(&self) -> Option<Move> {
        if self.may_move() { self.right_moves.as_ref()?.first().copied() } else { None }
    }

    /// Takes a click or a key on the board. During a refutation it brings the position back at once.
    pub fn request(&mut self, request: Request, now: f64, outbox: &mut Outbox) {
        if self.may_move() {
            self.game.handle(request, now, outbox);
        } else if self.stage == Stage::Wrong && now > self.game.changed_at() + motion::DOUBLE_CLICK
        {
            self.take_back(now);
        }
    }

    /// Lets time pass and consults the engine. Returns whether a try has just turned out wrong, or
    /// the goal has just been reached, as the stage then says.
    pub fn advance(&mut self, ui: &mut Ui, outbox: &mut Outbox) -> bool {
        let is_still = self.playback.advance(&mut self.game, ui, outbox);
        let session = self.game.session();
        match self.stage {
            Stage::Watching | Stage::Replying if is_still => {
                self.moves = session.moves_made();
                self.right_moves = None;
                self.stage = Stage::Trying;
            }
            Stage::Trying => return self.judge(ui, outbox),
            Stage::Right => {
                let Some(answer) = outbox.consult(session.ask(Task::Line(1))) else { return false };
                self.playback = Playback::new(&answer.into_moves());
                self.stage = Stage::Replying;
            }
            Stage::Wrong => {
                if !self.refute(ui, outbox, is_still) {
                    return false;
                }
            }
            _ => return false,
        }
        ui.lay_out_again();
        false
    }

    fn judge(&mut self, ui: &mut Ui, outbox: &mut Outbox) -> bool {
        let session = self.game.session();
        if self.right_moves.is_none() {
            let consult = &mut |request| outbox.consult(request);
            self.right_moves = self.goal.right_moves(session, self.moves, consult);
        }
        let (Some(right_moves), Some(tried)) = (&self.right_moves, session.last_move()) else {
            return false;
        };
        if self.may_move() {
            return false;
        }
        ui.lay_out_again();
        self.miss = None;
        if !right_moves.contains(&tried) {
            let is_first_move = self.moves == self.start.moves_made();
            self.miss = Some(Miss { played: tried, is_first_move, explanation: None });
            outbox.effects.push(Effect::Sound(Cue::Refusal, motion::LAND));
            self.stage = Stage::Wrong;
        } else if let Some(rest) = self.goal.rest(session) {
            self.goal = rest;
            let moves_again = session.status().to_move() == Some(self.player);
            self.stage = if moves_again { Stage::Replying } else { Stage::Right };
        } else {
            self.stage = Stage::Solved;
        }
        matches!(self.stage, Stage::Wrong | Stage::Solved)
    }

    /// Takes the next step with a wrong move. Returns whether there was one.
    fn refute(&mut self, ui: &mut Ui, outbox: &mut Outbox, is_still: bool) -> bool {
        let Some(miss) = &mut self.miss else { return false };
        if miss.explanation.is_none() {
            let request = self.game.session().ask_after(self.moves, Task::Explain(miss.played));
            let Some(answer) = outbox.consult(request) else { return false };
            let line = &miss.explanation.insert(answer.into_explanation()).punishment;
            let length = if line.len() > LONGEST_REFUTATION { 1 } else { line.len() };
            self.playback = Playback::new(&line[..length]);
            return true;
        }
        let is_seen = is_still && ui.has_come(self.game.changed_at() + motion::NOTICE);
        if is_seen {
            self.take_back(ui.now);
        }
        is_seen
    }

    fn take_back(&mut self, now: f64) {
        self.game = playback::free_board(self.game.session(), self.moves, now);
        self.playback = Playback::default();
        self.stage = Stage::Trying;
        self.show_cards(now);
    }
}
