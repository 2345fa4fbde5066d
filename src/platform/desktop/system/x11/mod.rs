//! X11, which also serves Wayland desktops that have XWayland.
//!
//! miniquad's blocking loop on X11 waits for one event too many, draws nothing on an expose, and
//! cannot be woken by a thread. So it runs without blocking, and sleeps here instead.

mod compose;
mod display;
mod dropping;
mod manager;

pub use display::Display;

use super::bell::Bell;
use super::{NOTCH, Rest, WindowSystem, fit_on_screen};
use crate::platform::desktop::keys::KeyPress;
use crate::platform::desktop::tasks::{Reporter, Waker};
use crate::ui::Vec2;
use macroquad::miniquad::conf::{LinuxBackend, Platform};
use manager::WindowManager;
use std::mem::MaybeUninit;
use std::time::{Duration, Instant};
use x11_dl::glx::Glx;
use x11_dl::xlib::GenericEvent;

/// A window on an X server.
pub struct X11 {
    display: Display,
    manager: Option<WindowManager>,
    glx: Glx,
    bell: Bell,
    /// Unknown until it has opened, and for good if miniquad fell back to EGL.
    window: Option<u32>,
}

impl X11 {
    /// Returns `None` if OpenGL is missing.
    pub fn new(display: Display, bell: Bell) -> Option<Self> {
        let glx = Glx::open().ok()?;
        Some(Self { display, manager: WindowManager::connect().ok(), glx, bell, window: None })
    }

    /// Sleeps until the window has an event, the bell rings, or `wait` is over.
    fn park(&mut self, wait: Option<Duration>) {
        let deadline = wait.map(|wait| Instant::now() + wait);
        // SAFETY: this only reads the calling thread's current GLX context.
        let display = unsafe { (self.glx.glXGetCurrentDisplay)() };
        if display.is_null() {
            // miniquad fell back to EGL, which does not give its connection away.
            return std::thread::sleep(Duration::from_millis(16));
        }
        let xlib = &self.display.xlib;
        loop {
            // SAFETY: the display is miniquad's, open for as long as frames run, and used only by this thread.
            let (pending, connection) = unsafe {
                // Raw motion comes for the whole screen, and means nothing to a window that grabs no pointer.
                let mut discarded = MaybeUninit::uninit();
                while (xlib.XCheckTypedEvent)(display, GenericEvent, discarded.as_mut_ptr()) != 0 {}
                ((xlib.XPending)(display), (xlib.XConnectionNumber)(display))
            };
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if pending > 0
                || left == Some(Duration::ZERO)
                || self.bell.sleep(Some(connection), left)
            {
                return;
            }
        }
    }
}

impl WindowSystem for X11 {
    fn platform(&self) -> Platform {
        Platform {
            linux_backend: LinuxBackend::X11Only,
            linux_wm_class: "parlor",
            blocking_event_loop: false,
            ..Platform::default()
        }
    }

    fn opening_size(&self, logical: Vec2) -> Vec2 {
        fit_on_screen(logical, self.display.density(), self.display.screen_size())
    }

    fn wheel_step(&self) -> f32 {
        NOTCH
    }

    fn can_fill_screen(&self) -> bool {
        self.manager.as_ref().is_some_and(|manager| manager.can_fill_screen().unwrap_or(false))
    }

    fn toggle_full_screen(&mut self) {
        if let (Some(manager), Some(window)) = (&self.manager, self.window) {
            // This fails only once the display has closed.
            let _ = manager.toggle_full_screen(window);
        }
    }

    fn waker(&self) -> Waker {
        self.bell.waker()
    }

    fn attach(&mut self, reporter: Reporter) {
        // miniquad runs one more frame before it closes, and that frame must know not to park.
        macroquad::input::prevent_quit();
        // SAFETY: this only reads the calling thread's current GLX context.
        let drawable = unsafe { (self.glx.glXGetCurrentDrawable)() } as u32;
        self.window = self.manager.as_ref().and_then(|manager| manager.window_of(drawable));
        if let Some(window) = self.window {
            self.display.listen_for_keys(window);
            // If this fails, miniquad's own handling of drops is still in place.
            std::thread::spawn(move || drop(dropping::watch(window, &reporter)));
        }
    }

    fn reads_keys(&self) -> bool {
        self.window.is_some()
    }

    fn next_key_press(&mut self, is_shortcut: bool) -> Option<KeyPress> {
        self.display.next_key_press(is_shortcut)
    }

    fn rest(&mut self, rest: Rest) {
        if rest.is_repeat {
            self.park(rest.wait);
        }
    }
}
