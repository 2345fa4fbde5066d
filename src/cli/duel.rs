//! `parlor match`.

use super::arguments::{Match, check_level};
use super::progress::Progress;
use super::{Failure, Terminal};
use crate::games::Player;
use crate::platform::machine::{self, fresh_seed};
use crate::play::{GameConfig, Seat, Session};
use crate::{rng, text};
use serde_json::json;

/// Plays two levels against each other, and prints the score.
pub fn run(arguments: &Match, terminal: &mut Terminal) -> Result<(), Failure> {
    let &Match { game, first, second, games, .. } = arguments;
    check_level(game, first)?;
    check_level(game, second)?;
    let variant = arguments.flags.variant(game, false)?;
    let seed = arguments.flags.seed.unwrap_or_else(fresh_seed);
    let mut engine = machine::engine();
    let progress = Progress::start();
    let (mut first_wins, mut second_wins, mut draws) = (0u32, 0u32, 0u32);
    for number in 0..games {
        let config = GameConfig::new(variant.clone(), rng::mix(seed, number.into()));
        let mut session =
            Session::start_new(GameConfig { seats: [first, second].map(Seat::Computer), ..config });
        while session.let_computer_move(&mut engine) {
            progress.show(|| text::progress_games(number, games));
        }
        match session.status().winner() {
            Some(Player::First) => first_wins += 1,
            Some(Player::Second) => second_wins += 1,
            None => draws += 1,
        }
    }
    progress.wipe();
    if arguments.json {
        terminal.print_json(&json!({"games": games, "first_wins": first_wins, "second_wins": second_wins, "draws": draws}))?;
    } else {
        terminal.say(text::match_score(
            games as usize,
            first.id(),
            first_wins,
            second.id(),
            second_wins,
            draws,
        ))?;
    }
    Ok(())
}
