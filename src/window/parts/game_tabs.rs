//! The choice of a game at the top of Learn and Progress.

use crate::catalog::{GAMES, GameInfo};
use crate::text::{self, Message};
use crate::ui::{Rect, TOUCH, Ui};

/// Narrower than this, the four names take two rows.
const ONE_ROW: f32 = 440.0;

/// Cuts the tabs from `rest`, and sets `game` to the one that is clicked.
pub fn show(ui: &mut Ui, rest: &mut Rect, game: &mut &'static GameInfo) {
    let per_row = if rest.w < ONE_ROW { GAMES.len().div_ceil(2) } else { GAMES.len() };
    for games in GAMES.chunks(per_row) {
        let row = rest.cut_top(TOUCH, 4.0).at_most(640.0, TOUCH);
        let titles: Vec<Message> = games.iter().map(GameInfo::short_title).collect();
        let chosen = games.iter().position(|other| other == *game);
        if let Some(index) = ui.choices(row, &text::tabs_game(), &titles, chosen) {
            *game = &games[index];
            ui.lay_out_again();
        }
    }
    rest.cut_top(12.0, 0.0);
}
