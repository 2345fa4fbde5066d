//! The window, and the code that knows its target: threads, files, sockets and clocks.

#[cfg(all(feature = "window", target_os = "android"))]
mod android;
#[cfg(all(feature = "window", any(test, target_arch = "wasm32", target_os = "android")))]
mod bridge;
#[cfg(all(feature = "window", not(any(target_arch = "wasm32", target_os = "android"))))]
pub mod desktop;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod file_address;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(feature = "window")]
mod host;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub mod machine;
#[cfg(feature = "window")]
pub mod painter;
#[cfg(all(feature = "window", any(test, target_os = "linux", target_os = "android")))]
mod pcm;
#[cfg(all(feature = "window", any(test, target_os = "android")))]
mod phone;
#[cfg(feature = "window")]
pub mod pixels;
#[cfg(all(feature = "server", not(any(target_arch = "wasm32", target_os = "android"))))]
pub mod server;
#[cfg(all(feature = "sockets", not(target_arch = "wasm32")))]
pub mod socket;
#[cfg(not(target_arch = "wasm32"))]
mod store_thread;
#[cfg(feature = "window")]
pub mod system_text;
#[cfg(all(feature = "window", not(target_arch = "wasm32")))]
mod thinker;
#[cfg(target_arch = "wasm32")]
mod unpacker;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod user_files;
#[cfg(all(feature = "window", target_arch = "wasm32"))]
pub mod web;
#[cfg(feature = "window")]
mod window;
#[cfg(target_arch = "wasm32")]
mod worker;

#[cfg(feature = "window")]
use host::Host;

/// What the window shows first.
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub enum Opening {
    /// The welcome screen.
    Welcome,
    /// What a file or a link holds.
    File(crate::store::Contents),
    /// The room at this link.
    Room(String),
}

/// Opens the window, in `language` if one is named, and runs until it closes. An error says why there
/// can be no window.
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub fn open_window(
    opening: Opening,
    language: Option<&'static crate::text::Language>,
) -> Result<(), crate::text::Message> {
    #[cfg(feature = "window")]
    return desktop::run(opening, language);
    #[cfg(not(feature = "window"))]
    {
        drop((opening, language));
        Err(crate::text::built_without_window())
    }
}
