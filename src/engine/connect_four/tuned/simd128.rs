//! The search on two lanes, for wasm with `simd128`. A browser without it gets another file.

use super::lanes::{Lanes, bitwise, vectorised};
use super::policy::{Hidden, Row};
use super::search::{Node, Path, Search};
use std::arch::wasm32::*;
use std::mem::transmute;

/// The two-lane search.
pub fn path() -> Path {
    wide
}

fn wide(search: &mut Search, node: Node, target: i32, hidden: &Hidden) -> i32 {
    search.visit::<Two>(node, target, hidden, wide)
}

/// Does nothing: wasm has no prefetch.
#[inline(always)]
pub fn prefetch<T>(_: &T) {}

#[derive(Clone, Copy)]
struct Two(v128);

bitwise!(Two, v128_and, v128_or, v128_xor);

impl Lanes for Two {
    const WIDTH: usize = 2;

    vectorised! {
        fn splat(bits: u64) -> Self { Self(u64x2_splat(bits)) }
        fn load(values: &[u64]) -> Self { Self(u64x2(values[0], values[1])) }
        fn store(self, values: &mut [u64]) {
            values[..2].copy_from_slice(&transmute::<v128, [u64; 2]>(self.0))
        }
        fn up<const BITS>(self) -> Self { Self(u64x2_shl(self.0, BITS as u32)) }
        fn down<const BITS>(self) -> Self { Self(u64x2_shr(self.0, BITS as u32)) }
        fn plus(self, other: Self) -> Self { Self(u64x2_add(self.0, other.0)) }
        fn minus(self, other: Self) -> Self { Self(u64x2_sub(self.0, other.0)) }
        fn without(self, other: Self) -> Self { Self(v128_andnot(self.0, other.0)) }
        fn is_zero(self) -> Self { Self(u64x2_eq(self.0, u64x2_splat(0))) }
        fn add_row(sums: Row, row: &Row, factor: i16) -> Row {
            let mut sums = transmute::<Row, [v128; 4]>(sums);
            for (sum, part) in sums.iter_mut().zip(transmute::<Row, [v128; 4]>(*row)) {
                *sum = i16x8_add(*sum, i16x8_mul(part, i16x8_splat(factor)));
            }
            transmute::<[v128; 4], Row>(sums)
        }
        fn respond(hidden: &Row, weights: &Row) -> i32 {
            let mut sums = i32x4_splat(0);
            for (&hidden, &weights) in hidden.0.as_chunks().0.iter().zip(weights.0.as_chunks().0) {
                let active = i16x8_max(transmute::<[i16; 8], v128>(hidden), i16x8_splat(0));
                sums = i32x4_add(sums, i32x4_dot_i16x8(active, transmute::<[i16; 8], v128>(weights)));
            }
            transmute::<v128, [i32; 4]>(sums).into_iter().fold(0, i32::wrapping_add)
        }
    }
}
