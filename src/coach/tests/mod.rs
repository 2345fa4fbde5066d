mod ideas;
mod marks;
mod material;
mod memory;
mod ratings;

use super::*;
use crate::catalog::{self, GAMES, GameInfo};
use crate::engine::{Engine, Level, Task, Value};
use crate::games::{Move, Player};
use crate::play::Session;
use crate::play::tests::{engine, played_out, start};

fn game(id: &str) -> &'static GameInfo {
    catalog::find(id).unwrap()
}

fn right_moves(session: &Session, goal: Goal, engine: &mut Engine) -> Vec<Move> {
    let consult = &mut |request: EngineRequest| Some(request.answer_now(engine));
    goal.right_moves(session, session.moves_made(), consult).unwrap()
}
