//! From one game to the next at the same table.

use super::Context;
use crate::text;

impl Context {
    /// Starts the next game at this table, and says so if that shelves an unfinished one.
    pub fn next_game(&mut self) {
        let Some(game) = &mut self.game else { return };
        let is_shelved = game.session().has_begun() && !game.session().status().is_over();
        game.prepare_rematch(self.now);
        self.rematch();
        if let Some(game) = &mut self.game
            && is_shelved
        {
            game.mention(text::status_last_game_kept());
        }
    }
}
