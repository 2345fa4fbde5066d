//! The JSON that passes between the app and a shell in another language: the web page, or Android's activity.
//!
//! A shell only reports and obeys. What a key or an event means is decided here.

use crate::games::Cell;
use crate::rooms::SocketEvent;
use crate::store::StoreError;
use crate::ui::input::Gesture;
use crate::ui::{Id, Key, Role, Vec2, Viewport, vec2};
use crate::window::{App, Effect, Frame, PlatformEvent, Ticket, Version};
use serde::{Deserialize, Serialize};

/// Something that a shell reports. Places are in device pixels.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Report {
    Pointer {
        phase: Phase,
        id: i64,
        x: f32,
        y: f32,
        touch: bool,
    },
    Wheel(f32),
    Key {
        name: String,
        /// Where the key is, as the DOM names it: `KeyZ`.
        #[serde(default)]
        code: String,
        shift: bool,
        command: bool,
        held: bool,
    },
    Focus(String),
    Activate(String),
    Edited(String),
    Pasted(String),
    Link(String),
    Resume(String),
    /// Each character of `bytes` stands for one byte.
    Imported {
        name: String,
        bytes: String,
        error: Option<String>,
    },
    Exported {
        error: Option<String>,
    },
    Copied {
        succeeded: bool,
    },
    Answer {
        ticket: Ticket,
        json: String,
    },
    Metrics {
        ratio: f32,
        insets: [f32; 4],
    },
    Socket(SocketEvent),
    Back,
    Returned,
    Persistence {
        granted: bool,
    },
    Wake,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

/// What a shell has reported.
pub struct Bridge {
    /// What the app has yet to be told.
    pub inbox: Vec<PlatformEvent>,
    ratio: f32,
    insets: [f32; 4],
    /// The one finger that is followed.
    finger: Option<i64>,
}

impl Bridge {
    /// With nothing reported.
    pub const fn new() -> Self {
        Self { inbox: Vec::new(), ratio: 1.0, insets: [0.0; 4], finger: None }
    }

    /// The window, which has this many pixels.
    pub fn viewport(&self, pixels: Vec2) -> Viewport {
        Viewport { pixels, ratio: self.ratio, insets: self.insets }
    }

    /// Takes one report. Returns whether it means anything: a key that does not, such as the volume, is the system's.
    pub fn receive(&mut self, report: &str) -> bool {
        let id = |text: String| text.parse().ok().map(Id);
        let event = match serde_json::from_str(report) {
            Ok(Report::Pointer { phase, id, x, y, touch }) => {
                self.pointer(phase, id, vec2(x, y), touch).map(PlatformEvent::Gesture)
            }
            Ok(Report::Wheel(by)) => Some(PlatformEvent::Gesture(Gesture::Wheel(by))),
            Ok(Report::Key { name, code, shift, command, held }) => {
                key(&name, &code, shift, command)
                    .map(|key| PlatformEvent::Gesture(Gesture::Key { key, held }))
            }
            Ok(Report::Focus(text)) => id(text).map(Gesture::Focus).map(PlatformEvent::Gesture),
            Ok(Report::Activate(text)) => {
                id(text).map(Gesture::Activate).map(PlatformEvent::Gesture)
            }
            Ok(Report::Edited(text)) => Some(PlatformEvent::Edited(text)),
            Ok(Report::Pasted(text)) => Some(PlatformEvent::Pasted(text)),
            Ok(Report::Link(text)) => Some(PlatformEvent::Link(text)),
            Ok(Report::Resume(text)) => Some(PlatformEvent::Resume(text)),
            Ok(Report::Imported { name, bytes, error }) => Some(PlatformEvent::Imported(
                name,
                outcome(error).map(|()| bytes.chars().map(|byte| byte as u8).collect()),
            )),
            Ok(Report::Exported { error }) => Some(PlatformEvent::Exported(outcome(error))),
            Ok(Report::Copied { succeeded }) => Some(PlatformEvent::Copied { succeeded }),
            Ok(Report::Answer { ticket, json }) => {
                serde_json::from_str(&json).ok().map(|answer| PlatformEvent::Answer(ticket, answer))
            }
            Ok(Report::Socket(event)) => Some(PlatformEvent::Socket(event)),
            Ok(Report::Back) => Some(PlatformEvent::Back),
            Ok(Report::Persistence { granted }) => Some(PlatformEvent::Persistence { granted }),
            Ok(Report::Returned) => Some(PlatformEvent::Returned),
            Ok(Report::Metrics { ratio, insets }) => {
                self.ratio = ratio.clamp(0.25, 8.0);
                self.insets = insets;
                return true;
            }
            Ok(Report::Wake) => return true,
            Err(_) => None,
        };
        let is_taken = event.is_some();
        self.inbox.extend(event);
        is_taken
    }

    fn pointer(&mut self, phase: Phase, id: i64, at: Vec2, touch: bool) -> Option<Gesture> {
        // The latest finger wins, so that a palm resting on the edge does not block play.
        if let Phase::Down = phase {
            self.finger = Some(id);
        }
        if touch && self.finger != Some(id) {
            return None;
        }
        Some(match phase {
            Phase::Down => Gesture::Press { at, touch },
            Phase::Move => Gesture::Move(at),
            Phase::Up => Gesture::Release(at),
            Phase::Cancel => Gesture::Cancel,
        })
    }
}

