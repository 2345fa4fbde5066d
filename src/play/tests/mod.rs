mod learning;
mod levels;
mod playouts;
mod values;

use super::*;
use crate::engine::connect_four::{Resources, book};
use crate::engine::{Engine, Level};
use crate::games::Options;
use crate::games::catalog;

fn engine() -> Engine {
    Engine::new(Resources::default(), book::EMBEDDED)
}

fn start(game: &str, classic: bool, levels: [Level; 2], seed: u64) -> Session {
    let config = GameConfig::new(
        catalog::find(game).unwrap(),
        Options { classic, solo: false, ..Options::default() },
        seed,
    );
    Session::start(GameConfig { seats: levels.map(Seat::Computer), ..config }).unwrap()
}

fn played_out(mut session: Session, engine: &mut Engine) -> Session {
    while session.let_computer_move(engine) {}
    session
}

fn winning_moves(game: &dyn Game) -> Vec<Move> {
    game.view()
        .legal
        .into_iter()
        .filter(|&legal| game.play(legal).game.status().winner().is_some())
        .collect()
}
