//! Typing a profile's name.

use crate::store::{Profile, StoreError};
use crate::text::{self, Describe};
use crate::ui::text::SMALL;
use crate::ui::{Button, Role, Style, TextField, Ui};
use crate::uid::Uid;
use crate::window::parts::sheet::{self, Sheet, Verdict};
use crate::window::{Context, Route, Screen};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Cancel,
    Submit,
}

#[derive(Clone, Copy)]
enum Goal {
    /// A new profile, for the first or the second person if said.
    Create(Option<usize>),
    Rename(Uid),
}

/// Asks for a name.
pub struct NameSheet {
    goal: Goal,
    field: TextField,
    refusal: Option<StoreError>,
    sheet: Sheet,
}

impl NameSheet {
    /// For a new profile, which is then chosen for the person at `place`.
    pub fn creating(place: Option<usize>) -> Self {
        Self {
            goal: Goal::Create(place),
            field: TextField::default(),
            refusal: None,
            sheet: Sheet::default(),
        }
    }

    /// For `profile`'s new name.
    pub fn renaming(profile: &Profile) -> Self {
        Self {
            goal: Goal::Rename(profile.id),
            field: TextField::new(profile.name.given().unwrap_or_default()),
            ..Self::creating(None)
        }
    }

    fn submit(&self, cx: &mut Context) -> Result<(), StoreError> {
        match self.goal {
            Goal::Rename(id) => {
                cx.data.rename_profile(id, self.field.text())?;
                cx.update_names();
            }
            Goal::Create(place) => {
                let id = cx.data.create_profile(self.field.text())?;
                // Whoever makes a profile means to play as it, unless both places have a name already.
                let unnamed =
                    (0..2).find(|&place| cx.data.chosen(place).is_none_or(Profile::is_unnamed));
                if let Some(place) = place.or(unnamed) {
                    cx.data.choose(place, id);
                }
            }
        }
        Ok(())
    }
}

impl Screen for NameSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let (title, verb) = match self.goal {
            Goal::Create(_) => (text::new_profile(), text::button_create()),
            Goal::Rename(_) => (text::rename_profile(), text::button_rename()),
        };
        let footer = [
            (Button::new(text::button_cancel()), Choice::Cancel),
            (Button::new(verb).primary(), Choice::Submit),
        ];
        let mut entered = false;
        let verdict = self.sheet.show(ui, &title, 420.0, &footer, |ui, rest| {
            let row = sheet::field(ui, rest, &text::naming_field());
            entered = self.field.show(ui, row, &text::naming_field());
            if let Some(refusal) = &self.refusal {
                let words = text::naming_refused(refusal.describe());
                ui.paragraph(Role::Status, rest, &words, Style::new(SMALL, ui.theme.danger), 8.0);
            }
        });
        if entered || verdict == Some(Verdict::Chose(Choice::Submit)) {
            self.refusal = self.submit(cx).err();
            return self.refusal.is_none().then_some(Route::Back);
        }
        verdict.map(|_| Route::Back)
    }
}
