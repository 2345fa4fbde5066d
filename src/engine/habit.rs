//! What a player can notice about each Connect Four opponent.

use crate::games::{Move, Position, Threat};

/// A tiring player is wide awake until the board holds this many discs.
pub const DISCS_BEFORE_TIRING: usize = 12;

/// A way of playing that sets one level apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Passes over a win in one.
    MissesWins,
    /// Plays in the tallest column that has room.
    Stacks,
    /// Leaves a threat open.
    ForgetsToBlock,
    /// Plays in the column of the last move.
    Copies,
    /// Leaves a diagonal threat open.
    OverlooksDiagonals,
    /// Lets the opponent make two threats at once.
    AllowsDoubleThreats,
    /// Plays in the outermost columns.
    HugsEdges,
    /// Makes a move that loses many moves later.
    MissesSlowTraps,
    /// Makes a threat that must be blocked at once.
    Threatens,
    /// Plays in the middle column.
    FillsTheMiddle,
    /// Errs, but only after the opening.
    Tires,
    /// Keeps a win a win, and a draw a draw.
    NeverErrs,
}

impl Habit {
    /// The moves that this habit leads to in `position`, which `last_move` brought about. There are none
    /// for a habit that comes only from how far a level sees.
    pub fn tempting_moves(self, position: &Position, last_move: Option<Move>) -> Vec<Move> {
        let view = position.view();
        let Some(mover) = view.status.to_move() else { return Vec::new() };
        let last_column = view.board.size().cols - 1;
        let top_row = view.legal.iter().map(|legal| legal.cell.row).min();
        let threats_after = |legal: Move, player| position.play(legal).position.threats(player);
        let is_tempting = |&legal: &Move| match self {
            Self::Stacks => Some(legal.cell.row) == top_row,
            Self::Copies => last_move.is_some_and(|last| last.cell.col == legal.cell.col),
            Self::OverlooksDiagonals => {
                position.threats(mover.other()).iter().any(is_diagonal)
                    && threats_after(legal, mover.other()).iter().all(is_diagonal)
            }
            Self::HugsEdges => legal.cell.col == 0 || legal.cell.col == last_column,
            Self::Threatens => !threats_after(legal, mover).is_empty(),
            Self::FillsTheMiddle => legal.cell.col == last_column / 2,
            Self::Tires => view.filled() >= DISCS_BEFORE_TIRING,
            Self::MissesWins
            | Self::ForgetsToBlock
            | Self::AllowsDoubleThreats
            | Self::MissesSlowTraps
            | Self::NeverErrs => false,
        };
        view.legal.iter().copied().filter(is_tempting).collect()
    }
}

/// Whether `threat`'s line is neither a row nor a column.
pub fn is_diagonal(threat: &Threat) -> bool {
    let (first, second) = (threat.line[0], threat.line[1]);
    first.row != second.row && first.col != second.col
}
