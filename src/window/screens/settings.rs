//! Settings.

use super::dialog::Dialog;
use super::sheet::{self, ROW, Sheet, Verdict};
use super::{Context, Screen, choices};
use crate::catalog::{Choice, GAMES};
use crate::ui::theme::THEMES;
use crate::ui::{Button, GAP, Ui};

const CREDITS: &str = concat!(
    "Parlor ",
    env!("CARGO_PKG_VERSION"),
    " is free software under the MIT licence. It has no ads, accounts or tracking.\n",
    "The card pictures are Twemoji, by Twitter, Inc. and other contributors, under CC BY 4.0.\n",
    "The typefaces are Inter, Libertinus Serif and JetBrains Mono, under the SIL Open Font License.\n",
    "Every licence comes in full with this copy: see licenses.txt, or run parlor licenses."
);

/// The sheet of every setting.
#[derive(Default)]
pub struct SettingsSheet(Sheet);

impl Screen for SettingsSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (settings, has_sound) = (&mut cx.data.settings, cx.capabilities.has_sound);
        let verdict = self.0.show(
            ui,
            "Settings",
            480.0,
            &[Button::new("Credits"), Button::new("Done").primary()],
            |ui, rest| {
                let row = sheet::field(ui, rest, "Theme");
                let looks = THEMES.each_ref().map(|theme| theme.subtitle);
                settings.theme = ui
                    .choices(row, "Theme", &looks, Some(settings.theme))
                    .unwrap_or(settings.theme);
                ui.switch(rest.cut_top(ROW, GAP), "Reduce motion", &mut settings.reduce_motion);
                if has_sound {
                    ui.switch(rest.cut_top(ROW, GAP), "Mute", &mut settings.muted);
                }
                for game in GAMES {
                    let is_setting = |choice: &&Choice| {
                        !matches!(choice, Choice::Solo | Choice::Series | Choice::Cards)
                    };
                    for (index, &choice) in game.choices.iter().filter(is_setting).enumerate() {
                        if index == 0 {
                            sheet::section(ui, rest, &game.title().to_string());
                        }
                        choices::show(ui, rest, choice, settings);
                    }
                }
            },
        );
        match verdict {
            Some(Verdict::Chose(0)) => cx.open(Dialog::new("Credits", CREDITS)),
            Some(_) => cx.close(),
            None => {}
        }
    }
}
