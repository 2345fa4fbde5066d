//! Exact scores from the search's yes-or-no answers.

use super::board::Board;
use super::book::Book;
use super::policy::{Hidden, WEIGHTS, Weights};
use super::search::{Node, Path, Search, Team};
use super::table::{Bounds, TranspositionTable};
use super::{threads, tuned};
use crate::engine::{Cancel, Cancelled};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

/// A search shorter than this is over before a second thread would have started.
const NODES_ALONE: u64 = 2048;
/// How many times larger the table becomes when it fills.
const GROWTH: usize = 4;
/// The size of each thread's own table, which a core's cache holds.
const NEAR_BYTES: usize = 256 << 10;

/// How a [`Solver`] may use the machine.
#[derive(Clone, Copy, Debug)]
pub struct Resources {
    /// The most memory for the table.
    pub table_bytes: usize,
    /// How many threads search. Where there are no threads this must be 1.
    pub threads: usize,
}

impl Resources {
    /// Those of the browser's worker. A phone's tab may be killed for much more memory.
    #[cfg(any(target_arch = "wasm32", feature = "tools"))]
    pub const BROWSER: Self = Self { table_bytes: 32 << 20, threads: 1 };
}

impl Default for Resources {
    fn default() -> Self {
        Self { table_bytes: 64 << 20, threads: 1 }
    }
}

/// Solves positions, and remembers what it has learnt for the next.
#[derive(Clone)]
pub struct Solver<'a> {
    resources: Resources,
    table: Arc<TranspositionTable>,
    /// One for each thread that has searched.
    near_tables: Vec<Arc<TranspositionTable>>,
    /// Scores that need no search.
    pub book: Book,
    /// The code that searches.
    pub path: Path,
    /// What orders its moves.
    pub weights: &'a Weights,
    /// How many positions the calling thread has expanded.
    pub nodes: u64,
}

impl Solver<'_> {
    /// A solver on the fastest path that this processor has.
    pub fn new(resources: Resources) -> Self {
        let table = TranspositionTable::new(
            resources.table_bytes.min(TranspositionTable::LEAST_BYTES * GROWTH),
        );
        Self {
            resources,
            table: Arc::new(table),
            near_tables: Vec::new(),
            book: Book::default(),
            path: tuned::path(),
            weights: &WEIGHTS,
            nodes: 0,
        }
    }

    /// One single-threaded solver for each thread, all sharing this one's table at its full size.
    /// With many positions to solve, that is quicker than sharing out each one.
    pub fn split(&mut self) -> Vec<Self> {
        self.grow(usize::MAX);
        let resources = Resources { threads: 1, ..self.resources };
        vec![Self { resources, near_tables: Vec::new(), ..self.clone() }; self.resources.threads]
    }

    fn can_grow(&self) -> bool {
        self.table.bytes() * 2 <= self.resources.table_bytes
    }

    fn grow(&mut self, bytes: usize) {
        if !self.can_grow() {
            return;
        }
        let bytes = bytes.min(self.resources.table_bytes);
        // The threads' stacks may have taken what a limit on memory had left for the table.
        if self.resources.threads > 1 && !threads::has_room(bytes) {
            self.resources.table_bytes = self.table.bytes();
        } else {
            self.table = Arc::new(self.table.resized(bytes));
        }
    }

    /// `board`'s score, clamped to `window`. A narrow window is quicker.
    pub fn score(
        &mut self,
        board: Board,
        window: Bounds,
        cancel: &Cancel,
    ) -> Result<i32, Cancelled> {
        let clamp = |score: i32| score.clamp(window.lower, window.upper);
        let node = match self.book.score(board).map_or_else(|| Node::new(board), Err) {
            Ok(node) => node,
            Err(score) => return Ok(clamp(score)),
        };
        let (mut lower, mut upper) = (clamp(node.bounds().lower), clamp(node.bounds().upper));
        while lower < upper {
            let target = next_target(lower, upper);
            match self.probe(node, target, cancel)? {
                bound if bound >= target => lower = clamp(bound),
                bound => upper = clamp(bound),
            }
        }
        Ok(lower)
    }

    /// A bound on `node`'s score: from below if it is at least `target`, else from above.
    fn probe(&mut self, node: Node, target: i32, cancel: &Cancel) -> Result<i32, Cancelled> {
        let mut is_alone = true;
        loop {
            // A search that is stopped and begun again finds its finished work in the table.
            let full_at = if self.can_grow() { self.table.bytes() as u64 / 2 } else { u64::MAX };
            if self.nodes >= full_at {
                self.grow(self.table.bytes() * GROWTH);
                continue;
            }
            let helpers = if is_alone { 0 } else { self.resources.threads - 1 };
            let budget = if is_alone && self.resources.threads > 1 {
                full_at.min(self.nodes + NODES_ALONE)
            } else {
                full_at
            };
            if let Some(bound) = self.run(node, target, helpers, budget, cancel) {
                return Ok(bound);
            }
            cancel.check()?;
            is_alone = false;
        }
    }

    /// Searches until some thread has the answer, or the calling thread is stopped.
    fn run(
        &mut self,
        node: Node,
        target: i32,
        helpers: usize,
        budget: u64,
        cancel: &Cancel,
    ) -> Option<i32> {
        while self.near_tables.len() <= helpers {
            let bytes = NEAR_BYTES.min(self.resources.table_bytes / 4);
            self.near_tables.push(Arc::new(TranspositionTable::new(bytes)));
        }
        let Self { ref table, ref near_tables, book, path, weights, nodes, .. } = *self;
        let search = |thread: usize, team: Option<&Team>| {
            let mut search = Search {
                table,
                near_table: &near_tables[thread],
                book,
                weights,
                team,
                cancel: cancel.flag(),
                budget,
                nodes,
                is_stopped: false,
            };
            let bound = path(&mut search, node, target, &Hidden::BLANK);
            team.inspect(|team| team.is_done.store(true, Relaxed));
            ((!search.is_stopped).then_some(bound), search.nodes)
        };
        let bound;
        (bound, self.nodes) = if helpers == 0 {
            search(0, None)
        } else {
            let team = Team::default();
            std::thread::scope(|scope| {
                let team = Some(&team);
                let jobs = (1..=helpers).map(|thread| move || search(thread, team));
                let helpers = threads::start(scope, jobs);
                let own = search(0, team);
                let results = helpers
                    .into_iter()
                    .map(|helper| helper.join().expect("a search does not panic"));
                results.fold(own, |(bound, nodes), other| (bound.or(other.0), nodes.max(other.1)))
            })
        };
        bound
    }
}

/// What to ask next. Far-out scores come first, because a quick win is found by a shallow search.
pub fn next_target(lower: i32, upper: i32) -> i32 {
    let middle = lower + (upper - lower) / 2;
    1 + if middle <= 0 { middle.min(lower / 2) } else { middle.max(upper / 2) }
}
