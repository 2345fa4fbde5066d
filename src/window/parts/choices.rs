//! The controls for a game's options, which its setup and Settings share.

use super::sheet::{self, ROW, Row, TALL_ROW};
use crate::catalog::Choice;
use crate::games::memory;
use crate::store::Settings;
use crate::text::{self, Describe, Message};
use crate::ui::text::SMALL;
use crate::ui::{Button, GAP, Icon, Rect, Role, Step, Style, Ui};
use crate::window::Route;

/// Shows the control for `choice`, if it is one of the settings, and returns the screen that it opens.
/// `is_in_play` says that its game is in hand.
pub fn show(
    ui: &mut Ui,
    rest: &mut Rect,
    choice: Choice,
    settings: &mut Settings,
    is_in_play: bool,
) -> Option<Route> {
    let mut route = None;
    let preferences = &mut settings.preferences;
    match choice {
        Choice::Placement => either(
            ui,
            rest,
            &text::option_placement(),
            [text::option_drop(), text::option_exact_cell()],
            &mut preferences.exact_cell,
        ),
        Choice::Digits => either(
            ui,
            rest,
            &text::option_digits(),
            [text::option_with_zero(), text::option_classic()],
            &mut settings.classic,
        ),
        Choice::Faces => route = faces(ui, rest, settings),
        Choice::Matched => either(
            ui,
            rest,
            &text::option_matched(),
            [text::option_remove(), text::option_stay_visible()],
            &mut preferences.keep_matched,
        ),
        Choice::Cards => cards(ui, rest, settings),
        Choice::Solo | Choice::Series => {}
    }
    if is_in_play && matches!(choice, Choice::Digits | Choice::Cards) {
        let style = Style::new(SMALL, ui.theme.soft_ink);
        ui.paragraph(Role::Text, rest, &text::option_applies_next(), style, GAP);
    }
    if choice == Choice::Digits {
        ui.switch(
            rest.cut_top(ROW, GAP),
            &text::option_line_sums(),
            &mut settings.preferences.line_sums,
        );
    }
    route
}

/// What Memory's cards are called when they show letters, or the pictures of one theme or of the chosen one.
pub fn pictures_name(set: Option<usize>, letters: bool) -> Message {
    match set {
        _ if letters => text::decks_letters(),
        Some(set) => text::decks_picture_set(set),
        None => text::decks_pictures(),
    }
}

fn faces(ui: &mut Ui, rest: &mut Rect, settings: &Settings) -> Option<Route> {
    let name = match settings.chosen_deck() {
        Some(deck) => deck.describe(),
        None => pictures_name(settings.preferences.pictures, settings.preferences.letters),
    };
    let row = sheet::field(ui, rest, &text::deck_caption());
    let entry = Row {
        label: text::deck_choose(&name),
        title: name,
        detail: None,
        icon: Icon::Cards,
        chosen: None,
    };
    let is_clicked = entry.show(ui, row, "faces");
    ui.icon(Icon::Forward, row.pad(12.0, 0.0).cut_end(20.0, 0.0).center(), 20.0, ui.theme.primary);
    is_clicked.then_some(Route::Decks)
}

/// Shows a choice between two options, where `second` says that the second is chosen.
pub fn either(
    ui: &mut Ui,
    rest: &mut Rect,
    caption: &Message,
    options: [Message; 2],
    second: &mut bool,
) {
    let row = sheet::field(ui, rest, caption);
    if let Some(index) = ui.choices(row, caption, &options, Some(usize::from(*second))) {
        *second = index == 1;
    }
}

/// Shows the server on which rooms are opened, and returns the way to change it once that is clicked.
pub fn server(ui: &mut Ui, rest: &mut Rect, address: Option<String>) -> Option<Route> {
    let detail = Some(address.map_or_else(text::server_none, Message::verbatim));
    let title = text::server_title();
    let row = Row { label: title.clone(), title, detail, icon: Icon::Share, chosen: None };
    row.show(ui, rest.cut_top(TALL_ROW, GAP), &row.label).then_some(Route::Server)
}

fn cards(ui: &mut Ui, rest: &mut Rect, settings: &mut Settings) {
    const USUAL: [usize; 6] = [6, 12, 20, 36, 64, 100];
    let most = settings.chosen_deck().map(|deck| 2 * deck.most_pairs());
    let cards = &mut settings.cards;
    let caption = text::option_cards();
    let row = sheet::field(ui, rest, &caption);
    let chosen = USUAL.iter().position(|count| count == cards);
    if let Some(index) = ui.choices(row, &caption, &USUAL.map(Message::verbatim), chosen) {
        *cards = USUAL[index];
    }
    let fewer = Button::new(text::fewer_cards()).enabled(*cards > *memory::CARDS.start());
    let more = Button::new(text::more_cards()).enabled(*cards < *memory::CARDS.end());
    let row = rest.cut_top(ROW, GAP).shift(0.0, -4.0);
    match ui.stepper(row, &text::option_card_count(*cards), fewer, more) {
        Some(Step::Down) => *cards -= 2,
        Some(Step::Up) => *cards += 2,
        None => {}
    }
    if let Some(most) = most.filter(|most| most < cards) {
        let style = Style::new(SMALL, ui.theme.soft_ink);
        ui.paragraph(Role::Text, rest, &text::deck_deals(most), style, GAP);
    }
}
