//! Save game: which form?

use super::{Export, Purpose};
use crate::play::Session;
use crate::store::Form;
use crate::ui::{Icon, Ui};
use crate::window::screens::sheet::{self, Sheet};
use crate::window::screens::{Context, Screen};

/// Offers the whole game as JSON, or its board as CSV.
pub struct SaveSheet {
    export: Export,
    is_classic: bool,
    sheet: Sheet,
}

impl SaveSheet {
    /// Saves `session` as it now stands. With only one form to offer, it goes straight to the chooser.
    pub fn open(cx: &mut Context) {
        let Some(session) = cx.table.as_ref().map(|table| table.session()) else { return };
        let (export, is_classic) = (export(session), session.variant().flags().classic);
        if export.forms[Form::Csv as usize].is_ok() {
            cx.open(Self { export, is_classic, sheet: Sheet::default() });
        } else {
            choose(cx, export, Form::Json);
        }
    }
}

fn export(session: &Session) -> Export {
    Export {
        name: session.game().id().to_owned(),
        forms: [Form::Json, Form::Csv].map(|form| form.write(session)),
    }
}

fn choose(cx: &mut Context, export: Export, form: Form) {
    cx.choose_file(Purpose::Save(Export { name: export.name + form.extension(), ..export }));
}

impl Screen for SaveSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let csv_detail =
            if self.is_classic { "Loads as the 0 to 9 game" } else { "For other programs" };
        let forms = [
            (Form::Json, "Whole game (JSON)", "Players and every move"),
            (Form::Csv, "Board only (CSV)", csv_detail),
        ];
        let mut chosen = None;
        let verdict = self.sheet.show(ui, "Save game", 420.0, &[], |ui, rest| {
            for (form, title, detail) in forms {
                let row =
                    sheet::Row { label: title, title, detail, icon: Icon::Save, chosen: None };
                chosen = chosen
                    .or(row.show(ui, rest.cut_top(sheet::TALL_ROW, 4.0), title).then_some(form));
            }
        });
        if verdict.is_some() || chosen.is_some() {
            cx.close();
        }
        chosen.into_iter().for_each(|form| choose(cx, self.export.clone(), form));
    }
}
