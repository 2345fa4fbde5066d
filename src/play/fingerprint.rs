//! A sample of the engine's play, by which two builds can be compared.

use super::{GameConfig, Seat, Session};
use crate::engine::{Engine, Level, Task};
use crate::games::Options;
use crate::games::catalog::GAMES;

/// One line for each of some seeded games at every level: its moves, its result, and the values late in it.
pub fn fingerprint(engine: &mut Engine) -> String {
    let mut text = String::new();
    for (game, level, seed) in GAMES.iter().flat_map(|game| {
        Level::ALL.into_iter().zip(0..).map(move |(level, seed)| (game, level, seed))
    }) {
        let config = GameConfig::new(game, Options { solo: false, ..Options::default() }, seed);
        let mut session = Session::start(GameConfig {
            seats: [level, Level::Medium].map(Seat::Computer),
            ..config
        })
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
