//! A profile in a list.

use super::sheet::Row;
use crate::store::{Profile, UserData};
use crate::text;
use crate::ui::Icon;

/// The row with `profile`'s name and its number of games.
pub fn of(profile: &Profile, data: &UserData) -> Row {
    let name = profile.label();
    let detail = text::profile_row_games(data.statistics(profile.id).overall().played as usize);
    Row { label: name.clone(), title: name, detail: Some(detail), icon: Icon::Person, chosen: None }
}
