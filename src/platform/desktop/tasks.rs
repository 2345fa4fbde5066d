//! Work on other threads, and the way back from them to the frame.

use crate::window::PlatformEvent;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

/// Brings on the next frame, from any thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Lets another thread tell the app something.
pub struct Reporter {
    sender: Sender<PlatformEvent>,
    wake: Waker,
    _running: Option<Arc<()>>,
}

impl Reporter {
    /// Tells it, and wakes it.
    pub fn report(&self, event: PlatformEvent) {
        // Sending fails only once the window has closed.
        if self.sender.send(event).is_ok() {
            (self.wake)();
        }
    }
}

/// The main thread's side.
pub struct Tasks {
    sender: Sender<PlatformEvent>,
    inbox: Receiver<PlatformEvent>,
    wake: Waker,
    /// Shared with each task, so its count says whether any is running.
    running: Arc<()>,
    is_busy: bool,
}

impl Tasks {
    /// With none running.
    pub fn new(wake: Waker) -> Self {
        let (sender, inbox) = mpsc::channel();
        Self { sender, inbox, wake, running: Arc::new(()), is_busy: false }
    }

    /// Starts a task, which ends when its reporter is dropped.
    pub fn start(&mut self) -> Reporter {
        self.is_busy = true;
        Reporter { _running: Some(self.running.clone()), ..self.watcher() }
    }

    /// A reporter that nothing waits for. On Wayland its reports come with the next frame, whenever that is.
    pub fn watcher(&self) -> Reporter {
        Reporter { sender: self.sender.clone(), wake: self.wake.clone(), _running: None }
    }

    /// What has been reported.
    pub fn collect(&mut self) -> Vec<PlatformEvent> {
        // Before the inbox is read, so that a report is never both finished and missed.
        self.is_busy = Arc::strong_count(&self.running) > 1;
        self.inbox.try_iter().collect()
    }

    /// Whether a task's report may be still to collect.
    pub fn is_busy(&self) -> bool {
        self.is_busy
    }
}
