mod learning;
mod levels;
mod playouts;
mod values;

use super::*;
use crate::catalog;
use crate::engine::connect_four::{Resources, book};
use crate::engine::{Engine, Level};
use crate::rules::Options;

fn engine() -> Engine {
    Engine::new(Resources::default(), book::EMBEDDED)
}

fn start(game: &str, classic: bool, levels: [Level; 2], seed: u64) -> Session {
    let round = Round::new(
        catalog::find(game).unwrap(),
        Options { classic, solo: false, ..Options::default() },
        seed,
    );
    Session::start(Round { seats: levels.map(Seat::Computer), ..round }).unwrap()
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
