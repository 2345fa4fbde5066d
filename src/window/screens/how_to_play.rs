//! How to play, with a picture for each step.

use super::sheet::Sheet;
use super::{Context, Screen};
use crate::catalog::GameInfo;
use crate::games::View;
use crate::ui::text::{BODY, LEAD, SMALL};
use crate::ui::{Button, GAP, Node, Rect, Role, Style, Ui};
use crate::window::boards::{Lesson, Scene};

const KEYS: &str = "Tab and the arrows move, Enter picks, Escape goes back. Ctrl+Z reverses a move and Ctrl+Y redoes it.";

/// The sheet that teaches one game.
pub struct HowToPlay {
    game: &'static GameInfo,
    pictures: Vec<View>,
    sheet: Sheet,
}

impl HowToPlay {
    /// The lessons of `game`.
    pub fn new(game: &'static GameInfo) -> Self {
        let pictures =
            game.board().lessons().iter().map(|lesson| lesson.example.view(game)).collect();
        Self { game, pictures, sheet: Sheet::default() }
    }
}

impl Screen for HowToPlay {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (board, preferences) = (self.game.board(), cx.data.settings.preferences);
        let verdict = self.sheet.show(
            ui,
            "How to play",
            640.0,
            &[Button::new("Got it").primary()],
            |ui, rest| {
                for (lesson, view) in board.lessons().iter().zip(&self.pictures) {
                    let picture = lesson_words(ui, rest, lesson);
                    board.show(ui, picture, &Scene::still(view, preferences));
                    ui.describe(Node::new(
                        Role::Image,
                        format!("Picture: {}", lesson.title),
                        picture,
                    ));
                }
                ui.paragraph(
                    Role::Text,
                    rest,
                    &format!("{} {KEYS}", board.keys()),
                    Style::new(SMALL, ui.theme.soft_ink),
                    GAP,
                );
            },
        );
        if verdict.is_some() {
            cx.close();
        }
    }
}

/// Draws a lesson's title and text, and returns the place for its picture: beside them, or above on a phone.
fn lesson_words(ui: &mut Ui, rest: &mut Rect, lesson: &Lesson) -> Rect {
    const PICTURE: (f32, f32) = (168.0, 140.0);
    let (title, text) =
        (Style::new(LEAD, ui.theme.ink).bold(), Style::new(BODY, ui.theme.soft_ink));
    let is_beside = rest.w >= 440.0;
    let width = if is_beside { rest.w - PICTURE.0 - 24.0 } else { rest.w };
    let height = ui.height(lesson.title, title, width) + 4.0 + ui.height(lesson.text, text, width);
    let mut words = rest
        .cut_top(if is_beside { height.max(PICTURE.1) } else { height + PICTURE.1 + 16.0 }, 24.0)
        .shift(0.0, 4.0);
    let picture =
        if is_beside { words.cut_left(PICTURE.0, 24.0) } else { words.cut_top(PICTURE.1, 16.0) };
    let mut words = words.at_most(width, height);
    let align = if is_beside { 0.0 } else { 0.5 };
    ui.paragraph(Role::Heading, &mut words, lesson.title, Style { align, ..title }, 4.0);
    ui.paragraph(Role::Text, &mut words, lesson.text, Style { align, ..text }, 0.0);
    picture.at_most(PICTURE.0, PICTURE.1)
}
