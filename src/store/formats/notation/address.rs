//! Links and addresses, wherever they stand in a message.

use super::move_list::MoveList;
use crate::store::StoreError;
use crate::text;
use percent_encoding::percent_decode_str;

/// How a link's fragment starts, plainly or as a mail filter rewrites it.
const LINK_STARTS: [&str; 3] = ["#parlor=", "#parlor%3", "%23parlor%3"];
/// How an online solver's address gives the columns played.
const MOVES_STARTS: [&str; 4] = ["?pos=", "&pos=", "#pos=", ";pos="];

/// The runs of characters that an address can be made of.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_ascii_graphic() || "\"<>()[]|".contains(character))
}

/// Each word that holds one of `starts`, from there to its last letter, digit or `=`.
fn found<'a>(text: &'a str, starts: &'a [&str]) -> impl Iterator<Item = &'a str> {
    words(text).filter(|word| word.contains(['=', '%'])).filter_map(|word| {
        let start = starts.iter().find_map(|start| word.rfind(start))?;
        Some(word[start..].trim_end_matches(|last: char| !last.is_alphanumeric() && last != '='))
    })
}

/// The one value that all of `values` have.
fn only(mut values: impl Iterator<Item = String>) -> Result<Option<String>, StoreError> {
    let first = values.next();
    if values.any(|other| Some(other) != first) {
        return Err(StoreError::new(text::read_several_links()));
    }
    Ok(first)
}

/// Whether `text` holds a Parlor link.
pub fn has_link(text: &str) -> bool {
    found(text, &LINK_STARTS).next().is_some()
}

/// The fragment of the Parlor link in `text`, if there is one.
pub fn link(text: &str) -> Result<Option<String>, StoreError> {
    only(found(text, &LINK_STARTS).map(|link| match link.strip_prefix("%23") {
        Some(encoded) => format!("#{}", percent_decode_str(encoded).decode_utf8_lossy()),
        None => link.replace("&amp;", "&"),
    }))
}

/// Whether `text` holds an address with moves.
pub fn has_moves(text: &str) -> bool {
    found(text, &MOVES_STARTS).next().is_some()
}

/// The moves of the address in `text`, if there is one.
pub(super) fn moves(text: &str) -> Result<Option<MoveList>, StoreError> {
    let values = found(text, &MOVES_STARTS).map(|field| {
        let value = field[MOVES_STARTS[0].len()..].split(['&', '#']).next().unwrap_or_default();
        percent_decode_str(value).decode_utf8_lossy().into_owned()
    });
    only(values)?.map(|value| MoveList::split(&value)).transpose()
}
