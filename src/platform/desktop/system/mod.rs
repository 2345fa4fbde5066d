//! What differs between X11, Wayland, Windows and macOS.

#[cfg(any(test, not(target_os = "linux")))]
mod alarm;
#[cfg(target_os = "linux")]
mod bell;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use super::keys::KeyPress;
use super::tasks::{Reporter, Waker};
use crate::text::Message;
use crate::ui::Vec2;
use macroquad::miniquad::conf::Platform;
use std::time::Duration;

/// Logical pixels that one notch of a wheel scrolls.
#[cfg(not(target_os = "macos"))]
const NOTCH: f32 = 48.0;

/// When the next frame is due.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux sleeps in a frame"))]
pub struct Rest {
    /// After this long, or else only when something happens.
    pub wait: Option<Duration>,
    /// Whether the picture just painted is on screen already. A new one is shown only after the rest.
    pub is_repeat: bool,
    /// Whether another thread has yet to report.
    pub is_busy: bool,
}

/// A window system, as far as miniquad leaves it to us.
pub trait WindowSystem {
    /// miniquad's settings for it.
    fn platform(&self) -> Platform;

    /// What to ask miniquad for, so that the window opens with this logical size.
    fn opening_size(&self, logical: Vec2) -> Vec2 {
        logical
    }

    /// Logical pixels to each unit of miniquad's wheel.
    fn wheel_step(&self) -> f32;

    /// Whether `arboard` reaches its clipboard. If not, miniquad's is used, which holds only text.
    fn has_full_clipboard(&self) -> bool {
        true
    }

    /// Whether [`WindowSystem::toggle_full_screen`] can work.
    fn can_fill_screen(&self) -> bool {
        true
    }

    /// Enters or leaves full screen.
    fn toggle_full_screen(&mut self);

    /// What ends a rest from any thread.
    fn waker(&self) -> Waker;

    /// Takes hold of the window, which has just opened.
    fn attach(&mut self, _reporter: Reporter) {}

    /// Whether [`WindowSystem::next_key_press`] stands in for miniquad's characters.
    fn reads_keys(&self) -> bool {
        false
    }

    /// What the key typed that miniquad has just reported.
    fn next_key_press(&mut self, _is_shortcut: bool) -> Option<KeyPress> {
        None
    }

    /// Runs a dialog, which blocks until it is closed, without holding up the frame.
    fn run_dialog(&self, dialog: Box<dyn FnOnce() + Send>) {
        std::thread::spawn(dialog);
    }

    /// Sleeps until the next frame is due, or arranges to be woken then.
    fn rest(&mut self, rest: Rest);
}

/// Checks that a window can open, because miniquad panics if not. X11 is tried before Wayland.
#[cfg(target_os = "linux")]
pub fn connect() -> Result<Box<dyn WindowSystem>, Message> {
    use crate::text;

    let new_bell =
        || bell::Bell::new().map_err(|error| text::cannot_open_window(error.to_string()));
    if let Some(display) = x11::Display::open() {
        return Ok(Box::new(x11::X11::new(display, new_bell()?).ok_or(text::no_opengl("libGL"))?));
    }
    let socket = wayland::connect().ok_or(text::no_display())?;
    Ok(Box::new(wayland::Wayland::new(socket, new_bell()?).ok_or(text::no_opengl("libEGL"))?))
}

/// There is always a desktop here.
#[cfg(windows)]
pub fn connect() -> Result<Box<dyn WindowSystem>, Message> {
    Ok(Box::new(windows::Windows::new()))
}

/// There is always a desktop here.
#[cfg(target_os = "macos")]
pub fn connect() -> Result<Box<dyn WindowSystem>, Message> {
    Ok(Box::new(macos::MacOs::new()))
}

/// `logical` at this density, but with room on the screen for a title bar and a task bar.
#[cfg(not(target_os = "macos"))]
fn fit_on_screen(logical: Vec2, density: f32, screen: Vec2) -> Vec2 {
    (logical * density).min(screen * 0.9)
}
