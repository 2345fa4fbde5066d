//! What outlasts a run: saved games, profiles, settings and scores. `docs/formats.md` describes the files.

mod board_csv;
mod decode;
mod document;
mod error;
mod library;
pub mod link;
mod profile;
mod progress;
mod saved_game;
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
pub use settings::{Seating, Settings};
pub use statistics::{Counts, Statistics};
pub use storage::{Disk, Listed, Storage};

use crate::games::catalog::GameInfo;
use crate::play::Session;
use std::path::Path;

/// The most bytes that a saved game may have.
pub const LARGEST_GAME: usize = 1 << 20;
/// The most bytes that any file may have. A profile reaches this at about 70,000 games.
pub const LARGEST_FILE: usize = 8 << 20;

/// What a file holds.
pub enum Contents {
    /// A game.
    Game(Box<Loaded>),
    /// A profile.
    Profile(Profile),
}

/// A game that was read from a file.
pub struct Loaded {
    /// The game.
    pub session: Session,
    /// Whether the file is only a board, and so says nothing of who plays.
    pub is_bare: bool,
    /// What the player should know about how the file was read.
    pub notices: Vec<String>,
}

/// The one reader of every file that a player may open. `game` settles which game a board is, and
/// `seed` gives a board what it lacks: an id, and the computer's choices.
pub fn read(
    bytes: &[u8],
    game: Option<&'static GameInfo>,
    seed: u64,
) -> Result<Contents, StoreError> {
    let text = decode::text(bytes)?;
    // JSON with something in front of it is still refused as JSON.
    let is_json = text.trim_start().starts_with('{') || text.contains("\"parlor-");
    if is_json && document::format_of(&text)? == profile::FORMAT {
        return Profile::read(&text).map(Contents::Profile);
    }
    StoreError::check_size(bytes.len(), LARGEST_GAME)?;
    let mut loaded = if is_json {
        Loaded { session: saved_game::read(&text)?.0, is_bare: false, notices: Vec::new() }
    } else if link::is_link(&text) {
        link::read(&text, seed)?
    } else {
        board_csv::read(&text, game, seed)?
    };
    if let Some(wanted) = game.filter(|wanted| wanted.id() != loaded.session.game().id()) {
        return Err(StoreError::new(format!(
            "it holds {}, not {}",
            loaded.session.game().title,
            wanted.title
        )));
    }
    if loaded.session.status().is_over() {
        loaded.session.exclude_from_results();
    }
    Ok(Contents::Game(Box::new(loaded)))
}

/// The two ways to save a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The setup, the seats and the whole history.
    Json,
    /// Only the board.
    Csv,
}

impl Form {
    /// CSV for a name that ends in `.csv`, else JSON.
    pub fn of_name(name: &str) -> Self {
        if name.to_lowercase().ends_with(".csv") { Self::Csv } else { Self::Json }
    }

    /// The end of a file's name.
    pub fn extension(self) -> &'static str {
        [".json", ".csv"][self as usize]
    }

    /// `session` in this form, if the form can hold it.
    pub fn write(self, session: &Session) -> Result<String, StoreError> {
        match self {
            Self::Json => saved_game::write(session, None),
            Self::Csv => board_csv::write(session),
        }
    }
}

/// The bytes of what a player named: a file, or a link in a file's place.
pub fn fetch(disk: &dyn Disk, path: &Path) -> Result<Vec<u8>, StoreError> {
    let name = path.to_string_lossy();
    disk.read(path).or_else(|error| {
        if link::is_link(&name) { Ok(name.as_bytes().to_vec()) } else { Err(error.into()) }
    })
}
