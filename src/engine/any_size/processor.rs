//! The search, compiled again for x86-64 processors that count and find bits in one instruction.

use super::bits::Bits;
use super::search::{self, Path};

/// The fastest path that this processor can run. All visit the same nodes.
pub fn fastest_path<B: Bits>() -> Path<B> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: the processor has every feature that `modern` is compiled for.
        return |search, node, moves, target| unsafe { modern(search, node, moves, target) };
    }
    search::portable
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn modern<B: Bits>(
    search: &mut search::Search<B>,
    node: &super::node::Node<B>,
    moves: B,
    target: i32,
) -> i32 {
    search.visit(node, moves, target, |search, node, moves, target| {
        modern(search, node, moves, target)
    })
}
