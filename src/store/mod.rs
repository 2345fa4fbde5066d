//! What outlasts a run: saved games, profiles, settings and scores. `docs/formats.md` describes the files.

mod error;
mod formats;
mod library;
mod profile;
mod progress;
mod scores;
mod settings;
mod statistics;
mod storage;
#[cfg(test)]
mod tests;
mod vault;

pub use error::StoreError;
pub use library::UserData;
pub use profile::{Outcome, Profile};
pub use progress::Progress;
pub use settings::{Preferences, Seating, Settings};
pub use statistics::{Counts, Statistics};
pub use storage::{Disk, Listed, Storage};

pub use formats::{Contents, Form, LARGEST_FILE, Loaded, Origin, fetch, link, notation, read};
use formats::{decode, document, saved_game};
