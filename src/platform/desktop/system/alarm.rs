//! A timer for miniquad's blocking loop, which has none.

use crate::platform::desktop::tasks::Waker;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

/// Calls a waker when a wait is over. Its thread ends when this is dropped.
pub struct Alarm(Sender<Option<Duration>>);

impl Alarm {
    /// Starts with no wait set.
    pub fn new(wake: Waker) -> Self {
        let (sender, settings) = mpsc::channel();
        std::thread::spawn(move || {
            let mut wait = None;
            loop {
                match settings.recv_timeout(wait.take().unwrap_or(Duration::MAX)) {
                    Ok(setting) => wait = setting,
                    Err(RecvTimeoutError::Timeout) => wake(),
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Self(sender)
    }

    /// Has miniquad draw after `wait`, in place of any earlier wait.
    #[cfg(not(target_os = "linux"))]
    pub fn ask_for_frame(&self, wait: Option<Duration>) {
        if wait == Some(Duration::ZERO) {
            macroquad::miniquad::window::schedule_update();
        } else {
            self.set(wait);
        }
    }

    fn set(&self, wait: Option<Duration>) {
        self.0.send(wait).expect("the thread outlives its queue");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::Arc;

    #[test]
    fn the_latest_wait_replaces_the_one_before_and_rings_once() {
        let (sender, rings) = mpsc::channel();
        let alarm = Alarm::new(Arc::new(move || sender.send(()).unwrap()));
        alarm.set(Some(Duration::from_secs(3600)));
        alarm.set(Some(Duration::from_millis(1)));
        assert_eq!(rings.recv_timeout(Duration::from_secs(60)), Ok(()));
        drop(alarm);
        assert_eq!(rings.iter().count(), 0);
    }
}
