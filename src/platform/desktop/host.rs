//! Carries out the app's effects on a desktop.

use super::clipboard::Clipboard;
use super::gestures::Gestures;
use super::network::Network;
use super::system::{Rest, WindowSystem};
use super::tasks::Tasks;
use super::{chooser, speaker};
use crate::platform::pixels::Pixels;
use crate::platform::store_thread::StoreThread;
use crate::platform::thinker::Thinker;
use crate::platform::{Host, machine};
use crate::ui::{Vec2, Viewport};
use crate::window::{App, Effect, Frame, PlatformEvent};
use macroquad::miniquad::window;
use std::time::Duration;

/// Seconds. A longer wait is taken in parts.
const LONGEST_WAIT: f64 = 3600.0;

/// An open window, and the threads behind it.
pub struct Desktop {
    system: Box<dyn WindowSystem>,
    gestures: Gestures,
    clipboard: Clipboard,
    thinker: Thinker,
    store: &'static StoreThread,
    tasks: Tasks,
    network: Network,
    /// The outcomes of effects that ended at once, for the next frame.
    outcomes: Vec<PlatformEvent>,
    is_closing: bool,
}

impl Desktop {
    /// The window must be open.
    pub fn new(
        mut system: Box<dyn WindowSystem>,
        clipboard: Clipboard,
        store: &'static StoreThread,
    ) -> Self {
        let tasks = Tasks::new(system.waker());
        system.attach(tasks.watcher());
        let wake = system.waker();
        Self {
            network: Network::new(move || wake()),
            system,
            gestures: Gestures::new(),
            clipboard,
            thinker: Thinker::new(machine::engine()),
            store,
            tasks,
            outcomes: Vec::new(),
            is_closing: false,
        }
    }

    fn show_dialog(&mut self, dialog: impl FnOnce() -> Option<PlatformEvent> + Send + 'static) {
        let reporter = self.tasks.start();
        self.system.run_dialog(Box::new(move || {
            if let Some(outcome) = dialog() {
                reporter.report(outcome);
            }
        }));
    }
}

impl Host for Desktop {
    fn poll(&mut self) -> Vec<PlatformEvent> {
        let mut events = std::mem::take(&mut self.outcomes);
        let gestures = self.gestures.drain(self.system.as_mut());
        events.extend(gestures.into_iter().map(PlatformEvent::Gesture));
        events.extend(self.tasks.collect());
        events.extend(self.network.poll());
        let dropped = macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path);
        events.extend(dropped.map(PlatformEvent::Dropped));
        events
    }

    fn viewport(&self, pixels: Vec2) -> Viewport {
        Viewport::new(pixels, window::dpi_scale())
    }

    fn perform(&mut self, _: &App, frame: &Frame) {
        for effect in frame.effects.iter().cloned() {
            match effect {
                Effect::Think(ticket, question) => {
                    let reporter = self.tasks.start();
                    self.thinker.ask(ticket, *question, move |answer| reporter.report(answer));
                }
                Effect::Store(request) => {
                    let reporter = self.tasks.start();
                    self.store.send(*request, move |reply| {
                        reporter.report(PlatformEvent::Stored(Box::new(reply)))
                    });
                }
                Effect::StopThinking => self.thinker.stop(),
                Effect::ChooseFile { save_as } => {
                    self.show_dialog(|| Some(chooser::choose(save_as)))
                }
                Effect::Copy(text) => {
                    let succeeded = self.clipboard.copy(&text);
                    self.outcomes.push(PlatformEvent::Copied { succeeded });
                }
                Effect::Paste => self.outcomes.push(PlatformEvent::Pasted(self.clipboard.paste())),
                Effect::ToggleFullScreen => self.system.toggle_full_screen(),
                Effect::Sound(cue, delay) => speaker::play(cue, delay),
                Effect::Socket(order) => self.network.obey(order, &mut self.tasks),
                Effect::Host => self.outcomes.push(PlatformEvent::Hosting(self.network.host())),
                Effect::Quit => self.is_closing = true,
                // The main loop has painted it and called `copy_picture`.
                Effect::CopyPicture(_) => {}
                // Files have paths here, nothing vibrates, and no screen reader can attach to the window.
                Effect::Export { .. } | Effect::Vibrate(_) | Effect::Announce(..) => {}
            }
        }
    }

    fn copy_picture(&mut self, pixels: Pixels) {
        if self.clipboard.copy_picture(&pixels) {
            self.outcomes.push(PlatformEvent::Copied { succeeded: true });
        } else {
            self.show_dialog(move || chooser::save_picture(&pixels));
        }
    }

    fn rest(&mut self, wait: Option<f64>, is_repeat: bool) {
        self.is_closing |= macroquad::input::is_quit_requested();
        if self.is_closing {
            self.store.flush();
            window::order_quit();
        }
        let wait = if self.is_closing || !self.outcomes.is_empty() {
            Some(Duration::ZERO)
        } else {
            wait.map(|seconds| Duration::from_secs_f64(seconds.min(LONGEST_WAIT)))
        };
        self.system.rest(Rest { wait, is_repeat, is_busy: self.tasks.is_busy() });
    }
}
