//! The desktop: a window on X11, Wayland, Windows or macOS.

mod chooser;
mod clipboard;
mod files;
mod gestures;
mod host;
mod keys;
mod speaker;
mod system;
mod tasks;

pub use super::folder::fresh_seed;
pub use files::FileSystem;

use super::folder::DataFolder;
use super::window;
use crate::engine::Engine;
use crate::engine::connect_four::{Resources, book};
use crate::store::{Contents, UserData};
use crate::window::{App, Capabilities};
use clipboard::Clipboard;
use host::Desktop;
use std::path::PathBuf;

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
    // First, because no other thread may be running yet.
    let system = system::connect().map_err(|cause| cause.to_string())?;
    let conf = window::desktop_conf(system.platform(), system.opening_size(window::SIZE));
    let clipboard = Clipboard::open(system.has_full_clipboard());
    let capabilities = Capabilities {
        disk: Some(Box::new(FileSystem)),
        can_fill_screen: system.can_fill_screen(),
        can_copy_pictures: matches!(clipboard, Clipboard::Full(_)),
        ..Capabilities::default()
    };
    let mut app = App::new(open_user_data(), capabilities, fresh_seed());
    if let Some(contents) = contents {
        app.open(contents);
    }
    macroquad::Window::from_config(conf, async move {
        window::main_loop(app, Desktop::new(system, clipboard)).await;
    });
    Ok(())
}
