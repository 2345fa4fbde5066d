//! Exact values for Numerical Tic-Tac-Toe.
//!
//! A set of one player's moves is a bitboard with five bits a cell, one for each of the player's digits.

use super::oracle::Oracle;
use super::{Cancel, Cancelled, Outlook, Value};
use crate::games::numerical::TARGET;
use crate::games::tic_tac_toe::{LINES, SIZE};
use crate::games::{Player, Position, View};
use std::collections::HashMap;

/// Later positions are quicker to search than to look up.
const LEAST_FREE_REMEMBERED: u32 = 6;

#[derive(Clone, Copy)]
struct Packed {
    /// Four bits a cell: 0 if it is empty, else its digit plus one.
    cells: u64,
    /// The lowest of each free cell's five bits.
    free: u64,
    /// The even and the odd digits that are left, bit `digit / 2` for each.
    digits: [u64; 2],
    /// The moves of even and of odd digits that would complete 15.
    completions: [u64; 2],
    /// 1 if Odd moves, else 0.
    mover: usize,
}

impl Packed {
    fn digit(self, cell: usize) -> Option<u8> {
        ((self.cells >> (4 * cell) & 15) as u8).checked_sub(1)
    }

    fn moves(self) -> u64 {
        self.free * self.digits[self.mover]
    }

    fn can_win(self) -> bool {
        self.moves() & self.completions[self.mover] != 0
    }

    /// The same for all eight ways to turn or mirror the board.
    fn key(self) -> u64 {
        let image = |way: usize| {
            let flip = |at: usize, bit: usize| if way & bit == 0 { at } else { 2 - at };
            (0..9).fold(0, |key, cell| {
                let (row, col) = (flip(cell / 3, 1), flip(cell % 3, 2));
                key << 4
                    | self.cells >> (4 * if way & 4 == 0 { row * 3 + col } else { col * 3 + row })
                        & 15
            })
        };
        (0..8).map(image).min().unwrap_or(0) << 5 | self.digits[0]
    }
}

/// The solver, with what it has found out about early positions.
pub struct Numerical {
    /// For each cell, the other two cells of each line through it.
    partners: [Vec<[usize; 2]>; 9],
    known: HashMap<(u64, i32), bool>,
}

impl Default for Numerical {
    fn default() -> Self {
        let partners = std::array::from_fn(|cell| {
            let lines = LINES.iter().map(|line| [0, 1, 2].map(|place| SIZE.index(line[place])));
            lines
                .flat_map(|[a, b, c]| [[a, b, c], [b, a, c], [c, a, b]])
                .filter(|line| line[0] == cell)
                .map(|[_, b, c]| [b, c])
                .collect()
        });
        Self { partners, known: HashMap::new() }
    }
}

impl Numerical {
    fn position(&self, view: &View) -> Packed {
        let mut position = Packed {
            cells: 0,
            free: (0..9).map(|cell| 1 << (5 * cell)).sum(),
            digits: [0; 2],
            completions: [0; 2],
            mover: 0,
        };
        view.digits_left
            .iter()
            .for_each(|digit| position.digits[usize::from(digit % 2)] |= 1 << (digit / 2));
        let placed = view
            .board
            .values()
            .iter()
            .enumerate()
            .filter_map(|(cell, face)| Some((cell, face.shown()?)));
        let position =
            placed.fold(position, |position, (cell, digit)| self.place(position, cell, digit));
        Packed { mover: usize::from(view.status.to_move() == Some(Player::First)), ..position }
    }

    fn place(&self, mut position: Packed, cell: usize, digit: u8) -> Packed {
        for &[a, b] in &self.partners[cell] {
            let (other, third) = match (position.digit(a), position.digit(b)) {
                (Some(other), None) => (other, b),
                (None, Some(other)) => (other, a),
                _ => continue,
            };
            if let Some(needed @ 0..=9) = TARGET.checked_sub(digit + other) {
                position.completions[usize::from(needed % 2)] |=
                    1 << (5 * third + usize::from(needed / 2));
            }
        }
        position.cells |= u64::from(digit + 1) << (4 * cell);
        position.free &= !(1 << (5 * cell));
        position.digits[usize::from(digit % 2)] &= !(1 << (digit / 2));
        position.mover ^= 1;
        position
    }

    /// Whether the mover wins within an odd number of `plies`, or survives an even number.
    fn succeeds(&mut self, position: Packed, plies: i32) -> bool {
        let free = position.free.count_ones();
        if position.can_win() {
            return true;
        } else if plies <= 1 || free <= 1 {
            return plies % 2 == 0;
        }
        let key = (free >= LEAST_FREE_REMEMBERED && plies > 3).then(|| (position.key(), plies));
        if let Some(&known) = key.and_then(|key| self.known.get(&key)) {
            return known;
        }
        let (mut moves, mut succeeds) = (position.moves(), false);
        while moves != 0 && !succeeds {
            let bit = moves.trailing_zeros() as usize;
            moves &= moves - 1;
            succeeds = !self.succeeds(
                self.place(position, bit / 5, (bit % 5 * 2 + position.mover) as u8),
                plies - 1,
            );
        }
        self.known.extend(key.map(|key| (key, succeeds)));
        succeeds
    }
}

impl Oracle for Numerical {
    fn value(&mut self, game: &Position, _: &Cancel) -> Result<Value, Cancelled> {
        let position = self.position(&game.view());
        let decided = (1..=position.free.count_ones() as i32)
            .find(|&plies| self.succeeds(position, plies) == (plies % 2 == 1));
        Ok(decided.map_or(Value::DRAW, |plies| {
            if plies % 2 == 1 { Value::win(plies) } else { Value::loss(plies) }
        }))
    }

    fn reaches(
        &mut self,
        game: &Position,
        threshold: Value,
        _: &Cancel,
    ) -> Result<bool, Cancelled> {
        let position = self.position(&game.view());
        let free = position.free.count_ones() as i32;
        Ok(match threshold.outlook() {
            Outlook::Win => {
                threshold.plies() > 0
                    && self.succeeds(position, (threshold.plies().min(free) - 1) | 1)
            }
            _ => self.succeeds(position, (threshold.plies() - 1).min(free) & !1),
        })
    }
}
