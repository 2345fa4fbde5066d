//! The exact search of Ultimate. It answers one question: is the score at least the target?

use super::board::{AREA, Board, places};
use crate::engine::Cancel;
use crate::engine::any_size::meter::Meter;
use crate::engine::any_size::shape::win_at;
use crate::engine::any_size::table::{Key, Table};
use crate::engine::connect_four::Bounds;

/// One search.
pub struct Search<'a> {
    /// What is known.
    table: &'a mut Table,
    /// Counts its nodes, and stops it.
    pub meter: Meter<'a>,
    /// For each side and move, a running mean of how often it has reached its target.
    history: [[i32; 81]; 2],
}

/// What the score of `board` can be, by the marks that each side still needs.
pub fn bounds_of(board: &Board) -> Bounds {
    let winning = |side, first_ply: i32| {
        win_at(AREA, board.ply + first_ply + 2 * (board.marks_needed(side) - 1))
    };
    let upper = winning(board.mover, 1);
    if board.can_win() {
        Bounds { lower: upper, upper }
    } else {
        Bounds {
            lower: -winning(board.mover ^ 1, 2),
            upper: upper.min(win_at(AREA, board.ply + 3)),
        }
    }
}

impl<'a> Search<'a> {
    /// A search that has expanded `nodes`, and stops after `budget` more.
    pub fn new(table: &'a mut Table, nodes: u64, budget: u64, cancel: &'a Cancel) -> Self {
        Self { table, meter: Meter::new(nodes, budget, cancel), history: [[0; 81]; 2] }
    }

    /// A bound on the score of `board`: from below if it is at least `target`, else from above.
    pub fn visit(&mut self, board: &Board, target: i32) -> i32 {
        self.meter.count();
        let settled = |bounds: Bounds| {
            (bounds.lower >= target)
                .then_some(bounds.lower)
                .or((bounds.upper < target).then_some(bounds.upper))
        };
        if let Some(bound) = settled(bounds_of(board)) {
            return bound;
        }
        let key = Key::of(board.words());
        let mut known = self.table.find(key);
        if let Some(bound) = settled(known) {
            return bound;
        }

        let (mut ranks, mut count) = ([0; 81], 0);
        for place in places(board.allowed) {
            for cell in places(board.free(place)) {
                ranks[count] = self.rate(board, place, cell) << 7 | (9 * place + cell) as i32;
                count += 1;
            }
        }
        let (mut best, nodes) = (-AREA, self.meter.nodes);
        while count > 0 && best < target {
            let index = (0..count).max_by_key(|&index| ranks[index]).unwrap_or(0);
            let (code, mut next) = ((ranks[index] & 127) as usize, *board);
            count -= 1;
            ranks[index] = ranks[count];
            next.play(code / 9, code % 9);
            best = best.max(-self.visit(&next, 1 - target));
            if self.meter.is_stopped {
                return 0;
            }
            let mean = &mut self.history[board.mover][code];
            *mean += (if best >= target { 1024 } else { -1024 } - *mean) >> 4;
        }
        *(if best >= target { &mut known.lower } else { &mut known.upper }) = best;
        self.table.store(key, known, self.meter.nodes - nodes);
        best
    }

    /// How promising a move is: it should win a small board, and leave the opponent few moves and no such win.
    fn rate(&self, board: &Board, place: usize, cell: usize) -> i32 {
        let takes = |side| i32::from(board.captures(side, place) >> cell & 1);
        let gives = if board.is_closed(cell) {
            1200
        } else {
            60 * board.free(cell).count_ones() as i32
                + 500 * i32::from(board.captures(board.mover ^ 1, cell) != 0)
        };
        self.history[board.mover][9 * place + cell]
            + 700 * takes(board.mover)
            + 200 * takes(board.mover ^ 1)
            - gives
    }
}
