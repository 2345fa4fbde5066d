//! Why a move is good or bad, in plain words. A reason is given only when it is true of the board.

use crate::games::{Cell, Game, Line, Move, Player, Threat};
use serde::{Deserialize, Serialize};
use std::fmt;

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

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WinsNow => write!(f, "wins now"),
            Self::Blocks => write!(f, "blocks a line"),
            Self::TwoThreats => write!(f, "makes two threats at once"),
            Self::MissesWin => write!(f, "misses a line that wins now"),
            Self::PlaysUnder => write!(f, "plays under the opponent's winning cell"),
            Self::LeavesDigit(digit) => write!(f, "leaves the digit {digit} to complete 15"),
            Self::FailsToBlock => write!(f, "does not block a line"),
            Self::AllowsTwoThreats => write!(f, "allows two threats at once"),
            Self::KnownPair => write!(f, "is one of a pair that has been seen"),
            Self::NewCard => write!(f, "has not been seen yet"),
        }
    }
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

fn threats_on(game: &dyn Game, player: Player, cell: Cell) -> Vec<Threat> {
    game.threats(player).into_iter().filter(|threat| threat.finish.cell == cell).collect()
}

/// `player`'s threats after `played`, if they are on two cells and the opponent cannot win first.
fn fork(game: &dyn Game, player: Player, played: Move) -> Vec<Threat> {
    let next = game.play(played).game;
    let threats = next.threats(player);
    let is_double = threats.iter().any(|threat| threat.finish.cell != threats[0].finish.cell);
    if is_double && !next.status().is_over() && next.threats(player.other()).is_empty() {
        threats
    } else {
        Vec::new()
    }
}

/// What speaks for `played`.
pub fn merit(game: &dyn Game, played: Move) -> Option<Reason> {
    let mover = game.status().to_move()?;
    because(
        Point::WinsNow,
        game.threats(mover).into_iter().filter(|threat| threat.finish == played).collect(),
    )
    .or_else(|| because(Point::TwoThreats, fork(game, mover, played)))
    .or_else(|| because(Point::Blocks, threats_on(game, mover.other(), played.cell)))
}

/// What speaks against `played`.
pub fn fault(game: &dyn Game, played: Move) -> Option<Reason> {
    let (mover, next) = (game.status().to_move()?, game.play(played).game);
    next.status().winner().is_none().then_some(())?;
    let opponent = mover.other();
    let loses_at_once =
        next.threats(opponent).into_iter().next().filter(|_| !next.status().is_over()).and_then(
            |threat| {
                let point = match threat.finish.digit {
                    Some(digit) => Point::LeavesDigit(digit),
                    None if threats_on(game, opponent, threat.finish.cell).is_empty() => {
                        Point::PlaysUnder
                    }
                    None => Point::FailsToBlock,
                };
                because(point, vec![threat])
            },
        );
    because(Point::MissesWin, game.threats(mover)).or(loses_at_once).or_else(|| {
        next.view()
            .legal
            .into_iter()
            .find_map(|reply| because(Point::AllowsTwoThreats, fork(&*next, opponent, reply)))
    })
}
