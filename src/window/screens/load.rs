//! Load game: an unfinished game, or a file.

use crate::catalog::GAMES;
use crate::text;
use crate::ui::text::BODY;
use crate::ui::{Button, Icon, Rect, Role, Style, TOUCH, Ui};
use crate::window::files::Purpose;
use crate::window::parts::sheet::{Row, Sheet, TALL_ROW, Verdict};
use crate::window::route::{Dialog, Offer};
use crate::window::{Context, Effect, Route, Screen};

#[derive(Clone, Copy)]
enum Choice {
    PasteLink,
    OpenFile,
}

/// Lists every game that was left unfinished, and leads to the file chooser.
#[derive(Default)]
pub struct LoadSheet(Sheet);

impl Screen for LoadSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let footer = [
            (Button::new(text::paste_a_link()).icon(Icon::Share), Choice::PasteLink),
            (Button::new(text::open_a_file()).icon(Icon::Folder).primary(), Choice::OpenFile),
        ];
        let mut route = None;
        let verdict = self.0.show(ui, &text::load_game(), 480.0, &footer, |ui, rest| {
            route = unfinished_games(ui, rest, cx)
        });
        match verdict {
            Some(Verdict::Chose(Choice::PasteLink)) => cx.outbox.effects.push(Effect::Paste),
            Some(Verdict::Chose(Choice::OpenFile)) => cx.choose_file(Purpose::Open),
            Some(Verdict::Closed) => {}
            None => return route,
        }
        Some(Route::Back)
    }
}

fn unfinished_games(ui: &mut Ui, rest: &mut Rect, cx: &mut Context) -> Option<Route> {
    let games = GAMES
        .iter()
        .flat_map(|game| cx.data.unfinished(game).iter().map(move |record| (game, record)));
    let words = if games.clone().next().is_some() {
        text::load_unfinished()
    } else {
        text::load_none_unfinished()
    };
    ui.paragraph(Role::Text, rest, &words, Style::new(BODY, ui.theme.soft_ink), 12.0);
    let mut resumed = None;
    let mut route = None;
    for (index, (game, unfinished)) in games.enumerate() {
        let mut slot = rest.cut_top(TALL_ROW, 4.0);
        let bin = slot.cut_end(TOUCH, 4.0);
        let summary = text::listed_unfinished(unfinished.moves_made());
        let row = Row {
            label: text::continue_game(game.title()),
            title: game.short_title(),
            detail: Some(summary.clone()),
            icon: Icon::Play,
            chosen: None,
        };
        if row.show(ui, slot, unfinished.id) {
            resumed = Some(unfinished.id);
        }
        if ui.button(bin, Button::new(text::discard_game(index + 1)).icon_only(Icon::Bin).quiet()) {
            let summary = text::discard_summary(game.title(), summary);
            let question = Dialog::new(text::discard_title(), summary);
            route = Some(question.offering(Offer::DiscardGame(unfinished.id)).into());
        }
    }
    if let Some(id) = resumed {
        cx.resume(id);
    }
    route
}
