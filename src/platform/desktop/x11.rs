//! Parks the main thread on miniquad's own X connection.
//!
//! miniquad's blocking loop on X11 waits for one event too many, draws nothing on an expose, and
//! cannot be woken by a thread. So it runs without blocking, and sleeps here instead.

use std::io::{Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::{Duration, Instant};
use x11_dl::glx::Glx;
use x11_dl::xlib::{GenericEvent, Xlib};

const TERMINAL: &str = "To play in the terminal, run `parlor play connect-four`";

/// Wakes the parked thread from another.
pub struct Bell(UnixStream);

impl Bell {
    /// Wakes it.
    pub fn ring(&self) {
        // This fails only when the socket is full of earlier rings.
        let _ = (&self.0).write(&[0]);
    }
}

/// What parking needs.
pub struct Parking {
    xlib: Xlib,
    glx: Glx,
    bell: Arc<Bell>,
    rings: UnixStream,
}

/// Checks that a window can open, because miniquad panics if not. `None` means that it will be Wayland's.
pub fn connect() -> Result<Option<Parking>, String> {
    let reaches_display = |xlib: &Xlib| {
        // It stays open, because a bare X server starts afresh when its last client leaves.
        // SAFETY: a null name means $DISPLAY.
        !unsafe { (xlib.XOpenDisplay)(std::ptr::null()) }.is_null()
    };
    let Some(xlib) = Xlib::open().ok().filter(reaches_display) else {
        let socket = std::env::var_os("WAYLAND_DISPLAY").map(|name| {
            std::path::Path::new(&std::env::var_os("XDG_RUNTIME_DIR").unwrap_or_default())
                .join(name)
        });
        let has_wayland = socket.is_some_and(|socket| UnixStream::connect(socket).is_ok());
        return if has_wayland {
            Ok(None)
        } else {
            Err(format!("there is no display to open a window on. {TERMINAL}"))
        };
    };
    let glx = Glx::open().map_err(|_| format!("OpenGL (libGL) is not installed. {TERMINAL}"))?;
    let sockets = UnixStream::pair().and_then(|(bell, rings)| {
        bell.set_nonblocking(true).and(rings.set_nonblocking(true)).map(|()| (bell, rings))
    });
    let (bell, rings) = sockets.map_err(|error| format!("cannot open a window: {error}"))?;
    Ok(Some(Parking { xlib, glx, bell: Arc::new(Bell(bell)), rings }))
}

impl Parking {
    /// The bell that ends [`Parking::park`].
    pub fn bell(&self) -> Arc<Bell> {
        self.bell.clone()
    }

    /// The id of what miniquad draws on.
    pub fn drawable(&self) -> u32 {
        // SAFETY: this only reads the calling thread's current GLX context.
        unsafe { (self.glx.glXGetCurrentDrawable)() as u32 }
    }

    /// Sleeps until the window has an event, the bell rings, or `wait` seconds have passed.
    pub fn park(&mut self, wait: Option<f64>) {
        let deadline =
            wait.map(|seconds| Instant::now() + Duration::from_secs_f64(seconds.min(3600.0)));
        // SAFETY: this only reads the calling thread's current GLX context.
        let display = unsafe { (self.glx.glXGetCurrentDisplay)() };
        if display.is_null() {
            // miniquad fell back to EGL, which does not give its connection away.
            return std::thread::sleep(Duration::from_millis(16));
        }
        loop {
            // SAFETY: the display is miniquad's, open for as long as frames run, and used only by this thread.
            let (pending, connection) = unsafe {
                // Raw motion comes for the whole screen, and means nothing to a window that grabs no pointer.
                let mut discarded = MaybeUninit::uninit();
                while (self.xlib.XCheckTypedEvent)(display, GenericEvent, discarded.as_mut_ptr())
                    != 0
                {}
                ((self.xlib.XPending)(display), (self.xlib.XConnectionNumber)(display))
            };
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if pending > 0 || left == Some(Duration::ZERO) || self.rings.read(&mut [0; 64]).is_ok()
            {
                return;
            }
            let mut sources = [connection, self.rings.as_raw_fd()].map(|fd| libc::pollfd {
                fd,
                events: libc::POLLIN,
                revents: 0,
            });
            // SAFETY: the pointer and the count describe `sources`.
            unsafe {
                libc::poll(
                    sources.as_mut_ptr(),
                    2,
                    left.map_or(-1, |left| left.as_millis() as i32 + 1),
                )
            };
        }
    }
}
