//! The clipboard. miniquad's does not say what it holds on X11, so that many programs cannot paste from it.

use crate::platform::pixels::Pixels;
use arboard::ImageData;
use macroquad::miniquad::window;

/// The system's clipboard.
pub enum Clipboard {
    /// Text and pictures. On X11 it serves them for as long as it lives.
    Full(arboard::Clipboard),
    /// miniquad's.
    TextOnly,
}

impl Clipboard {
    /// `is_full` says whether `arboard` is worth trying.
    pub fn open(is_full: bool) -> Self {
        if is_full {
            arboard::Clipboard::new().map_or(Self::TextOnly, Self::Full)
        } else {
            Self::TextOnly
        }
    }

    /// Returns whether the system took it.
    pub fn copy(&mut self, text: &str) -> bool {
        match self {
            Self::Full(clipboard) => clipboard.set_text(text).is_ok(),
            Self::TextOnly => {
                window::clipboard_set(text);
                true
            }
        }
    }

    /// Returns whether the system took it.
    pub fn copy_picture(&mut self, pixels: &Pixels) -> bool {
        let Self::Full(clipboard) = self else { return false };
        let image = ImageData {
            width: pixels.width as usize,
            height: pixels.height as usize,
            bytes: pixels.rgba.as_slice().into(),
        };
        clipboard.set_image(image).is_ok()
    }

    /// The text that it holds, which is empty if it holds none.
    pub fn paste(&mut self) -> String {
        match self {
            Self::Full(clipboard) => clipboard.get_text().unwrap_or_default(),
            Self::TextOnly => window::clipboard_get().unwrap_or_default(),
        }
    }
}
