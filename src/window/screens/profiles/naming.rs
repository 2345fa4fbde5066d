//! Typing a profile's name.

use crate::store::{Profile, StoreError};
use crate::ui::text::SMALL;
use crate::ui::{Button, Role, Style, TextField, Ui};
use crate::uid::Uid;
use crate::window::screens::sheet::{self, Sheet, Verdict};
use crate::window::screens::{Context, Screen};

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
            field: TextField::new(&profile.name),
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
                place.or(unnamed).into_iter().for_each(|place| cx.data.choose(place, id));
            }
        }
        Ok(())
    }
}

impl Screen for NameSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (title, verb) = if let Goal::Create(_) = self.goal {
            ("New profile", "Create")
        } else {
            ("Rename profile", "Rename")
        };
        let mut entered = false;
        let verdict = self.sheet.show(
            ui,
            title,
            420.0,
            &[Button::new("Cancel"), Button::new(verb).primary()],
            |ui, rest| {
                let row = sheet::field(ui, rest, "Name");
                entered = self.field.show(ui, row, "Name");
                if let Some(refusal) = &self.refusal {
                    ui.paragraph(
                        Role::Status,
                        rest,
                        &format!("Pick another: {refusal}."),
                        Style::new(SMALL, ui.theme.danger),
                        8.0,
                    );
                }
            },
        );
        if entered || verdict == Some(Verdict::Chose(1)) {
            match self.submit(cx) {
                Ok(()) => cx.close(),
                Err(refusal) => self.refusal = Some(refusal),
            }
        } else if verdict.is_some() {
            cx.close();
        }
    }
}
