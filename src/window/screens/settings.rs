//! Settings.

use crate::catalog::{Choice, GAMES};
use crate::games::{Variant, VariantFlags};
use crate::text::{self, Message};
use crate::ui::theme::THEMES;
use crate::ui::{Button, GAP, Icon, Rect, Theme, Ui};
use crate::window::parts::choices;
use crate::window::parts::sheet::{self, ROW, Row, Sheet, TALL_ROW, Verdict};
use crate::window::route::Dialog;
use crate::window::{Context, Route, Screen};

#[derive(Clone, Copy)]
enum Footer {
    Credits,
    Done,
}

/// The sheet of every setting.
#[derive(Default)]
pub struct SettingsSheet {
    /// What the settings made of the game in hand on the last pass. A sheet over this one may change them too.
    rules: Option<Variant>,
    sheet: Sheet,
}

impl Screen for SettingsSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let footer = [
            (Button::new(text::credits_title()), Footer::Credits),
            (Button::new(text::button_done()).primary(), Footer::Done),
        ];
        let in_hand = cx.session().map(|session| session.variant());
        let rules =
            |cx: &Context| in_hand.as_ref().map(|variant| cx.data.settings.variant(variant.game()));
        let before = self.rules.take().or_else(|| rules(cx));
        let mut route = None;
        let verdict = self.sheet.show(ui, &text::action_settings(), 480.0, &footer, |ui, rest| {
            let chosen = body(ui, rest, cx);
            sheet::section(ui, rest, &text::friend_title());
            route = choices::server(ui, rest, cx.server()).or(chosen);
        });
        self.rules = rules(cx);
        if let (Some(chosen), Some(playing), Some(game)) = (&self.rules, in_hand, &mut cx.game)
            && self.rules != before
        {
            let flags = VariantFlags { solo: playing.is_solo(), ..chosen.flags() };
            game.next_variant = Some(chosen.with_flags(flags).unwrap_or(playing));
        }
        let Some(verdict) = verdict else { return route };
        Some(match verdict {
            Verdict::Chose(Footer::Credits) => credits().into(),
            Verdict::Chose(Footer::Done) | Verdict::Closed => Route::Back,
        })
    }
}

fn body(ui: &mut Ui, rest: &mut Rect, cx: &mut Context) -> Option<Route> {
    let (title, detail) = (text::language_title(), Some(Message::verbatim(cx.language().name())));
    let language = Row { label: title.clone(), title, detail, icon: Icon::Globe, chosen: None };
    let is_clicked = language.show(ui, rest.cut_top(TALL_ROW, GAP), "language");
    let mut route = is_clicked.then_some(Route::Language);
    let in_hand = cx.session().map(|session| session.game());
    let row =
        sheet::field(ui, rest, &text::radio_label(text::option_theme(), cx.theme().subtitle()));
    let settings = &mut cx.data.settings;
    let looks = THEMES.each_ref().map(Theme::name);
    if let Some(theme) = ui.choices(row, &text::option_theme(), &looks, Some(settings.theme)) {
        settings.theme = theme;
    }
    ui.switch(rest.cut_top(ROW, GAP), &text::option_reduce_motion(), &mut settings.reduce_motion);
    if cx.capabilities.has_sound {
        ui.switch(rest.cut_top(ROW, GAP), &text::option_mute(), &mut settings.muted);
    }
    if cx.capabilities.can_vibrate {
        ui.switch(rest.cut_top(ROW, GAP), &text::option_vibrate(), &mut settings.vibrate);
    }
    let is_setting = |choice: &&Choice| !matches!(choice, Choice::Solo | Choice::Series);
    for game in GAMES {
        for (index, &choice) in game.choices.iter().filter(is_setting).enumerate() {
            if index == 0 {
                sheet::section(ui, rest, &game.title());
            }
            route = choices::show(ui, rest, choice, settings, in_hand == Some(game)).or(route);
        }
    }
    route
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
