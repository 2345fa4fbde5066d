//! The desktop: a window on X11, Wayland, Windows or macOS.

mod chooser;
#[cfg(target_os = "linux")]
mod dropping;
mod files;
mod gestures;
mod speaker;
mod waiting;
#[cfg(target_os = "linux")]
mod x11;

pub use super::folder::fresh_seed;
pub use files::FileSystem;

use super::folder::DataFolder;
use super::thinker::Thinker;
use super::{Host, window};
use crate::engine::Engine;
use crate::engine::connect_four::{Resources, book};
use crate::store::{Contents, UserData};
use crate::ui::{Vec2, Viewport};
use crate::window::{App, Capabilities, Effect, Frame, PlatformEvent};
use gestures::Gestures;
use macroquad::miniquad::window as system;
use std::path::PathBuf;
use waiting::Waiter;

/// The most megabytes that the solver's table may be given.
pub const LARGEST_TABLE: u16 = 32_768;

/// How the solver uses this machine. `PARLOR_TABLE_MB` sets its table's size.
pub fn resources() -> Resources {
    let megabytes = std::env::var("PARLOR_TABLE_MB").ok().and_then(|text| text.parse::<u16>().ok());
    Resources {
        table_bytes: megabytes.map_or(Resources::default().table_bytes, |megabytes| {
            usize::from(megabytes.min(LARGEST_TABLE)) << 20
        }),
        threads: std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8)),
    }
}

/// An engine for this machine.
pub fn engine() -> Engine {
    Engine::new(resources(), book::EMBEDDED)
}

/// Opens what is kept in `PARLOR_HOME`, or else in the platform's data folder.
pub fn open_user_data() -> UserData {
    let chosen =
        std::env::var_os("PARLOR_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let folder = chosen
        .or_else(|| Some(dirs::data_dir()?.join("parlor")))
        .unwrap_or_else(|| ".parlor".into());
    UserData::open(
        Box::new(DataFolder {
            path: folder,
            utc_offset: || chrono::Local::now().offset().local_minus_utc(),
        }),
        fresh_seed(),
    )
}

/// Opens the window, with a file's contents if given, and runs until it closes. An error says why
/// there can be no window.
pub fn run(contents: Option<Contents>) -> Result<(), String> {
    let waiter = Waiter::new()?;
    let conf = window::conf(waiter.platform(), true);
    let mut app = App::new(
        open_user_data(),
        Capabilities { disk: Some(Box::new(FileSystem)), ..Capabilities::default() },
        fresh_seed(),
    );
    contents.into_iter().for_each(|contents| app.open(contents));
    macroquad::Window::from_config(conf, async move {
        waiter.watch_the_window();
        window::main_loop(
            app,
            Desktop {
                gestures: Gestures::new(),
                thinker: Thinker::new(engine()),
                waiter,
                is_closing: false,
                pasted: None,
            },
        )
        .await;
    });
    Ok(())
}

struct Desktop {
    gestures: Gestures,
    thinker: Thinker,
    waiter: Waiter,
    is_closing: bool,
    pasted: Option<String>,
}

impl Host for Desktop {
    fn poll(&mut self) -> Vec<PlatformEvent> {
        let mut events: Vec<_> = self.gestures.drain().map(PlatformEvent::Gesture).collect();
        events.extend(self.waiter.collect());
        events.extend(
            macroquad::input::get_dropped_files()
                .into_iter()
                .find_map(|file| file.path)
                .map(PlatformEvent::Dropped),
        );
        events.extend(self.pasted.take().map(PlatformEvent::Pasted));
        events
    }

    fn viewport(&self, pixels: Vec2) -> Viewport {
        Viewport::new(pixels, system::dpi_scale())
    }

    fn perform(&mut self, _: &App, frame: &Frame) {
        for effect in frame.effects.iter().cloned() {
            match effect {
                Effect::Think(ticket, question) => {
                    let task = self.waiter.task();
                    self.thinker.ask(ticket, *question, move |answer| task.report(answer));
                }
                Effect::StopThinking => self.thinker.stop(),
                Effect::ChooseFile { save_as } => chooser::show(save_as, self.waiter.task()),
                Effect::Copy(text) => system::clipboard_set(&text),
                Effect::Paste => self.pasted = Some(system::clipboard_get().unwrap_or_default()),
                Effect::Sound(cue, delay) => speaker::play(cue, delay),
                Effect::Quit => self.is_closing = true,
                // Files have paths here, and no screen reader can attach to the window.
                Effect::Export { .. }
                | Effect::CopyPicture(_)
                | Effect::Vibrate(_)
                | Effect::ToggleFullScreen
                | Effect::Announce(..) => {}
            }
        }
    }

    fn rest(&mut self, wait: Option<f64>, is_repeat: bool) {
        self.is_closing |= macroquad::input::is_quit_requested();
        if self.is_closing {
            system::order_quit();
        }
        self.waiter.rest(
            if self.is_closing || self.pasted.is_some() { Some(0.0) } else { wait },
            is_repeat,
        );
    }
}
