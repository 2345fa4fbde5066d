//! Choosing the game to play, and seating its players.

use crate::cli::Failure;
use crate::cli::arguments::Play;
use crate::engine::Level;
use crate::games::Variant;
use crate::platform::desktop::fresh_seed;
use crate::play::{GameConfig, Session};
use crate::store::{Loaded, UserData};

/// The game that the arguments ask for: a loaded one, an unfinished one or a new one.
pub fn first_session(
    arguments: &Play,
    loaded: Option<Loaded>,
    options: Option<Variant>,
    data: &mut UserData,
) -> Result<Session, Failure> {
    let mut levels = [None, arguments.opponent.and_then(|opponent| opponent.0)];
    levels.rotate_left(arguments.second.into());
    if let Some(loaded) = loaded {
        let levels = Some(levels).filter(|_| {
            loaded.origin == crate::store::Origin::Board || arguments.opponent.is_some()
        });
        return Ok(make_current(loaded, levels, arguments.variant.seed, data));
    }
    let latest = data
        .unfinished()
        .find(|round| arguments.game.is_none_or(|game| game.id() == round.game.id()));
    if let Some(session) = latest
        .filter(|_| arguments.resume)
        .map(|round| round.slot.clone())
        .and_then(|slot| data.resume(&slot))
    {
        return Ok(session);
    }
    let game = arguments
        .game
        .ok_or_else(|| Failure::Input("there is no unfinished game to continue".to_owned()))?;
    let round = GameConfig::new(
        options.unwrap_or(game.standard),
        arguments.variant.seed.unwrap_or_else(fresh_seed),
    );
    Ok(start(round, levels, data))
}

/// Takes a new game in hand.
pub fn start(round: GameConfig, levels: [Option<Level>; 2], data: &mut UserData) -> Session {
    let mut session = data.begin(round, levels);
    data.make_current(&mut session);
    session
}

/// Takes a loaded game in hand, with other seats and another seed where given.
pub fn make_current(
    loaded: Loaded,
    levels: Option<[Option<Level>; 2]>,
    seed: Option<u64>,
    data: &mut UserData,
) -> Session {
    let mut session = loaded.session;
    let is_solo = session.variant().is_solo();
    if let Some(levels) =
        levels.filter(|_| !is_solo || loaded.origin == crate::store::Origin::Board)
    {
        session.reseat(data.seats(if is_solo { [None; 2] } else { levels }, is_solo));
    }
    seed.into_iter().filter(|_| !is_solo).for_each(|seed| session.reseed(seed));
    data.make_current(&mut session);
    session
}
