//! What the interface remembers between passes, and how gestures become actions.

use super::focus::Focus;
use super::input::{Action, Click, Gesture};
use super::scroll::Scroll;
use super::{GAP, Id, Key, Node, Role, TOUCH, Vec2};
use std::collections::HashMap;

/// A pointer that moves less than this has not left its spot.
pub const SLOP: f32 = 12.0;

/// A button or finger that is down.
#[derive(Clone, Copy)]
pub struct Press {
    /// Where it went down.
    pub at: Vec2,
    /// Where it is now.
    pub last: Vec2,
    touch: bool,
    /// The region that it has started to drag, after which it is no click.
    pub dragging: Option<Id>,
}

/// The pointer, the focus, scroll offsets and the last pass's nodes.
#[derive(Default)]
pub struct UiState {
    /// Whether the interface reads from right to left, and so is mirrored.
    pub is_right_to_left: bool,
    pub(super) focus: Focus,
    /// Where the mouse is. A finger does not hover.
    pub(super) pointer: Option<Vec2>,
    pub(super) press: Option<Press>,
    last_click: Option<(Vec2, f64)>,
    /// The control that took the last click.
    pub(super) clicked: Option<Id>,
    /// For each lit control: whether it is lighting or dimming, and since when.
    pub(super) fades: HashMap<Id, (bool, f64)>,
    pub(super) scrolls: HashMap<Id, Scroll>,
    pub(super) nodes: Vec<Node>,
}

impl UiState {
    /// Follows one gesture, and returns what the screen must then act on.
    pub fn interpret(&mut self, gesture: Gesture, scale: f32, now: f64) -> Option<Action> {
        match gesture {
            Gesture::Press { at, touch } => {
                let at = at / scale;
                self.press = Some(Press { at, last: at, touch, dragging: None });
                self.pointer = (!touch).then_some(at);
                self.focus.visible = false;
            }
            Gesture::Move(at) => self.pointer_moved(at / scale),
            Gesture::Release(at) => return self.released(at / scale, now),
            Gesture::Cancel => {
                self.press = None;
                self.pointer = None;
            }
            Gesture::Wheel(by) => self.scroll(self.pointer.and_then(|at| self.region_at(at)), by),
            Gesture::Focus(id) | Gesture::Activate(id)
                if self.nodes.iter().any(|node| node.id == id && node.role.takes_focus()) =>
            {
                self.focus.set(id);
                self.focus.visible = true;
                self.reveal_focus();
                return (gesture == Gesture::Activate(id)).then_some(Action::Activate(id));
            }
            Gesture::Focus(_) | Gesture::Activate(_) => {}
            Gesture::Key { key, held } => return self.key(key, held),
        }
        None
    }

    /// Whether the focus is in a text field.
    pub fn is_typing(&self) -> bool {
        self.focus.node(&self.nodes).is_some_and(|node| node.role == Role::TextField)
    }

    /// The focused control.
    pub fn focused(&self) -> Option<Id> {
        self.focus.current()
    }

    fn region_at(&self, point: Vec2) -> Option<Id> {
        self.nodes
            .iter()
            .find(|node| node.role == Role::Region && node.rect.contains(point))
            .map(|node| node.id)
    }

    fn scroll(&mut self, region: Option<Id>, by: f32) {
        if let Some(region) = region {
            self.scrolls.entry(region).or_default().offset += by;
        }
    }

    fn pointer_moved(&mut self, to: Vec2) {
        let is_finger = self.press.is_some_and(|press| press.touch);
        self.pointer = if is_finger { None } else { Some(to) };
        let Some(mut press) = self.press else { return };
        if press.dragging.is_none() && (to.y - press.at.y).abs() > SLOP {
            press.dragging = self.region_at(press.at);
        }
        self.scroll(press.dragging, press.last.y - to.y);
        self.press = Some(Press { last: to, ..press });
    }

    fn released(&mut self, at: Vec2, now: f64) -> Option<Action> {
        let press = self.press.take().filter(|press| press.dragging.is_none())?;
        let earlier = self.last_click.replace((press.at, now));
        let since_same_spot =
            earlier.filter(|(spot, _)| spot.distance(press.at) < SLOP).map(|(_, then)| now - then);
        Some(Action::Click(Click { press: press.at, release: at, since_same_spot }))
    }

    fn key(&mut self, key: Key, held: bool) -> Option<Action> {
        let focused = self.focus.node(&self.nodes);
        let id = focused.map(|node| node.id);
        let role = focused.map(|node| node.role);
        let is_for_controls = matches!(
            key,
            Key::Next | Key::Previous | Key::Up | Key::Down | Key::Enter | Key::Escape
        );
        match key {
            _ if role == Some(Role::TextField) && !is_for_controls => {
                return Some(Action::Key(key));
            }
            Key::Enter if role == Some(Role::TextField) => {}
            Key::Left | Key::Right | Key::Home | Key::End if role == Some(Role::Slider) => {
                return Some(Action::Key(key));
            }
            Key::Up | Key::Down if role == Some(Role::Region) && self.focus.visible => {
                self.scroll(id, if key == Key::Up { -TOUCH } else { TOUCH });
            }
            Key::PageUp | Key::PageDown | Key::Home | Key::End => self.page(key),
            Key::Next | Key::Previous | Key::Left | Key::Right | Key::Up | Key::Down => {
                self.navigate(key)
            }
            _ if held => {}
            // A move is never made on a cell that the player cannot see is selected.
            Key::Enter | Key::Space
                if !self.focus.visible && matches!(role, Some(Role::Cell(..))) =>
            {
                self.focus.visible = true
            }
            Key::Enter | Key::Space => {
                self.focus.visible = true;
                return id.map(Action::Activate);
            }
            _ => {}
        }
        (!held).then_some(Action::Key(key))
    }

    fn page(&mut self, key: Key) {
        let Some(region) = self.nodes.iter().find(|node| node.role == Role::Region) else { return };
        let pages = match key {
            Key::PageUp => -0.8,
            Key::PageDown => 0.8,
            Key::Home => -1e6,
            _ => 1e6,
        };
        self.scroll(Some(region.id), pages * region.rect.h);
    }

    fn navigate(&mut self, key: Key) {
        // The first press only shows where the focus is.
        if std::mem::replace(&mut self.focus.visible, true) {
            match key {
                Key::Left => self.focus.steer(&self.nodes, Vec2::NEG_X),
                Key::Right => self.focus.steer(&self.nodes, Vec2::X),
                Key::Up => self.focus.steer(&self.nodes, Vec2::NEG_Y),
                Key::Down => self.focus.steer(&self.nodes, Vec2::Y),
                _ => self.focus.step(&self.nodes, key == Key::Next),
            }
        }
        self.reveal_focus();
    }

    /// Scrolls the focused control into sight.
    pub(super) fn reveal_focus(&mut self) {
        if let Some(&Node { rect, region: Some((region, window)), .. }) =
            self.focus.node(&self.nodes)
        {
            let above = rect.y - 4.0 * GAP - window.y;
            let below = rect.bottom() + GAP - window.bottom();
            self.scroll(Some(region), if above < 0.0 { above } else { below.max(0.0) });
        }
    }
}
