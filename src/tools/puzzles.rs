//! Makes the puzzles from games between the middle levels, and measures how hard each is.

use crate::catalog::GameInfo;
use crate::engine::{Answer, Engine, Level, Task, Value};
use crate::games::{Cell, Move, Token, View};
use crate::platform::machine;
use crate::play::{GameConfig, Seat, Session};
use crate::rng::{Rng, Stream};
use std::collections::HashSet;
use std::io;
use std::path::Path;

/// The players whose games are searched, and who then try the puzzles.
const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
const TRIES: usize = 60;
/// The search for a depth that the game does not allow ends after this many games.
const MOST_GAMES: u64 = 4000;

/// Writes up to `each` puzzles for every win from two to seven moves long, easiest first.
pub fn run(game: &'static GameInfo, each: usize, file: &Path) -> io::Result<()> {
    let (mut engine, mut seen) = (machine::engine(), HashSet::new());
    let (mut wanted, mut puzzles) = ([0, 0, each, each, each, each, each, each], Vec::new());
    for seed in 0..MOST_GAMES {
        let mut rng = Rng::new(seed, Stream::Games);
        let seats = [(); 2].map(|()| Seat::Computer(rng.pick(&LEVELS).unwrap_or(Level::Easy)));
        let mut session =
            Session::start(GameConfig { seats, ..GameConfig::new(game.standard, seed) })
                .expect("a new game can start");
        while wanted.iter().any(|&left| left > 0)
            && session.let_computer_move(&mut engine)
            && !session.status().is_over()
        {
            let Some(value) = unique_win(&session, &mut engine, &wanted)
                .filter(|_| seen.insert(shape(session.view())))
            else {
                continue;
            };
            wanted[value.moves() as usize] -= 1;
            let moves: Vec<String> =
                session.moves().map(|(_, played)| game.standard.move_name(played)).collect();
            puzzles.push((difficulty(session, value, &mut engine), value.plies(), moves.join(" ")));
            // One from each game, so that no two are alike.
            break;
        }
    }
    puzzles.sort();
    eprintln!("{} puzzles. Still wanted, by moves to win: {wanted:?}", puzzles.len());
    std::fs::write(
        file,
        puzzles
            .iter()
            .map(|(difficulty, plies, moves)| format!("{plies} {difficulty} {moves}\n"))
            .collect::<String>(),
    )
}

fn reaching(session: &Session, threshold: Value, engine: &mut Engine) -> Vec<Move> {
    if let Answer::Moves(moves) = session.ask(Task::Reaching(threshold)).answer_now(engine) {
        moves
    } else {
        Vec::new()
    }
}

/// The mover's fastest win, if one move alone makes it and its length is still wanted.
fn unique_win(session: &Session, engine: &mut Engine, wanted: &[usize]) -> Option<Value> {
    let longest = wanted.iter().rposition(|&left| left > 0)? as i32;
    let wins = (1..=longest).map(|moves| Value::win(2 * moves - 1));
    let (value, moves) = wins
        .map(|threshold| (threshold, reaching(session, threshold, engine)))
        .find(|(_, moves)| !moves.is_empty())?;
    (moves.len() == 1 && session.view().legal.len() > 2 && wanted[value.moves() as usize] > 0)
        .then_some(value)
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

/// Ten times the bits of surprise if one of the [`LEVELS`] plays the whole solution: each of its moves
/// is put to them [`TRIES`] times.
fn difficulty(mut session: Session, value: Value, engine: &mut Engine) -> u32 {
    session.reseat([Level::Perfect; 2].map(Seat::Computer));
    let mut bits = 0.0;
    for plies in (1..=value.plies()).rev().step_by(2) {
        let right = reaching(&session, Value::win(plies), engine);
        let is_found = |&attempt: &usize| {
            let mut question = session.ask(Task::Reply(LEVELS[attempt % LEVELS.len()]));
            question.seed = attempt as u64;
            matches!(question.answer_now(engine), Answer::Reply(chosen) if right.contains(&chosen))
        };
        bits -= (((0..TRIES).filter(is_found).count() + 1) as f64 / (TRIES + 1) as f64).log2();
        (0..2).for_each(|_| _ = session.let_computer_move(engine));
    }
    (10.0 * bits).round() as u32
}
