//! Reading what a command names: a file or its address, standard input, a stored game, or a position written out.

use super::{Failure, Terminal, variants};
use crate::catalog::GameInfo;
use crate::games::{Variant, VariantFlags};
use crate::platform::machine::{self, FileSystem, fresh_seed};
use crate::store::{
    self, Answer, Contents, Disk, Filter, Loaded, Origin, Query, StoreError, notation,
};
use crate::text::{self, Message};
use crate::uid::Uid;
use std::path::Path;

const HISTORY: &str = "history:";
const STANDARD_INPUT: &str = "-";

/// What messages call `path`.
fn name_of(path: &Path) -> String {
    if path == Path::new(STANDARD_INPUT) {
        text::standard_input().to_string()
    } else {
        path.to_string_lossy().replace('\n', " / ")
    }
}

/// An error in the file at `path`, as a command's failure.
pub fn refusal(path: &Path, error: &StoreError) -> Failure {
    Failure::Input(error.about(&name_of(path)))
}

/// Says how the file at `path` was read.
pub fn notify(path: &Path, notices: Vec<Message>, terminal: &mut Terminal) {
    for notice in notices {
        terminal.notify(StoreError::new(notice).about(&name_of(path)));
    }
}

/// Whether `path` is more likely a mistyped command than anything that can be read.
pub fn is_a_bare_word(path: &Path) -> bool {
    let name = path.to_string_lossy();
    let is_readable = path.exists()
        || name == STANDARD_INPUT
        || name.starts_with(HISTORY)
        || notation::looks_like_position(&name);
    !is_readable && path.extension().is_none() && path.parent() == Some(Path::new(""))
}

/// What `path` holds. A file of that name comes before any other meaning. A bare board or list of
/// moves is of `game` and on `variant`, where those are given.
pub fn read(
    path: &Path,
    game: Option<&'static GameInfo>,
    variant: Option<&Variant>,
) -> Result<Contents, Failure> {
    let name = path.to_string_lossy();
    let parse = |bytes: &[u8]| match variant {
        Some(variant) => store::read_as(bytes, variant, fresh_seed()),
        None => store::read(bytes, game, fresh_seed()),
    };
    let is_position = || match variant {
        Some(variant) => notation::looks_like_position_of(&name, variant),
        None => notation::looks_like_position(&name),
    };
    let contents = match (FileSystem.read(path), name.strip_prefix(HISTORY)) {
        (Ok(bytes), _) => parse(&bytes),
        (Err(_), _) if name == STANDARD_INPUT => parse(&machine::read_limited(std::io::stdin())?),
        (Err(_), Some(id)) => stored_game(id, game),
        (Err(_), None) if is_position() => {
            parse(name.as_bytes()).map(|contents| with_doubt_about_word(contents, &name))
        }
        (Err(error), None) => match machine::path_of_address(name.as_bytes()) {
            Some(path) => {
                FileSystem.read(&path).map_err(StoreError::from).and_then(|bytes| parse(&bytes))
            }
            None => Err(error.into()),
        },
    };
    contents.map_err(|error| refusal(path, &error))
}

/// A word such as `face` is a list of moves, but may be a mistyped name.
fn with_doubt_about_word(mut contents: Contents, name: &str) -> Contents {
    if let Contents::Game(loaded) = &mut contents
        && name.chars().all(char::is_alphabetic)
    {
        loaded.notices.push(text::read_word_as_position());
    }
    contents
}

/// The game that `path` holds. Notices go to standard error.
pub fn read_game(
    path: &Path,
    game: Option<&'static GameInfo>,
    variant: Option<Variant>,
    terminal: &mut Terminal,
) -> Result<Loaded, Failure> {
    let Contents::Game(mut loaded) = read(path, game, variant.as_ref())? else {
        return Err(refusal(path, &StoreError::new(text::profile_not_game())));
    };
    let found = loaded.session.variant();
    // A name need not say that Memory has two players.
    let is_found = |wanted: &Variant| {
        let flags = VariantFlags { solo: found.is_solo() && wanted.is_solo(), ..wanted.flags() };
        wanted.with_flags(flags).as_ref() == Ok(&found)
    };
    if let Some(wanted) = variant.filter(|wanted| !is_found(wanted)) {
        let [found, wanted] = [&found, &wanted].map(variants::short_name);
        return Err(refusal(path, &StoreError::new(text::holds_another_variant(found, wanted))));
    }
    notify(path, std::mem::take(&mut loaded.notices), terminal);
    Ok(*loaded)
}

/// The stored game with this id, or the last one that was finished.
fn stored_game(id: &str, game: Option<&'static GameInfo>) -> Result<Contents, StoreError> {
    let query = if id == "last" {
        let filter =
            Filter { game: game.map(GameInfo::id), finished: Some(true), ..Filter::default() };
        Query::Games { filter, skip: 0, limit: 1 }
    } else {
        Query::Game(Uid::parse(id).ok_or_else(|| StoreError::new(text::bad_record_id()))?)
    };
    let (mut data, mut store) = machine::open_user_data();
    let Answer::Games(page) = data.ask_now(query, &mut store)? else {
        unreachable!("games were asked for")
    };
    let record = page.records.first().ok_or_else(|| StoreError::new(text::no_such_record()))?;
    let session = data.session_of(record)?;
    if let Some(wanted) = game.filter(|&wanted| wanted != session.game()) {
        return Err(StoreError::new(text::holds_another_game(
            session.game().title(),
            wanted.title(),
        )));
    }
    Ok(Contents::Game(Box::new(Loaded { session, origin: Origin::Bookmark, notices: Vec::new() })))
}
