//! A profile in a list.

use super::sheet::Row;
use crate::store::Profile;
use crate::text::{self, Message};
use crate::ui::Icon;

/// The row with `profile`'s name and its number of games.
pub fn of(profile: &Profile) -> Row {
    let name = Message::verbatim(&profile.name);
    let detail = text::profile_row_games(profile.results().len());
    Row { label: name.clone(), title: name, detail: Some(detail), icon: Icon::Person, chosen: None }
}
