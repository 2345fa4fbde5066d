//! Why a move was worse than the best one: the line that shows it, and the idea of that line.

use super::ideas::{self, Finding, Idea};
use super::oracle::Analyst;
use super::{Cancelled, Outlook, Value};
use crate::games::{Cell, Move, Player, Position, lines_of};
use crate::order;
use serde::{Deserialize, Serialize};

/// A win or a loss within this many plies says more than a spoilt threat does.
const SOON: usize = 3;
/// A missed win that takes more plies is looked at only if the move does not lose.
const FARTHEST_MISSED: i32 = 13;

/// The opening lasts until the board has this many pieces.
const OPENING: usize = 10;
/// The length of a line in the game whose centre matters.
const LINE: u8 = 4;

/// What is wrong with one move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    /// The move's value, unless nothing is wrong with it.
    pub value: Option<Value>,
    /// The idea of `missed_win` if there is one, or else of `punishment`; where one is true.
    pub finding: Option<Finding>,
    /// Best play after the move: to the end if the move is proven to lose, or else the best reply.
    pub punishment: Vec<Move>,
    /// Best play in place of the move, if the win that it passed over is the point.
    pub missed_win: Vec<Move>,
}

impl Explanation {
    /// The line that shows it best: the missed win, or else the punishment.
    pub fn line(&self) -> &[Move] {
        if self.missed_win.is_empty() { &self.punishment } else { &self.missed_win }
    }

    /// Its idea, if it has one.
    pub fn idea(&self) -> Option<Idea> {
        self.finding.as_ref().map(|finding| finding.idea)
    }
}

/// What an explanation asks of an engine.
pub trait Guide {
    /// Up to `length` plies of best play from `start`, which has `value` for the player to move. Where
    /// that cannot be proven, only the move that looks best.
    fn line(
        &mut self,
        start: &Position,
        value: Value,
        length: usize,
    ) -> Result<Vec<Move>, Cancelled>;

    /// Whether `played` keeps the `value` of `position`.
    fn is_best(
        &mut self,
        position: &Position,
        played: Move,
        value: Value,
    ) -> Result<bool, Cancelled>;
}

impl Guide for Analyst<'_> {
    fn line(
        &mut self,
        start: &Position,
        value: Value,
        length: usize,
    ) -> Result<Vec<Move>, Cancelled> {
        best_line(self, start, value, length)
    }

    fn is_best(
        &mut self,
        position: &Position,
        played: Move,
        value: Value,
    ) -> Result<bool, Cancelled> {
        self.move_reaches(position, played, value)
    }
}

/// Explains `played` in `position`.
pub fn explain(
    analyst: &mut Analyst,
    position: &Position,
    played: Move,
) -> Result<Explanation, Cancelled> {
    let before = analyst.value(position)?;
    let after = analyst.oracle.move_value(position, played, analyst.cancel)?;
    explain_values(analyst, position, played, before, after)
}

/// Explains `played`, which is worth `after` in a `position` that is worth `before`.
pub fn explain_values(
    guide: &mut dyn Guide,
    position: &Position,
    played: Move,
    before: Value,
    after: Value,
) -> Result<Explanation, Cancelled> {
    if after == before {
        return Ok(Explanation::default());
    }
    let next = position.play(played).position;
    let loses = after.outlook() == Outlook::Loss;
    let length = if loses { usize::MAX } else { 1 };
    let punishment = guide.line(&next, after.for_the_reply(), length)?;
    let is_win_nearer = before.plies() < after.plies().min(FARTHEST_MISSED + 1);
    let mut missed_win = Vec::new();
    if before.outlook() == Outlook::Win && (!loses || is_win_nearer) {
        missed_win = guide.line(position, before, usize::MAX)?;
    }
    // An idea rests on a line that is proven to its end.
    if missed_win.len() as i32 != before.plies() {
        missed_win.clear();
    }
    let loses = loses && punishment.len() as i32 + 1 == after.plies();
    // The other ideas are those of one board of lines. In Ultimate a move also decides where the reply goes.
    if matches!(position, Position::Ultimate(_)) {
        let finding =
            (missed_win.len() == 1).then(|| ideas::of_win(position, &missed_win)).flatten();
        return Ok(Explanation { value: Some(after), finding, punishment, missed_win });
    }

    let missed = ideas::of_win(position, &missed_win);
    let allowed = if loses { allowed(position, &next, &punishment) } else { None };
    let spoilt = spoilt_threat(position, played, &punishment);
    let is_quick = |line: &[Move]| line.len() <= SOON;
    let mut finding = if missed.is_some() && (is_quick(&missed_win) || spoilt.is_none()) {
        missed
    } else {
        let other = if is_quick(&punishment) { allowed.or(spoilt) } else { spoilt.or(allowed) };
        if other.is_some() {
            missed_win.clear();
        }
        other
    };
    if finding.is_none()
        && let Some(middle) = richer_middle_move(position, played)
        && guide.is_best(position, middle, before)?
    {
        finding = Some(Finding::new(Idea::Centre, []));
    }
    Ok(Explanation { value: Some(after), finding, punishment, missed_win })
}

