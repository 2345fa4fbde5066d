//! Choosing the game to play, and seating its players.

use crate::catalog::GameInfo;
use crate::cli::arguments::{Play, level_on};
use crate::cli::{Failure, Terminal, files, variants};
use crate::engine::Level;
use crate::games::Variant;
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
    let (game, flags) = (arguments.game, &arguments.flags);
    if let Some(path) = &arguments.load {
        let loaded = files::read_game(path, game, flags.named_variant(game)?, terminal)?;
        let levels = levels(arguments, &loaded.session.variant(), terminal)?;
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
    let board =
        flags.named_variant(game)?.filter(|_| arguments.resume).map(|named| named.results_key());
    if arguments.resume
        && let Some(mut session) = last_unfinished(game, board, data, store)
            .or_else(|| last_unfinished(game, None, data, store))
    {
        let levels = levels(arguments, &session.variant(), terminal)?;
        check_variant(arguments, &session, terminal)?;
        apply_flags(arguments, levels, &mut session, data, terminal)?;
        return Ok(session);
    }
    let game = game.ok_or_else(|| Failure::Input(text::nothing_to_continue()))?;
    let variant = flags.variant(game, arguments.opponent.is_none(), terminal)?;
    let levels = levels(arguments, &variant, terminal)?;
    Ok(data.begin(GameConfig::new(variant, flags.seed.unwrap_or_else(fresh_seed)), levels))
}

/// The computer's level in its seat.
fn levels(
    arguments: &Play,
    variant: &Variant,
    terminal: &mut Terminal,
) -> Result<[Option<Level>; 2], Failure> {
    let opponent = arguments.opponent.and_then(|opponent| opponent.0);
    let opponent = opponent.map(|level| level_on(variant, level, terminal)).transpose()?;
    Ok(if arguments.second { [opponent, None] } else { [None, opponent] })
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
    board: Option<String>,
    data: &mut UserData,
    store: &mut Store<impl Storage>,
) -> Option<Session> {
    let filter =
        Filter { game: game.map(GameInfo::id), board, finished: Some(false), ..Filter::default() };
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

/// Refuses the flags that ask for another variant than that of a game that has begun.
fn check_variant(
    arguments: &Play,
    session: &Session,
    terminal: &mut Terminal,
) -> Result<(), Failure> {
    let (flags, variant) = (&arguments.flags, session.variant());
    let asked = flags.variant(session.game(), variant.is_solo(), terminal)?;
    for (flag, differs) in [
        ("--size", flags.size.is_some() && asked.flags() != variant.flags()),
        ("--classic", flags.classic && asked.flags() != variant.flags()),
        ("--deck", flags.deck.is_some() && asked.deck() != variant.deck()),
        ("--variant", flags.variant.is_some() && asked != variant),
    ] {
        if differs {
            return Err(Failure::Usage(text::flag_differs(flag, variants::short_name(&variant))));
        }
    }
    Ok(())
}

/// Obeys the flags that can change a game that has begun.
fn apply_flags(
    arguments: &Play,
    levels: [Option<Level>; 2],
    session: &mut Session,
    data: &mut UserData,
    terminal: &mut Terminal,
) -> Result<(), Failure> {
    let variant = session.variant();
    let flags = &arguments.flags;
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
