//! The desktop: a window on X11, Wayland, Windows or macOS.

mod chooser;
mod clipboard;
mod gestures;
mod host;
mod keys;
mod network;
mod speaker;
mod system;
mod tasks;

use super::machine::{self, FileSystem, fresh_seed};
use super::store_thread::StoreThread;
use super::{Opening, socket, window};
use crate::text::{Language, Message};
use crate::window::{App, Capabilities};
use clipboard::Clipboard;
use host::Desktop;

/// Opens the window, and runs until it closes. An error says why there can be no window.
pub fn run(opening: Opening, language: Option<&'static Language>) -> Result<(), Message> {
    // First, because no other thread may be running yet.
    let system = system::connect()?;
    let conf = window::desktop_conf(system.platform(), system.opening_size(window::SIZE));
    let clipboard = Clipboard::open(system.has_full_clipboard());
    let capabilities = Capabilities {
        disk: Some(Box::new(FileSystem)),
        can_fill_screen: system.can_fill_screen(),
        can_copy_pictures: matches!(clipboard, Clipboard::Full(_)),
        can_host: cfg!(feature = "server"),
        language: machine::language(),
        ..Capabilities::new(socket::secret)
    };
    let (data, store) = machine::open_user_data();
    let mut app = App::new(data, capabilities, fresh_seed());
    app.cx.language_of_run = language;
    match opening {
        Opening::Welcome => {}
        Opening::File(contents) => app.open(contents),
        Opening::Room(link) => app.join(&link),
    }
    macroquad::Window::from_config(conf, async move {
        window::main_loop(app, Desktop::new(system, clipboard, StoreThread::start(store))).await;
    });
    Ok(())
}
