//! A position of any game.

use super::{
    Attempt, Cell, CellChange, Move, Player, Refusal, Status, Threat, Token, View, connect_four,
    memory, numerical, tic_tac_toe, ultimate,
};
use serde::{Deserialize, Serialize};
use std::ops::Deref;

/// A position. It never changes: a move gives a new one, so history is a list of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Position {
    /// Of Connect Four.
    ConnectFour(connect_four::Board),
    /// Of Tic-Tac-Toe.
    TicTacToe(tic_tac_toe::Board),
    /// Of Ultimate Tic-Tac-Toe.
    Ultimate(ultimate::Board),
    /// Of Numerical Tic-Tac-Toe.
    Numerical(numerical::Board),
    /// Of Memory. It holds the secret deal, so it cannot be sent anywhere.
    #[serde(skip)]
    Memory(memory::Board),
}

impl Deref for Position {
    type Target = dyn PositionRules;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::ConnectFour(board) => board,
            Self::TicTacToe(board) => board,
            Self::Ultimate(board) => board,
            Self::Numerical(board) => board,
            Self::Memory(board) => board,
        }
    }
}

/// What every game's position can do.
pub trait PositionRules {
    /// Whose turn it is, or how the game ended.
    fn status(&self) -> Status;

    /// All that the players may know.
    fn view(&self) -> View;

    /// The move that `attempt` means, or why there is none.
    fn check(&self, attempt: Attempt) -> Result<Move, Refusal>;

    /// Plays a move that [`PositionRules::check`] gave.
    fn play(&self, accepted: Move) -> Step;

    /// The lines that `player` could complete at once, if it were that player's turn.
    fn threats(&self, _player: Player) -> Vec<Threat> {
        Vec::new()
    }

    /// The same, with those whose last cell cannot be played yet.
    fn standing_threats(&self, player: Player) -> Vec<Threat> {
        self.threats(player)
    }

    /// Puts away what was only on show, such as two cards that differ. This is not a move, and the
    /// next move does it anyway, so a front end may take as long over it as it likes.
    fn settle(&self) -> Option<Step> {
        None
    }
}

/// A new position, and what changed on the way to it.
pub struct Step {
    /// The position reached.
    pub position: Position,
    /// Each cell that changed, in order.
    pub changes: Vec<CellChange>,
}

impl Step {
    /// The step of a game whose moves put one token on one cell.
    pub(super) fn placing(position: Position, cell: Cell, token: Token) -> Self {
        Self { position, changes: vec![CellChange::Shown(cell, token)] }
    }
}
