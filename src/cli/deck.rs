//! `--deck FILE`.

use super::{Failure, Terminal, files};
use crate::games::Deck;
use crate::games::deck::BUILT_IN;
use crate::platform::machine::FileSystem;
use crate::store::deck_file::DeckTable;
use crate::store::{Disk, StoreError};
use crate::text;
use std::path::Path;

/// The deck in the file at `path`, or else the built-in one of that name. What was guessed is said.
pub fn read(
    path: &Path,
    has_header: Option<bool>,
    terminal: &mut Terminal,
) -> Result<Deck, Failure> {
    let built_in = BUILT_IN.into_iter().find(|&id| path == Path::new(id) && !path.exists());
    if let Some(deck) = built_in.and_then(Deck::named) {
        return Ok(deck);
    }
    let refusal = |error| files::refusal(path, &error);
    let bytes = FileSystem.read(path).map_err(StoreError::from).map_err(refusal)?;
    let mut table = DeckTable::read(&bytes).map_err(refusal)?;
    match (has_header, table.rows.first()) {
        (Some(has_header), _) => table.has_header = has_header,
        (None, Some(first)) if table.has_header => {
            table.notices.push(text::deck_header_guessed(first.number));
        }
        _ => {}
    }
    let deck = table.deck();
    // A refusal is one line, but a guessed header may be why there are too few pairs.
    if deck.is_ok() || table.pairs().len() < 2 {
        files::notify(path, table.notices, terminal);
    }
    deck.map_err(refusal)
}
