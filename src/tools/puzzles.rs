//! Finds puzzles in games between the levels, and rates each by how the levels do at it.

use crate::catalog::GameInfo;
use crate::coach::{Goal, Puzzle};
use crate::engine::{Answer, Engine, Idea, Level, Task, Value, ideas};
use crate::games::{Cell, Move, Token, View};
use crate::order;
use crate::platform::machine;
use crate::play::{Session, trial};
use crate::rng::{Rng, Stream};
use std::collections::{HashMap, HashSet};
use std::io;
use std::path::Path;

/// The longest win, in moves.
const LONGEST_WIN: u8 = 7;
/// In a puzzle of defence, every other move loses within this many plies.
const REFUTED_WITHIN: i32 = 10;
/// Such a puzzle has at most this many free cells, so that its proof is quick.
const MOST_FREE_CELLS: usize = 30;
/// How often the levels try each puzzle, all together.
const TRIES: usize = 44;
/// The ratings that a puzzle can get.
const RATINGS: std::ops::RangeInclusive<u16> = 100..=2400;

/// Adds to a game's file from this many `games`, until each goal and idea has `each` puzzles. Those
/// that are there stay, and all are tagged and rated afresh.
pub fn run(game: &'static GameInfo, each: usize, games: u64, file: &Path) -> io::Result<()> {
    let mut engine = machine::engine();
    let mut puzzles = Vec::new();
    let mut seen = HashSet::new();
    let mut counts: HashMap<(String, Option<Idea>), usize> = HashMap::new();
    for puzzle in Puzzle::all(game).unwrap_or_default() {
        let session = puzzle.session();
        let idea = idea(&session, puzzle.goal, &mut engine);
        seen.insert(shape(session.view()));
        *counts.entry((written(puzzle.goal), idea)).or_default() += 1;
        puzzles.push((session, puzzle.goal, idea));
    }
    let players: Vec<Level> =
        game.levels().iter().copied().filter(|&level| level <= Level::Shark).collect();
    for seed in 0..games {
        let mut rng = Rng::new(seed, Stream::Games);
        let levels = [(); 2].map(|()| rng.pick(&players).unwrap_or(Level::Easy));
        let mut session = trial::start(game, levels, seed);
        while session.let_computer_move(&mut engine) && !session.status().is_over() {
            let Some(goal) = goal(&session, &mut engine) else { continue };
            let idea = idea(&session, goal, &mut engine);
            let count = counts.entry((written(goal), idea)).or_default();
            if idea.is_some() && *count < each && seen.insert(shape(session.view())) {
                *count += 1;
                puzzles.push((session, goal, idea));
                // One from each game, so that no two are alike.
                break;
            }
        }
    }
    let mut lines = Vec::new();
    for (session, goal, idea) in puzzles {
        let rating = rating(&session, goal, &mut engine);
        let (idea, moves) = (idea.map_or("-", Idea::id), session.move_names().join(" "));
        lines.push((rating, format!("{rating} {idea} {}: {moves}\n", written(goal))));
    }
    lines.sort();
    eprintln!("{} puzzles.", lines.len());
    std::fs::write(file, lines.into_iter().map(|(_, line)| line).collect::<String>())
}

fn written(goal: Goal) -> String {
    if let Goal::WinIn(moves) = goal { format!("win {moves}") } else { "hold".to_owned() }
}

fn right_moves(session: &Session, goal: Goal, engine: &mut Engine) -> Vec<Move> {
    let mut consult = |request: crate::engine::EngineRequest| Some(request.answer_now(engine));
    goal.right_moves(session, session.moves_made(), &mut consult).unwrap_or_default()
}

/// The goal that one move alone reaches: the fastest win, or else not losing.
fn goal(session: &Session, engine: &mut Engine) -> Option<Goal> {
    let view = session.view();
    if view.legal.len() < 3 {
        return None;
    }
    for goal in (1..=LONGEST_WIN).map(Goal::WinIn) {
        match right_moves(session, goal, engine).len() {
            0 => {}
            1 => return Some(goal),
            _ => return None,
        }
    }
    let lasts = Goal::Reach(Value::loss(REFUTED_WITHIN + 2));
    let is_defence = view.board.size().area() - view.filled() <= MOST_FREE_CELLS
        && right_moves(session, lasts, engine).len() == 1
        && right_moves(session, Goal::HOLD, engine).len() == 1;
    is_defence.then_some(Goal::HOLD)
}

/// The idea of the win, or the one that refutes most of the wrong moves.
fn idea(session: &Session, goal: Goal, engine: &mut Engine) -> Option<Idea> {
    if goal != Goal::HOLD {
        let line = session.ask(Task::Line(usize::MAX)).answer_now(engine).into_moves();
        return Some(ideas::of_win(session.position(), &line)?.idea);
    }
    let explain = |&legal| session.ask(Task::Explain(legal)).answer_now(engine).into_explanation();
    let explanations = session.view().legal.iter().map(explain);
    let refuting = explanations.filter(|explanation| explanation.missed_win.is_empty());
    let mut found: Vec<Idea> = refuting.filter_map(|explanation| explanation.idea()).collect();
    let all = found.clone();
    order::sort_by_key(&mut found, |idea| (all.iter().filter(|one| *one == idea).count(), *idea));
    found.pop()
}

/// The same for a board and its mirror images.
fn shape(view: &View) -> Vec<Option<Token>> {
    let size = view.board.size();
    let image = |way: u8| {
        let flip = |at: u8, count: u8, bit: u8| if way & bit == 0 { at } else { count - 1 - at };
        let source = |cell: Cell| if way & 4 == 0 { cell } else { Cell::new(cell.col, cell.row) };
        size.cells()
            .map(source)
            .map(|cell| {
                view.board[Cell::new(flip(cell.row, size.rows, 2), flip(cell.col, size.cols, 1))]
                    .shown()
            })
            .collect()
    };
    (0..if size.rows == size.cols { 8 } else { 2 }).map(image).min().unwrap_or_default()
}

/// The rating at which the levels would be expected to solve it as often as they do.
fn rating(session: &Session, goal: Goal, engine: &mut Engine) -> u16 {
    let game = session.game();
    let mut levels = game.levels().to_vec();
    levels.pop();
    let tries = || levels.iter().copied().cycle().take(TRIES);
    let solves =
        tries().zip(0..).filter(|&(level, seed)| solves(session, goal, level, seed, engine));
    // Half a solve more, out of one try more, keeps the rating finite.
    let share = (solves.count() as f64 + 0.5) / (TRIES + 1) as f64;
    let expected = |rating: u16| {
        let odds = |level| {
            10_f64.powf((f64::from(rating) - f64::from(game.standard.rating(level))) / 400.0)
        };
        tries().map(|level| 1.0 / (1.0 + odds(level))).sum::<f64>() / TRIES as f64
    };
    RATINGS.step_by(10).find(|&rating| expected(rating) <= share).unwrap_or(*RATINGS.end())
}

/// Whether `level` finds every move.
fn solves(start: &Session, mut goal: Goal, level: Level, seed: u64, engine: &mut Engine) -> bool {
    let mut session = start.clone();
    session.reseed(seed);
    loop {
        let Answer::Reply(chosen) = session.ask(Task::Reply(level)).answer_now(engine) else {
            return false;
        };
        if !right_moves(&session, goal, engine).contains(&chosen) {
            return false;
        }
        session.make_moves([chosen]);
        let Some(rest) = goal.rest(&session) else { return true };
        goal = rest;
        session.make_moves(session.ask(Task::Line(1)).answer_now(engine).into_moves());
    }
}
