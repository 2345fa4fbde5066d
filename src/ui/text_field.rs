//! A line of text that can be edited.

use super::script::{self, Line};
use super::text::BODY;
use super::{GAP, Id, Key, Node, Panel, Rect, Role, Style, Ui};
use crate::text::Message;

/// A text field's contents and caret.
#[derive(Default)]
pub struct TextField {
    text: String,
    /// A byte offset between two whole characters.
    caret: usize,
    /// Whether typing replaces the whole text, as it does until the caret is first moved.
    is_selected: bool,
    has_been_shown: bool,
}

impl TextField {
    /// A bound on what can be typed or pasted, far past any name or path.
    const MOST_BYTES: usize = 4096;

    /// A field that holds `text`, selected.
    pub fn new(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            caret: text.len(),
            is_selected: !text.is_empty(),
            has_been_shown: false,
        }
    }

    /// The same, but it does not take the focus when it first appears.
    pub fn unfocused(text: &str) -> Self {
        Self { has_been_shown: true, ..Self::new(text) }
    }

    /// What it holds.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Draws the field, which takes the focus when it first appears. Returns whether Enter was pressed in it.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, label: &Message) -> bool {
        ui.unmirrored(rect, |ui, rect| self.show_unmirrored(ui, rect, label))
    }

    /// The text sets its own direction, and an empty field has the interface's.
    fn is_right_to_left(&self, interface: bool) -> bool {
        script::starts_right_to_left(&self.text).unwrap_or(interface && self.text.is_empty())
    }

    fn show_unmirrored(&mut self, ui: &mut Ui, rect: Rect, label: &Message) -> bool {
        let theme = ui.theme;
        let id = Id::of_control(Role::TextField, label);
        if !ui.is_covered() && !std::mem::replace(&mut self.has_been_shown, true) {
            ui.set_focus(id);
        }
        let has_focus = ui.focused() == Some(id) && !ui.is_covered();
        let entered = has_focus && ui.take_key(|key| self.edit(key)) == Some(Key::Enter);
        let response = ui.interact(Node {
            value: Some(self.text.clone()),
            ..Node::new(Role::TextField, label, rect)
        });
        self.is_selected &= !response.clicked;
        let frame = Panel::new(rect, theme.control_corner(), theme.raised);
        ui.draw(frame);
        ui.draw(
            frame
                .colors([if has_focus { theme.primary } else { theme.soft_ink }; 2])
                .stroke(if has_focus { 2.0 } else { 1.0 }),
        );
        ui.focus_ring(response, rect, frame.radius);
        self.draw_text(ui, rect.pad(12.0, GAP), has_focus);
        entered
    }

    fn draw_text(&self, ui: &mut Ui, rect: Rect, has_focus: bool) {
        let is_right_to_left = self.is_right_to_left(ui.is_right_to_left());
        let align = if is_right_to_left { 1.0 } else { 0.0 };
        let (style, font) = (Style { align, ..Style::new(BODY, ui.theme.ink) }, ui.font(false));
        let keeps_caret_in_sight =
            |&start: &usize| ui.measure(&self.text[start..self.caret], style) <= rect.w - 24.0;
        let boundaries = script::boundaries(&self.text);
        let starts = boundaries.iter().copied().rev().filter(|&start| start < self.caret);
        let start = starts.take_while(keeps_caret_in_sight).last().unwrap_or(self.caret);
        let shown = ui.cut_short(&self.text[start..], style, rect.w);
        let line = Line::new(font, &shown, is_right_to_left);
        if has_focus {
            let left = rect.x + (rect.w - line.width * BODY) * align;
            let (x, w, opacity) = if self.is_selected {
                (left - 1.0, line.width * BODY + 2.0, 0.25)
            } else {
                let caret = Line::caret(font, &shown, is_right_to_left, self.caret - start);
                (left + caret * BODY - 2.0 * align, 2.0, 1.0)
            };
            let mark = Rect { x, w, ..rect.pad(0.0, 3.0) };
            ui.draw(Panel::new(mark, 1.0, ui.theme.primary.alpha(opacity)));
        }
        ui.place_line(rect, line, style);
    }

    /// Acts on `key`, and returns it if it is one that a field uses.
    fn edit(&mut self, key: Key) -> Option<Key> {
        if self.is_selected
            && matches!(key, Key::Char(_) | Key::Space | Key::Backspace | Key::Delete)
        {
            self.text.clear();
            self.caret = 0;
        }
        let boundaries = script::boundaries(&self.text);
        let before = boundaries.iter().copied().rfind(|&at| at < self.caret).unwrap_or(0);
        let after = boundaries.iter().copied().find(|&at| at > self.caret).unwrap_or(self.caret);
        match key {
            Key::Char(character) => self.insert(character),
            Key::Space => self.insert(' '),
            Key::Backspace => {
                self.text.drain(before..self.caret);
                self.caret = before;
            }
            Key::Delete => drop(self.text.drain(self.caret..after)),
            Key::Left | Key::Right => {
                let is_onwards = (key == Key::Left) == self.is_right_to_left(false);
                self.caret = if is_onwards { after } else { before };
            }
            Key::Home => self.caret = 0,
            Key::End | Key::Command('a') => self.caret = self.text.len(),
            Key::Enter => {}
            _ => return None,
        }
        // An edit can join the characters on either side of the caret into one.
        let boundaries = script::boundaries(&self.text);
        self.caret = boundaries.iter().copied().find(|&at| at >= self.caret).unwrap_or(0);
        self.is_selected = key == Key::Command('a');
        Some(key)
    }

    fn insert(&mut self, character: char) {
        if self.text.len() < Self::MOST_BYTES {
            self.text.insert(self.caret, character);
            self.caret += character.len_utf8();
        }
    }
}
