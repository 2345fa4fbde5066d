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
        3 => wins_in_three::<L>(board, moves) != 0,
        4 => survives(
            board,
            moves,
            #[inline(always)]
            |child, replies| wins_in_three::<L>(child, replies),
        ),
        5 => wins_in_five::<L>(board, moves) != 0,
        _ => survives(
            board,
            moves,
            #[inline(always)]
            |child, replies| wins_in_five::<L>(child, replies),
        ),
    }
}

/// Those of `moves` that leave the opponent no safe move.
#[inline(always)]
fn wins_in_three<L: Lanes>(board: Board, moves: u64) -> u64 {
    let mut found = L::splat(0);
    for lane in (0..7).step_by(L::WIDTH) {
        if L::WIDTH > 1 || moves & COLUMNS[lane] != 0 {
            let cell = L::splat(moves) & L::load(&COLUMNS[lane..]);
            let all = L::splat(board.all) | cell;
            let replies =
                patterns::safe_moves(all, patterns::threats(L::splat(board.own) | cell, all));
            found = found | (cell & replies.is_zero());
        }
    }
    let mut cells = [0; 4];
    found.store(&mut cells);
    cells[0] | cells[1] | cells[2] | cells[3]
}

/// One of `moves` that wins within five plies, or 0.
#[inline(always)]
fn wins_in_five<L: Lanes>(board: Board, moves: u64) -> u64 {
    for cell in each(moves) {
        let child = board.with(cell);
        if !survives(
            child,
            child.safe_moves(),
            #[inline(always)]
            |child, replies| wins_in_three::<L>(child, replies),
        ) {
            return cell;
        }
    }
    0
}

/// Whether one of `moves` leaves `attack` without a winning reply.
#[inline(always)]
fn survives(board: Board, mut moves: u64, attack: impl Fn(Board, u64) -> u64) -> bool {
    // The centre blocks the most lines. After that, the cell that just won for the attacker.
    let mut likeliest = moves & column(3);
    while moves != 0 {
        let cell = if moves & likeliest == 0 { moves } else { moves & likeliest }.lowest();
        let child = board.with(cell);
        likeliest = attack(child, child.safe_moves());
        if likeliest == 0 {
            return true;
        }
        moves ^= cell;
    }
    false
}
