//! Finding the right move: in a lesson, in a puzzle, or where one went wrong in a game.

mod exercise;
mod solving;
mod task;
mod view;
mod words;

use crate::coach::material;
use crate::text::{self, Message};
use crate::ui::text::BODY;
use crate::ui::{Key, Role, Style, Ui, backdrop, motion};
use crate::window::parts::study::{self, Extras, StudyLayout};
use crate::window::training::Training;
use crate::window::{Context, Route, Screen};
use exercise::Source;
use task::Task;

#[derive(Clone, Copy)]
enum Choice {
    Reveal,
    Again,
    Next,
    Done,
    PlayOn,
    Practise,
    Share,
    NewRun,
}

/// A training, and the position that it is at.
pub struct Drill {
    training: Training,
    /// There is none until the puzzles and lessons have been downloaded.
    task: Option<Task>,
}

impl Drill {
    /// At the place that `training` names.
    pub fn new(training: Training) -> Self {
        Self { training, task: None }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Option<Route> {
        let task = self.task.as_mut()?;
        let next = match (choice, &self.training) {
            (Choice::Reveal, training) => {
                if !std::mem::replace(&mut task.was_revealed, true) {
                    task.exercise.note_miss(training, &mut cx.data);
                }
                task.is_revealing = true;
                return None;
            }
            (Choice::PlayOn, Training::Retry { mistakes, current }) => {
                let (session, player) = (task.solving.game.session(), task.solving.player);
                let opponent = mistakes[*current].session.seat(player.other()).level();
                cx.play_on(session, session.moves_made(), player, opponent);
                return None;
            }
            (Choice::Share, Training::Daily(day)) => {
                let Source::Puzzle(puzzle) = &task.exercise.source else { return None };
                cx.copy_result(words::daily_result(puzzle, *day, &cx.data, &cx.capabilities.site));
                return None;
            }
            (Choice::Again, training) => Some(training.clone()),
            (Choice::Next, training) => task.exercise.next(training),
            (Choice::Practise, _) => task.practice.take(),
            (Choice::NewRun, _) => Some(Training::run(task.exercise.session.game())),
            _ => None,
        };
        let Some(next) = next else { return Some(Route::Back) };
        *self = Self::new(next);
        None
    }
}

impl Screen for Drill {
    fn is_opaque(&self) -> bool {
        true
    }

    fn place(&self) -> Option<Route> {
        let is_over = self.task.as_ref().is_some_and(Task::is_lost);
        let is_kept = !is_over && !matches!(self.training, Training::Retry { .. });
        is_kept.then(|| Route::Train(self.training.clone()))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        if self.task.is_none() {
            self.task = Task::new(&mut self.training, cx);
            ui.forget_focus();
        }
        let Some(task) = &mut self.task else {
            return awaiting_download(ui, &words::title(&self.training, None));
        };
        let had_ended = task.ending.is_some();
        task.advance(ui, &mut self.training, cx);
        if task.ending.is_some() != had_ended {
            // Enter then leads on.
            ui.forget_focus();
        }
        let title = words::title(&self.training, Some(&task.exercise));
        let layout =
            StudyLayout::show(ui, &title, Extras { top: [26.0, 40.0], ..Extras::default() });
        let request = task.board(ui, layout.board, cx);
        task.top(ui, layout.top);
        let (headline, color) = task.headline(ui);
        layout.say(ui, &headline, color, &task.words(cx));
        let buttons = task.buttons(&self.training);
        let slots = layout.actions.columns(buttons.len(), 4.0);
        let mut choice = None;
        for ((button, meaning), slot) in buttons.into_iter().zip(slots) {
            if ui.button(slot, button) {
                choice = Some(meaning);
            }
        }

        if let Some((_, since)) = task.ending
            && task.is_solved()
        {
            let is_daily = matches!(self.training, Training::Daily(_)) && !task.is_helped();
            if is_daily || task.exercise.ends_lesson().is_some() {
                backdrop::confetti(ui, since, task.exercise.session.id().0);
            }
            if matches!(self.training, Training::Run { .. })
                && ui.has_come(since + motion::LINE_SEEN)
            {
                choice = choice.or(Some(Choice::Next));
            }
        }
        if let Some(request) = request
            && !task.is_lost()
        {
            task.solving.request(request, cx.now, &mut cx.outbox);
        }
        if layout.is_closed {
            return Some(Route::Back);
        }
        let route = self.choose(choice?, cx);
        ui.lay_out_again();
        route
    }
}

/// The screen while it has no position. It closes if the download has come and still has none.
fn awaiting_download(ui: &mut Ui, title: &Message) -> Option<Route> {
    let mut rest = ui.window;
    let went_back = study::bar(ui, &mut rest, title, None);
    let style = Style::new(BODY, ui.theme.ink).centered();
    ui.block(Role::Status, rest.inset(24.0), &text::learn_downloading(), style);
    (went_back || ui.pressed(Key::Escape) || material::has_come()).then_some(Route::Back)
}
