//! The tuned search. It answers one question: is the score at least the target?

use super::board::{AREA, Board, win_at};
use super::book::Book;
use super::lanes::Lanes;
use super::policy::{self, Hidden, Weights};
use super::table::{Bounds, Hash, TranspositionTable};
use super::{patterns, tactics};
use crate::engine::Cancel;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// This near the attacker's deadline, a forced move is not worth a look at the table.
const FORCED: i32 = 9;
/// This near it, solving a position again costs about as much as fetching it from main memory.
const NEAR: i32 = 12;
/// The moves of a position are looked up in the book if it has at most this many discs, and at least
/// this many plies to go. Further on, the book has too few positions.
const BOOK_PLY: i32 = 12;
const BOOK_HORIZON: i32 = 18;
/// Following up wins only once the board is nearly full, so it seldom scores more than this.
const SLOW_WIN: i32 = 5;
/// Threads share out the moves of positions with at least this many plies to go.
const SHARED: i32 = 14;

/// A position whose mover cannot win at once, and need not lose at once.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// The discs.
    pub board: Board,
    /// The mover's safe moves: at least one.
    pub moves: u64,
    /// The free cells that would win for the mover, and for the opponent.
    pub threats: [u64; 2],
    /// How many discs there are.
    pub ply: i32,
}

impl Node {
    /// `board` as a node, or else its score.
    pub fn new(board: Board) -> Result<Self, i32> {
        let (ply, moves) = (board.ply(), board.safe_moves());
        if board.winning_moves() != 0 {
            Err(win_at(ply + 1))
        } else if moves == 0 {
            Err(-win_at(ply + 2))
        } else {
            let threats =
                [board.own, board.theirs()].map(|discs| patterns::threats(discs, board.all));
            Ok(Self { board, moves, threats, ply })
        }
    }

    /// What its score can be, given that the next two discs do not win.
    pub fn bounds(self) -> Bounds {
        Bounds { lower: -win_at(self.ply + 4), upper: win_at(self.ply + 3) }
    }
}

/// [`Search::visit`], compiled for one kind of processor.
pub type Path = fn(&mut Search, Node, i32, &Hidden) -> i32;

/// The path that runs anywhere.
#[allow(dead_code, reason = "a processor that always has lanes needs it only in the tests")]
pub fn portable(search: &mut Search, node: Node, target: i32, hidden: &Hidden) -> i32 {
    search.visit::<u64>(node, target, hidden, portable)
}

/// What the threads of one search share, besides the table.
pub struct Team {
    /// The hashes of positions that some thread is searching. A clash only costs time.
    busy: [AtomicU64; 1024],
    /// Set by the first thread to finish.
    pub is_done: AtomicBool,
}

impl Default for Team {
    fn default() -> Self {
        Self { busy: [const { AtomicU64::new(0) }; 1024], is_done: AtomicBool::new(false) }
    }
}

impl Team {
    fn slot(&self, hash: Hash) -> &AtomicU64 {
        &self.busy[(hash.0 >> 54) as usize]
    }
}

/// One thread's search.
pub struct Search<'a> {
    /// What is known.
    pub table: &'a TranspositionTable,
    /// What is known of positions near the deadline. It is small enough to stay in the cache.
    pub near_table: &'a TranspositionTable,
    /// Scores that need no search.
    pub book: Book,
    /// What orders the moves.
    pub weights: &'a Weights,
    /// The other threads, if there are any.
    pub team: Option<&'a Team>,
    /// Stops the search when set.
    pub cancel: &'a AtomicBool,
    /// Stops the search when `nodes` reaches it.
    pub budget: u64,
    /// How many positions have been expanded.
    pub nodes: u64,
    /// Whether it has stopped early. What it then returns means nothing, and nothing more is stored.
    pub is_stopped: bool,
}

/// Something of each move of a node, one lane a move. Wasm clears a longer array by a slow call.
type ByMove = [u64; 8];

/// The least that the mover scores by a follow-up that holds, and wins within these cells if any.
#[inline(always)]
fn sure_score(wins_within: u64) -> i32 {
    let last_ply = (wins_within.count_ones() as i32 + 2).min(AREA);
    if wins_within == 0 { 0 } else { win_at(last_ply) }
}

