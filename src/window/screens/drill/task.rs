//! One position of a training, and how it has gone.

use super::exercise::{Exercise, Source};
use super::solving::{Solving, Stage};
use super::words;
use crate::text::{self, Message};
use crate::ui::Ui;
use crate::window::Context;
use crate::window::training::Training;

/// One position, and how it has gone.
pub struct Task {
    /// The position.
    pub exercise: Exercise,
    /// The board.
    pub solving: Solving,
    /// Whether anything follows it.
    pub has_next: bool,
    /// Whether it is a daily puzzle that has been solved before.
    pub is_done_already: bool,
    /// The puzzles that go with it.
    pub practice: Option<Training>,
    /// The puzzle rating from before it was set.
    rating: u16,
    /// Whether the answer is on show.
    pub is_revealing: bool,
    /// Whether it has been.
    pub was_revealed: bool,
    /// What is said once it is solved, or once it has ended a run; and since when.
    pub ending: Option<(Message, f64)>,
}

impl Task {
    /// The position that `training` is at, once there is one.
    pub fn new(training: &mut Training, cx: &mut Context) -> Option<Self> {
        let seed = cx.new_seed();
        let exercise = Exercise::of(training, &cx.data, seed)?;
        let days = &cx.data.progress().daily_puzzles;
        Some(Self {
            is_done_already: matches!(training, Training::Daily(day) if days.contains(day)),
            solving: Solving::new(exercise.session.clone(), exercise.goal, cx.now),
            has_next: exercise.next(training).is_some(),
            practice: exercise.practice(),
            rating: cx.data.progress().log().puzzle_rating(exercise.session.game()).rating.value(),
            exercise,
            is_revealing: false,
            was_revealed: false,
            ending: None,
        })
    }

    /// Whether its goal has been reached.
    pub fn is_solved(&self) -> bool {
        self.solving.stage == Stage::Solved
    }

    /// Whether it has ended a run.
    pub fn is_lost(&self) -> bool {
        self.ending.is_some() && !self.is_solved()
    }

    /// Whether it was solved from the answer, where that does not count.
    pub fn is_helped(&self) -> bool {
        self.was_revealed && matches!(self.exercise.source, Source::Puzzle(_))
    }

    /// Lets time pass, and keeps each miss and the solution.
    pub fn advance(&mut self, ui: &mut Ui, training: &mut Training, cx: &mut Context) {
        let has_ended = self.solving.advance(ui, &mut cx.outbox);
        self.is_revealing &= self.solving.may_move() || self.solving.stage == Stage::Wrong;
        if !has_ended {
            return;
        }
        if self.is_solved() {
            self.exercise.note_solved(training, &mut cx.data, self.was_revealed);
            let praise = if self.is_helped() {
                text::drill_helped()
            } else {
                words::praise(&self.exercise, training, &cx.data, self.rating)
            };
            self.ending = Some((praise, cx.now));
            return;
        }
        self.exercise.note_miss(training, &mut cx.data);
        if let Training::Run { game, solved, .. } = training {
            let best = cx.data.progress().log().best_run(game);
            self.ending = Some((text::run_result(solved.len(), best), cx.now));
        }
    }
}
