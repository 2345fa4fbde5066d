//! What the Android activity is told to do. It is decided here, where tests reach it with no device.

use super::bridge::{self, Bookmarker};
use crate::ui::input::Gesture;
use crate::ui::{Finish, Role};
use crate::window::{App, Capabilities, Frame, PlatformEvent};
use serde_json::{Value, json};

/// What a phone offers.
pub fn capabilities() -> Capabilities {
    Capabilities { has_sound: false, ..Capabilities::default() }
}

/// What the activity has been told so far.
#[derive(Default)]
pub struct Phone {
    bookmarker: Bookmarker,
    is_typing: bool,
    was_tapped: bool,
    is_light: Option<bool>,
}

impl Phone {
    /// Notes what the next frame will act on.
    pub fn observe(&mut self, events: &[PlatformEvent]) {
        self.was_tapped =
            events.iter().any(|event| matches!(event, PlatformEvent::Gesture(Gesture::Release(_))));
    }

    /// The orders that follow from a frame.
    pub fn orders(&mut self, app: &App, frame: &Frame) -> Vec<Value> {
        let mut orders: Vec<Value> = self
            .bookmarker
            .order(app)
            .into_iter()
            .chain(frame.effects.iter().filter_map(bridge::order))
            .collect();
        let field = frame
            .drawing
            .nodes
            .iter()
            .find(|node| node.role == Role::TextField && Some(node.id) == frame.focus);
        // A tap on the field brings back a keyboard that has been put away.
        if std::mem::replace(&mut self.is_typing, field.is_some()) != field.is_some()
            || (field.is_some() && self.was_tapped)
        {
            let text = field.and_then(|field| field.value.as_deref());
            orders.push(
                json!({"do": "keyboard", "show": text.is_some(), "text": text.unwrap_or_default()}),
            );
        }
        let is_light = app.theme().finish == Finish::Plastic;
        if self.is_light.replace(is_light) != Some(is_light) {
            orders.push(json!({"do": "bars", "light": is_light}));
        }
        orders
    }
}

#[cfg(test)]
mod tests;
