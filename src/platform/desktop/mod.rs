//! The desktop: a window on X11, Wayland, Windows or macOS.

mod thinker;
mod waiting;
#[cfg(target_os = "linux")]
mod x11;

use super::{Host, window};
use crate::screens::{App, Effect, Happening};
use crate::store::Library;
use std::hash::{BuildHasher, RandomState};
use thinker::Thinker;
use waiting::Waiter;

/// A number that differs on every call and in every run.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(std::time::SystemTime::now())
}

/// Opens the window and runs until it closes. An error says why there can be no window.
pub fn run() -> Result<(), String> {
    let waiter = Waiter::new()?;
    let conf = window::conf(waiter.platform());
    let host = Desktop { thinker: Thinker::new(), waiter, is_closing: false };
    macroquad::Window::from_config(
        conf,
        window::main_loop(App::new(Library::default(), fresh_seed()), host),
    );
    Ok(())
}

struct Desktop {
    thinker: Thinker,
    waiter: Waiter,
    is_closing: bool,
}

impl Host for Desktop {
    fn poll(&mut self) -> Vec<Happening> {
        self.waiter.collect()
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Think(ticket, question) => {
                self.thinker.ask(ticket, question, self.waiter.errand())
            }
            Effect::StopThinking => {}
            Effect::Quit => {
                self.is_closing = true;
                macroquad::miniquad::window::order_quit();
            }
        }
    }

    fn rest(&mut self, wait: Option<f64>, is_repeat: bool) {
        self.waiter.rest(if self.is_closing { Some(0.0) } else { wait }, is_repeat);
    }
}
