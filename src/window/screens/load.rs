//! Load game: a file, something pasted, or a game from History.

use crate::text;
use crate::ui::text::BODY;
use crate::ui::{Button, Icon, Role, Style, Ui};
use crate::window::files::Purpose;
use crate::window::parts::sheet::{Row, Sheet, TALL_ROW, Verdict};
use crate::window::{Action, Context, Effect, Route, Screen};

#[derive(Clone, Copy)]
enum Choice {
    Paste,
    OpenFile,
}

/// The sheet.
#[derive(Default)]
pub struct LoadSheet(Sheet);

impl Screen for LoadSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let footer = [
            (Button::new(text::button_paste()).icon(Icon::Share), Choice::Paste),
            (Button::new(text::open_a_file()).icon(Icon::Folder).primary(), Choice::OpenFile),
        ];
        let history = Row {
            label: Action::History.label(),
            title: text::load_from_history(),
            detail: None,
            icon: Action::History.icon(),
            chosen: None,
        };
        let mut wants_history = false;
        let verdict = self.0.show(ui, &text::load_game(), 440.0, &footer, |ui, rest| {
            let style = Style::new(BODY, ui.theme.soft_ink);
            ui.paragraph(Role::Text, rest, &text::load_advice(), style, 12.0);
            wants_history = history.show(ui, rest.cut_top(TALL_ROW, 12.0), "history");
        });
        match verdict {
            Some(Verdict::Chose(Choice::Paste)) => cx.outbox.effects.push(Effect::Paste),
            Some(Verdict::Chose(Choice::OpenFile)) => cx.choose_file(Purpose::Open),
            Some(Verdict::Closed) => {}
            None if wants_history => cx.run(Action::History),
            None => return None,
        }
        Some(Route::Back)
    }
}
