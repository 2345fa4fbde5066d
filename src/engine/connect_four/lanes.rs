//! Several bitboards worked on at once: four with AVX2, two with NEON or `simd128`, else one.

use super::policy::{HIDDEN, Row};
use std::ops::{BitAnd, BitOr, BitXor};

/// A group of bitboards. Every operation acts on each alone.
pub trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// How many there are.
    const WIDTH: usize;

    /// `bits` in every lane.
    fn splat(bits: u64) -> Self;
    /// The first [`Lanes::WIDTH`] of `values`.
    fn load(values: &[u64]) -> Self;
    /// Overwrites the first [`Lanes::WIDTH`] of `values`.
    fn store(self, values: &mut [u64]);
    /// Shifted towards higher bits.
    fn up<const BITS: i32>(self) -> Self;
    /// Shifted towards lower bits.
    fn down<const BITS: i32>(self) -> Self;
    /// The wrapping sum.
    fn plus(self, other: Self) -> Self;
    /// The wrapping difference.
    fn minus(self, other: Self) -> Self;
    /// With the bits of `other` cleared.
    fn without(self, other: Self) -> Self;
    /// All ones in each lane that is zero, and zero in the others.
    fn is_zero(self) -> Self;
    /// `sums + row * factor`, wrapping.
    fn add_row(sums: Row, row: &Row, factor: i16) -> Row;
    /// The sum of `max(hidden, 0) * weights`.
    fn respond(hidden: &Row, weights: &Row) -> i32;

    /// Only the lowest set bit.
    #[inline(always)]
    fn lowest(self) -> Self {
        self & Self::splat(0).minus(self)
    }
}

impl Lanes for u64 {
    const WIDTH: usize = 1;

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        bits
    }

    #[inline(always)]
    fn load(values: &[u64]) -> Self {
        values[0]
    }

    #[inline(always)]
    fn store(self, values: &mut [u64]) {
        values[0] = self;
    }

    #[inline(always)]
    fn up<const BITS: i32>(self) -> Self {
        self << BITS
    }

    #[inline(always)]
    fn down<const BITS: i32>(self) -> Self {
        self >> BITS
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self::from(self == 0).wrapping_neg()
    }

    #[inline(always)]
    fn add_row(sums: Row, row: &Row, factor: i16) -> Row {
        Row(std::array::from_fn(|unit| sums.0[unit].wrapping_add(row.0[unit].wrapping_mul(factor))))
    }

    #[inline(always)]
    fn respond(hidden: &Row, weights: &Row) -> i32 {
        (0..HIDDEN).fold(0, |sum: i32, unit| {
            sum.wrapping_add(i32::from(hidden.0[unit].max(0)) * i32::from(weights.0[unit]))
        })
    }
}

/// Defines methods whose bodies are vector instructions, or casts between integer arrays and vectors.
/// Its user must see to it that they run only on a processor that has those instructions.
#[allow(unused_macros, reason = "some targets have no vectors")]
macro_rules! vectorised {
    ($(fn $name:ident $(<const $bits:ident>)? ($($arguments:tt)*) $(-> $result:ty)? $body:block)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "wasm's instructions are safe")]
        fn $name $(<const $bits: i32>)? ($($arguments)*) $(-> $result)? {
            // SAFETY: the processor has the instructions, and any bits are a valid array or vector.
            unsafe { $body }
        }
    )*};
}

/// Gives a wrapper of a vector the operators `&`, `|` and `^`, from the instructions for them.
#[allow(unused_macros, reason = "some targets have no vectors")]
macro_rules! bitwise {
    ($lanes:ty, $and:ident, $or:ident, $xor:ident) => {
        bitwise!($lanes: BitAnd bitand $and, BitOr bitor $or, BitXor bitxor $xor);
    };
    ($lanes:ty: $($operator:ident $method:ident $instruction:ident),*) => {$(
        impl std::ops::$operator for $lanes {
            type Output = Self;
            vectorised! { fn $method(self, other: Self) -> Self { Self($instruction(self.0, other.0)) } }
        }
    )*};
}

#[allow(unused_imports, reason = "some targets have no vectors")]
pub(super) use {bitwise, vectorised};
