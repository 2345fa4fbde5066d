//! `parlor match`.

use super::arguments::Match;
use super::progress::Progress;
use super::{Failure, Terminal};
use crate::games::Player;
use crate::platform::desktop::{self, fresh_seed};
use crate::play::{GameConfig, Seat, Session};
use crate::rng;
use crate::text::counted;
use serde_json::json;

/// Plays two levels against each other, and prints the score.
pub fn run(arguments: &Match, terminal: &mut Terminal) -> Result<(), Failure> {
    let &Match { game, first, second, games, .. } = arguments;
    let (options, seed) = (
        arguments.variant.options(game, false)?,
        arguments.variant.seed.unwrap_or_else(fresh_seed),
    );
    let (mut results, mut engine, progress) = ([0u32; 3], desktop::engine(), Progress::start());
    for number in 0..games {
        let round = GameConfig {
            seats: [first, second].map(Seat::Computer),
            ..GameConfig::new(options, rng::mix(seed, number.into()))
        };
        let mut session = Session::start_new(round);
        while session.let_computer_move(&mut engine) {
            progress.show(|| format!("{number} of {games} games played"));
        }
        results[session.status().winner().map_or(2, Player::index)] += 1;
    }
    progress.wipe();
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
