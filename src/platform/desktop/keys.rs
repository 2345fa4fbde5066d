//! What key presses mean on any layout.
//!
//! A shortcut follows the letter that its key types. Where the layout has no Latin letters, it follows
//! the key's place on a US keyboard.

use crate::ui::Key;
use macroquad::miniquad::{KeyCode, KeyMods};

/// The Russian layout's letters, and those of the same keys on a US keyboard. Wayland does not say
/// where a key is.
const RUSSIAN: (&str, &str) = ("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm");

/// A key press that the window system has read for itself.
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only X11 reads keys"))]
pub enum KeyPress {
    /// An ordinary key, with what it types and the letter that a US keyboard has there.
    Plain { typed: Option<char>, us_letter: Option<char> },
    /// A dead key, or a key after one. This is the text that it completed, if any.
    InSequence(String),
}

/// Ctrl or Command is down. Ctrl with Alt is how Windows reports AltGr, which types characters.
pub fn is_shortcut(modifiers: KeyMods) -> bool {
    (modifiers.ctrl && !modifiers.alt) || modifiers.logo
}

/// The meaning of a key that is the same on every layout.
pub fn named(code: KeyCode, shift: bool) -> Option<Key> {
    Some(match code {
        KeyCode::Tab if shift => Key::Previous,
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
        KeyCode::F11 => Key::FullScreen,
        _ => return None,
    })
}

/// A typed character, unless its key has been reported by name.
pub fn text(character: char) -> Option<Key> {
    // macOS reports its function keys as characters of the private use area.
    let is_function_key = ('\u{e000}'..='\u{f8ff}').contains(&character);
    if character.is_control() || character == ' ' || is_function_key {
        return None;
    }
    Some(Key::Char(character))
}

/// The letter that miniquad names a key by. On Windows and macOS that is its US letter.
pub fn letter_of(code: KeyCode) -> Option<char> {
    // A letter's key code is its capital in ASCII.
    let capital = char::from_u32(code as u32).filter(char::is_ascii_uppercase)?;
    Some(capital.to_ascii_lowercase())
}

/// The shortcut of a key that typed `typed`, where a US keyboard has `us_letter`.
pub fn shortcut(typed: Option<char>, us_letter: Option<char>, shift: bool) -> Option<Key> {
    let letter = match typed {
        // With Ctrl, Windows and macOS type the letter's control character.
        Some(control @ '\u{1}'..='\u{1a}') => char::from(b'a' + control as u8 - 1),
        Some(letter) if letter.is_ascii_alphabetic() => letter.to_ascii_lowercase(),
        Some(other) if other.is_ascii() => return None,
        Some(other) => us_letter.or_else(|| us_letter_of_russian(other))?,
        None => us_letter?,
    };
    Some(Key::Command(if letter == 'z' && shift { 'y' } else { letter }))
}

fn us_letter_of_russian(letter: char) -> Option<char> {
    let letter = letter.to_lowercase().next()?;
    let place = RUSSIAN.0.chars().position(|russian| russian == letter)?;
    RUSSIAN.1.chars().nth(place)
}
