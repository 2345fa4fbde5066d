//! The frame of everything that opens over a screen: a title, a body that scrolls, and buttons.

use crate::text::{self, Message};
use crate::ui::text::{BODY, LEAD, SMALL};
use crate::ui::{Button, Finish, GAP, Icon, Id, Key, Node, Panel, Rect, Role, Style, TOUCH, Ui};
use crate::ui::{Vec2, vec2};
use std::hash::Hash;

/// The height of a row of controls.
pub const ROW: f32 = TOUCH;

/// The footer of a sheet that has none.
pub const NO_BUTTONS: &[(Button, ())] = &[];

/// What a player did with a sheet's frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict<T> {
    /// Closed it: by its button, Escape or a click outside.
    Closed,
    /// Clicked the footer's button with this meaning.
    Chose(T),
}

/// A sheet, which grows to fit what it last held.
#[derive(Default)]
pub struct Sheet {
    content_height: f32,
}

impl Sheet {
    /// Shows a sheet up to `width` wide. `body` cuts what it needs from the top of its rectangle.
    pub fn show<T: Copy>(
        &mut self,
        ui: &mut Ui,
        title: &Message,
        width: f32,
        footer: &[(Button, T)],
        body: impl FnOnce(&mut Ui, &mut Rect),
    ) -> Option<Verdict<T>> {
        let mut height = self.content_height;
        let verdict = frame(ui, title, vec2(width, height), footer, |ui, area| {
            height = ui.scroll_area(title, area, |ui, rest| {
                // Room for a focus ring.
                rest.cut_top(4.0, 0.0);
                body(ui, rest);
            });
        });
        if (height - std::mem::replace(&mut self.content_height, height)).abs() > 0.5 {
            ui.lay_out_again();
        }
        verdict
    }
}

/// Shows a sheet whose `body` is up to `size` and does its own scrolling.
pub fn frame<T: Copy>(
    ui: &mut Ui,
    title: &Message,
    size: Vec2,
    footer: &[(Button, T)],
    body: impl FnOnce(&mut Ui, Rect),
) -> Option<Verdict<T>> {
    let theme = ui.theme;
    let margin = if ui.window.side() < 480.0 { 12.0 } else { 24.0 };
    let footer_height = if footer.is_empty() { 0.0 } else { ROW + GAP };
    let header_height = TOUCH - 4.0;
    let height = header_height + size.y + footer_height + 2.0 * margin;
    let rect = ui.window.inset(margin * 0.67).at_most(size.x, height);
    ui.draw(Panel::new(
        ui.screen,
        0.0,
        if theme.finish == Finish::Plastic {
            theme.ink.alpha(0.45)
        } else {
            theme.shadow.alpha(0.6)
        },
    ));
    ui.surface(rect, 12.0);
    ui.describe_dialog(title);

    let mut rest = rect.inset(margin);
    let mut header = rest.cut_top(TOUCH - 8.0, 4.0).shift(0.0, -4.0).pad(0.0, -4.0);
    let close = header.cut_end(TOUCH, 0.0).shift(GAP, 0.0);
    ui.label(Role::Heading, header, title, Style::new(LEAD, theme.ink).bold());
    let buttons =
        rest.cut_bottom(if footer.is_empty() { 0.0 } else { ROW }, footer_height.min(GAP));
    body(ui, rest);
    let mut verdict = None;
    for ((button, meaning), slot) in footer.iter().zip(buttons.columns(footer.len(), GAP)) {
        if ui.button(slot, button.clone()) {
            verdict = Some(Verdict::Chose(*meaning));
        }
    }
    let close_button = Button::new(text::button_close()).icon_only(Icon::Close).quiet();
    if ui.button(close, close_button) || ui.pressed(Key::Escape) || ui.clicked_outside(rect) {
        return Some(Verdict::Closed);
    }
    verdict
}

/// Draws a caption, and returns the row under it for its control.
pub fn field(ui: &mut Ui, rest: &mut Rect, caption: &Message) -> Rect {
    ui.label(
        Role::Text,
        rest.cut_top(20.0, 4.0),
        caption,
        Style::new(SMALL, ui.theme.soft_ink).bold(),
    );
    rest.cut_top(ROW, 12.0)
}

/// Draws a rule and a heading.
pub fn section(ui: &mut Ui, rest: &mut Rect, title: &Message) {
    ui.draw(Panel::new(rest.cut_top(1.0, GAP), 0.0, ui.theme.outline));
    ui.label(Role::Heading, rest.cut_top(24.0, 2.0), title, Style::new(BODY, ui.theme.ink).bold());
}

