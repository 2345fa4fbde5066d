//! The reader and the writer of each file that a player may open or save. `docs/formats.md` describes them.

pub mod deck_file;
pub(super) mod decode;
pub(super) mod document;
pub mod link;
pub mod notation;
mod profile_file;
pub(super) mod saved_game;

pub use profile_file::ProfileFile;

use super::{Disk, StoreError};
use crate::catalog::GameInfo;
use crate::games::Variant;
use crate::play::Session;
use crate::text::{self, Message};
use std::path::Path;

/// The most bytes that a saved game may have.
pub const LARGEST_GAME: usize = 1 << 20;
/// The most bytes that are read of any file but a profile.
const LARGEST_FILE: usize = 8 << 20;

/// The most bytes that a saved profile may have: some 400,000 games.
const LARGEST_PROFILE: usize = 256 << 20;

/// The most bytes that are read of a file that begins with `start`.
pub fn size_limit(start: &[u8]) -> usize {
    // Without its zeros, UTF-16 reads as ASCII.
    let head: Vec<u8> = start.iter().take(4096).copied().filter(|&byte| byte != 0).collect();
    let is_profile = String::from_utf8_lossy(&head).contains(profile_file::FORMAT);
    if is_profile { LARGEST_PROFILE } else { LARGEST_FILE }
}

/// What a file holds.
pub enum Contents {
    /// A game.
    Game(Box<Loaded>),
    /// A profile.
    Profile(Box<ProfileFile>),
}

/// Where a game came from, which decides who plays it and under which id it is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A saved game, with its id and its players.
    Save,
    /// A position, a list of moves or a deal, which says nothing of who plays.
    Board,
    /// A link that a friend sent, to be answered.
    Link { has_id: bool },
    /// A link that only shows a game.
    Showing,
    /// The game that was in hand before a restart. What is stored may be later.
    Bookmark,
}

/// A game that was read from a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    /// The game.
    pub session: Session,
    /// Where it came from.
    pub origin: Origin,
    /// What the player should know about how the file was read.
    pub notices: Vec<Message>,
}

impl Loaded {
    /// Whether it is a board or a move list on which play has begun. Anyone may have made those
    /// moves, so they count as help.
    pub fn has_head_start(&self) -> bool {
        let is_under_way = self.session.moves_made() > 0 || self.session.began_from_a_board();
        self.origin == Origin::Board && is_under_way && !self.session.status().is_over()
    }
}

/// The one reader of every file that a player may open. `game` settles which game a board is, and
/// `seed` gives a board what it lacks: an id, and the computer's choices.
pub fn read(
    bytes: &[u8],
    game: Option<&'static GameInfo>,
    seed: u64,
) -> Result<Contents, StoreError> {
    read_with(bytes, game, None, seed)
}

/// The same, where a grid or a move list is on `variant`'s board. A game on another board is refused.
pub fn read_as(bytes: &[u8], variant: &Variant, seed: u64) -> Result<Contents, StoreError> {
    read_with(bytes, Some(variant.game()), Some(variant), seed)
}

fn read_with(
    bytes: &[u8],
    game: Option<&'static GameInfo>,
    board: Option<&Variant>,
    seed: u64,
) -> Result<Contents, StoreError> {
    decode::refuse_other_kinds(bytes)?;
    StoreError::check_size(bytes.len(), size_limit(bytes))?;
    let text = decode::text(bytes)?;
    // JSON with something in front of it is still refused as JSON.
    let is_object =
        text.trim_start().strip_prefix('{').is_some_and(|rest| !rest.trim_start().starts_with('{'));
    let is_json = (is_object && !notation::is_position_object(&text)) || text.contains("\"parlor-");
    if is_json && document::format_of(&text)? == profile_file::FORMAT {
        return Ok(Contents::Profile(Box::new(ProfileFile::read(&text)?)));
    }
    StoreError::check_size(bytes.len(), LARGEST_GAME)?;
    let mut loaded = if is_json {
        Loaded { session: saved_game::read(&text)?.0, origin: Origin::Save, notices: Vec::new() }
    } else {
        notation::read(&text, game, board, seed)?
    };
    let found = loaded.session.game();
    if let Some(wanted) = game.filter(|&wanted| wanted != found) {
        return Err(StoreError::new(text::holds_another_game(found.title(), wanted.title())));
    }
    let found = loaded.session.variant();
    if let Some(wanted) = board.filter(|wanted| wanted.results_key() != found.results_key()) {
        let cause = text::holds_another_game(found.board_title(), wanted.board_title());
        return Err(StoreError::new(cause));
    }
    if loaded.session.is_finished() {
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
        if name.to_ascii_lowercase().ends_with(".csv") { Self::Csv } else { Self::Json }
    }

    /// The end of a file's name.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Json => ".json",
            Self::Csv => ".csv",
        }
    }

    /// `session` in this form, if the form can hold it.
    pub fn write(self, session: &Session) -> Result<String, StoreError> {
        match self {
            Self::Json => saved_game::write(session),
            Self::Csv => notation::write_csv(session),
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
