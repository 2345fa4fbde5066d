//! Starting as many threads as the system allows.

use std::thread::{Builder, Scope, ScopedJoinHandle};

/// Memory that is left for the rest of the program. A thread that gets its stack and then nothing
/// more ends the process.
const SPARE_BYTES: usize = 40 << 20;

/// Whether `bytes` can be had with memory to spare. Nothing is touched, so asking is quick.
pub fn has_room(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let is_granted = probe.try_reserve_exact(bytes.saturating_add(SPARE_BYTES)).is_ok();
    std::hint::black_box(&probe);
    is_granted
}

/// Starts a thread for each of `jobs`, until the system has no more to give.
pub fn start<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    jobs: impl Iterator<Item = impl FnOnce() -> T + Send + 'scope>,
) -> Vec<ScopedJoinHandle<'scope, T>> {
    jobs.take_while(|_| has_room(0))
        .map_while(|job| Builder::new().spawn_scoped(scope, job).ok())
        .collect()
}
