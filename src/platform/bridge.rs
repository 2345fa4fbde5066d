//! The JSON that passes between the app and a shell in another language: the web page, or Android's activity.
//!
//! A shell only reports and obeys. What a key or an event means is decided here.

use crate::store::StoreError;
use crate::ui::input::Gesture;
use crate::ui::{Id, Key, Vec2, Viewport, vec2};
use crate::uid::Uid;
use crate::window::{App, Effect, PlatformEvent, Ticket};
use serde::Deserialize;
use serde_json::{Value, json};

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
    Answer {
        ticket: Ticket,
        json: String,
    },
    Metrics {
        ratio: f32,
        insets: [f32; 4],
    },
    Back,
    Returned,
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
            Ok(Report::Key { name, shift, command, held }) => key(&name, shift, command)
                .map(|key| PlatformEvent::Gesture(Gesture::Key { key, held })),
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
            Ok(Report::Answer { ticket, json }) => {
                serde_json::from_str(&json).ok().map(|answer| PlatformEvent::Answer(ticket, answer))
            }
            Ok(Report::Back) => Some(PlatformEvent::Back),
            Ok(Report::Returned) => Some(PlatformEvent::Returned),
            Ok(Report::Metrics { ratio, insets }) => {
                (self.ratio, self.insets) = (ratio.clamp(0.25, 8.0), insets);
                return true;
            }
            Ok(Report::Wake) => return true,
            Err(_) => None,
        };
        event.map(|event| self.inbox.push(event)).is_some()
    }

    fn pointer(&mut self, phase: Phase, id: i64, at: Vec2, touch: bool) -> Option<Gesture> {
        // The latest finger wins, so that a palm resting on the edge does not block play.
        if let Phase::Down = phase {
            self.finger = Some(id);
        }
        (!touch || self.finger == Some(id)).then_some(match phase {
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
fn key(name: &str, shift: bool, command: bool) -> Option<Key> {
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
        typed => match typed.parse::<char>().ok()?.to_ascii_lowercase() {
            'z' if command && shift => Key::Command('y'),
            // The other shortcuts stay the browser's.
            letter if command => {
                Key::Command(Some(letter).filter(|letter| "zynso".contains(*letter))?)
            }
            _ => Key::Char(typed.parse().ok()?),
        },
    })
}

/// The order that carries out `effect`, for the effects that every shell treats alike.
pub fn order(effect: &Effect) -> Option<Value> {
    match effect {
        Effect::ChooseFile { .. } => {
            Some(json!({"do": "import", "limit": crate::store::LARGEST_FILE + 1}))
        }
        Effect::Export { name, text } => Some(json!({"do": "export", "name": name, "text": text})),
        Effect::Copy(text) => Some(json!({"do": "copy", "text": text})),
        Effect::Paste => Some(json!({"do": "paste"})),
        Effect::Quit => Some(json!({"do": "quit"})),
        _ => None,
    }
}

/// Tells a shell what it must keep for a restart, whenever that changes.
#[derive(Default)]
pub struct Bookmarker(Option<Option<(Uid, usize, bool)>>);

impl Bookmarker {
    /// The order to give after a frame, if any.
    pub fn order(&mut self, app: &App) -> Option<Value> {
        let version = Some(app.version());
        (std::mem::replace(&mut self.0, version) != version)
            .then(|| json!({"do": "bookmark", "text": app.bookmark().unwrap_or_default()}))
    }
}
