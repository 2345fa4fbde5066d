//! The windowed program, but for the window itself. A frame is a function from input to shapes,
//! nodes and effects, so all of this runs and is tested with no window.

mod action;
mod app;
pub mod boards;
mod bookmark;
mod context;
mod effects;
mod files;
mod keeping;
mod live_game;
mod next_game;
mod old_games;
mod parts;
mod people;
mod rooms;
mod route;
mod router;
mod screens;
mod sharing;
pub mod sound;
mod sounds;
#[cfg(test)]
mod tests;
mod toast;
mod training;
mod visit;

#[allow(unused_imports, reason = "only the web page and the Android activity need it")]
pub use app::Version;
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

    /// The route that brings it back after a reload, if it is to come back.
    fn place(&self) -> Option<Route> {
        None
    }

    /// Takes text from the clipboard while it fills the window. Returns whether it wanted any.
    fn paste(&mut self, _text: &str, _cx: &mut Context) -> bool {
        false
    }

    /// Whether files and pasted rows are for it, and not to be opened as games.
    fn takes_tables(&self) -> bool {
        false
    }

    /// Takes the file called `name`, or else pasted rows.
    fn take_table(
        &mut self,
        _name: Option<&str>,
        _bytes: Result<Vec<u8>, crate::store::StoreError>,
    ) {
    }
}