/// Cuts the places of `count` tiles from `rest`, in rows of six, four or three.
pub fn tiles(rest: &mut Rect, count: usize, least_width: f32, height: f32) -> Vec<Rect> {
    let fits = |&columns: &usize| columns as f32 * least_width <= rest.w;
    let columns = [6, 4].into_iter().find(fits).unwrap_or(3);
    let rows = count.div_ceil(columns);
    rest.cut_top(rows as f32 * height, GAP).grid(rows, columns, 0.0).take(count).collect()
}

/// Draws the frame of a picture that is the radio button `node`. Returns whether it was clicked.
pub fn tile(ui: &mut Ui, node: Node, is_chosen: bool) -> bool {
    let (theme, rect) = (ui.theme, node.rect);
    let response = ui.interact(node.checked(is_chosen));
    let face = Panel::new(rect, theme.control_corner().min(12.0), theme.raised.alpha(0.7));
    ui.draw(face);
    if is_chosen {
        ui.draw(face.colors([theme.primary; 2]).stroke(2.5));
    }
    ui.highlight(rect, response);
    ui.focus_ring(response, rect, face.radius);
    response.clicked
}

/// The height of a [`Row`] with a detail.
pub const TALL_ROW: f32 = 56.0;

/// An entry of a list. Its words may be a player's own, and are shortened to fit.
pub struct Row {
    /// What is read out before the detail.
    pub label: Message,
    /// Its first line.
    pub title: Message,
    /// Its second line.
    pub detail: Option<Message>,
    /// What stands before them.
    pub icon: Icon,
    /// Given in a list to choose from.
    pub chosen: Option<Chosen>,
}

/// A row's place in a list to choose from.
pub struct Chosen {
    /// What the list is called.
    pub group: Message,
    /// Whether this row is the one chosen.
    pub is_chosen: bool,
}

impl Row {
    /// Draws the row, which `name` tells from others with the same words. Returns whether it was clicked.
    pub fn show(&self, ui: &mut Ui, rect: Rect, name: impl Hash) -> bool {
        self.show_with(ui, rect, name, 20.0, |ui, place| {
            ui.icon(self.icon, place.center(), 20.0, ui.theme.primary)
        })
    }

    /// The same, with a picture of this `width` in place of the icon.
    pub fn show_with(
        &self,
        ui: &mut Ui,
        rect: Rect,
        name: impl Hash,
        width: f32,
        picture: impl FnOnce(&mut Ui, Rect),
    ) -> bool {
        let (clicked, place) = self.show_words(ui, rect, Id::of(("row", name)), width);
        picture(ui, place);
        clicked
    }

    /// Returns whether it was clicked, and the place that it has left for a picture.
    fn show_words(&self, ui: &mut Ui, rect: Rect, id: Id, width: f32) -> (bool, Rect) {
        let theme = ui.theme;
        let role = if self.chosen.is_some() { Role::Radio } else { Role::Button };
        let label = match &self.detail {
            Some(detail) => text::row_label(&self.label, detail),
            None => self.label.clone(),
        };
        let mut node = Node { id, ..Node::new(role, &label, rect) };
        if let Some(chosen) = &self.chosen {
            node = node.checked(chosen.is_chosen).in_group(&chosen.group);
        }
        let response = ui.interact(node);
        ui.draw(Panel::new(rect, theme.control_corner(), theme.raised.alpha(0.7)));
        ui.highlight(rect, response);
        let mut rest = rect.pad(12.0, 0.0).at_most(rect.w, 40.0);
        let place = rest.cut_start(width, width.min(12.0));
        if self.chosen.as_ref().is_some_and(|chosen| chosen.is_chosen) {
            ui.icon(Icon::Check, rest.cut_end(20.0, GAP).center(), 20.0, theme.primary);
        }
        if let Some(detail) = &self.detail {
            let style = Style::new(SMALL, theme.soft_ink);
            ui.line(rest.cut_bottom(18.0, 0.0), &ui.shorten(detail, style, rest.w), style);
        }
        let style = Style { bold: self.detail.is_some(), ..Style::new(BODY, theme.ink) };
        ui.line(rest, &ui.shorten(&self.title, style, rest.w), style);
        ui.focus_ring(response, rect.inset(2.0), theme.control_corner());
        (response.clicked, place)
    }
}
