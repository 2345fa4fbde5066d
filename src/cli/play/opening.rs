//! Choosing the game to play, and seating its players.

use crate::catalog::GameInfo;
use crate::cli::arguments::{Play, check_level};
use crate::cli::{Failure, Terminal, files};
use crate::engine::Level;
use crate::platform::machine::fresh_seed;
use crate::play::{GameConfig, Seat, Session};
use crate::store::{Answer, Filter, Loaded, Origin, Query, Storage, Store, UserData};
use crate::text::{self, Describe};

/// The game that the arguments ask for: a loaded one, an unfinished one or a new one.
pub fn first_session(
    arguments: &Play,
    data: &mut UserData,
    store: &mut Store<impl Storage>,
    terminal: &mut Terminal,
) -> Result<Session, Failure> {
    let opponent = arguments.opponent.and_then(|opponent| opponent.0);
    let levels = if arguments.second { [opponent, None] } else { [None, opponent] };
    let check_opponent = |game| opponent.map_or(Ok(()), |level| check_level(game, level));
    if let Some(game) = arguments.game {
        check_opponent(game)?;
    }
    if let Some(path) = &arguments.load {
        let loaded = files::read_game(path, arguments.game, terminal)?;
        check_opponent(loaded.session.game())?;
        let is_board = loaded.origin == Origin::Board;
        let mut session = if arguments.json {
            // Such a game is not kept, so it is not joined to what is stored.
            let mut session = loaded.session;
            let seat = |seat: &Seat| seat.level().map_or(Seat::GUEST, Seat::Computer);
            session.reseat(session.config().seats.each_ref().map(seat));
            session
        } else {
            open(loaded, is_board.then_some(levels), data, store, terminal)?
        };
        apply_flags(arguments, levels, &mut session, data, terminal)?;
        return Ok(session);
    }
    let variant =
        arguments.game.map(|game| arguments.flags.variant(game, arguments.opponent.is_none()));
    let variant = variant.transpose()?;
    if arguments.resume
        && let Some(mut session) = last_unfinished(arguments.game, data, store)
    {
        check_opponent(session.game())?;
        apply_flags(arguments, levels, &mut session, data, terminal)?;
        return Ok(session);
    }
    let variant = variant.ok_or_else(|| Failure::Input(text::nothing_to_continue()))?;
    Ok(data
        .begin(GameConfig::new(variant, arguments.flags.seed.unwrap_or_else(fresh_seed)), levels))
}

/// Seats people at a loaded game, or the computer at `levels`, and joins it to what is stored.
pub fn open(
    loaded: Loaded,
    levels: Option<[Option<Level>; 2]>,
    data: &mut UserData,
    store: &mut Store<impl Storage>,
    terminal: &mut Terminal,
) -> Result<Session, Failure> {
    let ticket = data.open(loaded, levels);
    data.sync(store);
    let opened = data.take_opened(ticket).expect("every question is answered");
    let opened = opened.map_err(|error| Failure::Input(error.describe()))?;
    for notice in opened.notices {
        terminal.say(notice)?;
    }
    Ok(opened.session)
}

fn last_unfinished(
    game: Option<&GameInfo>,
    data: &mut UserData,
    store: &mut Store<impl Storage>,
) -> Option<Session> {
    let filter =
        Filter { game: game.map(GameInfo::id), finished: Some(false), ..Filter::default() };
    // One that a later release wrote may not be playable here.
    for skip in 0.. {
        let query = Query::Games { filter: filter.clone(), skip, limit: 1 };
        let Ok(Answer::Games(page)) = data.ask_now(query, store) else { break };
        if let Ok(session) = data.session_of(page.records.first()?) {
            return Some(session);
        }
    }
    None
}

/// Obeys the flags that can change a game that has begun, and refuses those that cannot.
fn apply_flags(
    arguments: &Play,
    levels: [Option<Level>; 2],
    session: &mut Session,
    data: &mut UserData,
    terminal: &mut Terminal,
) -> Result<(), Failure> {
    let variant = session.variant();
    let flags = &arguments.flags;
    let asked = flags.variant(session.game(), variant.is_solo())?;
    for (flag, differs) in [
        ("--size", flags.size.is_some() && asked.flags() != variant.flags()),
        ("--classic", flags.classic && asked.flags() != variant.flags()),
        ("--variant", flags.variant.is_some() && asked.name() != variant.name()),
    ] {
        if differs {
            return Err(Failure::Usage(text::flag_differs(flag, variant.name())));
        }
    }
    let before = session.config().clone();
    if arguments.opponent.is_some() {
        if variant.is_solo() {
            return Err(Failure::Usage(text::opponent_in_solo()));
        }
        let level = levels[0].or(levels[1]);
        let mut seats = before.seats.clone();
        let computer = seats.iter_mut().rfind(|seat| seat.level().is_some());
        match (computer, level) {
            // The person keeps her side, unless she asks for another.
            (Some(seat), Some(level)) if !arguments.second => *seat = Seat::Computer(level),
            _ => seats = data.seats(levels, false),
        }
        let has_other_levels =
            seats.iter().map(Seat::level).ne(before.seats.iter().map(Seat::level));
        if has_other_levels && session.moves_made() > 0 && arguments.resume {
            session.mark_assisted();
        }
        session.reseat(seats);
    }
    match flags.seed {
        Some(seed) if !variant.is_solo() => session.reseed(seed),
        Some(seed) if seed != before.seed => terminal.notify(text::seed_in_solo()),
        _ => {}
    }
    if session.config().seats != before.seats && arguments.resume {
        data.save(session);
    }
    Ok(())
}
