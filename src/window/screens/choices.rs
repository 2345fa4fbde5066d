//! The controls for a game's options, which its setup and Settings share.

use super::sheet::{self, ROW};
use crate::catalog::Choice;
use crate::games::memory;
use crate::store::Settings;
use crate::ui::{GAP, Rect, Ui};

/// Shows the control for `choice`, if it is one of the settings.
pub fn show(ui: &mut Ui, rest: &mut Rect, choice: Choice, settings: &mut Settings) {
    let preferences = &mut settings.preferences;
    match choice {
        Choice::Placement => {
            either(ui, rest, "Placing a disc", ["Drop", "Exact cell"], &mut preferences.exact_cell)
        }
        Choice::Digits => {
            either(ui, rest, "Digits", ["0 to 9", "Classic 1 to 9"], &mut settings.classic)
        }
        Choice::Faces => {
            either(ui, rest, "Cards show", ["Pictures", "Letters"], &mut preferences.letters)
        }
        Choice::Matched => either(
            ui,
            rest,
            "Matched pairs",
            ["Remove", "Stay visible"],
            &mut preferences.keep_matched,
        ),
        Choice::Cards => cards(ui, rest, &mut settings.cards),
        Choice::Solo | Choice::Series => {}
    }
}

/// Shows a choice between two options, where `second` says that the second is chosen.
pub fn either(ui: &mut Ui, rest: &mut Rect, caption: &str, options: [&str; 2], second: &mut bool) {
    let row = sheet::field(ui, rest, caption);
    if let Some(index) = ui.choices(row, caption, &options, Some(usize::from(*second))) {
        *second = index == 1;
    }
}

fn cards(ui: &mut Ui, rest: &mut Rect, cards: &mut usize) {
    const USUAL: [usize; 6] = [6, 12, 20, 36, 64, 100];
    let row = sheet::field(ui, rest, "Number of cards");
    let names = USUAL.map(|count| count.to_string());
    let chosen = USUAL.iter().position(|count| count == cards);
    if let Some(index) =
        ui.choices(row, "Number of cards", &names.each_ref().map(String::as_str), chosen)
    {
        *cards = USUAL[index];
    }
    let limits = [
        ("Fewer cards", *cards > *memory::CARDS.start()),
        ("More cards", *cards < *memory::CARDS.end()),
    ];
    let step =
        ui.stepper(rest.cut_top(ROW, GAP).shift(0.0, -4.0), &format!("{cards} cards"), limits);
    *cards = cards.saturating_add_signed(2 * step);
}
