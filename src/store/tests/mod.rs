mod archive;
mod boards;
mod copies;
mod copy;
mod decks;
mod documents;
mod ladder;
mod learning;
mod links;
mod model;
mod released;

use super::*;
use crate::catalog;
use crate::play::GameConfig;
use crate::play::Session;
use crate::testing::{InMemoryStorage, fuzz};

fn load(bytes: impl AsRef<[u8]>) -> Result<Loaded, String> {
    match read(bytes.as_ref(), None, 1) {
        Ok(Contents::Game(loaded)) => Ok(*loaded),
        Ok(Contents::Profile(_)) => Err("a profile".to_owned()),
        Err(fault) => Err(fault.to_string()),
    }
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    load(bytes).expect_err("it is refused")
}

fn new_round(game: &str) -> GameConfig {
    GameConfig::new(catalog::find(game).unwrap().standard.clone(), 1)
}

fn after(game: &str, moves: &str) -> Session {
    let mut session = Session::start(new_round(game)).unwrap();
    session.replay(moves.split_whitespace()).unwrap();
    session
}
