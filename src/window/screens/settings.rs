//! Settings.

use crate::catalog::{Choice, GAMES};
use crate::store::Settings;
use crate::text;
use crate::ui::theme::THEMES;
use crate::ui::{Button, GAP, Rect, Theme, Ui};
use crate::window::parts::choices;
use crate::window::parts::sheet::{self, ROW, Sheet, Verdict};
use crate::window::route::Dialog;
use crate::window::{Context, Route, Screen};

#[derive(Clone, Copy)]
enum Footer {
    Credits,
    Done,
}

/// The sheet of every setting.
#[derive(Default)]
pub struct SettingsSheet(Sheet);

impl Screen for SettingsSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let footer = [
            (Button::new(text::credits_title()), Footer::Credits),
            (Button::new(text::button_done()).primary(), Footer::Done),
        ];
        let verdict = self.0.show(ui, &text::action_settings(), 480.0, &footer, |ui, rest| {
            body(ui, rest, &mut cx.data.settings, cx.capabilities.has_sound)
        })?;
        Some(match verdict {
            Verdict::Chose(Footer::Credits) => credits().into(),
            Verdict::Chose(Footer::Done) | Verdict::Closed => Route::Back,
        })
    }
}

fn body(ui: &mut Ui, rest: &mut Rect, settings: &mut Settings, has_sound: bool) {
    let row = sheet::field(ui, rest, &text::option_theme());
    let looks = THEMES.each_ref().map(Theme::subtitle);
    if let Some(theme) = ui.choices(row, &text::option_theme(), &looks, Some(settings.theme)) {
        settings.theme = theme;
    }
    ui.switch(rest.cut_top(ROW, GAP), &text::option_reduce_motion(), &mut settings.reduce_motion);
    if has_sound {
        ui.switch(rest.cut_top(ROW, GAP), &text::option_mute(), &mut settings.muted);
    }
    let is_setting =
        |choice: &&Choice| !matches!(choice, Choice::Solo | Choice::Series | Choice::Cards);
    for game in GAMES {
        for (index, &choice) in game.choices.iter().filter(is_setting).enumerate() {
            if index == 0 {
                sheet::section(ui, rest, &game.title());
            }
            choices::show(ui, rest, choice, settings);
        }
    }
}

fn credits() -> Dialog {
    let paragraphs = vec![
        text::credits_program(env!("CARGO_PKG_VERSION")),
        text::credits_pictures(),
        text::credits_typefaces(),
        text::credits_licences(),
    ];
    Dialog { title: text::credits_title(), paragraphs, offer: None }
}
