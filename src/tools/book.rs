//! Makes the opening book with our own solver. It can be stopped at any moment and run again.

use crate::engine::Cancel;
use crate::engine::connect_four::board::{Board, each};
use crate::engine::connect_four::book::{self, Record};
use crate::engine::connect_four::search::Node;
use crate::engine::connect_four::{Bounds, Resources, Solver};
use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;
use std::time::Instant;

/// The book has every position up to this many plies.
const FULL_DEPTH: i32 = 8;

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

/// The scores in the journal, after dropping a record that a crash cut short.
fn read_journal(path: &Path) -> io::Result<HashMap<Board, i32>> {
    let journal = File::options().create(true).append(true).open(path)?;
    let bytes = fs::read(path)?;
    let (records, torn) = bytes.as_chunks();
    journal.set_len((bytes.len() - torn.len()) as u64)?;
    Ok(records
        .iter()
        .map(|&record| book::read(record))
        .map(|(board, score)| (canonical(board), score))
        .collect())
}

/// Solves those of `boards` that the journal lacks, adding each to it at once.
fn solve_all(boards: &[Board], path: &Path, solver: &mut Solver) -> io::Result<()> {
    let (known, journal, start) =
        (read_journal(path)?, File::options().append(true).open(path)?, Instant::now());
    let boards: Vec<Board> =
        boards.iter().copied().filter(|board| !known.contains_key(board)).collect();
    let queue = Mutex::new(boards.iter().enumerate());
    let next = || queue.lock().expect("no thread panics").next();
    let work = |mut solver: Solver| {
        while let Some((done, &board)) = next() {
            let score = solver
                .score(board, Bounds::UNKNOWN, &Cancel::default())
                .expect("nothing cancels it");
            (&journal).write_all(&book::record(board, score))?;
            if done.is_multiple_of(1000) {
                eprintln!("{done} of {} positions after {:.0?}", boards.len(), start.elapsed());
            }
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let threads: Vec<_> =
            solver.split().into_iter().map(|solver| scope.spawn(|| work(solver))).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("no thread panics"))
    })
}

/// Solves what `journal` lacks, and writes the book to `file`.
pub fn run(journal: &Path, file: &Path, resources: Resources) -> io::Result<()> {
    let (mut solver, mut boards) = (Solver::new(resources), Vec::new());
    list(Board::default(), &mut HashSet::new(), &mut boards);
    let (deepest, shallower): (Vec<Board>, _) =
        boards.iter().partition(|board| board.ply() == FULL_DEPTH);
    solve_all(&deepest, journal, &mut solver)?;
    let mut scores = read_journal(journal)?;
    for board in shallower {
        let best = || {
            children(board)
                .map(|child| -scores[&child])
                .max()
                .expect("an early position has a move")
        };
        scores.insert(board, Node::new(board).err().unwrap_or_else(best));
    }
    let mut records: Vec<Record> =
        scores.iter().map(|(&board, &score)| book::record(board, score)).collect();
    records.sort_unstable();
    eprintln!("The book has {} positions.", records.len());
    fs::write(file, records.as_flattened())
}
