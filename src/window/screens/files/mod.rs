//! Saving to and loading from the player's own files.

mod chooser;
mod load;
mod save;

pub use load::LoadSheet;
pub use save::SaveSheet;

use super::dialog::Dialog;
use super::table::Message;
use super::{Context, Effect};
use crate::store::{self, Contents, Form, Loaded, StoreError, link};
use crate::text::counted;
use std::path::{Path, PathBuf};

/// Something that is to be saved.
#[derive(Clone)]
pub struct Export {
    /// The file name to suggest.
    pub name: String,
    /// Its text, or why there is none, as JSON and as CSV. The name that is chosen decides.
    pub forms: [Result<String, StoreError>; 2],
}

/// What a file chooser is open for.
#[derive(Clone)]
pub enum Purpose {
    /// Opening a game or a profile.
    Open,
    /// Saving this.
    Save(Export),
}

/// A path as messages name it.
fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl Context {
    /// Asks the platform for its file chooser, unless that is open already.
    pub fn choose_file(&mut self, purpose: Purpose) {
        match &purpose {
            Purpose::Save(Export { name, forms }) if self.capabilities.disk.is_none() => {
                match forms[Form::of_name(name) as usize].clone() {
                    Ok(text) => {
                        self.outbox.effects.push(Effect::Export { name: name.clone(), text })
                    }
                    Err(fault) => self.exported(Err(fault)),
                }
            }
            Purpose::Open if self.capabilities.disk.is_none() => {
                self.outbox.effects.push(Effect::ChooseFile { save_as: None })
            }
            _ if self.choosing.is_some() => {}
            _ => {
                let save_as = if let Purpose::Save(export) = &purpose {
                    Some(export.name.clone())
                } else {
                    None
                };
                self.outbox.effects.push(Effect::ChooseFile { save_as });
                self.choosing = Some(purpose);
            }
        }
    }

    /// Says how an export went.
    pub fn exported(&mut self, outcome: Result<(), StoreError>) {
        self.open(match outcome {
            Ok(()) => Dialog::new("Saved", "The file has been saved."),
            Err(fault) => Dialog::new("Cannot save", format!("{}.", fault.about("The file"))),
        });
    }

    /// Copies a link to the game in hand.
    pub fn share(&mut self) {
        let Some(session) = self.table.as_ref().map(|table| table.session()) else { return };
        let words = if session.game().is_solved() {
            "Send it to a friend, who makes a move and shares the game back. Paste a link here to open it."
        } else {
            "Send it to a friend, who then plays the very same deal."
        };
        self.outbox.effects.push(Effect::Copy(format!(
            "{}{}",
            self.capabilities.site,
            link::write(session)
        )));
        self.open(Dialog::new("Link copied", words));
    }

    /// Opens the game in a link. If it is refused, the game in hand stays as it was.
    pub fn open_link(&mut self, text: String) {
        match store::read(text.as_bytes(), None, self.data.new_id().0) {
            Ok(contents) => self.take_in(contents),
            Err(fault) => self.open(Dialog::new(
                "Cannot open the link",
                format!(
                    "{}.",
                    fault
                        .about(if link::is_link(&text) { &text } else { "The clipboard" })
                        .to_string()
                        .trim_end_matches('.')
                ),
            )),
        }
    }

    /// Goes back to the game that was in hand before a restart. Its autosave stands if this fails.
    pub fn resume_bookmark(&mut self, bookmark: &str) {
        if let Ok(Contents::Game(loaded)) = store::read(bookmark.as_bytes(), None, 0) {
            self.make_current(loaded.session);
        }
    }

    /// Acts on the system's chooser, which has asked before overwriting. No path means Cancel.
    pub fn file_chosen(&mut self, path: Option<PathBuf>) {
        match (self.choosing.take(), path) {
            (Some(Purpose::Open), Some(path)) => self.open_path(&path),
            (Some(Purpose::Save(export)), Some(path)) => self.save_to(&path, export),
            _ => {}
        }
    }

    /// Falls back on the in-game chooser.
    pub fn use_own_chooser(&mut self) {
        if let Some((purpose, disk)) = self.choosing.take().zip(self.capabilities.disk.as_deref()) {
            let chooser = chooser::Chooser::new(
                purpose,
                self.last_folder.clone().unwrap_or_else(|| disk.home()),
                disk,
            );
            self.open(chooser);
        }
    }

    /// Opens the game or profile at `path`.
    pub fn open_path(&mut self, path: &Path) {
        match self.capabilities.disk.as_deref().map(|disk| store::fetch(disk, path)) {
            Some(Ok(bytes)) if bytes == path.to_string_lossy().as_bytes() => {
                self.open_link(path.to_string_lossy().into_owned())
            }
            Some(bytes) => {
                self.last_folder = path.parent().map(Path::to_owned);
                self.open_file(&name_of(path), bytes);
            }
            None => {}
        }
    }

    /// Opens a game or a profile. If it is refused, the game in hand stays as it was.
    pub fn open_file(&mut self, name: &str, bytes: Result<Vec<u8>, StoreError>) {
        match bytes.and_then(|bytes| store::read(&bytes, None, self.data.new_id().0)) {
            Ok(contents) => self.take_in(contents),
            Err(fault) => {
                let refusal = Dialog::new(
                    "Cannot open the file",
                    format!("{}.", fault.about(name).to_string().trim_end_matches('.')),
                );
                self.open(refusal.offering("Pick another", |cx| cx.choose_file(Purpose::Open)));
            }
        }
    }

    /// Plays a game that has been read, or adds a profile.
    pub fn take_in(&mut self, contents: Contents) {
        match contents {
            Contents::Game(loaded) => {
                let Loaded { mut session, origin, notices } = *loaded;
                if origin == store::Origin::Board {
                    let is_solo = session.variant().is_solo();
                    let levels = if is_solo {
                        [None; 2]
                    } else {
                        self.data.settings.seating(session.game()).seats()
                    };
                    session.reseat(self.data.seats(levels, is_solo));
                }
                self.make_current(session);
                self.tell(if notices.is_empty() {
                    "Game loaded.".to_owned()
                } else {
                    notices.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
                });
            }
            Contents::Profile(profile) => {
                let added = self.data.import_profile(&profile);
                if self.data.chosen(0).is_none_or(|chosen| chosen.results().is_empty()) {
                    self.data.choose(0, profile.id);
                }
                self.open(Dialog::new(
                    "Profile loaded",
                    format!("{}: {} added.", profile.name, counted(added, "new result")),
                ));
            }
        }
    }

    /// Writes `export` to `path`, in the form that its name asks for.
    fn save_to(&mut self, path: &Path, export: Export) {
        let Some(disk) = &self.capabilities.disk else { return };
        let name = name_of(path);
        let text = export.forms[Form::of_name(&name) as usize].clone();
        match text.and_then(|text| Ok(disk.write(path, &text)?)) {
            Ok(()) => {
                self.last_folder = path.parent().map(Path::to_owned);
                self.open(Dialog::new("Saved", format!("Saved as {}", path.display())));
            }
            Err(fault) => {
                let failure = Dialog::new("Cannot save", format!("{}.", fault.about(&name)));
                self.open(
                    failure.offering("Try another", |cx| cx.choose_file(Purpose::Save(export))),
                );
            }
        }
    }

    /// Puts a notice in the status area, or in a dialog if it is too long for a phone's.
    fn tell(&mut self, notice: String) {
        match &mut self.table {
            Some(table) if notice.chars().count() <= Message::LONGEST => table.notify(notice),
            _ => self.open(Dialog::new("Game loaded", notice)),
        }
    }
}
