//! What the player who has just moved can be sure of by answering each move in the same column.
//!
//! This is the rule of `connect_four::patterns`, with rows counted from the top. It then holds for any
//! number of rows, and serves whoever would play the last disc as it there serves the second player.

use super::bits::Bits;
use super::shape::Shape;

/// The lowest bit of each line with this `step` that lies within `cells`.
#[inline(always)]
pub fn lines<B: Bits>(cells: B, step: u32) -> B {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// The least that the owner of `discs` and `threats` scores by following up, unless that could lose.
#[inline(always)]
pub fn sure_score<B: Bits>(
    shape: &Shape<B>,
    discs: B,
    all: B,
    threats: B,
    moves_last: bool,
) -> Option<i32> {
    let (falling, across, rising) = (B::STRIDE - 1, B::STRIDE, B::STRIDE + 1);
    let slanting = |cells: B| lines(cells, rising) | lines(cells, falling);
    // In each column, the cells under the lowest of `cells`.
    let under = |cells: B| ((cells | shape.roof) - shape.bottom) & !(cells | shape.roof);
    let (theirs, free, playable) = (discs ^ all, shape.cells & !all, shape.playable(all));

    let mut claimed = shape.last_rows;
    if !moves_last {
        // A threat on another row closes its column, which leaves an even number of cells to play.
        let threat = (threats & !shape.last_rows & !playable).lowest();
        if !threat.any() {
            // The opponent may get any cell, but an upright line can always be blocked.
            return (!(lines(theirs | free, across) | slanting(theirs | free)).any()).then_some(0);
        }
        let roof = (threat + shape.cells) & shape.roof;
        claimed = claimed ^ (roof - (roof >> u32::from(shape.size.rows)));
    }
    let sure = free & claimed & !playable;
    let reach = under(threats & sure);
    let (ours, conceded) = (discs | sure, theirs | (free & !sure & reach));

    // A line across of ours is finished before any line that lies wholly over it.
    let level = lines(ours, across);
    let leaning = lines(conceded, across) | lines(conceded, rising) | lines(conceded, falling) >> 3;
    if (lines(conceded, 1) | (leaning & under(level))).any() {
        None
    } else if (level | slanting(ours)).any() {
        let before_the_last_two = reach & !((threats & sure) >> 1);
        Some(shape.win_at((before_the_last_two.count() + 2).min(shape.area)))
    } else {
        Some(0)
    }
}
