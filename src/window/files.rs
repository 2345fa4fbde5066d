//! Saving to and loading from the player's own files.

use super::route::{Dialog, Offer};
use super::{Context, Effect, Route};
use crate::games::Deck;
use crate::play::Session;
use crate::store::{self, Contents, Form, Loaded, Origin, StoreError, link};
use crate::text::{self, Describe, Message};
use crate::ui::text::fits_in_every_theme;
use std::path::{Path, PathBuf};

/// The width of the play screen's status area in the smallest window.
const LEAST_STATUS_WIDTH: f32 = 244.0;
/// The lines that it then has.
const LEAST_STATUS_LINES: usize = 2;

/// Starts the bookmark of a file that was loaded and not yet played on. It comes back as loaded, and
/// does not give way to the stored game.
const REPLAY_PREFIX: &str = "replay ";

/// Something that is to be saved.
#[derive(Clone)]
pub struct Export {
    /// The file name to suggest.
    pub name: String,
    /// Whether it is a game whose CSV would load as another variant.
    pub is_classic: bool,
    /// Its text as JSON, or why there is none.
    json: Result<String, StoreError>,
    /// The same as CSV.
    csv: Result<String, StoreError>,
}

impl Export {
    /// A profile's file.
    pub fn profile(name: String, json: String) -> Self {
        let csv = Err(StoreError::new(text::export_profile_as_csv()));
        Self { name, is_classic: false, json: Ok(json), csv }
    }

    /// A deck's file, which is CSV whatever it is called.
    pub fn deck(deck: &Deck) -> Self {
        let is_safe = |character: &char| character.is_alphanumeric() || " -_".contains(*character);
        let stem: String = deck.title().chars().filter(is_safe).collect();
        let stem = if stem.trim().is_empty() { "deck" } else { stem.trim() };
        let csv = Ok(store::deck_file::write(deck));
        Self { name: format!("{stem}.csv"), is_classic: false, json: csv.clone(), csv }
    }

    /// Its text in the form that the file name `name` asks for.
    fn text(&self, name: &str) -> Result<String, StoreError> {
        match Form::of_name(name) {
            Form::Json => self.json.clone(),
            Form::Csv => self.csv.clone(),
        }
    }
}

/// What a file chooser is open for.
#[derive(Clone)]
pub enum Purpose {
    /// Opening a game or a profile.
    Open,
    /// Saving this.
    Save(Export),
}

impl Purpose {
    /// The file name to suggest, when saving.
    pub fn file_name(&self) -> Option<&str> {
        match self {
            Self::Open => None,
            Self::Save(export) => Some(&export.name),
        }
    }
}

/// An error as a sentence. Some causes bring their own full stop.
pub fn sentence(error: Message) -> Message {
    if error.to_string().ends_with(['.', '。', '।']) {
        error
    } else {
        text::error_sentence(error)
    }
}

