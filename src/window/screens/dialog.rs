//! A message with a button or two.

use crate::text::{self, Message};
use crate::ui::text::BODY;
use crate::ui::{Button, Role, Style, Ui};
use crate::window::files::Purpose;
use crate::window::parts::sheet::{Sheet, Verdict};
use crate::window::route::{Dialog, Offer};
use crate::window::{Context, Route, Screen};

#[derive(Clone, Copy, PartialEq)]
enum Reply {
    Dismiss,
    Accept,
}

/// Shows a [`Dialog`].
pub struct DialogSheet {
    dialog: Dialog,
    sheet: Sheet,
}

impl DialogSheet {
    /// The sheet for `dialog`.
    pub fn new(dialog: Dialog) -> Self {
        Self { dialog, sheet: Sheet::default() }
    }

    fn footer(&self) -> Vec<(Button, Reply)> {
        let Some(offer) = &self.dialog.offer else {
            return vec![(Button::new(text::button_ok()).primary(), Reply::Dismiss)];
        };
        let cancel = Button::new(text::button_cancel());
        let accept = Button::new(label(offer));
        // Enter must not destroy anything unasked.
        match offer {
            Offer::Overwrite(..) | Offer::DeleteProfile(_) | Offer::MoveSeat(..) => {
                vec![(cancel.primary(), Reply::Dismiss), (accept, Reply::Accept)]
            }
            Offer::OpenAnother | Offer::SaveElsewhere(_) => {
                vec![(cancel, Reply::Dismiss), (accept.primary(), Reply::Accept)]
            }
        }
    }
}

impl Screen for DialogSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let footer = self.footer();
        let verdict = self.sheet.show(ui, &self.dialog.title, 440.0, &footer, |ui, rest| {
            for paragraph in &self.dialog.paragraphs {
                ui.paragraph(Role::Status, rest, paragraph, Style::new(BODY, ui.theme.ink), 12.0);
            }
        })?;
        if verdict == Verdict::Chose(Reply::Accept)
            && let Some(offer) = self.dialog.offer.take()
        {
            accept(cx, offer);
        }
        Some(Route::Back)
    }
}

fn label(offer: &Offer) -> Message {
    match offer {
        Offer::OpenAnother => text::button_open_another(),
        Offer::SaveElsewhere(_) => text::button_save_elsewhere(),
        Offer::Overwrite(..) => text::button_overwrite(),
        Offer::DeleteProfile(_) => text::button_delete(),
        Offer::MoveSeat(..) => text::friend_move_seat(),
    }
}

fn accept(cx: &mut Context, offer: Offer) {
    match offer {
        Offer::OpenAnother => cx.choose_file(Purpose::Open),
        Offer::SaveElsewhere(export) => cx.choose_file(Purpose::Save(export)),
        Offer::Overwrite(path, export) => {
            cx.go(Route::Back);
            cx.save_to(&path, export);
        }
        Offer::MoveSeat(old, new) => cx.move_seat(&old, new),
        Offer::DeleteProfile(id) => {
            cx.data.delete_profile(id);
            cx.go(Route::Back);
        }
    }
}
