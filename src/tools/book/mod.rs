//! Makes the opening book with our own solver. It can be stopped at any moment and run again.

mod journal;
mod traffic;

use crate::engine::connect_four::board::{Board, each};
use crate::engine::connect_four::search::Node;
use crate::engine::connect_four::{Book, Bounds, Resources, Solver, book};
use journal::Journal;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;
use std::{fs, io};
use traffic::Traffic;

/// The book has every position up to this many plies.
const FULL_DEPTH: i32 = 8;
/// It has a deeper position if at least one game in this many comes within a move of it.
const GAMES: [f32; 9] = [3e3, 1e4, 2e4, 35e3, 5e4, 7e4, 1e5, 14e4, 2e5];
/// But it leaves out one that is decided within this many plies, because that is quickly solved.
const QUICK: i32 = 14;

/// Scores by [`canonical`] position.
type Scores = HashMap<Board, i32>;

fn canonical(board: Board) -> Board {
    board.min(board.mirrored())
}

fn children(board: Board) -> impl Iterator<Item = Board> {
    each(board.playable() & !board.winning_moves()).map(move |cell| canonical(board.with(cell)))
}

/// Every position up to [`FULL_DEPTH`], each after its children, so that neighbours stand together.
fn list(board: Board, seen: &mut HashSet<Board>, order: &mut Vec<Board>) {
    if seen.insert(board) {
        children(board)
            .filter(|child| child.ply() <= FULL_DEPTH)
            .for_each(|child| list(child, seen, order));
        order.push(board);
    }
}

/// Solves the positions of [`FULL_DEPTH`], and gets the shallower by minimax.
fn solve_opening(journal: &mut Journal, solver: &mut Solver) -> io::Result<()> {
    let mut boards = Vec::new();
    list(Board::default(), &mut HashSet::new(), &mut boards);
    let (deepest, shallower): (Vec<Board>, _) =
        boards.iter().partition(|board| board.ply() == FULL_DEPTH);
    let deepest: Vec<_> = deepest.into_iter().map(|board| (board, Bounds::UNKNOWN)).collect();
    journal.solve(&deepest, solver)?;
    for board in shallower {
        let best = || children(board).map(|child| -journal.scores[&child]).max();
        let score = Node::new(board).err().or_else(best).expect("an early position has a move");
        journal.scores.insert(board, score);
    }
    Ok(())
}

/// Solves the positions that at least the share `least` of games come within a move of, since a hint
/// or the values there would search them.
fn solve_common(least: f32, journal: &mut Journal, solver: &mut Solver) -> io::Result<()> {
    let mut traffic = Traffic::start();
    for ply in 0..book::DEEPEST {
        let mut wanted = BTreeMap::new();
        for (board, share) in traffic.shares().filter(|_| ply >= FULL_DEPTH) {
            for child in children(board).filter(|&child| Node::new(child).is_ok()) {
                let (sum, bounds) = wanted.entry(child).or_insert((0.0, Bounds::UNKNOWN));
                *sum += share;
                // No move scores more than the position that it is made in.
                if let Some(score) = journal.scores.get(&board) {
                    bounds.lower = bounds.lower.max(-score);
                }
            }
        }
        let common = wanted.into_iter().filter(|&(_, (share, _))| share >= least);
        let common: Vec<_> = common.map(|(board, (_, bounds))| (board, bounds)).collect();
        journal.solve(&common, solver)?;
        traffic =
            traffic.advanced(&journal.scores, if ply < FULL_DEPTH { 0.0 } else { least / 8.0 });
    }
    Ok(())
}

/// Solves what the book in `file` and `journal` lack, the commonest first, and writes the book again.
pub fn run(journal: &Path, file: &Path, resources: Resources) -> io::Result<()> {
    let known = Book::new(fs::read(file)?.leak()).entries();
    let known = known.map(|(board, score)| (canonical(board), score)).collect();
    let (mut journal, mut solver) = (Journal::open(journal, known)?, Solver::new(resources));
    solve_opening(&mut journal, &mut solver)?;
    for games in GAMES {
        solve_common(1.0 / games, &mut journal, &mut solver)?;
        let scores = journal.scores.iter().map(|(&board, &score)| (board, score));
        let kept: Vec<_> = scores
            .filter(|&(board, score)| board.ply() <= FULL_DEPTH || board.plies_left(score) > QUICK)
            .collect();
        eprintln!("For one game in {games}, the book has {} positions.", kept.len());
        fs::write(file, book::pack(kept))?;
    }
    Ok(())
}
