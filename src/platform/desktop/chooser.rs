//! The system's file chooser.

use super::waiting::BackgroundTask;
use crate::window::PlatformEvent;
use std::time::{Duration, Instant};

/// With no chooser installed, rfd answers as if cancelled, but sooner than any person could.
const TOO_QUICK: Duration = Duration::from_millis(700);

/// Shows the chooser on a thread of its own: to save under `name`, or to open a file.
pub fn show(name: Option<String>, task: BackgroundTask) {
    std::thread::spawn(move || {
        let (dialog, start) = (rfd::FileDialog::new(), Instant::now());
        let path = match name {
            Some(name) => dialog.set_title("Save").set_file_name(name).save_file(),
            None => dialog.set_title("Open a saved game or a profile").pick_file(),
        };
        task.report(if path.is_none() && start.elapsed() < TOO_QUICK {
            PlatformEvent::NoChooser
        } else {
            PlatformEvent::Chosen(path)
        });
    });
}
