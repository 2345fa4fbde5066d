//! Typing a profile's name.

use crate::store::{Profile, StoreError};
use crate::text::{self, Describe};
use crate::ui::text::SMALL;
use crate::ui::{Button, Id, Role, Style, TextField, Ui};
use crate::uid::Uid;
use crate::window::parts::face::Picture;
use crate::window::parts::profile_row;
use crate::window::parts::sheet::{self, Sheet, Verdict};
use crate::window::people::Newcomer;
use crate::window::{Context, Route, Screen};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Cancel,
    Submit,
}

/// Asks for a name, and for a new profile's picture.
#[derive(Default)]
pub struct NameSheet {
    /// The profile that is being renamed. With none, one is made.
    renamed: Option<Uid>,
    field: TextField,
    picture: Option<Picture>,
    refusal: Option<StoreError>,
    sheet: Sheet,
}

impl NameSheet {
    /// For `profile`'s new name.
    pub fn renaming(profile: &Profile) -> Self {
        Self {
            renamed: Some(profile.id),
            field: TextField::new(profile.name.given().unwrap_or_default()),
            ..Self::default()
        }
    }

    fn submit(&self, cx: &mut Context) -> Result<(), StoreError> {
        if let Some(id) = self.renamed {
            cx.data.rename_profile(id, self.field.text())?;
            cx.update_names();
            return Ok(());
        }
        let id = cx.data.create_profile(self.field.text())?;
        if let Some(picture) = self.picture {
            cx.data.revise_profile(id, |profile| profile.picture = Some(picture.id.to_owned()));
        }
        cx.newcomer = Some(Newcomer { id, is_new: true });
        Ok(())
    }
}

impl Screen for NameSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let (title, verb) = match self.renamed {
            None => (text::new_profile(), text::button_create()),
            Some(_) => (text::rename_profile(), text::button_rename()),
        };
        let footer = [
            (Button::new(text::button_cancel()), Choice::Cancel),
            (Button::new(verb.clone()).primary(), Choice::Submit),
        ];
        let mut entered = false;
        let verdict = self.sheet.show(ui, &title, 420.0, &footer, |ui, rest| {
            let row = sheet::field(ui, rest, &text::naming_field());
            entered = self.field.show(ui, row, &text::naming_field());
            if let Some(refusal) = &self.refusal {
                let words = text::naming_refused(refusal.describe());
                ui.paragraph(Role::Status, rest, &words, Style::new(SMALL, ui.theme.danger), 8.0);
            }
            if self.renamed.is_none()
                && let Some(picture) = profile_row::pictures(ui, rest, self.picture)
            {
                self.picture = Some(picture);
                // After a click, the next key is meant for the name or for Create.
                if !ui.uses_keyboard() {
                    ui.set_focus(if self.field.text().is_empty() {
                        Id::of_control(Role::TextField, &text::naming_field())
                    } else {
                        Id::of_control(Role::Button, &verb)
                    });
                }
            }
        });
        if entered || verdict == Some(Verdict::Chose(Choice::Submit)) {
            self.refusal = self.submit(cx).err();
            return self.refusal.is_none().then_some(Route::Back);
        }
        verdict.map(|_| Route::Back)
    }
}
