//! The desktop: a window on X11, Wayland, Windows or macOS.

mod chooser;
#[cfg(target_os = "linux")]
mod dropping;
mod files;
mod thinker;
mod waiting;
#[cfg(target_os = "linux")]
mod x11;

pub use files::FileSystem;

use super::{Host, window};
use crate::screens::{App, Effect, Happening};
use crate::store::{Contents, Library};
use macroquad::miniquad::window as system;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use thinker::Thinker;
use waiting::Waiter;

/// A number that differs on every call and in every run.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(std::time::SystemTime::now())
}

/// Opens what is kept in `PARLOR_HOME`, or else in the platform's data folder.
pub fn open_library() -> Library {
    let chosen =
        std::env::var_os("PARLOR_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let folder = chosen
        .or_else(|| Some(dirs::data_dir()?.join("parlor")))
        .unwrap_or_else(|| ".parlor".into());
    Library::open(Box::new(files::DataFolder(folder)), fresh_seed())
}

/// Opens the window, with a file's contents if given, and runs until it closes. An error says why
/// there can be no window.
pub fn run(contents: Option<Contents>) -> Result<(), String> {
    let waiter = Waiter::new()?;
    let conf = window::conf(waiter.platform());
    let mut app = App::new(open_library(), Some(Box::new(FileSystem)), fresh_seed());
    contents.into_iter().for_each(|contents| app.open(contents));
    macroquad::Window::from_config(conf, async move {
        waiter.watch_for_drops();
        window::main_loop(
            app,
            Desktop { thinker: Thinker::new(), waiter, is_closing: false, pasted: None },
        )
        .await;
    });
    Ok(())
}

struct Desktop {
    thinker: Thinker,
    waiter: Waiter,
    is_closing: bool,
    pasted: Option<String>,
}

impl Host for Desktop {
    fn poll(&mut self) -> Vec<Happening> {
        let mut happenings = self.waiter.collect();
        happenings.extend(
            macroquad::input::get_dropped_files()
                .into_iter()
                .find_map(|file| file.path)
                .map(Happening::Dropped),
        );
        happenings.extend(self.pasted.take().map(Happening::Pasted));
        happenings
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Think(ticket, question) => {
                self.thinker.ask(ticket, question, self.waiter.errand())
            }
            Effect::StopThinking => {}
            Effect::ChooseFile { save_as } => chooser::show(save_as, self.waiter.errand()),
            Effect::Paste => self.pasted = system::clipboard_get(),
            Effect::Quit => {
                self.is_closing = true;
                system::order_quit();
            }
        }
    }

    fn rest(&mut self, wait: Option<f64>, is_repeat: bool) {
        self.waiter.rest(
            if self.is_closing || self.pasted.is_some() { Some(0.0) } else { wait },
            is_repeat,
        );
    }
}
