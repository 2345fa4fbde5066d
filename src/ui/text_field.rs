//! A line of text that can be edited.

use super::text::BODY;
use super::{GAP, Id, Key, Node, Panel, Rect, Role, Style, Ui};
use crate::text::Message;

/// A text field's contents and caret.
#[derive(Default)]
pub struct TextField {
    text: String,
    /// A byte offset on a character boundary.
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

        let style = Style::new(BODY, theme.ink);
        let inner = rect.pad(12.0, GAP);
        let up_to_caret =
            |start: usize| ui.width(&Message::verbatim(&self.text[start..self.caret]), style);
        let keeps_caret_in_sight = |&start: &usize| up_to_caret(start) <= inner.w - 24.0;
        let starts = self.text[..self.caret].char_indices().rev().map(|(start, _)| start);
        let start = starts.take_while(keeps_caret_in_sight).last().unwrap_or(self.caret);
        let shown = ui.shorten(&Message::verbatim(&self.text[start..]), style, inner.w);
        let caret = up_to_caret(start);
        if has_focus {
            let (x, w, opacity) = if self.is_selected {
                (inner.x - 1.0, caret + 2.0, 0.25)
            } else {
                (inner.x + caret, 2.0, 1.0)
            };
            ui.draw(Panel::new(
                Rect { x, w, ..inner.pad(0.0, 3.0) },
                1.0,
                theme.primary.alpha(opacity),
            ));
        }
        ui.line(inner, &shown, style);
        entered
    }

    /// Acts on `key`, and returns it if it is one that a field uses.
    fn edit(&mut self, key: Key) -> Option<Key> {
        if self.is_selected
            && matches!(key, Key::Char(_) | Key::Space | Key::Backspace | Key::Delete)
        {
            self.text.clear();
            self.caret = 0;
        }
        let before = self.text[..self.caret].chars().next_back().map_or(0, char::len_utf8);
        let after = self.text[self.caret..].chars().next().map_or(0, char::len_utf8);
        match key {
            Key::Char(character) => self.insert(character),
            Key::Space => self.insert(' '),
            Key::Backspace => {
                self.caret -= before;
                self.text.drain(self.caret..self.caret + before);
            }
            Key::Delete => drop(self.text.drain(self.caret..self.caret + after)),
            Key::Left => self.caret -= before,
            Key::Right => self.caret += after,
            Key::Home => self.caret = 0,
            Key::End | Key::Command('a') => self.caret = self.text.len(),
            Key::Enter => {}
            _ => return None,
        }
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
