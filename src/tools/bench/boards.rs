//! The any-size solver against published results, and against files of positions with their scores.

use crate::engine::Cancel;
use crate::engine::any_size::{self, Solver, published};
use crate::engine::connect_four::Bounds;
use crate::games::Size;
use crate::games::connect_four::ConnectFour;
use std::error::Error;
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::time::Instant;

/// Prints what `find` gives and how long it takes, and fails unless that is `expected`.
fn check<T: Debug + PartialEq>(
    name: &str,
    expected: T,
    find: impl FnOnce() -> T,
) -> Result<(), String> {
    let start = Instant::now();
    let found = find();
    println!("{name}: {found:?} in {:.2} s", start.elapsed().as_secs_f64());
    if found == expected { Ok(()) } else { Err(format!("{name} should be {expected:?}")) }
}

/// Solves each line of a file that is named for its board, as `8x7.txt` is.
fn check_file(file: &Path) -> Result<(), Box<dyn Error>> {
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let rules = Size::parse(&name)
        .and_then(|written| ConnectFour::on(Size::new(written.cols, written.rows)));
    let size = rules.ok_or(format!("{name} is not the name of a board"))?.size();
    let mut cases = Vec::new();
    for line in std::fs::read_to_string(file)?.lines() {
        let (digits, score) = line.split_once(' ').ok_or(format!("{line} has no score"))?;
        let columns = any_size::parse(size, digits).map_err(|bad| format!("{line}: {bad:?}"))?;
        cases.push((columns, score.parse()?));
    }
    let mut solver = Solver::new(size, 64 << 20);
    let is_right = |(columns, score): &&(Vec<u8>, i32)| {
        solver.score(columns, Bounds::UNKNOWN, &Cancel::default()) == Ok(*score)
    };
    Ok(check(&format!("{name}, right scores"), cases.len(), || {
        cases.iter().filter(is_right).count()
    })?)
}

/// Checks `files`, or with none the published results.
pub fn run(files: &[PathBuf]) -> Result<(), Box<dyn Error>> {
    if !files.is_empty() {
        return files.iter().try_for_each(|file| check_file(file));
    }
    for (cols, rows, ply) in published::RESULTS {
        let name = format!("{cols}x{rows}, winning ply");
        check(&name, ply, || published::winning_ply(Size::new(rows, cols), 512 << 20))?;
    }
    for (cols, rows, count) in published::COUNTS {
        let name = format!("{cols}x{rows}, positions");
        check(&name, count, || published::count_positions(Size::new(rows, cols)))?;
    }
    Ok(())
}
