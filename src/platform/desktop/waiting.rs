//! Sleeping between frames, and being woken by input, a timer or another thread.

#[cfg(target_os = "linux")]
use super::x11::{self, Bell, Parking};
use crate::window::PlatformEvent;
use macroquad::miniquad::conf::{LinuxBackend, Platform};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

/// Where there is no X11, there is nothing to park on and no bell to ring.
#[cfg(not(target_os = "linux"))]
mod x11 {
    pub enum Parking {}
    pub enum Bell {}

    pub fn connect() -> Result<Option<Parking>, String> {
        Ok(None)
    }

    impl Parking {
        pub fn bell(&self) -> std::sync::Arc<Bell> {
            match *self {}
        }

        pub fn park(&mut self, _: Option<f64>) {}
    }

    impl Bell {
        pub fn ring(&self) {}
    }
}
#[cfg(not(target_os = "linux"))]
use x11::{Bell, Parking};

/// Work on another thread that will report back.
pub struct BackgroundTask {
    sender: Sender<PlatformEvent>,
    bell: Option<Arc<Bell>>,
    _running: Arc<()>,
}

impl BackgroundTask {
    /// Tells the app something.
    pub fn report(&self, event: PlatformEvent) {
        // Sending fails only once the window has closed.
        if let (Ok(()), Some(bell)) = (self.sender.send(event), &self.bell) {
            bell.ring();
        }
    }
}

/// The main thread's side.
pub struct Waiter {
    parking: Option<Parking>,
    sender: Sender<PlatformEvent>,
    inbox: Receiver<PlatformEvent>,
    /// Shared with each errand, so its count says whether any is running.
    running: Arc<()>,
    expects_report: bool,
}

impl Waiter {
    /// Finds out how this system waits. An error says why it can show no window.
    pub fn new() -> Result<Self, String> {
        let (sender, inbox) = mpsc::channel();
        Ok(Self {
            parking: x11::connect()?,
            sender,
            inbox,
            running: Arc::new(()),
            expects_report: false,
        })
    }

    /// The settings under which miniquad leaves the waiting to the right party.
    pub fn platform(&self) -> Platform {
        let linux_backend =
            if self.parking.is_some() { LinuxBackend::X11Only } else { LinuxBackend::WaylandOnly };
        Platform {
            linux_backend,
            blocking_event_loop: self.parking.is_none(),
            linux_wm_class: "parlor",
            ..Platform::default()
        }
    }

    /// Starts an errand. It ends when dropped.
    pub fn task(&mut self) -> BackgroundTask {
        self.expects_report = true;
        BackgroundTask {
            sender: self.sender.clone(),
            bell: self.parking.as_ref().map(Parking::bell),
            _running: self.running.clone(),
        }
    }

    /// Has an X11 window's close button and dropped files reported. The window must be open.
    pub fn watch_the_window(&self) {
        #[cfg(target_os = "linux")]
        if let Some(parking) = &self.parking {
            // miniquad runs one more frame before it closes, and that frame must know not to park.
            macroquad::input::prevent_quit();
            let task = BackgroundTask {
                sender: self.sender.clone(),
                bell: Some(parking.bell()),
                _running: Arc::new(()),
            };
            let drawable = parking.drawable();
            // If this fails, miniquad's own handling of drops is still in place.
            std::thread::spawn(move || drop(super::dropping::watch(drawable, &task)));
        }
    }

    /// What errands have reported.
    pub fn collect(&mut self) -> Vec<PlatformEvent> {
        // Before the inbox is read, so that a report is never both finished and missed.
        self.expects_report = Arc::strong_count(&self.running) > 1;
        self.inbox.try_iter().collect()
    }

    /// Waits until the next frame is due: in `wait` seconds, or when something happens.
    pub fn rest(&mut self, wait: Option<f64>, is_repeat: bool) {
        match &mut self.parking {
            // A frame is shown only after this returns, so a new picture must not wait.
            Some(parking) if is_repeat => parking.park(wait),
            Some(_) => {}
            // miniquad's blocking loop has no timer and no other thread can wake it.
            None if wait.is_some() || self.expects_report => {
                macroquad::miniquad::window::schedule_update()
            }
            None => {}
        }
    }
}
