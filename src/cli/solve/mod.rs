//! `parlor solve`: the protocol that public Connect Four solvers share.

mod scorer;

use super::arguments::Solve;
use super::progress::Progress;
use super::{Failure, Terminal, lines, variants};
use crate::catalog;
use crate::engine::connect_four::board::BadMove;
use crate::engine::connect_four::{Bounds, Resources, Solver, book, threads};
use crate::engine::{Cancel, Cancelled, any_size};
use crate::games::Size;
use crate::platform::machine;
use crate::text::{self, quoted};
use scorer::{OtherBoard, Scorer};
use std::collections::BTreeMap;
use std::io::{self, BufReader, IsTerminal, Read};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;

/// What `--analyze` prints for a full column.
const FULL_COLUMN: i32 = -1000;

/// The ply of the first player's fourth disc.
const SOONEST_WIN: usize = 7;

/// The position's score, or each column's.
type Scored = Result<Vec<i32>, BadMove>;

/// Prints the score of each line of `input`.
pub fn run(arguments: &Solve, input: impl Read, terminal: &mut Terminal) -> Result<(), Failure> {
    let usual = machine::resources();
    let resources = Resources {
        threads: arguments.threads.map_or(usual.threads, usize::from),
        table_bytes: arguments
            .table
            .map_or(usual.table_bytes, |megabytes| (megabytes as usize) << 20),
    };
    let game = catalog::find("connect-four").expect("it is in the catalog");
    let variant = arguments.variant.as_ref().map(|name| variants::find(game, name)).transpose()?;
    let variant = variant.unwrap_or(game.standard.clone());
    let size = variant.size();
    let question = Question { size, is_weak: arguments.weak, by_column: arguments.analyze };
    let printer = Printer {
        terminal,
        progress: Progress::start(),
        shares_screen: io::stdout().is_terminal(),
        question,
        lines: 0,
        has_failed: false,
    };
    if variant.is_other_board() {
        let solver = OtherBoard::new(size, resources.table_bytes);
        return solve_input(input, solver, resources.threads, printer);
    }
    let mut solver = Solver::new(resources);
    if !arguments.no_book {
        solver.book = book::EMBEDDED;
    }
    solve_input(input, solver, resources.threads, printer)
}

fn solve_input(
    input: impl Read,
    mut solver: impl Scorer,
    threads: usize,
    mut printer: Printer,
) -> Result<(), Failure> {
    let (mut input, mut waiting) = (BufReader::with_capacity(1 << 18, input), Vec::new());
    while let Some(line) = lines::read(&mut input)? {
        waiting.push(line);
        // Whoever writes the lines may be waiting for an answer, so nothing more is waited for.
        if !input.buffer().iter().any(lines::is_line_end) {
            printer.show_progress();
            solve_all(&std::mem::take(&mut waiting), &mut solver, threads, &mut printer)?;
            printer.progress.wipe();
        }
    }
    if printer.has_failed { Err(Failure::Reported) } else { Ok(()) }
}

/// A line's columns, and what follows them after a space.
fn split(line: &str) -> (&str, &str) {
    line.split_once([' ', '\t']).unwrap_or((line, ""))
}

/// What is asked of each line.
#[derive(Clone, Copy)]
struct Question {
    size: Size,
    is_weak: bool,
    by_column: bool,
}

impl Question {
    fn answer(
        self,
        line: &str,
        solver: &mut impl Scorer,
        cancel: &Cancel,
    ) -> Result<Scored, Cancelled> {
        let window = if self.is_weak { Bounds { lower: -1, upper: 1 } } else { Bounds::UNKNOWN };
        let columns = split(line).0;
        match solver.parse(columns) {
            Err(fault) => return Ok(Err(fault)),
            Ok(_) if self.by_column => {}
            Ok(position) => return Ok(Ok(vec![solver.solve(position, window, cancel)?])),
        }
        let score_of = |column: u8| match solver.parse(&format!("{columns}{column}")) {
            Ok(next) => solver.solve(next, window, cancel).map(|score| -score),
            Err(BadMove::Wins(ply)) => Ok(self.win_at(ply).min(window.upper)),
            Err(_) => Ok(FULL_COLUMN),
        };
        (1..=self.size.cols).map(score_of).collect::<Result<_, _>>().map(Ok)
    }

    /// The score of winning with the game's `ply`th disc.
    fn win_at(self, ply: usize) -> i32 {
        any_size::win_at(self.size, ply as i32)
    }
}

/// Solves lines in turn until they are worth sharing out, and then each thread takes its own.
fn solve_all(
    mut positions: &[String],
    solver: &mut impl Scorer,
    threads: usize,
    printer: &mut Printer,
) -> io::Result<()> {
    let (question, cancel) = (printer.question, &Cancel::default());
    while let [line, rest @ ..] = positions
        && (threads == 1 || !solver.should_share(positions.len(), threads))
    {
        printer.solve(line, solver)?;
        positions = rest;
    }
    if positions.is_empty() {
        return Ok(());
    }
    let (next, (sender, results)) = (&AtomicUsize::new(0), mpsc::channel());
    std::thread::scope(|scope| {
        let workers = solver.for_threads(threads).into_iter().zip(std::iter::repeat(sender));
        let jobs = workers.map(|(mut solver, sender)| {
            move || {
                let claims = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                let solved = |index: usize| {
                    Some((index, question.answer(positions.get(index)?, &mut solver, cancel).ok()?))
                };
                claims.map_while(solved).try_for_each(|result| sender.send(result))
            }
        });
        if threads::start(scope, jobs).is_empty() {
            return positions.iter().try_for_each(|line| printer.solve(line, solver));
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
    question: Question,
    lines: usize,
    has_failed: bool,
}

impl Printer<'_, '_> {
    fn solve(&mut self, line: &str, solver: &mut impl Scorer) -> io::Result<()> {
        match self.question.answer(line, solver, &Cancel::default()) {
            Ok(scored) => self.print(line, scored),
            Err(Cancelled) => Ok(()),
        }
    }

    fn print(&mut self, line: &str, scored: Scored) -> io::Result<()> {
        self.lines += 1;
        let (columns, ignored) = split(line);
        let best = scored.as_ref().ok().and_then(|scores| scores.iter().max());
        let has_more_moves =
            best.is_some_and(|&score| self.looks_like_moves(ignored.trim(), score));
        if self.shares_screen || scored.is_err() || has_more_moves {
            self.progress.wipe();
        }
        match scored {
            Ok(scores) => {
                let scores: String = scores.iter().map(|score| format!(" {score}")).collect();
                self.terminal.out.write_all(format!("{columns}{scores}\n").as_bytes())?;
            }
            Err(fault) => {
                let notice = text::solve_bad_line(
                    self.lines,
                    quoted(columns),
                    fault.words(self.question.size.cols),
                );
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
        let question = self.question;
        let is_score = ignored.parse::<i32>().is_ok_and(|given| {
            given == score
                || (question.is_weak && score == 1 && given <= question.win_at(SOONEST_WIN))
        });
        let digits = b'1'..=b'0' + question.size.cols;
        let is_columns =
            ignored.bytes().all(|byte| digits.contains(&byte) || b" \t,".contains(&byte));
        is_columns && !ignored.is_empty() && !is_score
    }

    fn show_progress(&self) {
        self.progress.show(|| text::solve_progress(self.lines + 1).to_string());
    }
}
