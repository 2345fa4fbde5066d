//! Sleeping on a socket, in a way that another thread can end.

use crate::platform::desktop::tasks::Waker;
use std::io::{self, Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::Duration;

/// A pair of sockets: other threads write to one, and the main thread sleeps on the other.
pub struct Bell {
    waker: Waker,
    rings: UnixStream,
}

impl Bell {
    /// Not yet rung.
    pub fn new() -> io::Result<Self> {
        let (button, rings) = UnixStream::pair()?;
        button.set_nonblocking(true)?;
        rings.set_nonblocking(true)?;
        // Writing fails only when the socket is full of earlier rings.
        Ok(Self { waker: Arc::new(move || drop((&button).write(&[0]))), rings })
    }

    /// What rings it.
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Sleeps until it rings, `other` can be read, or `wait` is over. Returns whether it rang.
    pub fn sleep(&mut self, other: Option<RawFd>, wait: Option<Duration>) -> bool {
        // `poll` passes over a negative descriptor, and takes a negative time as no limit.
        let mut sources = [self.rings.as_raw_fd(), other.unwrap_or(-1)].map(|fd| libc::pollfd {
            fd,
            events: libc::POLLIN,
            revents: 0,
        });
        let milliseconds = wait.map_or(-1, |wait| wait.as_millis() as i32 + 1);
        // SAFETY: the pointer and the count describe `sources`.
        unsafe { libc::poll(sources.as_mut_ptr(), 2, milliseconds) };
        self.rings.read(&mut [0; 64]).is_ok()
    }
}
