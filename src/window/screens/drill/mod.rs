//! Finding the right move: in a lesson, in a puzzle, or where one went wrong in a game.

mod exercise;
mod solving;
mod words;

use crate::coach::material;
use crate::text::{self, Message};
use crate::ui::text::{BODY, SMALL};
use crate::ui::{Button, Color, Icon, Node, Panel, Rect, Role, Style, Ui, backdrop, motion};
use crate::window::boards::{Scene, ThreatMark};
use crate::window::live_game::Note;
use crate::window::parts::study::{self, Extras, StudyLayout};
use crate::window::training::Training;
use crate::window::{Context, Route, Screen};
use exercise::{Exercise, Source};
use solving::{Solving, Stage};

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

/// One position, and how it has gone.
struct Task {
    exercise: Exercise,
    solving: Solving,
    /// What follows it, and the puzzles that go with it.
    has_next: bool,
    practice: Option<Training>,
    /// The puzzle rating from before it was set.
    rating: u16,
    /// Whether the answer is on show, and whether it has been.
    is_revealing: bool,
    was_revealed: bool,
    /// What is said once it is solved, or once it has ended a run; and since when.
    ending: Option<(Message, f64)>,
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

impl Task {
    fn new(training: &mut Training, cx: &mut Context) -> Option<Self> {
        let seed = cx.new_seed();
        let exercise = Exercise::of(training, &cx.data, seed)?;
        Some(Self {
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

    fn is_solved(&self) -> bool {
        self.solving.stage == Stage::Solved
    }

    /// Whether it has ended a run.
    fn is_lost(&self) -> bool {
        self.ending.is_some() && !self.is_solved()
    }

    /// Whether it was solved from the answer, where that does not count.
    fn is_helped(&self) -> bool {
        self.was_revealed && matches!(self.exercise.source, Source::Puzzle(_))
    }

    fn advance(&mut self, ui: &mut Ui, training: &mut Training, cx: &mut Context) {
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

    fn board(
        &self,
        ui: &mut Ui,
        area: Rect,
        cx: &Context,
    ) -> Option<crate::window::boards::Request> {
        let solving = &self.solving;
        let session = solving.game.session();
        let shows_threats = self.exercise.step().is_some_and(|step| step.shows_threats);
        let threats = ThreatMark::all(session.position(), shows_threats);
        let mut scene = Scene { ..solving.game.scene(cx.data.settings.preferences) };
        scene.marks.threats = &threats;
        if !solving.may_move() || self.is_lost() {
            scene.mover = None;
        }
        if self.is_revealing || self.is_lost() {
            scene.marks.suggested = solving.right_move();
        }
        if solving.stage == Stage::Wrong {
            scene.marks.blamed = solving.miss.as_ref().map(|miss| miss.played.cell);
        }
        session.game().board().show(ui, area, &scene)
    }

    fn headline(&self, ui: &Ui) -> (Message, Color) {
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

    fn words(&self, cx: &Context) -> Message {
        let solving = &self.solving;
        match (&self.ending, solving.game.note(), &solving.miss) {
            (Some((words, _)), ..) => cx.data.trouble().unwrap_or(words.clone()),
            (_, Some(Note::Refusal(reason)), _) => reason.clone(),
            (.., Some(miss)) => words::reply(&self.exercise, solving.goal, miss),
            _ => words::prompt(&self.exercise, solving),
        }
    }

    /// Draws the side that is to move, and a lesson's steps or a puzzle's rating.
    fn top(&self, ui: &mut Ui, mut rect: Rect) {
        let theme = ui.theme;
        let board = self.exercise.session.game().board();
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

    fn buttons(&self, training: &Training) -> Vec<(Button, Choice)> {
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
            if self.has_next && self.exercise.step().is_none() {
                buttons.push(next(text::drill_skip()));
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
        let was_solved = task.is_solved();
        task.advance(ui, &mut self.training, cx);
        if task.is_solved() != was_solved {
            // Enter then leads on.
            ui.forget_focus();
        }
        let title = words::title(&self.training, Some(&task.exercise));
        let layout =
            StudyLayout::show(ui, &title, Extras { top: [26.0, 40.0], ..Extras::default() });
        let buttons = task.buttons(&self.training);
        let mut choice = None;
        for ((button, meaning), slot) in
            buttons.iter().zip(layout.actions.columns(buttons.len(), 4.0))
        {
            if ui.button(slot, button.clone()) {
                choice = Some(*meaning);
            }
        }
        let request = task.board(ui, layout.board, cx);
        let (headline, color) = task.headline(ui);
        layout.say(ui, &headline, color, &task.words(cx));
        task.top(ui, layout.top);
        if let Some((_, since)) = task.ending.as_ref().filter(|_| task.is_solved()) {
            let is_daily = matches!(self.training, Training::Daily(_)) && !task.is_helped();
            if is_daily || task.exercise.ends_lesson().is_some() {
                backdrop::confetti(ui, *since, task.exercise.session.id().0);
            }
            if matches!(self.training, Training::Run { .. })
                && ui.has_come(since + motion::LINE_SEEN)
            {
                choice = choice.or(Some(Choice::Next));
            }
        }
        if let Some(request) = request.filter(|_| !task.is_lost()) {
            task.solving.request(request, cx.now, &mut cx.outbox);
        }
        let route = match choice {
            _ if layout.is_closed => Some(Route::Back),
            Some(choice) => {
                ui.lay_out_again();
                self.choose(choice, cx)
            }
            None => None,
        };
        let is_running =
            matches!(&self.training, Training::Run { solved, .. } if !solved.is_empty());
        if route.is_some() && is_running && !self.task.as_ref().is_some_and(Task::is_lost) {
            exercise::note_run(&self.training, &mut cx.data);
        }
        route
    }
}

/// The screen while it has no position. It closes if the download has come and still has none.
fn awaiting_download(ui: &mut Ui, title: &Message) -> Option<Route> {
    let mut rest = ui.window;
    let went_back = study::bar(ui, &mut rest, title, None);
    let style = Style::new(BODY, ui.theme.ink).centered();
    ui.block(Role::Status, rest.inset(24.0), &text::learn_downloading(), style);
    (went_back || ui.pressed(crate::ui::Key::Escape) || material::has_come()).then_some(Route::Back)
}
