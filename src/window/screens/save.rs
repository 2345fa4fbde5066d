//! Save game: which form?

use crate::store::Form;
use crate::text;
use crate::ui::{Icon, Ui};
use crate::window::files::Export;
use crate::window::parts::sheet::{NO_BUTTONS, Row, Sheet, TALL_ROW};
use crate::window::{Context, Route, Screen};

/// Offers the whole game as JSON, or its board as CSV.
pub struct SaveSheet {
    export: Export,
    sheet: Sheet,
}

impl SaveSheet {
    /// The sheet that saves `export`.
    pub fn new(export: Export) -> Self {
        Self { export, sheet: Sheet::default() }
    }
}

impl Screen for SaveSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let csv_detail = if self.export.is_classic {
            text::save_csv_classic_detail()
        } else {
            text::save_csv_detail()
        };
        let forms = [
            (Form::Json, text::save_json(), text::save_json_detail()),
            (Form::Csv, text::save_csv(), csv_detail),
        ];
        let mut chosen = None;
        let verdict = self.sheet.show(ui, &text::save_game(), 420.0, NO_BUTTONS, |ui, rest| {
            for (form, title, detail) in forms {
                let row = Row {
                    label: title.clone(),
                    title,
                    detail: Some(detail),
                    icon: Icon::Save,
                    chosen: None,
                };
                if row.show(ui, rest.cut_top(TALL_ROW, 4.0), &row.label) {
                    chosen = Some(form);
                }
            }
        });
        if let Some(form) = chosen {
            cx.save_as(self.export.clone(), form);
            return Some(Route::Back);
        }
        verdict.map(|_| Route::Back)
    }
}
