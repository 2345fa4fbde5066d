//! The search on two lanes, for 64-bit ARM. It is compiled only for targets that always have NEON.

use super::lanes::{Lanes, bitwise, vectorised};
use super::policy::{Hidden, Row};
use super::search::{Node, Path, Search};
use std::arch::aarch64::*;
use std::mem::transmute;

/// The two-lane search.
pub fn path() -> Path {
    wide
}

fn wide(search: &mut Search, node: Node, target: i32, hidden: &Hidden) -> i32 {
    search.visit::<Two>(node, target, hidden, wide)
}

/// Starts loading `value` into the cache.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    // SAFETY: a prefetch changes no register and no memory, and cannot fault.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) std::ptr::from_ref(value), options(nostack, readonly, preserves_flags));
    }
}

#[derive(Clone, Copy)]
struct Two(uint64x2_t);

bitwise!(Two, vandq_u64, vorrq_u64, veorq_u64);

impl Lanes for Two {
    const WIDTH: usize = 2;

    vectorised! {
        fn splat(bits: u64) -> Self { Self(vdupq_n_u64(bits)) }
        fn load(values: &[u64]) -> Self { Self(vld1q_u64(values[..2].as_ptr())) }
        fn store(self, values: &mut [u64]) { vst1q_u64(values[..2].as_mut_ptr(), self.0) }
        fn up<const BITS>(self) -> Self { Self(vshlq_n_u64::<BITS>(self.0)) }
        fn down<const BITS>(self) -> Self { Self(vshrq_n_u64::<BITS>(self.0)) }
        fn plus(self, other: Self) -> Self { Self(vaddq_u64(self.0, other.0)) }
        fn minus(self, other: Self) -> Self { Self(vsubq_u64(self.0, other.0)) }
        fn without(self, other: Self) -> Self { Self(vbicq_u64(self.0, other.0)) }
        fn is_zero(self) -> Self { Self(vceqzq_u64(self.0)) }
        fn add_row(sums: Row, row: &Row, factor: i16) -> Row {
            let mut sums = transmute::<Row, [int16x8_t; 4]>(sums);
            for (sum, part) in sums.iter_mut().zip(transmute::<Row, [int16x8_t; 4]>(*row)) {
                *sum = vmlaq_n_s16(*sum, part, factor);
            }
            transmute::<[int16x8_t; 4], Row>(sums)
        }
        fn respond(hidden: &Row, weights: &Row) -> i32 {
            let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
            for (&hidden, &weights) in hidden.0.as_chunks().0.iter().zip(weights.0.as_chunks().0) {
                let active = vmaxq_s16(transmute::<[i16; 8], int16x8_t>(hidden), vdupq_n_s16(0));
                let weights = transmute::<[i16; 8], int16x8_t>(weights);
                low = vmlal_s16(low, vget_low_s16(active), vget_low_s16(weights));
                high = vmlal_high_s16(high, active, weights);
            }
            vaddvq_s32(vaddq_s32(low, high))
        }
    }
}
