//! Reads miniquad's events in order. Polling would merge two clicks in one frame and lose where they were.

use crate::ui::input::Gesture;
use crate::ui::{Key, vec2};
use macroquad::input::{simulate_mouse_with_touch, utils};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// Logical pixels to each unit of miniquad's wheel, which is a notch on X11 and near a pixel elsewhere.
const WHEEL: f32 = if cfg!(target_os = "linux") { 48.0 } else { 0.5 };

/// The queue of gestures.
pub struct Gestures {
    subscriber: usize,
    queue: Vec<Gesture>,
    /// The one finger that is followed.
    finger: Option<u64>,
}

impl Gestures {
    /// Starts listening.
    pub fn new() -> Self {
        simulate_mouse_with_touch(false);
        Self { subscriber: utils::register_input_subscriber(), queue: Vec::new(), finger: None }
    }

    /// What has been done since the last call.
    pub fn drain(&mut self) -> impl Iterator<Item = Gesture> {
        utils::repeat_all_miniquad_input(self, self.subscriber);
        // macroquad also queues typed characters for polling, without bound.
        macroquad::input::clear_input_queue();
        self.queue.drain(..)
    }
}

/// Ctrl or Command is down. Ctrl with Alt is how Windows reports AltGr, which types characters.
fn is_command(modifiers: KeyMods) -> bool {
    (modifiers.ctrl && !modifiers.alt) || modifiers.logo
}

impl EventHandler for Gestures {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.queue.push(Gesture::Move(vec2(x, y)));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.queue.push(Gesture::Wheel(-y * WHEEL));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.queue.extend(
            (button == MouseButton::Left)
                .then_some(Gesture::Press { at: vec2(x, y), touch: false }),
        );
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.queue.extend((button == MouseButton::Left).then_some(Gesture::Release(vec2(x, y))));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        // The latest finger wins, so that a palm resting on the edge does not block play.
        if phase == TouchPhase::Started {
            self.finger = Some(id);
        }
        self.queue.extend((self.finger == Some(id)).then_some(match phase {
            TouchPhase::Started => Gesture::Press { at: vec2(x, y), touch: true },
            TouchPhase::Moved => Gesture::Move(vec2(x, y)),
            TouchPhase::Ended => Gesture::Release(vec2(x, y)),
            TouchPhase::Cancelled => Gesture::Cancel,
        }));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, held: bool) {
        // macOS reports its function keys as characters of the private use area.
        let is_text = !character.is_control()
            && character != ' '
            && !('\u{e000}'..='\u{f8ff}').contains(&character);
        self.queue.extend(
            (is_text && !is_command(modifiers))
                .then_some(Gesture::Key { key: Key::Char(character), held }),
        );
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, held: bool) {
        let key = match code {
            KeyCode::Tab if modifiers.shift => Key::Previous,
            KeyCode::Tab => Key::Next,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Space => Key::Space,
            KeyCode::Escape | KeyCode::Back => Key::Escape,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete => Key::Delete,
            KeyCode::F1 => Key::Help,
            KeyCode::Z if is_command(modifiers) && modifiers.shift => Key::Command('y'),
            // A letter's key code is its capital in ASCII.
            _ => match char::from_u32(code as u32)
                .filter(|letter| letter.is_ascii_uppercase() && is_command(modifiers))
            {
                Some(letter) => Key::Command(letter.to_ascii_lowercase()),
                None => return,
            },
        };
        self.queue.push(Gesture::Key { key, held });
    }
}
