//! Choosing a move in a game with nothing hidden.
//!
//! The lower levels err as people do: on each move they see only so far ahead, and some follow a
//! habit. Both are drawn from the seed, never from a clock, so one seed gives one game on any machine.

use super::oracle::Analyst;
use super::style::{SHARP_FOCUS, Style, TO_THE_END};
use super::{Cancelled, Outlook, Value};
use crate::games::{Move, Position, Size, lines_of};
use crate::rng::Rng;

/// The move of a player with `style`, unless the game is over.
pub fn choose(
    analyst: &mut Analyst,
    position: &Position,
    last_move: Option<Move>,
    style: Style,
    rng: &mut Rng,
) -> Result<Option<Move>, Cancelled> {
    let size = position.view().board.size();
    if let Some(urge) = style.urge
        && rng.below(100) < urge.percent
    {
        let mut tempting = urge.habit.tempting_moves(position, last_move);
        if !tempting.is_empty() {
            let sound = best_in_sight(analyst, position, urge.glance)?;
            tempting.retain(|tempted| sound.contains(tempted));
        }
        if !tempting.is_empty() {
            return Ok(by_appeal(tempting, size, style.focus, rng).next());
        }
    }
    // Perfect draws no sight: doing so would change the game that each seed gives.
    let sight = match style.sights {
        [TO_THE_END] => TO_THE_END,
        sights => rng.pick(sights).unwrap_or(0),
    };
    if sight == TO_THE_END {
        return Ok(perfect(analyst, position, rng)?.map(|(best, _)| best));
    }
    let candidates = best_in_sight(analyst, position, sight)?;
    Ok(by_appeal(candidates, size, style.focus, rng).next())
}

/// The moves that look best to a player who sees `sight` plies ahead.
fn best_in_sight(
    analyst: &mut Analyst,
    position: &Position,
    sight: i32,
) -> Result<Vec<Move>, Cancelled> {
    // Wins from the soonest; then no loss in sight; then losses from the latest.
    let wins = (1..=sight).step_by(2).map(Value::win);
    let holds = (1..=sight / 2).rev().map(|moves| Value::loss(2 * moves + 1));
    for threshold in wins.chain(holds) {
        let reaching = analyst.moves_reaching(position, threshold)?;
        if !reaching.is_empty() {
            return Ok(reaching);
        }
    }
    Ok(position.view().legal)
}

/// A move that wins soonest or loses latest, or the drawing move after which most replies lose; and its value.
pub fn perfect(
    analyst: &mut Analyst,
    position: &Position,
    rng: &mut Rng,
) -> Result<Option<(Move, Value)>, Cancelled> {
    let (view, value) = (position.view(), analyst.value(position)?);
    let mut keeping = Vec::new();
    for legal in by_appeal(view.legal, view.board.size(), SHARP_FOCUS, rng) {
        if analyst.move_reaches(position, legal, value)? {
            keeping.push(legal);
            if value.outlook() != Outlook::Draw {
                break;
            }
        }
    }
    let Some(mut best) = keeping.first().copied() else { return Ok(None) };
    if keeping.len() > 1 {
        let mut most_traps = None;
        for candidate in keeping {
            let next = position.play(candidate).position;
            if let Some(traps) = traps_if_more(analyst, &next, most_traps)? {
                best = candidate;
                most_traps = Some(traps);
            }
        }
    }
    Ok(Some((best, value)))
}

/// How many moves of a drawn `position` lose, if that is more than `most`. It stops once it cannot be.
fn traps_if_more(
    analyst: &mut Analyst,
    position: &Position,
    most: Option<usize>,
) -> Result<Option<usize>, Cancelled> {
    let legal = position.view().legal;
    let mut traps = legal.len();
    for reply in legal {
        traps -= usize::from(analyst.move_reaches(position, reply, Value::DRAW)?);
        if Some(traps) <= most {
            return Ok(None);
        }
    }
    Ok(Some(traps).filter(|&traps| Some(traps) > most))
}

/// `moves` in a random order, in which a cell's chance to come next is the number of lines through it
/// to the power of `focus`.
fn by_appeal(
    moves: Vec<Move>,
    size: Size,
    focus: u32,
    rng: &mut Rng,
) -> impl Iterator<Item = Move> {
    let lines = lines_of(size, size.rows.min(size.cols).min(4));
    let appeal = |legal: &Move| {
        lines.iter().filter(|line| line.contains(&legal.cell)).count().max(1).pow(focus)
    };
    let mut weighted: Vec<(usize, Move)> =
        moves.into_iter().map(|legal| (appeal(&legal), legal)).collect();
    std::iter::from_fn(move || {
        let mut ticket = rng.below(weighted.iter().map(|(weight, _)| weight).sum());
        for index in 0..weighted.len() {
            let weight = weighted[index].0;
            if ticket < weight {
                return Some(weighted.remove(index).1);
            }
            ticket -= weight;
        }
        None
    })
}
