//! The screens, and the app that stacks them. A frame is a function from input to shapes, nodes
//! and effects, so all of this runs and is tested with no window.

mod app;
#[cfg(any(test, feature = "tools"))]
mod audit;
mod choices;
mod context;
mod dialog;
#[cfg(any(test, feature = "tools"))]
pub mod driver;
mod effects;
mod files;
mod how_to_play;
#[cfg(any(test, feature = "tools"))]
pub mod monkey;
mod play;
mod profiles;
mod result;
mod settings;
mod setup;
mod sheet;
mod sounds;
mod study;
mod table;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "tools"))]
pub mod tour;
mod welcome;

pub use app::{App, Frame, Input};
pub use effects::{Effect, Happening, Ticket, Venue};

use crate::ui::Ui;
use context::Context;

/// A full screen, or a sheet over one.
trait Screen {
    /// Lays out, hit-tests and draws. It runs at least once for each action and each frame.
    fn show(&mut self, ui: &mut Ui, cx: &mut Context);

    /// Whether it hides all that lies under it, which then rests.
    fn is_opaque(&self) -> bool {
        false
    }
}