/// A path as messages name it.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl Context {
    /// Asks the platform for its file chooser, unless that is open already.
    pub fn choose_file(&mut self, purpose: Purpose) {
        let save_as = purpose.file_name().map(str::to_owned);
        if self.capabilities.disk.is_some() {
            if self.choosing.is_none() {
                self.outbox.effects.push(Effect::ChooseFile { save_as });
                self.choosing = Some(purpose);
            }
        } else if let Purpose::Save(export) = purpose {
            match export.text(&export.name) {
                Ok(text) => self.outbox.effects.push(Effect::Export { name: export.name, text }),
                Err(error) => self.exported(Err(error)),
            }
        } else {
            self.outbox.effects.push(Effect::ChooseFile { save_as });
        }
    }

    /// Saves the game in hand as it now stands.
    pub fn save_game(&mut self) {
        if let Some(session) = self.session().cloned() {
            self.save_session(&session);
        }
    }

    /// Saves a game. With only one form to offer, it goes straight to the chooser.
    pub fn save_session(&mut self, session: &Session) {
        let export = Export {
            name: session.game().id().to_owned(),
            is_classic: session.variant().flags().classic,
            json: Form::Json.write(session),
            csv: Form::Csv.write(session),
        };
        if export.csv.is_ok() {
            self.go(Route::SaveGame(export));
        } else {
            self.save_as(export, Form::Json);
        }
    }

    /// Asks where to save `export`, under a name that suits `form`.
    pub fn save_as(&mut self, mut export: Export, form: Form) {
        export.name.push_str(form.extension());
        self.choose_file(Purpose::Save(export));
    }

    /// Says how an export went.
    pub fn exported(&mut self, outcome: Result<(), StoreError>) {
        self.go(match outcome {
            Ok(()) => Dialog::new(text::export_done_title(), text::export_done()),
            Err(error) => Dialog::new(
                text::export_failed_title(),
                sentence(text::about_file(text::export_subject(), error.describe())),
            ),
        });
    }

    /// Offers the ways to share the game in hand.
    pub fn share(&mut self) {
        if let Some(session) = self.session() {
            self.go(Route::Share(Box::new(session.clone())));
        }
    }

    /// Opens the game in an address that was followed.
    pub fn open_address(&mut self, address: &str) {
        self.open_text(address, text::open_link_failed_title(), text::the_address());
    }

    /// Opens a link, or a position in any notation, from the clipboard.
    pub fn open_pasted(&mut self, pasted: &str) {
        self.open_text(pasted, text::open_pasted_failed_title(), text::the_clipboard());
    }

    /// If the text is refused, the game in hand stays as it was, and a dialog blames `source`.
    fn open_text(&mut self, written: &str, title: Message, source: Message) {
        match store::read(written.as_bytes(), None, self.data.new_id().0) {
            Ok(contents) => self.take_in(contents),
            Err(error) => {
                let source = if link::is_link(written) { text::the_link() } else { source };
                self.go(Dialog::new(title, sentence(text::about_file(source, error.describe()))));
            }
        }
    }

    /// The game in hand as text for [`Self::resume_bookmark`].
    pub fn bookmark(&self) -> Option<String> {
        let session = self.session()?;
        let prefix = if self.data.is_unsaved_replay(session) { REPLAY_PREFIX } else { "" };
        Some(prefix.to_owned() + &Form::Json.write(session).ok()?)
    }

    /// Goes back to the game and the screens from before a restart. The game's autosave stands if this fails.
    pub fn resume_bookmark(&mut self, bookmark: &str) {
        let (bookmark, screens) = super::bookmark::read(bookmark);
        let (json, origin) = match bookmark.strip_prefix(REPLAY_PREFIX) {
            Some(json) => (json, Origin::Save),
            None => (bookmark, Origin::Bookmark),
        };
        if let Ok(Contents::Game(loaded)) = store::read(json.as_bytes(), None, 0) {
            self.open_game(Loaded { origin, ..*loaded }, None);
            self.screens_to_restore = screens;
        } else {
            self.routes.extend(screens);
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
        if let Some(purpose) = self.choosing.take() {
            self.go(Route::FileChooser(purpose));
        }
    }

    /// Opens the game or profile at `path`.
    pub fn open_path(&mut self, path: &Path) {
        match self.capabilities.disk.as_deref().map(|disk| store::fetch(disk, path)) {
            Some(Ok(bytes)) if bytes == path.to_string_lossy().as_bytes() => {
                self.open_address(&path.to_string_lossy())
            }
            Some(bytes) => {
                self.last_folder = path.parent().map(Path::to_owned);
                self.open_file(&name_of(path), bytes);
            }
            None => {}
        }
    }

    /// Leaves a file for the router, which knows whether a screen is waiting for one.
    pub fn open_file(&mut self, name: &str, bytes: Result<Vec<u8>, StoreError>) {
        self.arrived_files.push((name.to_owned(), bytes));
    }

    /// Opens a game or a profile. If it is refused, the game in hand stays as it was.
    pub fn open_arrived_file(&mut self, name: &str, bytes: Result<Vec<u8>, StoreError>) {
        match bytes.and_then(|bytes| store::read(&bytes, None, self.data.new_id().0)) {
            Ok(contents) => self.take_in(contents),
            Err(error) => {
                let refusal =
                    Dialog::new(text::open_file_failed_title(), sentence(error.about(name)));
                self.go(refusal.offering(Offer::OpenAnother));
            }
        }
    }

    /// Plays a game that has been read, or adds a profile.
    pub fn take_in(&mut self, contents: Contents) {
        match contents {
            Contents::Game(loaded) => {
                if let Some(deck) = loaded.session.view().deck.as_ref().filter(|deck| deck.is_own())
                {
                    // With no room it is not kept, and can be played all the same.
                    _ = self.data.settings.keep_deck(deck);
                }
                self.seat_and_open(loaded);
            }
            Contents::Profile(file) => self.import_profile(file),
        }
    }

    /// Writes `export` to `path`, in the form that its name asks for.
    pub fn save_to(&mut self, path: &Path, export: Export) {
        let Some(disk) = &self.capabilities.disk else { return };
        let name = name_of(path);
        match export.text(&name).and_then(|text| Ok(disk.write(path, &text)?)) {
            Ok(()) => {
                self.last_folder = path.parent().map(Path::to_owned);
                self.go(Dialog::new(
                    text::export_done_title(),
                    text::export_done_as(path.display().to_string()),
                ));
            }
            Err(error) => {
                let failure =
                    Dialog::new(text::export_failed_title(), sentence(error.about(&name)));
                self.go(failure.offering(Offer::SaveElsewhere(export)));
            }
        }
    }

    /// Puts a notice in the status area, or in a dialog if it is too long for a phone's.
    pub fn tell(&mut self, notice: Message) {
        let fits = fits_in_every_theme(&notice, LEAST_STATUS_WIDTH, LEAST_STATUS_LINES);
        match &mut self.game {
            Some(game) if fits => game.notify(notice),
            _ => self.go(Dialog::new(text::open_game_done_title(), notice)),
        }
    }
}
