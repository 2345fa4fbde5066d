//! `parlor solve`: the protocol that public Connect Four solvers share.

use super::arguments::Solve;
use super::progress::Progress;
use super::{Failure, Terminal, lines};
use crate::engine::connect_four::board::{BadMove, Board};
use crate::engine::connect_four::{Bounds, Resources, Solver, book, threads};
use crate::engine::{Cancel, Cancelled};
use crate::platform::machine;
use crate::text::{self, Describe, quoted};
use std::collections::BTreeMap;
use std::io::{self, BufReader, IsTerminal, Read};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;

/// Until the solver has expanded this many positions, the input is too easy to share out.
const NODES_BEFORE_SHARING: u64 = 100_000;

/// That of a win with the fourth disc.
const HIGHEST_SCORE: i32 = 18;

type Scored = Result<i32, BadMove>;

/// Prints the score of each line of `input`.
pub fn run(arguments: &Solve, input: impl Read, terminal: &mut Terminal) -> Result<(), Failure> {
    let usual = machine::resources();
    let threads = arguments.threads.map_or(usual.threads, usize::from);
    let mut solver = Solver::new(Resources {
        threads,
        table_bytes: arguments
            .table
            .map_or(usual.table_bytes, |megabytes| (megabytes as usize) << 20),
    });
    if !arguments.no_book {
        solver.book = book::EMBEDDED;
    }
    let window = if arguments.weak { Bounds { lower: -1, upper: 1 } } else { Bounds::UNKNOWN };
    let (mut input, mut waiting) = (BufReader::with_capacity(1 << 18, input), Vec::new());
    let shares_screen = io::stdout().is_terminal();
    let mut printer = Printer {
        terminal,
        progress: Progress::start(),
        shares_screen,
        is_weak: arguments.weak,
        lines: 0,
        has_failed: false,
    };
    while let Some(line) = lines::read(&mut input)? {
        waiting.push(line);
        // Whoever writes the lines may be waiting for an answer, so nothing more is waited for.
        if !input.buffer().iter().any(lines::is_line_end) {
            printer.show_progress();
            solve_all(&std::mem::take(&mut waiting), &mut solver, threads, window, &mut printer)?;
            printer.progress.wipe();
        }
    }
    if printer.has_failed { Err(Failure::Reported) } else { Ok(()) }
}

/// A line's columns, and what follows them after a space.
fn split(line: &str) -> (&str, &str) {
    line.split_once([' ', '\t']).unwrap_or((line, ""))
}

fn solve(
    line: &str,
    solver: &mut Solver,
    window: Bounds,
    cancel: &Cancel,
) -> Result<Scored, Cancelled> {
    match Board::parse(split(line).0) {
        Ok(board) => solver.score(board, window, cancel).map(Ok),
        Err(fault) => Ok(Err(fault)),
    }
}

/// With few positions the threads share each; with many, each thread takes its own.
fn solve_all(
    mut positions: &[String],
    solver: &mut Solver,
    threads: usize,
    window: Bounds,
    printer: &mut Printer,
) -> io::Result<()> {
    let cancel = &Cancel::default();
    while let [line, rest @ ..] = positions
        && (threads == 1 || solver.nodes < NODES_BEFORE_SHARING || positions.len() < 8 * threads)
    {
        printer.solve(line, solver, window)?;
        positions = rest;
    }
    if positions.is_empty() {
        return Ok(());
    }
    let (next, (sender, results)) = (&AtomicUsize::new(0), mpsc::channel());
    std::thread::scope(|scope| {
        let workers = solver.split().into_iter().zip(std::iter::repeat(sender));
        let jobs = workers.map(|(mut solver, sender)| {
            move || {
                let claims = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                let solved = |index: usize| {
                    Some((index, solve(positions.get(index)?, &mut solver, window, cancel).ok()?))
                };
                claims.map_while(solved).try_for_each(|result| sender.send(result))
            }
        });
        if threads::start(scope, jobs).is_empty() {
            return positions.iter().try_for_each(|line| printer.solve(line, solver, window));
        }
        let (mut early, mut printed) = (BTreeMap::new(), 0);
        for (index, scored) in results {
            early.insert(index, scored);
            while let Some(scored) = early.remove(&printed) {
                printer.print(&positions[printed], scored).inspect_err(|_| cancel.press())?;
                printed += 1;
            }
        }
        Ok(())
    })
}

struct Printer<'a, 'b> {
    terminal: &'a mut Terminal<'b>,
    progress: Progress,
    /// Whether the scores go to a terminal too.
    shares_screen: bool,
    is_weak: bool,
    lines: usize,
    has_failed: bool,
}

impl Printer<'_, '_> {
    fn solve(&mut self, line: &str, solver: &mut Solver, window: Bounds) -> io::Result<()> {
        match solve(line, solver, window, &Cancel::default()) {
            Ok(scored) => self.print(line, scored),
            Err(Cancelled) => Ok(()),
        }
    }

    fn print(&mut self, line: &str, scored: Scored) -> io::Result<()> {
        self.lines += 1;
        let (columns, ignored) = split(line);
        let has_more_moves = scored.is_ok_and(|score| self.looks_like_moves(ignored.trim(), score));
        if self.shares_screen || scored.is_err() || has_more_moves {
            self.progress.wipe();
        }
        match scored {
            Ok(score) => self.terminal.out.write_all(format!("{columns} {score}\n").as_bytes())?,
            Err(fault) => {
                let notice = text::solve_bad_line(self.lines, quoted(columns), fault.describe());
                self.terminal.notify(notice);
                self.has_failed = true;
            }
        }
        if has_more_moves {
            let joined: String = line.chars().filter(char::is_ascii_digit).collect();
            let notice =
                text::solve_more_moves(self.lines, quoted(ignored.trim()), quoted(&joined));
            self.terminal.notify(notice);
        }
        self.terminal.out.flush().inspect(|()| self.show_progress())
    }

    /// Whether `ignored` is columns, and not the line's `score` as a set of test positions gives it.
    fn looks_like_moves(&self, ignored: &str, score: i32) -> bool {
        let is_score = ignored.parse::<i32>().is_ok_and(|given| {
            given == score || (self.is_weak && score == 1 && given <= HIGHEST_SCORE)
        });
        let is_columns =
            ignored.bytes().all(|byte| matches!(byte, b'1'..=b'7' | b' ' | b'\t' | b','));
        is_columns && !ignored.is_empty() && !is_score
    }

    fn show_progress(&self) {
        self.progress.show(|| text::solve_progress(self.lines + 1).to_string());
    }
}
