//! The list of languages, each under its own name.

use crate::text::{self, Language, Message};
use crate::ui::text::BODY;
use crate::ui::{GAP, Icon, Role, Style, Ui};
use crate::window::parts::sheet::{Chosen, NO_BUTTONS, ROW, Row, Sheet};
use crate::window::{Context, Route, Screen};

/// How many seconds a browser may take over a language before the player is told.
const PATIENCE: f64 = 5.0;

/// The sheet. It closes once the words of the language that is picked are here.
#[derive(Default)]
pub struct LanguageSheet {
    picked_at: Option<f64>,
    sheet: Sheet,
}

impl Screen for LanguageSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let wanted = cx.language();
        if self.picked_at.is_some() && wanted.has_come() {
            return Some(Route::Back);
        }
        let notice = (!wanted.has_come()).then(|| match self.picked_at {
            Some(time) if !ui.has_come(time + PATIENCE) => text::language_loading(wanted.name()),
            _ => text::language_not_loaded(wanted.name()),
        });
        let mut picked = None;
        let title = text::language_title();
        let verdict = self.sheet.show(ui, &title, 440.0, NO_BUTTONS, |ui, rest| {
            if let Some(notice) = &notice {
                ui.paragraph(Role::Status, rest, notice, Style::new(BODY, ui.theme.ink), GAP);
            }
            let rows = Language::all().len().div_ceil(2);
            let mut slots = vec![rest.cut_top(ROW, 4.0)];
            slots.extend(rest.cut_top(rows as f32 * (ROW + 4.0) - 4.0, GAP).grid(rows, 2, 4.0));
            let options = [None].into_iter().chain(Language::all().iter().map(Some));
            for (option, slot) in options.zip(slots) {
                let row = row(option, option == cx.chosen_language());
                if row.show_with(ui, slot, option.map(Language::code), 0.0, |_, _| {}) {
                    picked = Some(option);
                }
            }
        });
        if let Some(language) = picked {
            cx.language_of_run = None;
            cx.data.settings.language = language.map(|language| language.code().to_owned());
            self.picked_at = Some(ui.now);
        }
        verdict.map(|_| Route::Back)
    }
}

/// The row of `language`, or of following the system.
fn row(language: Option<&Language>, is_chosen: bool) -> Row {
    let title = language.map_or_else(text::language_of_system, |one| Message::verbatim(one.name()));
    let chosen = Some(Chosen { group: text::language_title(), is_chosen });
    Row { label: title.clone(), title, detail: None, icon: Icon::Globe, chosen }
}
