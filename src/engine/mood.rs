//! How the computer's face feels. It shows only what is plain on the board, so it gives no hint away.

use crate::games::{Player, Position};

/// How a player feels about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    /// Nobody could complete a line at once.
    Calm,
    /// The player could.
    Threatening,
    /// The opponent could.
    Threatened,
    /// The player has won.
    Won,
    /// The opponent has won.
    Lost,
    /// The game has ended with no winner.
    Tied,
}

impl Mood {
    /// `player`'s mood. When both sides have a threat, the one that can be carried out first counts.
    pub fn of(position: &Position, player: Player) -> Self {
        let status = position.status();
        let Some(mover) = status.to_move() else {
            return match status.winner() {
                Some(winner) if winner == player => Self::Won,
                Some(_) => Self::Lost,
                None => Self::Tied,
            };
        };
        match [mover, mover.other()].into_iter().find(|&side| !position.threats(side).is_empty()) {
            Some(side) if side == player => Self::Threatening,
            Some(_) => Self::Threatened,
            None => Self::Calm,
        }
    }
}
