//! The windowed program, but for the window itself. A frame is a function from input to shapes,
//! nodes and effects, so all of this runs and is tested with no window.

mod action;
mod app;
pub mod boards;
mod context;
mod effects;
mod files;
mod keeping;
mod live_game;
mod next_game;
mod parts;
mod people;
mod route;
mod router;
mod screens;
mod sharing;
pub mod sound;
mod sounds;
#[cfg(test)]
mod tests;

pub use app::{App, Frame, Input};
pub use effects::{Capabilities, Effect, Picture, PlatformEvent, Ticket};

use crate::ui::Ui;
use action::Action;
use context::Context;
use route::Route;

/// A full screen, or a sheet over one.
trait Screen {
    /// Lays out, hit-tests and draws, and returns where to go next. It runs at least once for each
    /// action and each frame. Its route is followed before any that its calls to `cx` lead to.
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route>;

    /// Whether it hides all that lies under it, which is then not drawn.
    fn is_opaque(&self) -> bool {
        false
    }
}
