//! Reads miniquad's events in order. Polling would merge two clicks in one frame and lose where they were.

use super::keys::{self, KeyPress};
use super::system::WindowSystem;
use crate::ui::input::Gesture;
use crate::ui::{Key, vec2};
use macroquad::input::{simulate_mouse_with_touch, utils};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// The queue of gestures.
pub struct Gestures {
    subscriber: usize,
    /// The one finger that is followed.
    finger: Option<u64>,
}

impl Gestures {
    /// Starts listening.
    pub fn new() -> Self {
        simulate_mouse_with_touch(false);
        Self { subscriber: utils::register_input_subscriber(), finger: None }
    }

    /// What has been done since the last call.
    pub fn drain(&mut self, system: &mut dyn WindowSystem) -> Vec<Gesture> {
        let mut reader = Reader::new(system, &mut self.finger);
        utils::repeat_all_miniquad_input(&mut reader, self.subscriber);
        // macroquad also queues typed characters for polling, without bound.
        macroquad::input::clear_input_queue();
        reader.finish()
    }
}

/// A key that went down with Ctrl or Command. The character that follows, if one does, says which it is.
struct Shortcut {
    us_letter: Option<char>,
    shift: bool,
    held: bool,
}

/// Turns one frame's events into gestures.
struct Reader<'a> {
    system: &'a mut dyn WindowSystem,
    finger: &'a mut Option<u64>,
    shortcut: Option<Shortcut>,
    queue: Vec<Gesture>,
}

impl<'a> Reader<'a> {
    fn new(system: &'a mut dyn WindowSystem, finger: &'a mut Option<u64>) -> Self {
        Self { system, finger, shortcut: None, queue: Vec::new() }
    }

    fn finish(mut self) -> Vec<Gesture> {
        self.end_shortcut(None);
        self.queue
    }

    fn push(&mut self, gesture: Gesture) {
        self.end_shortcut(None);
        self.queue.push(gesture);
    }

    fn end_shortcut(&mut self, typed: Option<char>) {
        if let Some(Shortcut { us_letter, shift, held }) = self.shortcut.take()
            && let Some(key) = keys::shortcut(typed, us_letter, shift)
        {
            self.queue.push(Gesture::Key { key, held });
        }
    }

    fn press(&mut self, code: KeyCode, us_letter: Option<char>, modifiers: KeyMods, held: bool) {
        self.end_shortcut(None);
        if let Some(key) = keys::named(code, modifiers.shift) {
            self.push(Gesture::Key { key, held });
        } else if keys::is_shortcut(modifiers) {
            self.shortcut = Some(Shortcut { us_letter, shift: modifiers.shift, held });
        }
    }

    fn type_character(&mut self, character: char, modifiers: KeyMods, held: bool) {
        if keys::is_shortcut(modifiers) {
            self.end_shortcut(Some(character));
        } else if let Some(key) = keys::text(character) {
            self.push(Gesture::Key { key, held });
        }
    }
}

impl EventHandler for Reader<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(Gesture::Move(vec2(x, y)));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.push(Gesture::Wheel(-y * self.system.wheel_step()));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.push(Gesture::Press { at: vec2(x, y), touch: false });
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.push(Gesture::Release(vec2(x, y)));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        // The latest finger wins, so that a palm resting on the edge does not block play.
        if phase == TouchPhase::Started {
            *self.finger = Some(id);
        }
        if *self.finger != Some(id) {
            return;
        }
        self.push(match phase {
            TouchPhase::Started => Gesture::Press { at: vec2(x, y), touch: true },
            TouchPhase::Moved => Gesture::Move(vec2(x, y)),
            TouchPhase::Ended => Gesture::Release(vec2(x, y)),
            TouchPhase::Cancelled => Gesture::Cancel,
        });
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, held: bool) {
        if !self.system.reads_keys() {
            self.type_character(character, modifiers, held);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, held: bool) {
        match self.system.next_key_press(keys::is_shortcut(modifiers)) {
            None => self.press(code, keys::letter_of(code), modifiers, held),
            Some(KeyPress::Plain { typed, us_letter }) => {
                self.press(code, us_letter, modifiers, held);
                if let Some(character) = typed {
                    self.type_character(character, modifiers, held);
                }
            }
            Some(KeyPress::InSequence(text)) => {
                for character in text.chars() {
                    self.push(Gesture::Key { key: Key::Char(character), held });
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::desktop::system::Rest;
    use crate::platform::desktop::tasks::Waker;
    use macroquad::miniquad::conf::Platform;
    use std::sync::Arc;

    /// Leaves keys to miniquad, as Windows, macOS and Wayland do.
    struct Plain;

    impl WindowSystem for Plain {
        fn platform(&self) -> Platform {
            Platform::default()
        }

        fn wheel_step(&self) -> f32 {
            1.0
        }

        fn toggle_full_screen(&mut self) {}

        fn waker(&self) -> Waker {
            Arc::new(|| {})
        }

        fn rest(&mut self, _: Rest) {}
    }

    const CTRL: KeyMods = KeyMods { ctrl: true, shift: false, alt: false, logo: false };
    const COMMAND: KeyMods = KeyMods { ctrl: false, logo: true, ..CTRL };

    #[test]
    fn a_key_means_one_thing_on_each_layout() {
        let (undo, redo) = (Some(Key::Command('z')), Some(Key::Command('y')));
        let cases = [
            ("German on Windows", KeyCode::Y, CTRL, Some('\u{1a}'), undo),
            ("German Y on Windows", KeyCode::Z, CTRL, Some('\u{19}'), redo),
            ("German on macOS", KeyCode::Y, COMMAND, Some('z'), undo),
            ("with Shift", KeyCode::Y, KeyMods { shift: true, ..COMMAND }, Some('Z'), redo),
            ("Greek on macOS", KeyCode::Z, COMMAND, Some('ζ'), undo),
            ("Russian on Wayland", KeyCode::Unknown, CTRL, Some('я'), undo),
            ("no character", KeyCode::Z, CTRL, None, undo),
            ("Dvorak's semicolon", KeyCode::Z, COMMAND, Some(';'), None),
            ("Ctrl and Enter on Windows", KeyCode::Enter, CTRL, Some('\n'), Some(Key::Enter)),
            ("AltGr", KeyCode::Z, KeyMods { alt: true, ..CTRL }, Some('ż'), Some(Key::Char('ż'))),
            (
                "F11 on macOS",
                KeyCode::F11,
                KeyMods::default(),
                Some('\u{f70e}'),
                Some(Key::FullScreen),
            ),
        ];
        for (name, code, modifiers, typed, meaning) in cases {
            let (mut system, mut finger) = (Plain, None);
            let mut reader = Reader::new(&mut system, &mut finger);
            reader.key_down_event(code, modifiers, false);
            if let Some(character) = typed {
                reader.char_event(character, modifiers, false);
            }
            let expected = meaning.map(|key| Gesture::Key { key, held: false });
            assert_eq!(reader.finish(), expected.as_slice(), "{name}");
        }
    }
}
