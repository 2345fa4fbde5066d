//! What the main loop needs of a platform.

use super::pixels::Pixels;
use crate::text::{self, Message};
use crate::ui::{Vec2, Viewport};
use crate::window::{App, Frame, PlatformEvent};

/// A message that nothing calls is dead code. Each of these is called on one target only.
const _: [fn() -> Message; 10] = [
    text::browser_storage_full,
    text::browser_storage_blocked,
    text::browser_storage_busy,
    text::built_without_window,
    || text::built_without(""),
    text::no_display,
    || text::no_opengl(""),
    || text::cannot_open_window(""),
    text::no_document_picker,
    text::unnamed_document,
];

/// What differs between platforms, as the main loop sees it.
pub trait Host {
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
