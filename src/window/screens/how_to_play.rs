//! How to play, with a picture for each step.

use crate::games::{Variant, View};
use crate::text;
use crate::ui::text::{BODY, LEAD, SMALL};
use crate::ui::{Button, GAP, Node, Rect, Role, Style, Ui};
use crate::window::boards::{Board, Lesson, Scene};
use crate::window::parts::sheet::Sheet;
use crate::window::{Context, Route, Screen};

const PICTURE_WIDTH: f32 = 168.0;
const PICTURE_HEIGHT: f32 = 140.0;

/// The sheet that teaches one game.
pub struct HowToPlay {
    board: &'static dyn Board,
    pictures: Vec<View>,
    sheet: Sheet,
}

impl HowToPlay {
    /// The lessons of `variant`.
    pub fn new(variant: &Variant) -> Self {
        let board = variant.board();
        let pictures = board.lessons().iter().map(|lesson| lesson.example.view(variant)).collect();
        Self { board, pictures, sheet: Sheet::default() }
    }
}

impl Screen for HowToPlay {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let board = self.board;
        let preferences = cx.data.settings.preferences;
        let footer = [(Button::new(text::got_it()).primary(), ())];
        let verdict = self.sheet.show(ui, &text::how_to_play(), 640.0, &footer, |ui, rest| {
            for (lesson, view) in board.lessons().iter().zip(&self.pictures) {
                let picture = lesson_words(ui, rest, lesson);
                board.show(ui, picture, &Scene::still(view, preferences));
                ui.describe(Node::new(Role::Image, &text::lesson_picture(&lesson.title), picture));
            }
            let keys = text::two_sentences(board.keys(), text::common_keys());
            ui.paragraph(Role::Text, rest, &keys, Style::new(SMALL, ui.theme.soft_ink), GAP);
        });
        verdict.map(|_| Route::Back)
    }
}

/// Draws a lesson's title and text, and returns the place for its picture: beside them, or above on a phone.
fn lesson_words(ui: &mut Ui, rest: &mut Rect, lesson: &Lesson) -> Rect {
    let title = Style::new(LEAD, ui.theme.ink).bold();
    let text = Style::new(BODY, ui.theme.soft_ink);
    let is_beside = rest.w >= 440.0;
    let width = if is_beside { rest.w - PICTURE_WIDTH - 24.0 } else { rest.w };
    let height =
        ui.height(&lesson.title, title, width) + 4.0 + ui.height(&lesson.text, text, width);
    let mut words = rest
        .cut_top(
            if is_beside { height.max(PICTURE_HEIGHT) } else { height + PICTURE_HEIGHT + 16.0 },
            24.0,
        )
        .shift(0.0, 4.0);
    let picture = if is_beside {
        words.cut_start(PICTURE_WIDTH, 24.0)
    } else {
        words.cut_top(PICTURE_HEIGHT, 16.0)
    };
    let mut words = words.at_most(width, height);
    let align = if is_beside { 0.0 } else { 0.5 };
    ui.paragraph(Role::Heading, &mut words, &lesson.title, Style { align, ..title }, 4.0);
    ui.paragraph(Role::Text, &mut words, &lesson.text, Style { align, ..text }, 0.0);
    picture.at_most(PICTURE_WIDTH, PICTURE_HEIGHT)
}
