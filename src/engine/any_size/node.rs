//! A position, as bitboards and as the lines that each player can still make.

use super::bits::{Bits, Lines};
use super::shape::Shape;
use super::table::Key;

/// A position in which nobody has four in a line. Of each pair, the mover's comes first.
#[derive(Clone, Copy)]
pub struct Node<B> {
    /// The mover's discs.
    pub own: B,
    /// All discs.
    pub all: B,
    /// The free cells that would win for each player.
    pub threats: [B; 2],
    /// The lines that hold no disc of the other player.
    pub open: [Lines<B>; 2],
    /// The lines with at least one disc, and with at least two.
    pub filled: [Lines<B>; 2],
    /// How many discs there are.
    pub ply: i32,
}

impl<B: Bits> Node<B> {
    /// The position in which the mover has `own` of `all` the discs.
    pub fn new(shape: &Shape<B>, own: B, all: B) -> Self {
        let (mut open, mut filled) = ([shape.lines; 2], [Lines::NONE; 2]);
        for disc in all.each() {
            let (through, blocked) = (shape.through(disc.first()), usize::from((own & disc).any()));
            open[blocked] = open[blocked].without(through);
            filled = [filled[0] | through, filled[1] | (filled[0] & through)];
        }
        let threats = [own, own ^ all].map(|discs| shape.threats(discs, all));
        Self { own, all, threats, open, filled, ply: all.count() }
    }

    /// Whether the mover can win at once.
    #[inline(always)]
    pub fn can_win(&self, shape: &Shape<B>) -> bool {
        (self.threats[0] & shape.playable(self.all)).any()
    }

    /// The playable cells after which the opponent cannot win at once.
    #[inline(always)]
    pub fn safe_moves(&self, shape: &Shape<B>) -> B {
        shape.safe_moves(self.all, self.threats[1])
    }

    /// The mover's threats after a disc in `cell`.
    #[inline(always)]
    pub fn threats_with(&self, shape: &Shape<B>, cell: B) -> B {
        shape.threats(self.own | cell, self.all | cell)
    }

    /// After a disc in `cell`, which must not win, and which leaves the mover `threats`.
    #[inline(always)]
    pub fn with(&self, shape: &Shape<B>, cell: B, threats: B) -> Self {
        let through = shape.through(cell.first());
        Self {
            own: self.own ^ self.all,
            all: self.all | cell,
            threats: [self.threats[1] & !cell, threats],
            open: [self.open[1].without(through), self.open[0]],
            filled: [self.filled[0] | through, self.filled[1] | (self.filled[0] & through)],
            ply: self.ply + 1,
        }
    }

    /// The heights and the open lines decide the rest of the game, so positions that differ only in
    /// discs that no longer matter have one key.
    #[inline(always)]
    pub fn key(&self) -> Key {
        let [own, theirs] = self.open;
        let low = u128::from(own.0) << 64 | u128::from(theirs.0);
        if size_of::<B>() == 8 {
            Key::of([low, own.1.into() << 64 | theirs.1.into(), self.all.into()])
        } else {
            Key::of([low, own.1.into(), theirs.1.into(), self.all.into()])
        }
    }
}
