//! The scores found so far, kept in a file so that a run can be stopped at any moment.

use super::Scores;
use crate::engine::Cancel;
use crate::engine::connect_four::board::Board;
use crate::engine::connect_four::{Bounds, Solver};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;

/// A position's two bitboards and its score.
type Record = [[u8; 8]; 3];

/// Scores, and the file that keeps them.
pub struct Journal {
    file: File,
    /// All that are known.
    pub scores: Scores,
}

impl Journal {
    /// Adds the scores at `path` to `scores`, after dropping a record that a crash cut short.
    pub fn open(path: &Path, mut scores: Scores) -> io::Result<Self> {
        let file = File::options().create(true).append(true).open(path)?;
        let bytes = fs::read(path)?;
        let records: &[Record] = bytes.as_chunks().0.as_chunks().0;
        file.set_len(size_of_val(records) as u64)?;
        for [own, all, score] in records.iter().map(|record| record.map(u64::from_le_bytes)) {
            scores.insert(Board { own, all }, score as i32);
        }
        Ok(Self { file, scores })
    }

    /// Solves the positions that have no score yet, each within its bounds.
    pub fn solve(&mut self, positions: &[(Board, Bounds)], solver: &mut Solver) -> io::Result<()> {
        let queue =
            Mutex::new(positions.iter().filter(|(board, _)| !self.scores.contains_key(board)));
        let next = || queue.lock().expect("no thread panics").next();
        let work = |mut solver: Solver| {
            let solve = |&(board, bounds): &(Board, Bounds)| {
                let score =
                    solver.score(board, bounds, &Cancel::default()).expect("nothing cancels it");
                let record: Record = [board.own, board.all, score as u64].map(u64::to_le_bytes);
                (&self.file).write_all(record.as_flattened()).map(|()| (board, score))
            };
            std::iter::from_fn(next).map(solve).collect::<io::Result<Vec<_>>>()
        };
        let found = std::thread::scope(|scope| {
            let threads: Vec<_> =
                solver.split().into_iter().map(|solver| scope.spawn(|| work(solver))).collect();
            let results =
                threads.into_iter().map(|thread| thread.join().expect("no thread panics"));
            results.collect::<io::Result<Vec<_>>>()
        })?;
        self.scores.extend(found.into_iter().flatten());
        Ok(())
    }
}
