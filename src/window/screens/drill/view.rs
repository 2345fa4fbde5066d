//! How a position of a training is drawn.

use super::exercise::Source;
use super::solving::Stage;
use super::task::Task;
use super::{Choice, words};
use crate::text::{self, Message};
use crate::ui::text::SMALL;
use crate::ui::{Button, Color, Icon, Node, Panel, Rect, Role, Style, Ui};
use crate::window::Context;
use crate::window::boards::{Request, ThreatMark};
use crate::window::live_game::Note;
use crate::window::training::Training;

impl Task {
    /// Draws the board, and returns what the player asked for.
    pub fn board(&self, ui: &mut Ui, area: Rect, cx: &Context) -> Option<Request> {
        let solving = &self.solving;
        let session = solving.game.session();
        let shows_threats = self.exercise.step().is_some_and(|step| step.shows_threats);
        let threats = ThreatMark::all(session.position(), shows_threats);
        let mut scene = solving.game.scene(cx.data.settings.preferences);
        scene.marks.threats = &threats;
        scene.counts_rows_upwards = session.game().has_parity();
        if !solving.may_move() || self.is_lost() {
            scene.mover = None;
        }
        if self.is_revealing || self.is_lost() {
            scene.marks.suggested = solving.right_move();
        }
        if solving.stage == Stage::Wrong {
            scene.marks.blamed = solving.miss.as_ref().map(|miss| miss.played.cell);
        }
        session.variant().board().show(ui, area, &scene)
    }

    /// What stands over the words, and its colour.
    pub fn headline(&self, ui: &Ui) -> (Message, Color) {
        let theme = ui.theme;
        match self.solving.stage {
            _ if self.is_lost() => (text::run_over(), theme.ink),
            Stage::Watching => (text::drill_watch(), theme.ink),
            Stage::Trying => (words::goal(&self.exercise, self.solving.goal), theme.ink),
            Stage::Wrong => (text::drill_wrong(), theme.danger),
            Stage::Right | Stage::Replying => (text::drill_right(), theme.success),
            Stage::Solved => match self.exercise.source {
                _ if self.exercise.ends_lesson().is_some() => (text::lesson_done(), theme.success),
                Source::Lesson(..) => (text::drill_right(), theme.success),
                Source::Puzzle(_) => (text::drill_solved(), theme.success),
                Source::Game(_) => (text::drill_better(), theme.success),
            },
        }
    }

    /// What is said under the headline.
    pub fn words(&self, cx: &Context) -> Message {
        let solving = &self.solving;
        match (&self.ending, solving.game.note(), &solving.miss) {
            (Some((words, _)), ..) => cx.data.trouble().unwrap_or(words.clone()),
            (_, Some(Note::Refusal(reason)), _) => reason.clone(),
            (.., Some(miss)) => words::reply(&self.exercise, solving.goal, miss),
            _ => words::prompt(&self.exercise, solving),
        }
    }

    /// Draws the side that is to move, and a lesson's steps or a puzzle's rating.
    pub fn top(&self, ui: &mut Ui, mut rect: Rect) {
        let theme = ui.theme;
        let board = self.exercise.session.variant().board();
        let radius = (rect.h / 2.0 - 2.0).min(16.0);
        let style = Style::new(SMALL, theme.soft_ink);
        let mut own = rect.cut_start(rect.w / 2.0, 0.0);
        if !self.exercise.session.variant().is_solo() {
            board.badge(ui, own.cut_start(2.0 * radius, 6.0).center(), radius, self.solving.player);
            ui.line(own, &text::drill_your_side(), style);
        }
        match &self.exercise.source {
            Source::Lesson(lesson, index) => {
                let count = lesson.steps.len();
                let dots = rect.cut_end(count as f32 * 24.0, 0.0);
                for (step, slot) in dots.at_most(dots.w, 6.0).columns(count, 4.0).enumerate() {
                    let color = match step {
                        _ if step < index + usize::from(self.is_solved()) => theme.success,
                        _ if step == *index => theme.primary,
                        _ => theme.outline,
                    };
                    ui.draw(Panel::new(slot, 3.0, color));
                }
                ui.describe(Node::new(Role::Text, &text::lesson_step(index + 1, count), dots));
            }
            Source::Puzzle(puzzle) => {
                ui.label(Role::Text, rect, &text::learn_rated(puzzle.rating), style.end());
            }
            Source::Game(_) => {}
        }
    }

    /// Its buttons. The last is the primary one once it has ended.
    pub fn buttons(&self, training: &Training) -> Vec<(Button, Choice)> {
        let button = |label, icon| Button::new(label).icon(icon);
        let done = (button(text::button_done(), Icon::Check), Choice::Done);
        let next = |label| (button(label, Icon::Forward), Choice::Next);
        if self.is_lost() {
            return vec![done, (button(text::run_again(), Icon::Again).primary(), Choice::NewRun)];
        } else if matches!(training, Training::Run { .. }) {
            return vec![(button(text::run_stop(), Icon::Close), Choice::Done)];
        } else if !self.is_solved() {
            let reveal = button(text::drill_reveal(), Icon::Hint).caption(text::caption_reveal());
            let mut buttons = vec![(reveal.enabled(self.solving.may_move()), Choice::Reveal)];
            let is_lesson = self.exercise.step().is_some();
            // That brings back the question, and shows the cards again.
            if is_lesson
                && (self.solving.miss.is_some() || self.exercise.session.game().has_hidden_cards)
            {
                buttons.push((button(text::lesson_again(), Icon::Again), Choice::Again));
            } else if self.has_next && !is_lesson {
                buttons.push(next(text::drill_skip()));
            } else if self.is_done_already {
                buttons.push((button(text::action_share(), Icon::Share), Choice::Share));
            }
            return buttons;
        }
        let is_over = self.solving.game.session().status().is_over();
        let side = match training {
            _ if self.is_helped() => {
                Some((button(text::drill_again(), Icon::Again), Choice::Again))
            }
            Training::Daily(_) => Some((button(text::action_share(), Icon::Share), Choice::Share)),
            Training::Retry { .. } if !is_over => {
                Some((button(text::drill_play_on(), Icon::Play), Choice::PlayOn))
            }
            _ if self.practice.is_some() => {
                Some((button(text::lesson_practise(), Icon::Puzzle), Choice::Practise))
            }
            _ => None,
        };
        let (main, choice) = match self.exercise.ends_lesson() {
            _ if !self.has_next => done,
            Some(_) => next(text::lesson_next()),
            None => next(text::study_next()),
        };
        side.into_iter().chain([(main.primary(), choice)]).collect()
    }
}