/// The idea by which the opponent wins from `next`, which follows `position`.
fn allowed(position: &Position, next: &Position, punishment: &[Move]) -> Option<Finding> {
    let found = ideas::of_win(next, punishment)?;
    let &[finish] = punishment else { return Some(found) };
    let threats = position.threats(next.status().to_move()?);
    let idea = if threats.iter().any(|threat| threat.finish == finish) {
        Idea::MissedBlock
    } else if finish.digit.is_some() {
        Idea::LeavesDigit
    } else {
        Idea::UnderThreat
    };
    Some(Finding { idea, ..found })
}

/// The mover's own threat, if `played` is under it and the best reply takes it.
fn spoilt_threat(position: &Position, played: Move, punishment: &[Move]) -> Option<Finding> {
    let above = Cell::new(played.cell.row.checked_sub(1)?, played.cell.col);
    let was_playable = position.view().legal.iter().any(|legal| legal.cell == above);
    let threats = ideas::threats_at(position, position.status().to_move()?, above);
    if was_playable || threats.is_empty() || punishment.first()?.cell != above {
        return None;
    }
    Some(Finding::new(Idea::SpoiltThreat, threats))
}

/// In the opening of a game of four in a line, the middle column's move, if it lies on more lines than `played`.
fn richer_middle_move(position: &Position, played: Move) -> Option<Move> {
    let view = position.view();
    let size = view.board.size();
    if view.filled() >= OPENING || size.cols < LINE {
        return None;
    }
    let middle = view.legal.into_iter().find(|legal| legal.cell.col == size.cols / 2)?;
    let lines = lines_of(size, LINE);
    let through = |one: Move| lines.iter().filter(|line| line.contains(&one.cell)).count();
    (through(middle) > through(played)).then_some(middle)
}

/// Up to `length` plies of best play from `start`, which has `value` for the player to move.
pub fn best_line(
    analyst: &mut Analyst,
    start: &Position,
    mut value: Value,
    length: usize,
) -> Result<Vec<Move>, Cancelled> {
    let mut position = start.clone();
    let mut line = Vec::new();
    while line.len() < length
        && let Some(mover) = position.status().to_move()
    {
        let mut candidates = plainest_first(&position, mover);
        // One move keeps the value, so the last needs no proof.
        let mut best = candidates.pop().expect("an unfinished game has a move");
        for candidate in candidates {
            if analyst.move_reaches(&position, candidate, value)? {
                best = candidate;
                break;
            }
        }
        line.push(best);
        position = position.play(best).position;
        value = value.for_the_reply();
    }
    Ok(line)
}

/// The legal moves as a person would try them: blocks, then threats, each from the middle outwards.
fn plainest_first(position: &Position, mover: Player) -> Vec<Move> {
    let view = position.view();
    let dangers = position.threats(mover.other());
    let middle = view.board.size().cols / 2;
    let mut moves = view.legal;
    order::sort_by_key(&mut moves, |&legal| {
        let blocks = dangers.iter().any(|danger| danger.finish.cell == legal.cell);
        let threatens = !position.play(legal).position.threats(mover).is_empty();
        (!blocks, !threatens, legal.cell.col.abs_diff(middle))
    });
    moves
}
