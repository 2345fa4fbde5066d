//! Typing a room's code or link, or a server's address.

use crate::rooms::{Code, RoomLink};
use crate::text::{self, Message};
use crate::ui::text::SMALL;
use crate::ui::{Button, GAP, Role, Style, TextField, Ui};
use crate::window::parts::sheet::{self, Sheet, Verdict};
use crate::window::{Context, Route, Screen};

#[derive(Clone, Copy, PartialEq)]
enum Footer {
    Cancel,
    Submit,
}

/// The sheet.
#[derive(Default)]
pub struct AddressSheet {
    /// Whether it asks for a server, and not for a room.
    is_for_server: bool,
    field: TextField,
    refusal: Option<Message>,
    sheet: Sheet,
}

impl AddressSheet {
    /// For the server in Settings, which is now `chosen`.
    pub fn for_server(chosen: Option<&str>) -> Self {
        Self {
            is_for_server: true,
            field: TextField::new(chosen.unwrap_or_default()),
            ..Self::default()
        }
    }

    fn submit(&self, cx: &mut Context) -> Result<(), Message> {
        let typed = self.field.text().trim();
        if self.is_for_server {
            let address = RoomLink::server_address(typed);
            if address.is_none() && !typed.is_empty() {
                return Err(text::server_refused());
            }
            cx.data.settings.server = address;
            return Ok(());
        }
        let link = match Code::parse(typed) {
            Some(code) => RoomLink::new(&cx.server().ok_or_else(text::join_needs_server)?, code),
            None => RoomLink::parse(typed),
        };
        cx.follow_room_link(&link.ok_or_else(text::join_refused)?.to_string());
        Ok(())
    }
}

impl Screen for AddressSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let (title, label, advice, verb) = if self.is_for_server {
            (text::server_title(), text::server_field(), text::server_advice(), text::button_save())
        } else {
            (text::join_title(), text::join_field(), text::join_advice(), text::friend_join())
        };
        let footer = [
            (Button::new(text::button_cancel()), Footer::Cancel),
            (Button::new(verb).primary(), Footer::Submit),
        ];
        let mut entered = false;
        let verdict = self.sheet.show(ui, &title, 420.0, &footer, |ui, rest| {
            let row = sheet::field(ui, rest, &label);
            entered = self.field.show(ui, row, &label);
            let (role, words, color) = match &self.refusal {
                Some(refusal) => (Role::Status, refusal, ui.theme.danger),
                None => (Role::Text, &advice, ui.theme.soft_ink),
            };
            ui.paragraph(role, rest, words, Style::new(SMALL, color), GAP);
        });
        if entered || verdict == Some(Verdict::Chose(Footer::Submit)) {
            self.refusal = self.submit(cx).err();
            return self.refusal.is_none().then_some(Route::Back);
        }
        verdict.map(|_| Route::Back)
    }
}
