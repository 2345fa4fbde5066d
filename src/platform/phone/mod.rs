//! What the Android activity's reports mean, and what it is told to do. Both are decided here, where
//! tests reach them with no device.

mod controls;
pub mod documents;
mod order;

pub use order::Order;

use super::bridge::{self, Bookmarker, Bridge};
use super::pixels::{PICTURE_NAME, Pixels};
use crate::store::StoreError;
use crate::text;
use crate::ui::input::Gesture;
use crate::ui::{Finish, Role};
use crate::window::sound::RATE;
use crate::window::{App, Capabilities, Effect, Frame, PlatformEvent};
use controls::Control;
use serde::Deserialize;

/// What a phone offers. Its clipboard takes a picture only from a content provider.
pub fn capabilities() -> Capabilities {
    Capabilities {
        can_vibrate: true,
        can_fill_screen: true,
        ..Capabilities::new(super::socket::secret)
    }
}

/// Something that only the activity reports.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Report {
    /// The activity is new, and has been told nothing. Android replaces it when some settings change.
    Created,
    /// Whether a screen reader or another such service is on.
    ScreenReader(bool),
    /// The device has no document picker.
    NoPicker { is_saving: bool },
    /// The document that was picked could not be opened.
    Unreadable { name: Option<String>, cause: String },
}

/// What the activity has been told.
#[derive(Default)]
struct Told {
    bookmarker: Bookmarker,
    is_typing: bool,
    /// Whether the bars are light, and whether they are hidden.
    bars: Option<(bool, bool)>,
    controls: Vec<Control>,
}

/// The activity, as the app knows it.
pub struct Phone {
    /// What it has reported.
    pub bridge: Bridge,
    told: Told,
    has_screen_reader: bool,
    is_full_screen: bool,
    was_pressed: bool,
}

impl Phone {
    /// With nothing reported or told.
    pub fn new() -> Self {
        Self {
            bridge: Bridge::new(),
            told: Told::default(),
            has_screen_reader: false,
            is_full_screen: false,
            was_pressed: false,
        }
    }

    /// Takes one report. Returns whether it means anything.
    pub fn receive(&mut self, report: &str) -> bool {
        match serde_json::from_str(report) {
            Ok(Report::Created) => self.told = Told::default(),
            Ok(Report::ScreenReader(is_on)) => self.has_screen_reader = is_on,
            Ok(Report::NoPicker { is_saving }) => {
                let error = StoreError::new(text::no_document_picker());
                if is_saving {
                    self.bridge.inbox.push(PlatformEvent::Exported(Err(error)));
                } else {
                    self.receive_document(None, Err(error));
                }
            }
            Ok(Report::Unreadable { name, cause }) => {
                self.receive_document(name, Err(StoreError::new(cause)));
            }
            Err(_) => return self.bridge.receive(report),
        }
        true
    }

    /// Takes what came of reading a document. Some providers give it no name.
    pub fn receive_document(&mut self, name: Option<String>, bytes: Result<Vec<u8>, StoreError>) {
        let name = name.unwrap_or_else(|| text::unnamed_document().to_string());
        self.bridge.inbox.push(PlatformEvent::Imported(name, bytes));
    }

    /// What the next frame is to act on.
    pub fn take_events(&mut self) -> Vec<PlatformEvent> {
        self.was_pressed = self.bridge.inbox.iter().any(|event| {
            matches!(event, PlatformEvent::Gesture(Gesture::Release(_) | Gesture::Activate(_)))
        });
        std::mem::take(&mut self.bridge.inbox)
    }

    /// The orders that follow from a frame.
    pub fn orders(&mut self, app: &App, frame: &Frame) -> Vec<Order> {
        let mut orders = Vec::from_iter(self.told.bookmarker.update(app).map(Order::Shared));
        for effect in &frame.effects {
            orders.extend(self.order_for(effect, frame));
        }
        orders.extend(self.update_keyboard(frame));
        orders.extend(self.update_bars(app));
        orders.extend(self.update_controls(frame));
        orders
    }

    fn order_for(&mut self, effect: &Effect, frame: &Frame) -> Option<Order> {
        match effect {
            Effect::ChooseFile { .. } => Some(Order::Open),
            Effect::Export { name, text } => {
                Some(Order::Save { name: name.clone(), bytes: text.clone().into_bytes() })
            }
            Effect::Sound(cue, delay) => Some(Order::Sound {
                rate: RATE,
                delay: (delay * 1000.0) as u64,
                bytes: super::pcm::sixteen_bit(&cue.samples()),
            }),
            Effect::Announce(words, card) if self.has_screen_reader => {
                Some(Order::Announce { text: bridge::announcement(words, *card, frame) })
            }
            Effect::ToggleFullScreen => {
                self.is_full_screen = !self.is_full_screen;
                None
            }
            _ => bridge::Order::of(effect).map(Order::Shared),
        }
    }

    fn update_keyboard(&mut self, frame: &Frame) -> Option<Order> {
        let mut nodes = frame.drawing.nodes.iter();
        let field = nodes.find(|node| node.role == Role::TextField && Some(node.id) == frame.focus);
        let show = field.is_some();
        let was_typing = std::mem::replace(&mut self.told.is_typing, show);
        // A tap on the field brings back a keyboard that has been put away.
        let is_recalled = show && self.was_pressed;
        if show == was_typing && !is_recalled {
            return None;
        }
        let text = field.and_then(|field| field.value.clone()).unwrap_or_default();
        Some(Order::Keyboard { show, text })
    }

    fn update_bars(&mut self, app: &App) -> Option<Order> {
        let (light, hidden) = (app.theme().finish == Finish::Plastic, self.is_full_screen);
        if self.told.bars.replace((light, hidden)) == Some((light, hidden)) {
            return None;
        }
        Some(Order::Bars { light, hidden })
    }

    fn update_controls(&mut self, frame: &Frame) -> Option<Order> {
        let controls = if self.has_screen_reader { controls::of(frame) } else { Vec::new() };
        if controls == self.told.controls {
            return None;
        }
        self.told.controls = controls.clone();
        Some(Order::Controls { controls })
    }
}

/// The order that gives the player a picture.
pub fn save_picture(pixels: &Pixels) -> Order {
    Order::Save { name: PICTURE_NAME.to_owned(), bytes: pixels.to_png() }
}

#[cfg(test)]
mod tests;
