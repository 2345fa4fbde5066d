mod grids;
mod moves;
mod styles;

use super::*;
use crate::catalog;
use crate::play::GameConfig;
use crate::store::{self, Contents};

fn load(bytes: impl AsRef<[u8]>) -> Result<Loaded, String> {
    match store::read(bytes.as_ref(), None, 1) {
        Ok(Contents::Game(loaded)) => Ok(*loaded),
        Ok(_) => Err("not a game".to_owned()),
        Err(error) => Err(error.to_string()),
    }
}

fn after(game: &str, moves: &str) -> Session {
    let mut session =
        Session::start_new(GameConfig::new(catalog::find(game).unwrap().standard.clone(), 1));
    session.replay(moves.split_whitespace()).unwrap();
    session
}

/// Checks that `text` is the position of `expected`, with `notice` among its notices or, for `""`, none.
#[track_caller]
fn assert_reads(text: &str, expected: &Session, notice: &str) -> Session {
    let loaded = load(text).unwrap_or_else(|cause| panic!("{cause}\n{text}"));
    assert_eq!(loaded.session.variant(), expected.variant(), "{text}");
    assert_eq!(loaded.session.view(), expected.view(), "{text}");
    let notices: String = loaded.notices.iter().map(ToString::to_string).collect();
    assert!(notices.contains(notice), "{notices}\n{text}");
    assert_eq!(notices.is_empty(), notice.is_empty(), "{notices}\n{text}");
    loaded.session
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let written = String::from_utf8_lossy(bytes.as_ref());
    match load(&bytes) {
        Ok(loaded) => panic!("{written}\nopened as {:?}", loaded.session.view().board),
        Err(found) => assert!(found.contains(cause), "{found}\n{written}"),
    }
}
