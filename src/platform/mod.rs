//! The window, and the code that knows its target: threads, files and clocks.

#[cfg(target_os = "android")]
mod android;
#[cfg(any(test, target_arch = "wasm32", target_os = "android"))]
mod bridge;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
pub mod painter;
#[cfg(any(test, target_os = "linux", target_os = "android"))]
mod pcm;
#[cfg(any(test, target_os = "android"))]
mod phone;
pub mod pixels;
#[cfg(not(target_arch = "wasm32"))]
mod thinker;
#[cfg(target_arch = "wasm32")]
pub mod web;
mod window;

use crate::text::{self, Message};
use crate::ui::{Vec2, Viewport};
use crate::window::{App, Frame, PlatformEvent};
use pixels::Pixels;

/// A message that nothing calls is dead code. Each of these is called on one target only.
const _: [fn() -> Message; 5] = [
    text::no_display,
    || text::no_opengl(""),
    || text::cannot_open_window(""),
    text::no_document_picker,
    text::unnamed_document,
];

/// What differs between platforms, as the main loop sees it.
trait Host {
    /// What has happened since the last call, in order.
    fn poll(&mut self) -> Vec<PlatformEvent>;

    /// The density and the insets of a window of this many pixels.
    fn viewport(&self, pixels: Vec2) -> Viewport;

    /// Starts on a frame's effects. Their outcomes come back through [`Host::poll`].
    fn perform(&mut self, app: &App, frame: &Frame);

    /// Carries out an `Effect::CopyPicture`, which the main loop has painted. It comes just before
    /// [`Host::perform`] for the same frame.
    fn copy_picture(&mut self, _pixels: Pixels) {}

    /// Ends a frame. The next is due in `wait` seconds, or only when something happens.
    /// `is_repeat` says that the picture just painted is on screen already.
    fn rest(&mut self, wait: Option<f64>, is_repeat: bool);
}
