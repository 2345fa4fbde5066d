//! The last few plies before the attacker's deadline, where looking is cheaper than remembering.

use super::bits::Bits;
use super::shape::Shape;

/// The longest horizon that is searched here.
pub const REACH: i32 = 6;

/// A position whose mover cannot win at once.
#[derive(Clone, Copy)]
pub struct Discs<B> {
    /// The mover's discs.
    pub own: B,
    /// All discs.
    pub all: B,
    /// The mover's safe moves.
    pub moves: B,
}

impl<B: Bits> Discs<B> {
    /// Whether the mover wins within an odd `horizon`, or survives an even one.
    #[inline(always)]
    pub fn succeeds(self, shape: &Shape<B>, horizon: i32) -> bool {
        match horizon {
            3 => self.win_in_three(shape).any(),
            4 => self.survives(
                shape,
                #[inline(always)]
                |next| next.win_in_three(shape),
            ),
            5 => self.win_in_five(shape).any(),
            _ => self.survives(
                shape,
                #[inline(always)]
                |next| next.win_in_five(shape),
            ),
        }
    }

    #[inline(always)]
    fn with(self, shape: &Shape<B>, cell: B) -> Self {
        let all = self.all | cell;
        Self {
            own: self.own ^ self.all,
            all,
            moves: shape.safe_moves(all, shape.threats(self.own | cell, all)),
        }
    }

    /// Moves that leave the opponent no safe move.
    #[inline(always)]
    fn win_in_three(self, shape: &Shape<B>) -> B {
        let winning = |cell: B| if self.with(shape, cell).moves.any() { B::NONE } else { cell };
        let mut found = B::NONE;
        if B::STRIDE == 8 {
            // A loop of fixed length with no branch becomes vector instructions.
            for column in 0..8 {
                found = found | winning(self.moves & B::from(0xff << (8 * column)));
            }
        } else {
            for cell in self.moves.each() {
                found = found | winning(cell);
            }
        }
        found
    }

    /// A move that wins within five plies, or none.
    #[inline(always)]
    fn win_in_five(self, shape: &Shape<B>) -> B {
        for cell in self.moves.each() {
            if !self.with(shape, cell).survives(
                shape,
                #[inline(always)]
                |next| next.win_in_three(shape),
            ) {
                return cell;
            }
        }
        B::NONE
    }

    /// Whether some move leaves `attack` without a winning reply.
    #[inline(always)]
    fn survives(self, shape: &Shape<B>, attack: impl Fn(Self) -> B) -> bool {
        // After a failure, the likeliest move is the cell that just won for the attacker.
        let (mut moves, mut likeliest) = (self.moves, shape.middle);
        while moves.any() {
            let cell = if (moves & likeliest).any() { moves & likeliest } else { moves }.lowest();
            likeliest = attack(self.with(shape, cell));
            if !likeliest.any() {
                return true;
            }
            moves = moves ^ cell;
        }
        false
    }
}