impl Search<'_> {
    /// A bound on `node`'s score: from below if it is at least `target`, else from above.
    /// `recurse` is this function again, with the same lanes.
    #[inline(always)]
    pub fn visit<L: Lanes>(
        &mut self,
        node: Node,
        target: i32,
        parent: &Hidden,
        recurse: impl Fn(&mut Self, Node, i32, &Hidden) -> i32,
    ) -> i32 {
        let (Node { board, ply, .. }, bounds) = (node, node.bounds());
        if target <= bounds.lower {
            return bounds.lower;
        } else if target > bounds.upper {
            return bounds.upper;
        }
        self.count_node();
        let horizon = policy::horizon(ply, target);
        if horizon <= tactics::REACH {
            return target - i32::from(!tactics::succeeds::<L>(board, node.moves, horizon));
        }

        let [mut cells, mut threats, mut replies] = [ByMove::default(); 3];
        let (count, mut moves) = (node.moves.count_ones().min(7) as usize, node.moves);
        for cell in &mut cells {
            *cell = moves.lowest();
            moves ^= *cell;
        }
        // The memory of the table is on its way while the moves are judged.
        let table = if horizon <= NEAR { self.near_table } else { self.table };
        let mut hashes = [Hash::default(); 8];
        for (hash, &cell) in hashes.iter_mut().zip(&cells).take(count) {
            *hash = Hash::of(board.with(cell).key());
            table.prefetch(*hash);
        }
        let groups = || (0..count).step_by(L::WIDTH);
        let (own, all) = (L::splat(board.own), L::splat(board.all));
        for lane in groups() {
            let cell = L::load(&cells[lane..]);
            let made = patterns::threats(own | cell, all | cell);
            made.store(&mut threats[lane..]);
            patterns::safe_moves(all | cell, made).store(&mut replies[lane..]);
        }
        if replies[..count].contains(&0) {
            return bounds.upper;
        }
        let child = |lane: usize| Node {
            board: board.with(cells[lane]),
            moves: replies[lane],
            threats: [node.threats[1] & !cells[lane], threats[lane]],
            ply: ply + 1,
        };

        let mut best = bounds.lower;
        if target <= SLOW_WIN {
            let (mut holds, mut wins_within) = (ByMove::default(), ByMove::default());
            for lane in groups() {
                let (cell, threats) = (L::load(&cells[lane..]), L::load(&threats[lane..]));
                let follow_up = patterns::follow_up(own | cell, all | cell, threats, ply % 2 == 0);
                follow_up.holds.store(&mut holds[lane..]);
                follow_up.wins_within.store(&mut wins_within[lane..]);
            }
            let holding = (0..count).filter(|&lane| holds[lane] != 0);
            if let Some(sure) = holding.map(|lane| sure_score(wins_within[lane])).max()
                && sure >= target
            {
                return sure;
            }
        }
        if count == 1 && horizon <= FORCED {
            return -recurse(self, child(0), 1 - target, parent);
        }

        let mut ranks = [i32::MIN; 8];
        let moved;
        let hidden = if count == 1 {
            ranks[0] = 0;
            parent
        } else {
            moved = parent.moved_to::<L>(node, self.weights);
            let judge = moved.judge::<L>(ply, target, self.weights);
            for (lane, rank) in ranks.iter_mut().enumerate().take(count) {
                let cell = cells[lane];
                let rating = judge.rate::<L>(cell, board.all | cell, replies[lane], threats[lane]);
                *rank = (rating >> 1) & !7 | lane as i32;
            }
            &moved
        };
        let mut left = count;
        let asks_book = ply <= BOOK_PLY && horizon >= BOOK_HORIZON;
        for (lane, rank) in ranks.iter_mut().enumerate().take(count) {
            let mut known = table.find(hashes[lane]);
            if asks_book && let Some(score) = self.book.score(board.with(cells[lane])) {
                known = Bounds { lower: score, upper: score };
            }
            if -known.upper >= target {
                return -known.upper;
            } else if -known.lower < target {
                (best, *rank, left) = (best.max(-known.lower), i32::MIN, left - 1);
            }
        }

        let team = self.team.filter(|_| horizon >= SHARED);
        let (mut is_first, mut deferred) = (true, 0u8);
        while left > 0 {
            let lane = (ranks.into_iter().max().unwrap_or(0) & 7) as usize;
            let hash = hashes[lane];
            let slot = team.map(|team| team.slot(hash));
            // Every thread searches the first move, which usually settles the node. They share the rest.
            if !is_first
                && deferred >> lane & 1 == 0
                && slot.is_some_and(|slot| slot.load(Relaxed) == hash.0)
            {
                (ranks[lane], deferred) = (i32::MIN + 8 + lane as i32, deferred | 1 << lane);
                continue;
            }
            (ranks[lane], left, is_first) = (i32::MIN, left - 1, false);
            let mut known = table.find(hash);
            let score = if -known.upper >= target {
                -known.upper
            } else if -known.lower < target {
                -known.lower
            } else {
                let nodes = self.nodes;
                slot.inspect(|slot| slot.store(hash.0, Relaxed));
                let score = -recurse(self, child(lane), 1 - target, hidden);
                slot.inspect(|slot| slot.store(0, Relaxed));
                if self.is_stopped {
                    return 0;
                }
                *(if score >= target { &mut known.upper } else { &mut known.lower }) = -score;
                table.store(hash, known, self.nodes - nodes);
                score
            };
            if score >= target {
                return score;
            }
            best = best.max(score);
        }
        best
    }

    #[inline(always)]
    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(256) {
            Cancel::offer_pause(self.cancel);
            self.is_stopped |= self.nodes >= self.budget
                || self.cancel.load(Relaxed)
                || self.team.is_some_and(|team| team.is_done.load(Relaxed));
        }
    }
}
