//! Why a move is good or bad. A reason is given only when it is true of the board.

use crate::games::{Cell, Line, Move, Player, Position, Threat};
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
    /// Another move would have completed a line.
    MissesWin,
    /// It makes the opponent's winning cell playable.
    PlaysUnder,
    /// After it the opponent completes 15 with this digit.
    LeavesDigit(u8),
    /// It leaves open a cell on which the opponent wins.
    FailsToBlock,
    /// After it the opponent can make two threats at once.
    AllowsTwoThreats,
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

fn threats_on(position: &Position, player: Player, cell: Cell) -> Vec<Threat> {
    position.threats(player).into_iter().filter(|threat| threat.finish.cell == cell).collect()
}

/// `player`'s threats after `played`, if they are on two cells and the opponent cannot win first.
fn fork(position: &Position, player: Player, played: Move) -> Vec<Threat> {
    let next = position.play(played).position;
    let threats = next.threats(player);
    let is_double = threats.iter().any(|threat| threat.finish.cell != threats[0].finish.cell);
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
    .or_else(|| because(Point::Blocks, threats_on(position, mover.other(), played.cell)))
}

/// What speaks against `played`.
pub fn fault(position: &Position, played: Move) -> Option<Reason> {
    let mover = position.status().to_move()?;
    let opponent = mover.other();
    let next = position.play(played).position;
    if next.status().winner().is_some() {
        return None;
    }
    if let Some(reason) = because(Point::MissesWin, position.threats(mover)) {
        return Some(reason);
    }
    if !next.status().is_over()
        && let Some(threat) = next.threats(opponent).into_iter().next()
    {
        let was_there = !threats_on(position, opponent, threat.finish.cell).is_empty();
        let point = match threat.finish.digit {
            Some(digit) => Point::LeavesDigit(digit),
            None if was_there => Point::FailsToBlock,
            None => Point::PlaysUnder,
        };
        return because(point, vec![threat]);
    }
    let replies = next.view().legal;
    replies
        .into_iter()
        .find_map(|reply| because(Point::AllowsTwoThreats, fork(&next, opponent, reply)))
}
