//! Load game: an unfinished game, or a file.

use super::Purpose;
use crate::ui::text::BODY;
use crate::ui::{Button, Icon, Role, Style, TOUCH, Ui};
use crate::window::screens::dialog::Dialog;
use crate::window::screens::sheet::{self, Sheet, Verdict};
use crate::window::screens::{Context, Effect, Screen};

/// Lists every game that was left unfinished, and leads to the file chooser.
#[derive(Default)]
pub struct LoadSheet(Sheet);

impl Screen for LoadSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (mut resumed, mut discarded) = (None, None);
        let verdict = self.0.show(
            ui,
            "Load game",
            480.0,
            &[
                Button::new("Paste a link").icon(Icon::Share),
                Button::new("Open a file").icon(Icon::Folder).primary(),
            ],
            |ui, rest| {
                let words = if cx.data.unfinished().next().is_some() {
                    "Unfinished games"
                } else {
                    "Games that you leave unfinished will wait here."
                };
                ui.paragraph(Role::Text, rest, words, Style::new(BODY, ui.theme.soft_ink), 12.0);
                for (round, number) in cx.data.unfinished().zip(1..) {
                    let mut slot = rest.cut_top(sheet::TALL_ROW, 4.0);
                    let bin = slot.cut_right(TOUCH, 4.0);
                    let label = format!("Continue {}: {}", round.game.title(), round.summary);
                    let row = sheet::Row {
                        label: &label,
                        title: &round.game.short_title().to_string(),
                        detail: &round.summary,
                        icon: Icon::Play,
                        chosen: None,
                    };
                    if row.show(ui, slot, &round.slot) {
                        resumed = Some(round.slot.clone());
                    }
                    if ui.button(
                        bin,
                        Button::new(&format!("Discard game {number}"))
                            .caption("")
                            .icon(Icon::Bin)
                            .quiet(),
                    ) {
                        discarded = Some(round.clone());
                    }
                }
            },
        );
        if verdict.is_some() {
            cx.close();
        }
        if verdict == Some(Verdict::Chose(0)) {
            cx.outbox.effects.push(Effect::Paste);
        } else if verdict == Some(Verdict::Chose(1)) {
            cx.choose_file(Purpose::Open);
        } else if let Some(slot) = resumed {
            cx.resume(&slot);
        } else if let Some(round) = discarded {
            let question = Dialog::new(
                "Discard this game?",
                format!("{}: {}.", round.game.title(), round.summary),
            );
            cx.open(
                question.offering("Discard", move |cx| cx.data.discard(&round.slot)).destructive(),
            );
        }
    }
}
