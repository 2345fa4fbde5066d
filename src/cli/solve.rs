//! `parlor solve`: the protocol that public Connect Four solvers share.

use super::arguments::Solve;
use super::progress::Progress;
use super::{Failure, Terminal, lines};
use crate::engine::connect_four::board::{BadMove, Board};
use crate::engine::connect_four::{Bounds, Resources, Solver, book};
use crate::engine::{Cancel, Cancelled};
use crate::platform::machine;
use crate::text::quoted;
use std::collections::BTreeMap;
use std::io::{self, BufReader, IsTerminal, Read};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;

/// Until the solver has expanded this many positions, the input is too easy to share out.
const NODES_BEFORE_SHARING: u64 = 100_000;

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
        lines: 0,
        has_failed: false,
    };
    while let Some(line) = lines::read(&mut input)? {
        waiting.push(line.split([' ', '\t', '\r', '\n']).next().unwrap_or_default().to_owned());
        // Whoever writes the lines may be waiting for an answer, so nothing more is waited for.
        if !input.buffer().contains(&b'\n') {
            printer.show_progress();
            solve_all(&std::mem::take(&mut waiting), &mut solver, threads, window, &mut printer)?;
            printer.progress.wipe();
        }
    }
    if printer.has_failed { Err(Failure::Reported) } else { Ok(()) }
}

fn solve(
    columns: &str,
    solver: &mut Solver,
    window: Bounds,
    cancel: &Cancel,
) -> Result<Scored, Cancelled> {
    match Board::parse(columns) {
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
    while let [columns, rest @ ..] = positions
        && (threads == 1 || solver.nodes < NODES_BEFORE_SHARING || positions.len() < 8 * threads)
    {
        solve(columns, solver, window, cancel)
            .into_iter()
            .try_for_each(|scored| printer.print(columns, scored))?;
        positions = rest;
    }
    if positions.is_empty() {
        return Ok(());
    }
    let (next, (sender, results)) = (&AtomicUsize::new(0), mpsc::channel());
    std::thread::scope(|scope| {
        for (mut solver, sender) in solver.split().into_iter().zip(std::iter::repeat(sender)) {
            scope.spawn(move || {
                let claims = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                let solved = |index: usize| {
                    Some((index, solve(positions.get(index)?, &mut solver, window, cancel).ok()?))
                };
                claims.map_while(solved).try_for_each(|result| sender.send(result))
            });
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
    lines: usize,
    has_failed: bool,
}

impl Printer<'_, '_> {
    fn print(&mut self, columns: &str, scored: Scored) -> io::Result<()> {
        self.lines += 1;
        if self.shares_screen || scored.is_err() {
            self.progress.wipe();
        }
        match scored {
            Ok(score) => self.terminal.out.write_all(format!("{columns} {score}\n").as_bytes())?,
            Err(fault) => {
                self.terminal.notify(&format!("line {}: {}: {fault}", self.lines, quoted(columns)));
                self.has_failed = true;
            }
        }
        self.terminal.out.flush().inspect(|()| self.show_progress())
    }

    fn show_progress(&self) {
        self.progress.show(|| format!("Solving line {}", self.lines + 1));
    }
}
