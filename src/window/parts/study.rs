//! The layout of the screens that teach: review, retry, analysis, lessons and puzzles.

use super::title_bar;
use crate::text::{self, Message};
use crate::ui::text::{BODY, LEAD};
use crate::ui::{Color, GAP, Key, Rect, Role, Style, TOUCH, Ui};
use crate::window::Route;

/// The width of a switch's track and the gap before it.
const SWITCH: f32 = 62.0;

/// The greatest width of a page's contents.
const WIDEST_PAGE: f32 = 1040.0;

/// What a study screen wants besides a board, words and a row of buttons.
#[derive(Default)]
pub struct Extras<'a> {
    /// The height of its own part above the words, on a phone and where there is room.
    pub top: [f32; 2],
    /// Whether it has a second row of buttons.
    pub has_second_row: bool,
    /// The switch that marks both sides' threats, if it has one.
    pub threats: Option<&'a mut bool>,
}

/// The parts of a study screen.
pub struct StudyLayout {
    /// The board.
    pub board: Rect,
    /// Room for a screen's own parts, above the words.
    pub top: Rect,
    headline: Rect,
    text: Rect,
    /// The row of buttons.
    pub actions: Rect,
    /// The row under it.
    pub second_row: Rect,
    /// Whether the player asked to leave.
    pub is_closed: bool,
}

impl StudyLayout {
    /// Draws the bar and the card.
    pub fn show(ui: &mut Ui, title: &Message, extras: Extras) -> Self {
        let is_wide = ui.window.is_wide();
        // A roomy card under the board must leave that enough of the window.
        let is_roomy = ui.window.is_roomy() && (is_wide || ui.window.h - extras.top[1] >= 680.0);
        let margin = if is_roomy { 20.0 } else { GAP };
        let top = extras.top[usize::from(is_roomy)];
        let mut rest = ui.window;
        let went_back = bar(ui, &mut rest, title, extras.threats);
        let mut board = rest.inset(margin);
        let (headline, text) =
            if is_roomy { (36.0, 88.0) } else { (26.0, if is_wide { 72.0 } else { 54.0 }) };
        let actions = if is_roomy || !is_wide || top < TOUCH { 52.0 } else { TOUCH };
        let second_row = if extras.has_second_row { actions + 4.0 } else { 0.0 };
        let height = top + headline + text + GAP + actions + second_row + 2.0 * margin;
        let card = if is_wide {
            let width = (ui.window.w * 0.32).clamp(252.0 + 2.0 * margin, 400.0);
            let side = board.h.min(ui.window.h * 0.82).max(height);
            board = board.at_most(side * 1.2 + margin * 1.5 + width, side);
            board.cut_end(width, margin * 1.5).at_most(width, height)
        } else {
            board = board.at_most(board.w, board.w * 1.33 + margin + height);
            board.cut_bottom(height, margin).at_most(560.0, height)
        };
        ui.surface(card, 4.0);
        let mut rest = card.inset(margin);
        let top = rest.cut_top(top, 0.0);
        let headline = rest.cut_top(headline, 0.0);
        let second_row = rest.cut_bottom(second_row, 0.0).cut_bottom(actions, 0.0);
        let actions = rest.cut_bottom(actions, GAP);
        let is_closed = went_back || ui.pressed(Key::Escape);
        Self { board, top, headline, text: rest, actions, second_row, is_closed }
    }

    /// Draws a headline and the words under it.
    pub fn say(&self, ui: &mut Ui, headline: &Message, color: Color, text: &Message) {
        ui.label(Role::Status, self.headline, headline, Style::new(LEAD, color).bold().centered());
        ui.block(Role::Status, self.text, text, Style::new(BODY, ui.theme.soft_ink).centered());
    }
}

/// Draws a screen with no board: the bar, and a `body` that scrolls. Returns where to go next.
pub fn page(
    ui: &mut Ui,
    title: &Message,
    body: impl FnOnce(&mut Ui, &mut Rect) -> Option<Route>,
) -> Option<Route> {
    let mut area = ui.window;
    let short = ui.shorten(title, Style::new(BODY, ui.theme.ink).bold(), area.w - 2.0 * TOUCH);
    let went_back = bar(ui, &mut area, &short, None);
    let margin = if ui.window.is_roomy() { 24.0 } else { 12.0 };
    let mut route = None;
    ui.scroll_area(title, area.pad(margin, 0.0).at_most(WIDEST_PAGE, area.h), |ui, rest| {
        rest.cut_top(margin, 0.0);
        route = body(ui, rest);
    });
    if went_back || ui.pressed(Key::Escape) { Some(Route::Back) } else { route }
}

/// Draws the bar with `title`, and cuts it from `rest`. Returns whether Back was clicked.
pub fn bar(ui: &mut Ui, rest: &mut Rect, title: &Message, threats: Option<&mut bool>) -> bool {
    let mut bar = rest.cut_top(if ui.window.is_roomy() { 52.0 } else { TOUCH }, 0.0);
    let went_back = title_bar::show(ui, &mut bar, text::study_back());
    let style = Style::new(BODY, ui.theme.ink);
    if let Some(is_on) = threats {
        let label = text::threats_switch();
        let place = bar.cut_end(ui.width(&label, style) + SWITCH, 0.0).shift(-4.0, 0.0);
        ui.switch(place.at_most(place.w, TOUCH), &label, is_on);
    }
    ui.label(Role::Heading, bar.pad(4.0, 0.0), title, style.bold());
    went_back
}