fn outcome(error: Option<String>) -> Result<(), StoreError> {
    error.map_or(Ok(()), |error| Err(StoreError::new(error)))
}

/// The key with this name in the DOM or in Android, or the character that it types.
fn key(name: &str, code: &str, shift: bool, command: bool) -> Option<Key> {
    Some(match name.trim_start_matches("KEYCODE_") {
        "TAB" | "\t" if shift => Key::Previous,
        "TAB" | "\t" => Key::Next,
        "ArrowLeft" | "DPAD_LEFT" => Key::Left,
        "ArrowRight" | "DPAD_RIGHT" => Key::Right,
        "ArrowUp" | "DPAD_UP" => Key::Up,
        "ArrowDown" | "DPAD_DOWN" => Key::Down,
        "PageUp" | "PAGE_UP" => Key::PageUp,
        "PageDown" | "PAGE_DOWN" => Key::PageDown,
        "Home" | "MOVE_HOME" => Key::Home,
        "End" | "MOVE_END" => Key::End,
        "Enter" | "ENTER" | "DPAD_CENTER" | "\n" => Key::Enter,
        " " => Key::Space,
        "Escape" | "ESCAPE" => Key::Escape,
        "F1" => Key::Help,
        // In a browser it stays the browser's.
        "F11" if name.starts_with("KEYCODE_") => Key::FullScreen,
        typed if command => shortcut(typed.parse().ok()?, code, shift)?,
        typed => Key::Char(typed.parse().ok()?),
    })
}

/// What Ctrl or Command means with a key. Other shortcuts than these stay the browser's.
fn shortcut(typed: char, code: &str, shift: bool) -> Option<Key> {
    // A layout with no Latin letters, such as Russian, has its shortcuts where a US one has them.
    let letter = if typed.is_ascii() { typed } else { code.strip_prefix("Key")?.parse().ok()? };
    match letter.to_ascii_lowercase() {
        'z' if shift => Some(Key::Command('y')),
        letter @ ('z' | 'y' | 'n' | 's' | 'o') => Some(Key::Command(letter)),
        _ => None,
    }
}

/// An order that every shell takes. In JSON its name is the value of `do`.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum Order {
    /// Have the player pick a file, and report it. Most files are read only to `limit` bytes.
    Import { limit: usize },
    /// Give the player a file.
    Export { name: String, text: String },
    /// Put this on the clipboard, and report whether that succeeded.
    Copy { text: String },
    /// Report what the clipboard holds.
    Paste,
    /// Vibrate lightly.
    Vibrate { milliseconds: u32 },
    /// Enter or leave full screen.
    ToggleFullScreen,
    /// Keep this, and report it after a restart. It is empty when no game is in hand.
    Bookmark { text: String },
    /// Close the program.
    Quit,
}

impl Order {
    /// The order that carries out `effect`, for the effects that every shell treats alike.
    pub fn of(effect: &Effect) -> Option<Self> {
        Some(match effect {
            Effect::ChooseFile { .. } => Self::Import { limit: crate::store::size_limit(b"") + 1 },
            Effect::Export { name, text } => {
                Self::Export { name: name.clone(), text: text.clone() }
            }
            Effect::Copy(text) => Self::Copy { text: text.clone() },
            Effect::Paste => Self::Paste,
            Effect::Vibrate(milliseconds) => Self::Vibrate { milliseconds: *milliseconds },
            Effect::ToggleFullScreen => Self::ToggleFullScreen,
            Effect::Quit => Self::Quit,
            _ => return None,
        })
    }
}

/// What a screen reader says for an announcement in `frame`: its words, and then what its card shows.
pub fn announcement(words: &str, card: Option<Cell>, frame: &Frame) -> String {
    let role = card.map(|card| Role::Cell(card.row, card.col));
    match frame.drawing.nodes.iter().find(|node| Some(node.role) == role) {
        Some(face) => format!("{words} {}.", face.label),
        None => words.to_owned(),
    }
}

/// Tells a shell what it must keep for a restart, whenever that changes.
#[derive(Default)]
pub struct Bookmarker(Option<Version>);

impl Bookmarker {
    /// The order to give after a frame, if any.
    pub fn update(&mut self, app: &App) -> Option<Order> {
        let version = app.version();
        if self.0.replace(version.clone()) == Some(version) {
            return None;
        }
        Some(Order::Bookmark { text: app.bookmark() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_follows_the_letter_or_else_the_place_of_its_key() {
        let with_ctrl = |name, code| key(name, code, false, true);
        assert_eq!(with_ctrl("я", "KeyZ"), Some(Key::Command('z')), "Russian");
        assert_eq!(key("Я", "KeyZ", true, true), Some(Key::Command('y')), "Russian, with Shift");
        assert_eq!(with_ctrl("z", "KeyY"), Some(Key::Command('z')), "German");
        assert_eq!(with_ctrl(";", "KeyZ"), None, "Dvorak");
        assert_eq!(with_ctrl("к", "KeyR"), None, "reloading stays the browser's");
        assert_eq!(key("я", "KeyZ", false, false), Some(Key::Char('я')));
    }
}
