//! The choice of a game, and of its board, at the top of Learn and Progress.

use crate::catalog::{GAMES, GameInfo};
use crate::games::Variant;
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

/// Cuts a tab for each of `boards` from `rest`, and sets `chosen` to the one that is clicked.
pub fn boards(ui: &mut Ui, rest: &mut Rect, boards: &[Variant], chosen: &mut Variant) {
    const WIDTH: f32 = 104.0;
    for boards in boards.chunks(((rest.w / WIDTH) as usize).max(2)) {
        let row = rest.cut_top(TOUCH, 12.0).at_most(boards.len() as f32 * WIDTH, TOUCH);
        let titles: Vec<Message> = boards.iter().map(Variant::board_title).collect();
        let place = boards.iter().position(|board| board == chosen);
        if let Some(index) = ui.choices(row, &text::option_board(), &titles, place) {
            *chosen = boards[index].clone();
            ui.lay_out_again();
        }
    }
}
