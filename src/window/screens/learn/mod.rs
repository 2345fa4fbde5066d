//! Learn: the next step, the ways to practise and the path of lessons, for one game at a time.

mod path;
mod practice;

use crate::catalog::GameInfo;
use crate::coach::{Day, Lesson};
use crate::text;
use crate::ui::text::BODY;
use crate::ui::{Button, Icon, Rect, Role, Style, Ui};
use crate::window::parts::{daily, game_tabs, study};
use crate::window::training::Training;
use crate::window::{Context, Route, Screen};
use path::Path;
use practice::Practice;

/// From this width on, the next step and the ways to practise stand side by side.
const SIDE_BY_SIDE: f32 = 720.0;

/// What the screen's contents depend on.
#[derive(PartialEq)]
struct Basis {
    game: &'static GameInfo,
    today: Day,
    replies: u32,
    reviews: u32,
}

/// The screen behind the welcome screen's Learn.
pub struct Learn {
    game: &'static GameInfo,
    /// There are none until the lessons have been downloaded.
    contents: Option<(Basis, Path, Practice)>,
}

impl Learn {
    /// With `game` chosen.
    pub fn new(game: &'static GameInfo) -> Self {
        Self { game, contents: None }
    }

    fn refresh(&mut self, cx: &Context) {
        let (game, today) = (self.game, cx.data.today());
        let basis = Basis { game, today, replies: cx.replies, reviews: cx.old_games.version };
        if self.contents.as_ref().is_none_or(|(known, ..)| *known != basis) {
            self.contents = Lesson::all(game).map(|lessons| {
                let log = cx.data.progress().log();
                (basis, Path::new(lessons, &log), Practice::new(game, &log, cx))
            });
        }
    }

    fn body(&mut self, ui: &mut Ui, rest: &mut Rect, cx: &mut Context) -> Option<Route> {
        let theme = ui.theme;
        if let Some(trouble) = cx.data.trouble() {
            ui.paragraph(Role::Status, rest, &trouble, Style::new(BODY, theme.danger), 12.0);
        }
        game_tabs::show(ui, rest, &mut self.game);
        self.refresh(cx);
        let Some((_, path, practice)) = &self.contents else {
            let style = Style::new(BODY, theme.ink).centered();
            ui.paragraph(Role::Status, rest, &text::learn_downloading(), style, 12.0);
            return None;
        };
        let (next, tiles) = if rest.w >= SIDE_BY_SIDE {
            let mut row = rest.cut_top(200.0, 24.0);
            (row.cut_start(row.w * 0.5, 16.0), row)
        } else {
            let height = if ui.window.is_roomy() { 200.0 } else { 152.0 };
            (rest.cut_top(height, 12.0), rest.cut_top(practice.height(), 16.0))
        };
        let button = match path.next() {
            Some(_) => Button::new(text::learn_start()).icon(Icon::Play),
            None if self.game.is_solved() => Button::new(text::learn_solve()).icon(Icon::Puzzle),
            None => Button::new(text::learn_play_deal()).icon(Icon::Cards),
        };
        let preferences = cx.data.settings.preferences;
        let wants_next = path.next_card(ui, next, button, preferences);
        let route = practice.show(ui, tiles, cx);
        let lesson = path.show(ui, rest, preferences);
        match if wants_next { path.next() } else { lesson } {
            Some(lesson) => Some(Route::Train(Training::lesson(lesson))),
            None if !wants_next => route,
            None if self.game.is_solved() => Some(Route::Train(Training::puzzles(self.game))),
            None => {
                daily::deal(cx);
                None
            }
        }
    }
}

impl Screen for Learn {
    fn is_opaque(&self) -> bool {
        true
    }

    fn place(&self) -> Option<Route> {
        Some(Route::Learn(self.game))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        cx.review_old_games(cx.data.chosen(0).map(|profile| profile.id));
        study::page(ui, &text::action_learn(), |ui, rest| self.body(ui, rest, cx))
    }
}
