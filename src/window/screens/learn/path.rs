//! The lessons as a path of boards, and the card of the next one.

use crate::coach::{Lesson, Log};
use crate::store::Preferences;
use crate::text::{self, Message};
use crate::ui::text::{BODY, LEAD, SMALL, TITLE};
use crate::ui::{Button, GAP, Icon, Node, Panel, Rect, Role, Style, TOUCH, Ui, Vec2, vec2};
use crate::window::parts::thumbnail::Thumbnail;

/// The least width of a lesson's card on a phone, and where there is room.
const CARD_WIDTH: [f32; 2] = [128.0, 150.0];
/// The height of its title.
const TITLE_HEIGHT: f32 = 46.0;
const BETWEEN: f32 = 16.0;

/// One lesson on the path.
pub struct Stop {
    /// The lesson.
    pub lesson: Lesson,
    picture: Thumbnail,
    is_done: bool,
}

/// A game's lessons, and how far along them the player is.
pub struct Path {
    stops: Vec<Stop>,
    /// The first that has not been done.
    next: Option<usize>,
}

impl Path {
    /// Of `lessons`, for the player whose tries are in `log`.
    pub fn new(lessons: Vec<Lesson>, log: &Log) -> Self {
        let stop = |lesson: Lesson| {
            let session = lesson.steps[0].session(lesson.game);
            let picture = Thumbnail::after(&session, session.moves_made());
            Stop { picture, is_done: log.has_finished(lesson.id()), lesson }
        };
        let stops: Vec<Stop> = lessons.into_iter().map(stop).collect();
        Self { next: stops.iter().position(|stop| !stop.is_done), stops }
    }

    /// The lesson to do next, unless all are done.
    pub fn next(&self) -> Option<&Lesson> {
        Some(&self.stops[self.next?].lesson)
    }

    /// Draws the card of the next step, whose button is `button`. Returns whether that was clicked.
    pub fn next_card(
        &self,
        ui: &mut Ui,
        rect: Rect,
        button: Button,
        preferences: Preferences,
    ) -> bool {
        let theme = ui.theme;
        let count = self.stops.len();
        let Some(stop) = self.stops.get(self.next.unwrap_or(count.saturating_sub(1))) else {
            return false;
        };
        let is_roomy = ui.window.is_roomy();
        ui.surface(rect, 5.0);
        let margin = if is_roomy { 20.0 } else { 12.0 };
        let mut rest = rect.inset(margin);
        stop.picture.draw(
            ui,
            rest.cut_start((rest.w * 0.4).min(rest.h * 1.2), margin),
            preferences,
        );
        let is_clicked = ui.button(rest.cut_bottom(TOUCH, GAP), button.primary());
        let done = self.stops.iter().filter(|stop| stop.is_done).count();
        let bar = rest.cut_bottom(6.0, 4.0);
        ui.draw(Panel::new(bar, 3.0, theme.outline));
        if done > 0 {
            let part = Rect { w: bar.w * done as f32 / count as f32, ..bar };
            ui.draw(Panel::new(part, 3.0, theme.success));
        }
        let (place, title) = match self.next {
            Some(index) => {
                (text::learn_lesson_of(index + 1, count), Message::of_lesson(stop.lesson.title))
            }
            None => (text::learn_lesson_of(count, count), text::learn_all_done()),
        };
        ui.label(Role::Text, rest.cut_top(18.0, 0.0), &place, Style::new(SMALL, theme.soft_ink));
        let style = Style::new(if is_roomy { TITLE } else { LEAD }, theme.ink).bold();
        ui.block(Role::Heading, rest, &title, style);
        is_clicked
    }

    /// Cuts every chapter from `rest`. Returns the lesson that was clicked.
    pub fn show(&self, ui: &mut Ui, rest: &mut Rect, preferences: Preferences) -> Option<&Lesson> {
        let theme = ui.theme;
        let least = CARD_WIDTH[usize::from(ui.window.is_roomy())];
        let columns = (((rest.w + BETWEEN) / (least + BETWEEN)) as usize).max(2);
        let width = (rest.w + BETWEEN) / columns as f32 - BETWEEN;
        let height = (width - 2.0 * BETWEEN) * 0.86 + TITLE_HEIGHT + BETWEEN;
        let mut clicked = None;
        let mut index = 0;
        for chapter in self.stops.chunk_by(|one, other| one.lesson.chapter == other.lesson.chapter)
        {
            let title = Message::of_lesson(chapter[0].lesson.chapter);
            let style = Style::new(LEAD, theme.ink).bold();
            ui.label(Role::Heading, rest.cut_top(32.0, 12.0), &title, style);
            for row in chapter.chunks(columns) {
                let slots: Vec<Rect> =
                    rest.cut_top(height, BETWEEN).columns(columns, BETWEEN).collect();
                for (stop, pair) in row[..row.len() - 1].iter().zip(slots.windows(2)) {
                    let color =
                        if stop.is_done { theme.success } else { theme.soft_ink.alpha(0.45) };
                    ui.draw(Panel::bar(pair[0].at(1.0, 0.5), pair[1].at(0.0, 0.5), 5.0, color));
                }
                for (stop, slot) in row.iter().zip(slots) {
                    if self.card(ui, slot, index, preferences) {
                        clicked = Some(&stop.lesson);
                    }
                    index += 1;
                }
            }
        }
        clicked
    }

    /// Draws one lesson. Returns whether it was clicked.
    fn card(&self, ui: &mut Ui, rect: Rect, index: usize, preferences: Preferences) -> bool {
        let theme = ui.theme;
        let stop = &self.stops[index];
        let title = Message::of_lesson(stop.lesson.title);
        let label = if stop.is_done {
            text::learn_lesson_done(index + 1, &title)
        } else {
            text::learn_lesson(index + 1, &title)
        };
        let response = ui.interact(Node::new(Role::Button, &label, rect).named(stop.lesson.id()));
        if rect.intersect(ui.screen).h == 0.0 {
            return response.clicked;
        }
        let is_next = self.next == Some(index);
        let rect = rect.shift(0.0, -2.0 * response.glow);
        ui.surface(rect, 3.0 + 3.0 * response.glow);
        if is_next {
            ui.draw(Panel::new(rect, theme.corner, theme.primary).stroke(2.5));
        }
        let mut rest = rect.pad(6.0, 0.0);
        rest.cut_top(12.0, 0.0);
        let words = rest.cut_bottom(TITLE_HEIGHT + 4.0, 2.0).shift(0.0, -1.0);
        stop.picture.draw(ui, rest.pad(10.0, 0.0), preferences);
        let style = Style::new(if ui.window.is_roomy() { BODY } else { SMALL }, theme.ink);
        ui.covered(true, |ui| ui.block(Role::Text, words, &title, style.bold().centered()));

        let corner = rect.at(0.0, 0.0) + vec2(12.0, 8.0);
        let (ground, ink) = match (stop.is_done, is_next) {
            (true, _) => (theme.success, theme.surface),
            (_, true) => (theme.primary, theme.on_primary),
            _ => (theme.raised, theme.ink),
        };
        ui.draw(Panel::disc(corner, 15.0, theme.surface));
        ui.draw(Panel::disc(corner, 13.0, ground));
        if stop.is_done {
            ui.icon(Icon::Check, corner, 18.0, ink);
        } else {
            ui.symbol(&Message::verbatim(index + 1), corner, SMALL, Vec2::ONE, ink);
        }
        ui.focus_ring(response, rect, theme.corner);
        response.clicked
    }
}
