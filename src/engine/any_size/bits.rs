//! Sets of cells and sets of lines, in 64 or 128 bits.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// A set of cells: [`Bits::STRIDE`] bits a column, the lowest at the bottom. At least one bit over each
/// column is spare, so a line that runs off the board meets a zero.
pub trait Bits:
    Copy
    + Eq
    + Send
    + From<u64>
    + Into<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + 'static
{
    /// The bits from one column to the next.
    const STRIDE: u32;
    /// No cells.
    const NONE: Self;
    /// The first bit.
    const ONE: Self;

    /// How many bits are set.
    fn count(self) -> i32;
    /// The place of the lowest set bit.
    fn first(self) -> usize;
    /// Only the lowest set bit.
    fn lowest(self) -> Self;

    /// Whether any bit is set.
    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// Each set bit, lowest first.
    #[inline(always)]
    fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = self.lowest();
            self = self ^ lowest;
            lowest.any().then_some(lowest)
        })
    }
}

macro_rules! bits {
    ($word:ty, $stride:literal) => {
        impl Bits for $word {
            const STRIDE: u32 = $stride;
            const NONE: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline(always)]
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }
        }
    };
}

bits!(u64, 8);
bits!(u128, 10);

/// A set of lines of four. 8x7 has 107 of them, and 9x9 has 180.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lines<B>(pub u64, pub B);

impl<B: Bits> Lines<B> {
    /// No lines.
    pub const NONE: Self = Self(0, B::NONE);

    /// Only the line with this number.
    pub fn single(number: usize) -> Self {
        match number as u32 {
            low @ 0..64 => Self(1 << low, B::NONE),
            high => Self(0, B::ONE << (high - 64)),
        }
    }

    /// How many there are.
    #[inline(always)]
    pub fn count(self) -> i32 {
        self.0.count() + self.1.count()
    }

    /// Those that are not in `other`.
    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0, self.1 & !other.1)
    }
}

impl<B: Bits> BitAnd for Lines<B> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }
}

impl<B: Bits> BitOr for Lines<B> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }
}
