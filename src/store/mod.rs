//! What outlasts a run: games, profiles and settings. `docs/formats.md` describes the files.
//!
//! [`UserData`] is what a front end holds. It never waits: it turns changes and questions into
//! [`Request`]s, which a [`Store`] carries out off the frame, each in one atomic transaction.

mod archive;
mod decks;
mod error;
mod formats;
mod insights;
mod picture;
mod profile;
mod progress;
mod record;
mod service;
mod settings;
mod statistics;
mod storage;
#[cfg(test)]
mod tests;
mod transaction;
mod user_data;

pub use archive::{Filter, Page, changes_the_computer};
pub use error::StoreError;
pub use formats::{
    Contents, Form, Loaded, Origin, ProfileFile, deck_file, fetch, link, notation, read, read_as,
    size_limit,
};
pub use insights::{Insights, OwnMistake};
pub use picture::{PICTURES, Picture};
pub use profile::Profile;
pub use progress::Progress;
pub use record::Record;
pub use service::{Answer, Opened, Query, Reply, Request, Store};
pub use settings::{Preferences, Seating, Settings};
pub use statistics::{Against, Counts, Statistics, Verdict};
pub use storage::{Clock, Disk, Listed, Storage, Writes, without_waiting};
pub use user_data::{HeldSeat, Series, Ticket, UserData};
