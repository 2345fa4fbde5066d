//! `parlor match`.

use super::arguments::Match;
use super::{Failure, Terminal};
use crate::engine;
use crate::platform::desktop::fresh_seed;
use crate::rng;
use crate::rules::Player;
use crate::session::{Round, Seat, Session};
use crate::words::counted;
use serde_json::json;

/// Plays two levels against each other, and prints the score.
pub fn run(arguments: &Match, terminal: &mut Terminal) -> Result<(), Failure> {
    let &Match { game, first, second, games, .. } = arguments;
    let (options, seed) = (
        arguments.variant.options(game, false)?,
        arguments.variant.seed.unwrap_or_else(fresh_seed),
    );
    let mut results = [0u32; 3];
    for number in 0..games {
        let round = Round {
            seats: [first, second].map(Seat::Computer),
            ..Round::new(game, options, rng::mix(seed, number.into()))
        };
        let mut session = Session::start(round).map_err(|flaw| Failure::Input(flaw.to_string()))?;
        while computer_move(&mut session) {}
        results[session.status().winner().map_or(2, Player::index)] += 1;
    }
    let [first_wins, second_wins, draws] = results;
    if arguments.json {
        writeln!(
            terminal.out,
            "{}",
            json!({"games": games, "first_wins": first_wins, "second_wins": second_wins, "draws": draws})
        )?;
    } else {
        let (games, first, second) = (counted(games as usize, "game"), first.id(), second.id());
        writeln!(
            terminal.out,
            "{games}: {first} (first) won {first_wins}, {second} (second) won {second_wins}, {draws} drawn"
        )?;
    }
    Ok(())
}

/// Makes the computer's move, if it is the computer's turn. Returns whether it was.
pub fn computer_move(session: &mut Session) -> bool {
    session.settle();
    let chosen = session.question().and_then(|question| engine::choose(&question));
    chosen
        .zip(session.status().to_move())
        .is_some_and(|(chosen, mover)| session.submit(mover, chosen.into()).is_ok())
}
