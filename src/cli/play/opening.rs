//! Choosing the game to play, and seating its players.

use crate::cli::Failure;
use crate::cli::arguments::Play;
use crate::engine::Level;
use crate::platform::desktop::fresh_seed;
use crate::rules::Options;
use crate::session::{Round, Session};
use crate::store::{Library, Loaded};

/// The game that the arguments ask for: a loaded one, an unfinished one or a new one.
pub fn first_session(
    arguments: &Play,
    loaded: Option<Loaded>,
    options: Options,
    library: &mut Library,
) -> Result<Session, Failure> {
    let mut levels = [None, arguments.opponent.and_then(|opponent| opponent.0)];
    levels.rotate_left(arguments.second.into());
    if let Some(loaded) = loaded {
        let levels = Some(levels).filter(|_| loaded.is_bare || arguments.opponent.is_some());
        return Ok(take_up(loaded, levels, arguments.variant.seed, library));
    }
    let latest = library
        .unfinished()
        .find(|round| arguments.game.is_none_or(|game| game.id() == round.game.id()));
    if let Some(session) = latest
        .filter(|_| arguments.resume)
        .map(|round| round.slot.clone())
        .and_then(|slot| library.resume(&slot))
    {
        return Ok(session);
    }
    let game = arguments
        .game
        .ok_or_else(|| Failure::Input("there is no unfinished game to continue".to_owned()))?;
    let round = Round::new(game, options, arguments.variant.seed.unwrap_or_else(fresh_seed));
    Ok(start(round, levels, library))
}

/// Takes a new game in hand.
pub fn start(round: Round, levels: [Option<Level>; 2], library: &mut Library) -> Session {
    let mut session = library.begin(round, levels);
    library.take_up(&mut session);
    session
}

/// Takes a loaded game in hand, with other seats and another seed where given.
pub fn take_up(
    loaded: Loaded,
    levels: Option<[Option<Level>; 2]>,
    seed: Option<u64>,
    library: &mut Library,
) -> Session {
    let mut session = loaded.session;
    let is_solo = session.round().setup.solo;
    if let Some(levels) = levels.filter(|_| !is_solo || loaded.is_bare) {
        session.reseat(library.seats(if is_solo { [None; 2] } else { levels }, is_solo));
    }
    seed.into_iter().filter(|_| !is_solo).for_each(|seed| session.reseed(seed));
    library.take_up(&mut session);
    session
}
