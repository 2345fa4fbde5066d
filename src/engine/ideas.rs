//! The ideas by which games are won, and how one is recognised in a line of best play.

use crate::games::{Cell, Line, Move, Player, Position, Threat};
use serde::{Deserialize, Serialize};

/// A win that takes more plies than this is named only after a threat that stands already.
const LONGEST_NAMED: usize = 13;

/// How a win comes about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    /// A move completes a line.
    WinInOne,
    /// A line that could be completed was left open.
    MissedBlock,
    /// A disc makes the other's winning cell playable.
    UnderThreat,
    /// A digit lets the other complete 15.
    LeavesDigit,
    /// Three in a line with both ends playable.
    OpenThree,
    /// Two other lines can be completed, on different cells.
    TwoThreats,
    /// The block of one threat makes the one above it playable.
    StackedThreats,
    /// Every move until the win is a threat.
    ForcingRun,
    /// A disc under one's own winning cell lets the other take that cell.
    SpoiltThreat,
    /// The loser runs out of safe moves, and plays under a threat in an odd row.
    OddThreat,
    /// The same, in an even row.
    EvenThreat,
    /// The loser runs out of safe moves, in a game where nothing falls.
    Zugzwang,
    /// A threat can be blocked only with a digit that makes another.
    UnsafeBlock,
    /// Early on, the middle column was best, and the move lies on fewer lines.
    Centre,
}

impl Idea {
    /// Every idea, the plainest first.
    pub const ALL: [Self; 14] = [
        Self::WinInOne,
        Self::MissedBlock,
        Self::UnderThreat,
        Self::LeavesDigit,
        Self::OpenThree,
        Self::TwoThreats,
        Self::StackedThreats,
        Self::ForcingRun,
        Self::SpoiltThreat,
        Self::OddThreat,
        Self::EvenThreat,
        Self::Zugzwang,
        Self::UnsafeBlock,
        Self::Centre,
    ];

    /// Its name in JSON and in files.
    pub fn id(self) -> &'static str {
        match self {
            Self::WinInOne => "win-in-one",
            Self::MissedBlock => "missed-block",
            Self::UnderThreat => "under-threat",
            Self::LeavesDigit => "leaves-digit",
            Self::OpenThree => "open-three",
            Self::TwoThreats => "two-threats",
            Self::StackedThreats => "stacked-threats",
            Self::ForcingRun => "forcing-run",
            Self::SpoiltThreat => "spoilt-threat",
            Self::OddThreat => "odd-threat",
            Self::EvenThreat => "even-threat",
            Self::Zugzwang => "zugzwang",
            Self::UnsafeBlock => "unsafe-block",
            Self::Centre => "centre",
        }
    }

    /// The idea with this id.
    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|idea| idea.id() == id)
    }
}

/// An idea, with the lines that show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// The idea.
    pub idea: Idea,
    /// The lines that it is about.
    pub lines: Vec<Line>,
}

impl Finding {
    pub(super) fn new(idea: Idea, threats: impl IntoIterator<Item = Threat>) -> Self {
        Self { idea, lines: threats.into_iter().map(|threat| threat.line).collect() }
    }
}

/// The threats of `player` that `cell` would complete, whether or not it is playable.
pub(super) fn threats_at(position: &Position, player: Player, cell: Cell) -> Vec<Threat> {
    let mut threats = position.standing_threats(player);
    threats.retain(|threat| threat.finish.cell == cell);
    threats
}

/// The idea of `line`, which is best play from `start` and is won by the player to move there.
pub fn of_win(start: &Position, line: &[Move]) -> Option<Finding> {
    let winner = start.status().to_move()?;
    let mut positions = vec![start.clone()];
    for &played in line {
        positions.push(positions[positions.len() - 1].play(played).position);
    }
    let last = line.last()?.cell;
    let won = threats_at(&positions[line.len() - 1], winner, last);
    let Some(last_defence) = line.len().checked_sub(2) else {
        return Some(Finding::new(Idea::WinInOne, won));
    };
    let finish = finish(&positions[last_defence], winner, last, won);
    let is_threatening = |position: &Position| !position.threats(winner).is_empty();
    if line.len() > 3 && positions[1..=last_defence].iter().step_by(2).all(is_threatening) {
        return Some(Finding { idea: Idea::ForcingRun, ..finish });
    }
    let stands_already = !threats_at(&positions[1], winner, last).is_empty();
    let is_slow = matches!(finish.idea, Idea::OddThreat | Idea::EvenThreat | Idea::StackedThreats);
    (line.len() <= LONGEST_NAMED || (is_slow && stands_already)).then_some(finish)
}

/// Why the loser has no move left in `position`. The winner then completes `won` on `last`.
fn finish(position: &Position, winner: Player, last: Cell, won: Vec<Threat>) -> Finding {
    let threats = position.threats(winner);
    let view = position.view();
    let is_playable = view.legal.iter().any(|legal| legal.cell == last);
    let Some(first) = threats.first() else {
        let idea = match view.board.size().is_odd_from_bottom(last) {
            _ if is_playable => Idea::Zugzwang,
            true => Idea::OddThreat,
            false => Idea::EvenThreat,
        };
        return Finding::new(idea, won);
    };
    if threats.iter().all(|threat| threat.finish.cell == first.finish.cell) {
        let idea = if is_playable { Idea::UnsafeBlock } else { Idea::StackedThreats };
        return Finding::new(idea, threats.into_iter().chain(won));
    }
    let are_ends_of_a_three = |one: &Threat, other: &Threat| {
        let shared = one.line.iter().filter(|cell| other.line.contains(cell)).count();
        one.finish.cell != other.finish.cell && shared == 3
    };
    let is_open = threats.iter().any(|one| threats.iter().any(|two| are_ends_of_a_three(one, two)));
    Finding::new(if is_open { Idea::OpenThree } else { Idea::TwoThreats }, threats)
}
