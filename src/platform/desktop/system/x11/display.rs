//! An Xlib connection of our own, for the screen's density and for keys.
//!
//! miniquad drops dead keys, and forgets where a key is. So each key press is also read here.

use super::compose::{Composer, Step};
use crate::platform::desktop::keys::KeyPress;
use crate::ui::{Vec2, vec2};
use std::cell::LazyCell;
use std::ffi::CStr;
use std::ptr;
use x11_dl::xlib::{self, XEvent, Xlib};

/// The value of `Xft.dpi` at which a logical pixel is a real one.
const NORMAL_DPI: f32 = 96.0;
/// The first key code of each row of letters, and what a US keyboard has there.
const LETTER_ROWS: [(u32, &str); 3] = [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];

/// It is never closed, because a bare X server starts afresh when its last client leaves.
pub struct Display {
    /// The library.
    pub xlib: Xlib,
    connection: *mut xlib::Display,
    composer: LazyCell<Option<Composer>>,
}

impl Display {
    /// Connects to `$DISPLAY`.
    pub fn open() -> Option<Self> {
        let xlib = Xlib::open().ok()?;
        // SAFETY: a null name means $DISPLAY.
        let connection = unsafe { (xlib.XOpenDisplay)(ptr::null()) };
        if connection.is_null() {
            return None;
        }
        Some(Self { xlib, connection, composer: LazyCell::new(Composer::new) })
    }

    /// Real pixels to a logical one.
    pub fn density(&self) -> f32 {
        // SAFETY: the connection is open, and the names end in zero.
        let value =
            unsafe { (self.xlib.XGetDefault)(self.connection, c"Xft".as_ptr(), c"dpi".as_ptr()) };
        if value.is_null() {
            return 1.0;
        }
        // SAFETY: Xlib owns the string, which ends in zero.
        let text = unsafe { CStr::from_ptr(value) }.to_string_lossy();
        (text.trim().parse().unwrap_or(NORMAL_DPI) / NORMAL_DPI).max(1.0)
    }

    /// The screen's size in pixels.
    pub fn screen_size(&self) -> Vec2 {
        // SAFETY: the connection is open, and has a default screen.
        let screen = unsafe { &*(self.xlib.XDefaultScreenOfDisplay)(self.connection) };
        vec2(screen.width as f32, screen.height as f32)
    }

    /// Has the server send us each key press that it sends `window`.
    pub fn listen_for_keys(&self, window: u32) {
        // SAFETY: the connection is open, and the window exists.
        unsafe {
            (self.xlib.XSelectInput)(self.connection, window.into(), xlib::KeyPressMask);
            (self.xlib.XSync)(self.connection, xlib::False);
        }
    }

    /// The oldest key press that has not been read. A shortcut is no part of a sequence.
    pub fn next_key_press(&mut self, is_shortcut: bool) -> Option<KeyPress> {
        let (code, symbol) = self.next_key()?;
        let step = match &*self.composer {
            Some(composer) if !is_shortcut => composer.feed(symbol),
            _ => Step::Outside,
        };
        Some(match step {
            Step::Outside => KeyPress::Plain {
                typed: super::compose::character(symbol),
                us_letter: us_letter(code),
            },
            Step::Inside(text) => KeyPress::InSequence(text),
        })
    }

    /// A key's code and its symbol.
    fn next_key(&self) -> Option<(u32, u32)> {
        let (xlib, connection) = (&self.xlib, self.connection);
        let mut event = XEvent { pad: [0; 24] };
        // SAFETY: the connection is open and used only by this thread. The event's type says which
        // member of the union is read.
        unsafe {
            // The server sent miniquad's copy and ours together, so ours is here after a round trip.
            (xlib.XSync)(connection, xlib::False);
            while (xlib.XPending)(connection) > 0 {
                (xlib.XNextEvent)(connection, &mut event);
                if event.get_type() == xlib::MappingNotify {
                    (xlib.XRefreshKeyboardMapping)(&mut event.mapping);
                } else if event.get_type() == xlib::KeyPress {
                    let mut symbol = 0;
                    (xlib.XLookupString)(
                        &mut event.key,
                        ptr::null_mut(),
                        0,
                        &mut symbol,
                        ptr::null_mut(),
                    );
                    return Some((event.key.keycode, symbol as u32));
                }
            }
        }
        None
    }
}

fn us_letter(code: u32) -> Option<char> {
    LETTER_ROWS.iter().find_map(|(first, row)| row.chars().nth(code.checked_sub(*first)? as usize))
}
