//! A sample of the engine's play, by which two builds can be compared.

use super::{Round, Seat, Session};
use crate::catalog::GAMES;
use crate::engine::{Engine, Level, Task};
use crate::rules::Options;

/// One line for each of some seeded games at every level: its moves, its result, and the values late in it.
pub fn fingerprint(engine: &mut Engine) -> String {
    let mut text = String::new();
    for (game, level, seed) in GAMES.iter().flat_map(|game| {
        Level::ALL.into_iter().zip(0..).map(move |(level, seed)| (game, level, seed))
    }) {
        let round = Round::new(game, Options { solo: false, ..Options::default() }, seed);
        let mut session =
            Session::start(Round { seats: [level, Level::Medium].map(Seat::Computer), ..round })
                .expect("a new game can start");
        while session.let_computer_move(engine) {}
        let moves: Vec<String> =
            session.moves().map(|(_, played)| game.rules.move_name(played)).collect();
        let values = session.ask_after(moves.len() * 3 / 4, Task::Values).answer_now(engine);
        text += &format!(
            "{} {}: {} {:?} {values:?}\n",
            game.id(),
            level.id(),
            moves.join(" "),
            session.status()
        );
    }
    text
}
