//! The search on four lanes, for x86-64 processors that have AVX2.
//!
//! [`Four`] is private to this file, and the only code that names it is compiled into [`wide`], which
//! is reached only after the processor has been asked. That is why its instructions are safe to run.

use super::lanes::{Lanes, bitwise, vectorised};
use super::policy::{Hidden, Row};
use super::search::{Node, Path, Search, portable};
use std::arch::x86_64::*;
use std::mem::transmute;

/// The four-lane search if this processor can run it, else the portable one.
pub fn path() -> Path {
    let is_supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    if !is_supported {
        return portable;
    }
    // SAFETY: the processor has every feature that `wide` is compiled for.
    |search, node, target, hidden| unsafe { wide(search, node, target, hidden) }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn wide(search: &mut Search, node: Node, target: i32, hidden: &Hidden) -> i32 {
    search.visit::<Four>(node, target, hidden, |search, node, target, hidden| {
        wide(search, node, target, hidden)
    })
}

/// Starts loading `value` into the cache.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
}

#[derive(Clone, Copy)]
struct Four(__m256i);

bitwise!(Four, _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256);

impl Lanes for Four {
    const WIDTH: usize = 4;

    vectorised! {
        fn splat(bits: u64) -> Self { Self(_mm256_set1_epi64x(bits as i64)) }
        fn load(values: &[u64]) -> Self {
            Self(transmute::<[u64; 4], __m256i>([values[0], values[1], values[2], values[3]]))
        }
        fn store(self, values: &mut [u64]) {
            values[..4].copy_from_slice(&transmute::<__m256i, [u64; 4]>(self.0))
        }
        fn up<const BITS>(self) -> Self { Self(_mm256_slli_epi64::<BITS>(self.0)) }
        fn down<const BITS>(self) -> Self { Self(_mm256_srli_epi64::<BITS>(self.0)) }
        fn plus(self, other: Self) -> Self { Self(_mm256_add_epi64(self.0, other.0)) }
        fn minus(self, other: Self) -> Self { Self(_mm256_sub_epi64(self.0, other.0)) }
        fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn is_zero(self) -> Self { Self(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256())) }
        fn add_row(sums: Row, row: &Row, factor: i16) -> Row {
            let mut sums = transmute::<Row, [__m256i; 2]>(sums);
            for (sum, part) in sums.iter_mut().zip(transmute::<Row, [__m256i; 2]>(*row)) {
                *sum = _mm256_add_epi16(*sum, _mm256_mullo_epi16(part, _mm256_set1_epi16(factor)));
            }
            transmute::<[__m256i; 2], Row>(sums)
        }
        fn respond(hidden: &Row, weights: &Row) -> i32 {
            let mut sums = _mm256_setzero_si256();
            for (&hidden, &weights) in hidden.0.as_chunks().0.iter().zip(weights.0.as_chunks().0) {
                let active = _mm256_max_epi16(transmute::<[i16; 16], __m256i>(hidden), _mm256_setzero_si256());
                sums = _mm256_add_epi32(sums, _mm256_madd_epi16(active, transmute::<[i16; 16], __m256i>(weights)));
            }
            transmute::<__m256i, [i32; 8]>(sums).into_iter().fold(0, i32::wrapping_add)
        }
    }
}
