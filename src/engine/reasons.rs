//! Why a move is good. A reason is given only when it is true of the board.

use super::ideas::threats_at;
use crate::games::{Line, Move, Player, Position, Threat};
use serde::{Deserialize, Serialize};

/// What a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Point {
    /// It completes a line.
    WinsNow,
    /// It takes the cell on which the opponent would have won.
    Blocks,
    /// After it the mover could win on two cells.
    TwoThreats,
    /// The card's pair has been seen.
    KnownPair,
    /// The card has not been seen.
    NewCard,
}

/// A point, with the lines that show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    /// What the move does.
    pub point: Point,
    /// The lines that it is about.
    pub lines: Vec<Line>,
}

fn because(point: Point, threats: Vec<Threat>) -> Option<Reason> {
    (!threats.is_empty())
        .then(|| Reason { point, lines: threats.into_iter().map(|threat| threat.line).collect() })
}

/// `player`'s threats after `played`, if they are on two cells and the opponent cannot win first.
fn fork(position: &Position, player: Player, played: Move) -> Vec<Threat> {
    let next = position.play(played).position;
    let threats = next.threats(player);
    let is_double = threats.iter().any(|threat| threat.finish.cell != threats[0].finish.cell);
    // In Ultimate these threats are in the board where the opponent plays, not where the mover will.
    let is_double = is_double && !matches!(position, Position::Ultimate(_));
    if is_double && !next.status().is_over() && next.threats(player.other()).is_empty() {
        threats
    } else {
        Vec::new()
    }
}

/// What speaks for `played`.
pub fn merit(position: &Position, played: Move) -> Option<Reason> {
    let mover = position.status().to_move()?;
    because(
        Point::WinsNow,
        position.threats(mover).into_iter().filter(|threat| threat.finish == played).collect(),
    )
    .or_else(|| because(Point::TwoThreats, fork(position, mover, played)))
    .or_else(|| because(Point::Blocks, threats_at(position, mover.other(), played.cell)))
}
