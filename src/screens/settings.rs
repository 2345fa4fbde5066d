//! Settings.

use super::sheet::{self, ROW, Sheet};
use super::{Context, Screen, choices};
use crate::catalog::{Choice, GAMES};
use crate::ui::theme::THEMES;
use crate::ui::{Button, GAP, Ui};

/// The sheet of every setting.
#[derive(Default)]
pub struct SettingsSheet(Sheet);

impl Screen for SettingsSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let settings = &mut cx.library.settings;
        let verdict =
            self.0.show(ui, "Settings", 480.0, &[Button::new("Done").primary()], |ui, rest| {
                let row = sheet::field(ui, rest, "Theme");
                let looks = THEMES.each_ref().map(|theme| theme.subtitle);
                settings.theme = ui
                    .choices(row, "Theme", &looks, Some(settings.theme))
                    .unwrap_or(settings.theme);
                ui.switch(rest.cut_top(ROW, GAP), "Reduce motion", &mut settings.reduce_motion);
                for game in GAMES {
                    let is_setting = |choice: &&Choice| {
                        !matches!(choice, Choice::Solo | Choice::Series | Choice::Cards)
                    };
                    for (index, &choice) in game.choices.iter().filter(is_setting).enumerate() {
                        if index == 0 {
                            sheet::section(ui, rest, game.title);
                        }
                        choices::show(ui, rest, choice, settings);
                    }
                }
            });
        if verdict.is_some() {
            cx.close();
        }
    }
}
