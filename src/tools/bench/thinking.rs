//! How long the computer keeps a player waiting.

use super::Timings;
use crate::catalog::{GAMES, GameInfo};
use crate::coach::Review;
use crate::engine::{EngineKind, Level, Task};
use crate::games::{Player, VariantFlags};
use crate::platform::machine;
use crate::play::{GameConfig, Seat, Session};

fn start(game: &'static GameInfo, options: VariantFlags, levels: [Level; 2], seed: u64) -> Session {
    Session::start(GameConfig {
        seats: levels.map(Seat::Computer),
        ..GameConfig::new(game.standard.with_flags(options).expect("the flags are valid"), seed)
    })
    .expect("a new game can start")
}

fn with_method(method: EngineKind) -> &'static GameInfo {
    GAMES.iter().find(|game| game.engine == method).expect("the method has its game")
}

/// A game of Connect Four between `levels`.
pub fn connect_four(levels: [Level; 2], seed: u64) -> Session {
    start(with_method(EngineKind::ConnectFour), VariantFlags::default(), levels, seed)
}

/// Plays Perfect against each level in turn, on either seat. Each game has a new engine, as if Parlor
/// had just started. In every fourth the other side also asks for a hint before each move.
pub fn replies(games: u64) {
    let (mut replies, mut hints) = (Timings::default(), Timings::default());
    for seed in 0..games {
        let (mut levels, perfect) =
            ([Level::ALL[seed as usize % 5]; 2], Player::BOTH[(seed / 5 % 2) as usize]);
        levels[perfect.index()] = Level::Perfect;
        let (mut session, mut engine) = (connect_four(levels, seed), machine::engine());
        while let Some(mover) = session.status().to_move() {
            if mover == perfect {
                replies.add(|| session.let_computer_move(&mut engine));
            } else {
                (seed % 4 == 0)
                    .then(|| hints.add(|| session.ask(Task::Hint).answer_now(&mut engine)));
                session.let_computer_move(&mut engine);
            }
        }
    }
    replies.print("Perfect's reply");
    hints.print("Hint");
}

/// Times all seven values at one of plies 8 to 12, and a whole review, each with a new engine.
pub fn analysis(games: u64) {
    let (mut values, mut reviews, mut players) =
        (Timings::default(), Timings::default(), machine::engine());
    for seed in 0..games {
        let levels = [seed % 3, seed / 3 % 3].map(|index| Level::ALL[index as usize + 1]);
        let mut session = connect_four(levels, seed);
        while session.let_computer_move(&mut players) {}
        if let Some(ply) = Some(8 + seed as usize % 5).filter(|&ply| ply < session.moves_made()) {
            values.add(|| session.ask_after(ply, Task::Values).answer_now(&mut machine::engine()));
        }
        reviews.add(|| {
            let (mut review, mut engine) = (Review::new(&session), machine::engine());
            review.fill(&session, &mut |request| Some(request.answer_now(&mut engine)));
        });
    }
    values.print("Values of all columns, plies 8 to 12");
    reviews.print("Review of a whole game");
}

/// Times the small games from the empty board on, each question with a new engine.
pub fn small_games() {
    for (method, classic) in [
        (EngineKind::Minimax, false),
        (EngineKind::Numerical, false),
        (EngineKind::Numerical, true),
    ] {
        let (game, mut timings) = (with_method(method), Timings::default());
        for seed in 0..20 {
            let mut session = start(
                game,
                VariantFlags { classic, ..VariantFlags::default() },
                [Level::Medium; 2],
                seed,
            );
            while !session.status().is_over() {
                [Task::Hint, Task::Values].into_iter().for_each(|task| {
                    _ = timings.add(|| session.ask(task).answer_now(&mut machine::engine()))
                });
                session.let_computer_move(&mut machine::engine());
            }
        }
        timings.print(&format!("{}{}", game.title(), if classic { ", classic" } else { "" }));
    }
}
