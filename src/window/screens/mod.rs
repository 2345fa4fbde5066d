//! The screens, and the app that stacks them. A frame is a function from input to shapes, nodes
//! and effects, so all of this runs and is tested with no window.

mod app;
mod choices;
mod context;
mod dialog;
mod effects;
mod files;
mod how_to_play;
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
mod welcome;

pub use app::{App, Frame, Input};
pub use effects::{Capabilities, Effect, Picture, PlatformEvent, Ticket};

use crate::ui::Ui;
use context::Context;

/// A full screen, or a sheet over one.
pub trait Screen {
    /// Lays out, hit-tests and draws. It runs at least once for each action and each frame.
    fn show(&mut self, ui: &mut Ui, cx: &mut Context);

    /// Whether it hides all that lies under it, which then rests.
    fn is_opaque(&self) -> bool {
        false
    }
}
