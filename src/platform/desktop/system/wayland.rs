//! Wayland, where there is no X server.
//!
//! miniquad's blocking loop has no timer, and panics if another thread asks for a frame at the wrong
//! moment. So while a timer or a thread is pending, the frame itself sleeps and watches for input.

use super::bell::Bell;
use super::{NOTCH, Rest, WindowSystem};
use crate::platform::desktop::tasks::Waker;
use macroquad::miniquad::conf::{LinuxBackend, Platform};
use macroquad::miniquad::window;
use std::os::fd::{AsRawFd, IntoRawFd};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// What compositors report for one notch.
const UNITS_PER_NOTCH: f32 = 10.0;
/// How often a sleeping frame looks for input.
const GLANCE: Duration = Duration::from_millis(10);
/// A frame sleeps no longer, so that a ping or the close button is not kept waiting.
const LONGEST_SLEEP: Duration = Duration::from_millis(250);

/// The compositor's socket, if it answers.
pub fn connect() -> Option<UnixStream> {
    let folder = PathBuf::from(std::env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    UnixStream::connect(folder.join(std::env::var_os("WAYLAND_DISPLAY")?)).ok()
}

/// A window on a compositor.
pub struct Wayland {
    /// miniquad reads this. Here it is only peeked at.
    socket: UnixStream,
    bell: Bell,
    is_full_screen: bool,
}

impl Wayland {
    /// Has miniquad use `socket`, unless EGL is missing. No other thread may have been started.
    pub fn new(socket: UnixStream, bell: Bell) -> Option<Self> {
        for name in ["libEGL.so.1", "libwayland-egl.so.1"] {
            // SAFETY: miniquad loads the same library next, and it is never unloaded.
            std::mem::forget(unsafe { libloading::Library::new(name) }.ok()?);
        }
        let descriptor = socket.try_clone().ok()?.into_raw_fd();
        // SAFETY: no other thread exists to read the environment. libwayland unsets this again.
        unsafe { std::env::set_var("WAYLAND_SOCKET", descriptor.to_string()) };
        Some(Self { socket, bell, is_full_screen: false })
    }

    fn has_input(&self) -> bool {
        let mut bytes = [0; 1024];
        let flags = libc::MSG_PEEK | libc::MSG_DONTWAIT;
        // SAFETY: the pointer and the length describe `bytes`.
        let count = unsafe {
            libc::recv(self.socket.as_raw_fd(), bytes.as_mut_ptr().cast(), bytes.len(), flags)
        };
        holds_input(&bytes[..count.max(0) as usize])
    }

    fn sleep(&mut self, wait: Duration) {
        let deadline = Instant::now() + wait.min(LONGEST_SLEEP);
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            if self.has_input() || self.bell.sleep(None, Some(left.min(GLANCE))) {
                return;
            }
        }
    }
}

/// Whether any of these messages may be input. Each frame draws short replies, which are not.
fn holds_input(mut messages: &[u8]) -> bool {
    /// An object's id, and then the message's length above its opcode.
    const HEADER: usize = 8;
    /// A header and one number: a frame was shown, a buffer was released or an id was freed.
    const LONGEST_REPLY: usize = 12;
    while let Some(&[_, _, _, _, a, b, c, d]) = messages.first_chunk::<HEADER>() {
        let length = (u32::from_ne_bytes([a, b, c, d]) >> 16) as usize;
        if !(HEADER..=LONGEST_REPLY).contains(&length) {
            return true;
        }
        messages = messages.get(length..).unwrap_or_default();
    }
    false
}

impl WindowSystem for Wayland {
    fn platform(&self) -> Platform {
        Platform {
            linux_backend: LinuxBackend::WaylandOnly,
            linux_wm_class: "parlor",
            blocking_event_loop: true,
            ..Platform::default()
        }
    }

    fn wheel_step(&self) -> f32 {
        NOTCH / UNITS_PER_NOTCH
    }

    fn has_full_clipboard(&self) -> bool {
        false
    }

    fn toggle_full_screen(&mut self) {
        self.is_full_screen = !self.is_full_screen;
        window::set_fullscreen(self.is_full_screen);
    }

    fn waker(&self) -> Waker {
        self.bell.waker()
    }

    fn rest(&mut self, rest: Rest) {
        if rest.wait.is_none() && !rest.is_busy {
            return;
        }
        if rest.is_repeat {
            self.sleep(rest.wait.unwrap_or(LONGEST_SLEEP));
        }
        window::schedule_update();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn messages(lengths: &[u32]) -> Vec<u8> {
        let mut words = Vec::new();
        for &length in lengths {
            words.extend([7, length << 16]);
            words.extend((8..length).step_by(4));
        }
        words.into_iter().flat_map(u32::to_ne_bytes).collect()
    }

    #[test]
    fn a_key_is_input_and_the_replies_to_a_frame_are_not() {
        assert!(!holds_input(&[]));
        assert!(!holds_input(&messages(&[8, 12, 12])));
        assert!(holds_input(&messages(&[8, 12, 12, 24])));
        assert!(holds_input(&messages(&[0])), "a damaged message must end the search");
    }
}
