//! Moves that play themselves on a board, one after another.

use crate::games::Move;
use crate::play::{Command, Seat, Session};
use crate::ui::{Ui, motion};
use crate::window::Effect;
use crate::window::effects::Outbox;
use crate::window::live_game::LiveGame;
use crate::window::sound::Cue;

/// A line of more moves than this is played twice as fast.
const SHORT_LINE: usize = 9;

/// A copy of `session` after `moves` on which either side may move, and which nothing records.
pub fn free_board(session: &Session, moves: usize, now: f64) -> LiveGame {
    let mut branch = session.branch(moves, session.id());
    branch.reseat([Seat::GUEST; 2]);
    LiveGame::new(branch, now)
}

/// The moves that are still to be played.
#[derive(Default)]
pub struct Playback {
    /// The next one last.
    moves: Vec<Move>,
}

impl Playback {
    /// Of `moves`, which must be legal one after another.
    pub fn new(moves: &[Move]) -> Self {
        Self { moves: moves.iter().rev().copied().collect() }
    }

    /// Plays the next move on a [`free_board`] if its time has come. Returns whether all have been played.
    pub fn advance(&mut self, game: &mut LiveGame, ui: &mut Ui, outbox: &mut Outbox) -> bool {
        game.tick(ui, outbox, false);
        while !game.session().is_unsettled() {
            let Some(&next) = self.moves.last() else { return true };
            let pause =
                if self.moves.len() > SHORT_LINE { motion::STEP / 2.0 } else { motion::STEP };
            if !ui.has_come(game.changed_at() + pause) {
                break;
            }
            self.moves.pop();
            let mut own = Outbox::default();
            game.handle(Command::Try(next.into()), ui.now, &mut own);
            // Nobody here has moved or won.
            own.effects.retain(|effect| {
                !matches!(effect, Effect::Vibrate(_) | Effect::Sound(Cue::Win | Cue::Draw, _))
            });
            outbox.effects.append(&mut own.effects);
            game.tick(ui, outbox, false);
        }
        false
    }
}
