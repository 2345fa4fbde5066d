//! What can be read off a position without searching, as arithmetic on bitboards.
//!
//! Each column has two spare bits above it, so a line that runs off the board meets a zero.

use super::board::{BOTTOM, CELLS};
use super::lanes::Lanes;

/// Rows 1, 3 and 5, counted from the bottom.
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
/// Rows 2, 4 and 6.
pub const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;
/// The spare cell on top of each column.
const ROOF: u64 = BOTTOM << 6;

/// The steps from one cell of a line to the next.
const UP: i32 = 1;
const FALLING: i32 = 7;
const ACROSS: i32 = 8;
const RISING: i32 = 9;

/// The lowest bit of each line in the direction `STEP` that lies within `cells`.
#[inline(always)]
fn lines<L: Lanes, const STEP: i32>(cells: L) -> L {
    let pairs = cells & cells.down::<STEP>();
    pairs & pairs.down::<STEP>().down::<STEP>()
}

/// Not zero if any line that is not upright lies within `cells`.
#[inline(always)]
fn leaning_lines<L: Lanes>(cells: L) -> L {
    lines::<L, FALLING>(cells) | lines::<L, ACROSS>(cells) | lines::<L, RISING>(cells)
}

#[inline(always)]
fn completions<L: Lanes, const STEP: i32>(discs: L) -> L {
    let (before, after) = (discs.up::<STEP>(), discs.down::<STEP>());
    let (two_before, two_after) = (before.up::<STEP>(), after.down::<STEP>());
    (before & two_before & (after | two_before.up::<STEP>()))
        | (after & two_after & (before | two_after.down::<STEP>()))
}

/// The free cells that would give `discs` four in a line.
#[inline(always)]
pub fn threats<L: Lanes>(discs: L, all: L) -> L {
    let upright = discs.up::<1>() & discs.up::<2>() & discs.up::<3>();
    let leaning = completions::<L, FALLING>(discs)
        | completions::<L, ACROSS>(discs)
        | completions::<L, RISING>(discs);
    (upright | leaning) & L::splat(CELLS).without(all)
}

/// The playable cells that do not lose at once to the opponent's `threats`.
#[inline(always)]
pub fn safe_moves<L: Lanes>(all: L, threats: L) -> L {
    let playable = all.plus(L::splat(BOTTOM)) & L::splat(CELLS);
    let forced = playable & threats;
    let is_stoppable = (forced ^ forced.lowest()).is_zero();
    ((forced | (playable & forced.is_zero())) & is_stoppable).without(threats.down::<1>())
}

/// The lowest bit of each line in the direction `STEP` that holds two or more of `discs`.
#[inline(always)]
fn begun<const STEP: i32>(discs: u64) -> u64 {
    let (both, either) = (discs & discs >> STEP, discs | discs >> STEP);
    both | both >> (2 * STEP) | (either & either >> (2 * STEP))
}

/// One bit for each line across or on a slant that `blockers` leave open; and the same for those
/// that also hold two or more of `discs`.
#[inline(always)]
pub fn open_lines(discs: u64, blockers: u64) -> [u64; 2] {
    let free = CELLS & !blockers;
    let (across, rising, falling) =
        (lines::<_, ACROSS>(free), lines::<_, RISING>(free), lines::<_, FALLING>(free));
    // Rising lines start in the lower three rows and falling ones in the upper three.
    let slanting_begun = (rising & begun::<RISING>(discs)) | (falling & begun::<FALLING>(discs));
    [across | (rising | falling) << 32, (across & begun::<ACROSS>(discs)) | slanting_begun << 32]
}

/// In each column, the cells under the lowest of `cells`; all of a column that has none.
#[inline(always)]
fn under<L: Lanes>(cells: L) -> L {
    let stops = cells | L::splat(ROOF);
    stops.minus(L::splat(BOTTOM)).without(stops)
}

/// What the player who has just moved can be sure of by answering each move in the same column.
pub struct FollowUp<L> {
    /// All ones if the opponent can then never make a line.
    pub holds: L,
    /// Not zero if, given `holds`, the follower also wins: then these are all the cells that can be
    /// filled before the last two discs.
    pub wins_within: L,
}

/// Judges the follow-up strategy of `discs`, whose winning cells are `threats`.
///
/// The follower gets the even rows and the opponent the odd ones. Columns in which the opponent could
/// start on the follower's row are paired, so that each takes one such loose cell. That needs an even
/// number of them, which the second player always has. The first has it by claiming the odd rows in
/// one column that holds a threat on an odd row.
#[inline(always)]
pub fn follow_up<L: Lanes>(discs: L, all: L, threats: L, is_first_player: bool) -> FollowUp<L> {
    let cells = L::splat(CELLS);
    let (theirs, free) = (discs ^ all, cells.without(all));
    let playable = all.plus(L::splat(BOTTOM)) & cells;
    let (mut claimed, mut has_no_plan) = (L::splat(EVEN_ROWS), L::splat(0));
    if is_first_player {
        let odd_threat = (threats & L::splat(ODD_ROWS)).without(playable).lowest();
        let roof = odd_threat.plus(cells) & L::splat(ROOF);
        claimed = claimed ^ roof.minus(roof.down::<6>());
        has_no_plan = odd_threat.is_zero();
    }
    let loose = playable & claimed;
    let sure = (free & claimed) ^ loose;
    let reach = under(threats & sure);
    let (ours, conceded) = (discs | sure, theirs | (free.without(sure) & reach));

    // A line across of ours is finished before any line that lies wholly over it.
    let across = lines::<L, ACROSS>(ours);
    let in_time = under(across);
    let leaning = lines::<L, ACROSS>(conceded)
        | lines::<L, RISING>(conceded)
        | lines::<L, FALLING>(conceded).down::<3>();
    let mut danger = lines::<L, UP>(conceded) | (leaning & in_time);
    let mut won = across | lines::<L, RISING>(ours) | lines::<L, FALLING>(ours);
    if is_first_player {
        // With no plan the opponent may get any cell, but an upright line can always be blocked.
        danger = danger.without(has_no_plan) | (leaning_lines(theirs | free) & has_no_plan);
        won = won.without(has_no_plan);
    }
    FollowUp {
        holds: danger.is_zero(),
        wins_within: reach.without((threats & sure).down::<1>()).without(won.is_zero()),
    }
}
