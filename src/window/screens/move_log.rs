//! The move log in a sheet of its own, where the play screen has no room for it.

use crate::text;
use crate::ui::{Ui, vec2};
use crate::window::parts::move_log::Log;
use crate::window::parts::sheet::{self, NO_BUTTONS};
use crate::window::{Context, Route, Screen};

/// The sheet.
#[derive(Default)]
pub struct LogSheet(Log);

impl Screen for LogSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let game = cx.game.as_ref()?;
        let verdict =
            sheet::frame(ui, &text::move_log(), vec2(480.0, 420.0), NO_BUTTONS, |ui, area| {
                self.0.show(ui, area, game, cx.data.settings.preferences)
            });
        verdict.map(|_| Route::Back)
    }
}
