//! Questions for the browser's engine with their right answers, as lines of JSON for `web/tests`.

use crate::catalog::GAMES;
use crate::engine::connect_four::board::Board;
use crate::engine::connect_four::{Resources, book, reference, value_of};
use crate::engine::{Answer, Engine, EngineRequest, Level, Task, final_value};
use crate::games::{Move, Variant};
use crate::play::{GameConfig, Seat, Session};
use serde_json::json;
use std::io;
use std::time::Instant;

/// The reference is quick enough from this many plies on.
const LATE: usize = 29;

/// An engine like the worker's.
fn engine() -> Engine {
    Engine::new(Resources::BROWSER, book::EMBEDDED)
}

/// Connect Four between two levels, up to `plies`, unless it is over by then.
fn game_after(
    plies: usize,
    levels: [Level; 2],
    seed: u64,
    players: &mut Engine,
) -> Option<Session> {
    let mut session = super::thinking::connect_four(levels, seed);
    while session.moves_made() < plies && session.let_computer_move(players) {}
    (!session.status().is_over()).then_some(session)
}

/// Every finding of `request`'s position, asked for as the window does.
fn all_findings(request: &EngineRequest, engine: &mut Engine) -> Answer {
    let mut findings = Vec::new();
    loop {
        let task = Task::Findings(findings.len());
        match (EngineRequest { task, ..request.clone() }).answer_now(engine) {
            Answer::Values(more) if !more.is_empty() => findings.extend(more),
            _ => return Answer::Values(findings),
        }
    }
}

/// Times a hint and the values at one of plies 8 to 12 of games among all levels, each from an empty
/// table on one thread. It reads a line before each, so that a caller can take turns with it.
pub fn timed(games: u64) -> io::Result<()> {
    let mut players = engine();
    for seed in 0..games {
        let levels = [seed, seed / 12].map(|index| Level::LADDER[index as usize % 12]);
        let plies = 8 + seed as usize % 5;
        let Some(session) = game_after(plies, levels, seed, &mut players) else { continue };
        for (task, name) in [
            (Task::Hint, "a hint"),
            (Task::Values, "all values at once"),
            (Task::Findings(0), "all values, as the window asks"),
        ] {
            time(&format!("8 to 12 plies, {name}"), &session.ask(task))?;
        }
    }
    Ok(())
}

/// The same for the top level's replies in games against Hard on the large boards.
pub fn timed_replies(games: u64) -> io::Result<()> {
    for (variant, seed) in
        large_boards().flat_map(|one| (0..games).map(move |seed| (one.clone(), seed)))
    {
        let mut levels = [Level::Perfect, Level::Hard];
        levels.rotate_left(seed as usize % 2);
        let title = format!("{}, the top level's reply", variant.name());
        let seats = levels.map(Seat::Computer);
        let mut session =
            Session::start_new(GameConfig { seats, ..GameConfig::new(variant, seed) });
        while let Some(mover) = session.status().to_move() {
            let question = session.ask(Task::Reply(levels[mover.index()]));
            let answer = match levels[mover.index()] {
                Level::Perfect => time(&title, &question)?,
                _ => question.answer_now(&mut engine()),
            };
            let Answer::Reply(reply) = answer else { unreachable!("the game goes on") };
            session.make_moves([reply]);
        }
    }
    Ok(())
}

fn large_boards() -> impl Iterator<Item = Variant> {
    let named = |name| GAMES.iter().find_map(|game| game.standard.named(name));
    ["8x7", "9x7", "ultimate"].into_iter().filter_map(named)
}

/// Waits for a line, and then prints `question` with its answer and how long that took.
fn time(title: &str, question: &EngineRequest) -> io::Result<Answer> {
    io::stdin().read_line(&mut String::new())?;
    let (mut engine, start) = (engine(), Instant::now());
    let answer = match question.task {
        Task::Findings(_) => all_findings(question, &mut engine),
        _ => question.answer_now(&mut engine),
    };
    let milliseconds = start.elapsed().as_secs_f64() * 1e3;
    let line = json!({ "title": title, "question": question, "answer": answer, "milliseconds": milliseconds });
    println!("{line}");
    Ok(answer)
}

/// The values of `session`'s moves by the plain reference.
fn reference_values(session: &Session) -> Answer {
    let digit = |played: Move| char::from(b'1' + played.cell.col);
    let columns: String = session.moves().map(|(_, played)| digit(played)).collect();
    let rate = |&legal: &Move| {
        let status = session.position().play(legal).position.status();
        let value = final_value(session.status().to_move(), status).unwrap_or_else(|| {
            let columns = format!("{columns}{}", digit(legal));
            let board = Board::parse(&columns).expect("the game goes on");
            value_of(board, reference::score(&columns)).of_move_here()
        });
        (legal, value)
    };
    Answer::Values(session.view().legal.iter().map(rate).collect())
}

/// The values of a costly position of Connect Four; those of late ones, by the reference; and each
/// move of a seeded round of every game and large board.
pub fn checked() {
    let mut players = engine();
    let costly = game_after(8, [Level::Perfect; 2], 0, &mut players).expect("it lasts 41 plies");
    let question = costly.ask(Task::Values);
    println!("{}", json!({ "question": question, "answer": question.answer_now(&mut players) }));
    let late = (0..).filter_map(|seed| game_after(LATE, [Level::Medium; 2], seed, &mut players));
    for session in late.take(30) {
        let answer = reference_values(&session);
        println!("{}", json!({ "question": session.ask(Task::Values), "answer": answer }));
    }
    for variant in GAMES.iter().map(|game| game.standard.clone()).chain(large_boards()) {
        // The top level would take too long on the large boards.
        let levels =
            [Level::Medium, if variant.is_other_board() { Level::Hard } else { Level::Perfect }];
        let seats = levels.map(Seat::Computer);
        let mut session = Session::start_new(GameConfig { seats, ..GameConfig::new(variant, 1) });
        while let Some(mover) = session.status().to_move() {
            let question = session.ask(Task::Reply(levels[mover.index()]));
            println!(
                "{}",
                json!({ "question": question, "answer": question.answer_now(&mut players) })
            );
            assert!(session.let_computer_move(&mut players), "the computer has a move");
        }
    }
}
