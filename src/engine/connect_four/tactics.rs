//! The last few plies before the attacker's deadline, where looking is cheaper than remembering.

use super::board::{Board, column, each};
use super::lanes::Lanes;
use super::patterns;

/// The longest horizon that is searched here.
pub const REACH: i32 = 6;

const COLUMNS: [u64; 8] =
    [column(0), column(1), column(2), column(3), column(4), column(5), column(6), 0];

/// Whether the mover, who has the safe `moves`, wins within an odd `horizon` or survives an even one.
#[inline(always)]
pub fn succeeds<L: Lanes>(board: Board, moves: u64, horizon: i32) -> bool {
    match horizon {
        3 => traps::<L>(board, moves, &mut [0; 8]) != 0,
        4 => survives_four::<L>(board, moves),
        5 => wins_in_five::<L>(board, moves) != 0,
        _ => survives(
            board,
            moves,
            #[inline(always)]
            |child| wins_in_five::<L>(child, child.safe_moves()),
        ),
    }
}

/// Those of `moves` that leave the opponent no safe move. `replies` gets each column's safe replies.
#[inline(always)]
fn traps<L: Lanes>(board: Board, moves: u64, replies: &mut [u64; 8]) -> u64 {
    let mut found = L::splat(0);
    for lane in (0..7).step_by(L::WIDTH) {
        if L::WIDTH > 1 || moves & COLUMNS[lane] != 0 {
            let cell = L::splat(moves) & L::load(&COLUMNS[lane..]);
            let all = L::splat(board.all) | cell;
            let safe =
                patterns::safe_moves(all, patterns::threats(L::splat(board.own) | cell, all));
            safe.store(&mut replies[lane..]);
            found = found | (cell & safe.is_zero());
        }
    }
    let mut cells = [0; 8];
    found.store(&mut cells);
    cells.into_iter().fold(0, |found, cells| found | cells)
}

/// Whether one of `moves` leaves the opponent no win within three plies.
#[inline(always)]
fn survives_four<L: Lanes>(board: Board, moves: u64) -> bool {
    survives(
        board,
        moves,
        #[inline(always)]
        // There is seldom a trap, and only then does it matter which moves are safe.
        |child| match traps::<L>(child, child.playable(), &mut [0; 8]) {
            0 => 0,
            found => found & child.safe_moves(),
        },
    )
}

/// Some of `moves` that win within five plies, or 0 if none does.
#[inline(always)]
fn wins_in_five<L: Lanes>(board: Board, moves: u64) -> u64 {
    let mut replies = [0; 8];
    let found = traps::<L>(board, moves, &mut replies);
    if found != 0 {
        return found;
    }
    for cell in each(moves) {
        if !survives_four::<L>(board.with(cell), replies[cell.trailing_zeros() as usize / 8 % 8]) {
            return cell;
        }
    }
    0
}

/// Whether one of `moves` leaves `attack` without a winning reply.
#[inline(always)]
fn survives(board: Board, mut moves: u64, attack: impl Fn(Board) -> u64) -> bool {
    // The centre blocks the most lines. After that, the cell that just won for the attacker.
    let mut likeliest = moves & column(3);
    while moves != 0 {
        let cell = if moves & likeliest == 0 { moves } else { moves & likeliest }.lowest();
        likeliest = attack(board.with(cell));
        if likeliest == 0 {
            return true;
        }
        moves ^= cell;
    }
    false
}
