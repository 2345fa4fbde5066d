//! A sample of the engine's play, by which two builds can be compared.

use super::{GameConfig, Seat, Session};
use crate::catalog::GAMES;
use crate::engine::{Engine, Level, Task};
use crate::games::VariantFlags;

/// One line for each of some seeded games at every level: its moves, its result, and the values late in it.
pub fn fingerprint(engine: &mut Engine) -> String {
    let mut text = String::new();
    for game in GAMES {
        let variant =
            game.standard.with_flags(VariantFlags::default()).unwrap_or(game.standard.clone());
        for (level, seed) in Level::ALL.into_iter().zip(0..) {
            let seats = [level, Level::Medium].map(Seat::Computer);
            let mut session =
                Session::start_new(GameConfig { seats, ..GameConfig::new(variant.clone(), seed) });
            while session.let_computer_move(engine) {}
            let moves = session.move_names();
            let values = session.ask_after(moves.len() * 3 / 4, Task::Values).answer_now(engine);
            let winner = session.status().winner();
            text += &format!(
                "{} {}: {} {winner:?} {values:?}\n",
                game.id(),
                level.id(),
                moves.join(" ")
            );
        }
    }
    text
}
