//! The transposition table: what is known of each position's score, shared between threads.
//!
//! An entry is one atomic word that holds the whole key, so it can be neither torn nor mistaken.

use super::board::mirror;
pub use super::tuned::prefetch;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The index always has at least this many bits of the hash, so an entry need not repeat them.
const LEAST_INDEX_BITS: u32 = 10;
/// The bits of an entry that hold the rest of the hash. Under them: work, upper bound, lower bound.
const TAG: u64 = !0 << 18;
/// Makes a stored bound positive.
const BIAS: i32 = 32;

/// A key, mixed so that its top bits make an index. No two keys have the same.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Hash(pub u64);

impl Hash {
    /// The hash of a 56-bit key and of its mirror image.
    #[inline(always)]
    pub fn of(key: u64) -> Self {
        Self((key.min(mirror(key)) << 8).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    fn tag(self) -> u64 {
        self.0 << LEAST_INDEX_BITS
    }
}

/// The least and the most that a score can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The score is at least this.
    pub lower: i32,
    /// The score is at most this.
    pub upper: i32,
}

impl Bounds {
    /// Nothing is known. The upper bound is stored negated, so that this is all zeros.
    pub const UNKNOWN: Self = Self { lower: -BIAS, upper: BIAS };

    fn unpack(entry: u64) -> Self {
        Self { lower: (entry & 63) as i32 - BIAS, upper: BIAS - (entry >> 6 & 63) as i32 }
    }

    fn pack(self) -> u64 {
        (self.lower + BIAS) as u64 | ((BIAS - self.upper) as u64) << 6
    }
}

fn work_of(entry: u64) -> u64 {
    entry >> 12 & 63
}

#[derive(Default)]
#[repr(align(16))]
struct Bucket([AtomicU64; 2]);

/// The table. It starts small, so that quick positions stay in the cache and touch few pages.
pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// From a hash to its index.
    shift: u32,
}

impl TranspositionTable {
    /// The smallest table.
    pub const LEAST_BYTES: usize = size_of::<Bucket>() << LEAST_INDEX_BITS;

    /// An empty table of at most `bytes`, but no less than [`TranspositionTable::LEAST_BYTES`].
    pub fn new(bytes: usize) -> Self {
        let bits = (bytes.max(Self::LEAST_BYTES) / size_of::<Bucket>()).ilog2();
        let mut buckets = Vec::with_capacity(1 << bits);
        ask_for_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(1 << bits, Bucket::default);
        Self { buckets, shift: 64 - bits }
    }

    /// Its size.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.buckets[..])
    }

    /// A table of `bytes` with the same entries.
    pub fn resized(&self, bytes: usize) -> Self {
        let resized = Self::new(bytes);
        for (bucket, index) in self.buckets.iter().zip(0u64..) {
            for entry in
                bucket.0.iter().map(|entry| entry.load(Relaxed)).filter(|&entry| entry != 0)
            {
                let hash = Hash(index << self.shift | (entry & TAG) >> LEAST_INDEX_BITS);
                resized.store(hash, Bounds::unpack(entry), 1 << work_of(entry));
            }
        }
        resized
    }

    #[inline(always)]
    fn bucket(&self, hash: Hash) -> &[AtomicU64; 2] {
        &self.buckets[(hash.0 >> self.shift) as usize].0
    }

    /// Starts fetching what [`TranspositionTable::find`] will read.
    #[inline(always)]
    pub fn prefetch(&self, hash: Hash) {
        prefetch(self.bucket(hash));
    }

    /// What is known of a position.
    #[inline(always)]
    pub fn find(&self, hash: Hash) -> Bounds {
        let pick = |found: u64, entry: &AtomicU64| {
            let entry = entry.load(Relaxed);
            std::hint::select_unpredictable(entry & TAG == hash.tag(), entry, found)
        };
        Bounds::unpack(self.bucket(hash).iter().fold(0, pick))
    }

    /// Notes `bounds`, which took `nodes` to find. The first entry of a bucket keeps the costliest
    /// position, and the second the latest of the others.
    #[inline(always)]
    pub fn store(&self, hash: Hash, bounds: Bounds, nodes: u64) {
        let [dear, recent] = self.bucket(hash);
        let (kept, work) = (dear.load(Relaxed), u64::from((nodes | 1).ilog2()));
        let entry = |work: u64| hash.tag() | work << 12 | bounds.pack();
        if kept & TAG == hash.tag() {
            dear.store(entry(work.max(work_of(kept))), Relaxed);
        } else if work >= work_of(kept) {
            dear.store(entry(work), Relaxed);
            recent.store(kept, Relaxed);
        } else {
            recent.store(entry(work), Relaxed);
        }
    }
}

/// With small pages nearly every look-up in a large table also misses the address cache.
#[cfg(target_os = "linux")]
pub fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(length) =
        size_of_val(memory).checked_sub(skipped).filter(|&length| length >= HUGE_PAGE)
    {
        // SAFETY: the range lies within `memory`, and this advice changes no contents.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

/// Only Linux is asked.
#[cfg(not(target_os = "linux"))]
pub fn ask_for_huge_pages<T>(_: &mut [T]) {}
