mod controller;
mod levels;
mod playouts;
mod values;

use super::*;
use crate::catalog;
use crate::engine::connect_four::{Resources, book};
use crate::engine::{Engine, Level};
use crate::games::{Move, Position, VariantFlags};

pub fn engine() -> Engine {
    Engine::new(Resources::default(), book::EMBEDDED)
}

pub fn start(game: &str, classic: bool, levels: [Level; 2], seed: u64) -> Session {
    let config = GameConfig::new(
        catalog::find(game)
            .unwrap()
            .standard
            .with_flags(VariantFlags { classic, solo: false, ..VariantFlags::default() })
            .unwrap(),
        seed,
    );
    Session::start(GameConfig { seats: levels.map(Seat::Computer), ..config }).unwrap()
}

pub fn played_out(mut session: Session, engine: &mut Engine) -> Session {
    while session.let_computer_move(engine) {}
    session
}

pub fn winning_moves(game: &Position) -> Vec<Move> {
    game.view()
        .legal
        .into_iter()
        .filter(|&legal| game.play(legal).position.status().winner().is_some())
        .collect()
}
