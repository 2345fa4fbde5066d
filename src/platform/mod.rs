//! The window, and the only code that knows its target: threads, files and clocks.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod gestures;
pub mod painter;
mod window;

use crate::screens::{Effect, Happening};
use crate::ui::Viewport;

/// What differs between platforms, as the main loop sees it.
trait Host {
    /// The window's size and density.
    fn viewport(&self) -> Viewport {
        let pixels = macroquad::miniquad::window::screen_size().into();
        Viewport { pixels, ratio: macroquad::miniquad::window::dpi_scale() }
    }

    /// What has happened outside the window since the last call.
    fn poll(&mut self) -> Vec<Happening>;

    /// Starts on an effect. Its outcome comes back through [`Host::poll`].
    fn perform(&mut self, effect: Effect);

    /// Ends a frame. The next is due in `wait` seconds, or only when something happens.
    /// `is_repeat` says that the picture just painted is on screen already.
    fn rest(&mut self, wait: Option<f64>, is_repeat: bool);
}
