//! How the levels compare: their scores, ratings, habits and speed.

use super::Timings;
use crate::catalog::{GAMES, GameInfo};
use crate::engine::{Engine, Level};
use crate::games::Player;
use crate::platform::machine;
use crate::play::trial::{self, Trial};
use crate::play::{GameConfig, Seat, Session};

/// Random's rating, which fixes the scale.
const ANCHOR: f64 = 200.0;
/// A rating rests on games against the levels up to this many steps away.
const FARTHEST: usize = 2;
/// The fit has long stopped changing after this many rounds.
const FITTING_ROUNDS: usize = 20_000;

/// The share of the points that one level took from another. Both are places on the ladder, from 0.
struct Pairing {
    upper: usize,
    lower: usize,
    share: f64,
}

/// Prints the figures of the levels of each game, or of `only` that one.
pub fn run(games: u64, only: Option<&str>) {
    let mut engine = machine::engine();
    for game in GAMES.iter().filter(|game| only.is_none_or(|id| id == game.id())) {
        println!("{}", game.title());
        ladder(game, games, &mut engine);
    }
}

fn ladder(game: &GameInfo, games: u64, engine: &mut Engine) {
    let levels = game.levels();
    let mut pairings = Vec::new();
    for (upper, &level) in levels.iter().enumerate() {
        println!("{} {}", level.number(), level.animal());
        for lower in (upper.saturating_sub(FARTHEST)..upper).rev() {
            let score = Trial::play(game, [level, levels[lower]], games, engine).score();
            println!("  scores {score:.1}% against {}", levels[lower].animal());
            pairings.push(Pairing { upper, lower, share: score / 100.0 });
        }
        if levels != Level::LADDER {
            continue;
        }
        let neighbour = trial::neighbour(game, level);
        let rate = Trial::play(game, [level, neighbour], games / 2, engine).habit_rate(engine);
        println!(
            "  {:?} in {:.0}% of {} positions; {} in {:.0}%",
            level.habit(),
            rate.own,
            rate.chances,
            neighbour.animal(),
            rate.other
        );
        time_replies(game, level, games / 8).print("  replies");
    }
    for (level, rating) in levels.iter().zip(fit_ratings(levels.len(), &pairings)) {
        println!(
            "{} is rated {rating:.0}, and shown as {}",
            level.animal(),
            game.standard.rating(*level)
        );
    }
}

/// Prints the figures of the five levels on another board of a game, such as `8x7` or `ultimate`.
pub fn run_variant(games: u64, name: &str) -> Result<(), String> {
    let variant =
        GAMES.iter().find_map(|game| game.standard.named(name)).ok_or("no such variant")?;
    let (levels, mut engine, mut pairings) = (variant.levels(), machine::engine(), Vec::new());
    for (upper, pair) in (1..).zip(levels.windows(2)) {
        let (mut points, mut timings) = (0.0, Timings::default());
        for (seed, side) in (0..games).zip(Player::BOTH.into_iter().cycle()) {
            let seats = side.choose([pair[1], pair[0]], [pair[0], pair[1]]).map(Seat::Computer);
            let mut session =
                Session::start_new(GameConfig { seats, ..GameConfig::new(variant.clone(), seed) });
            while let Some(mover) = session.status().to_move() {
                let mut reply = || session.let_computer_move(&mut engine);
                if mover == side {
                    timings.add(reply)
                } else {
                    reply()
                };
            }
            points += session.status().winner().map_or(0.5, |winner| f64::from(winner == side));
        }
        println!(
            "{} scores {:.1}% against {}",
            pair[1].id(),
            100.0 * points / games as f64,
            pair[0].id()
        );
        timings.print("  replies");
        // One more game, drawn, keeps the rating of a level that wins them all finite.
        pairings.push(Pairing {
            upper,
            lower: upper - 1,
            share: (points + 0.5) / (games + 1) as f64,
        });
    }
    println!("ratings: {:.0?}", fit_ratings(levels.len(), &pairings));
    Ok(())
}

/// Times `level` against itself. Each game has a new engine, as if Parlor had just started.
fn time_replies(game: &GameInfo, level: Level, games: u64) -> Timings {
    let mut timings = Timings::default();
    for seed in 0..games {
        let mut session = trial::start(game, [level; 2], seed);
        let mut engines = [machine::engine(), machine::engine()];
        while let Some(mover) = session.status().to_move() {
            timings.add(|| session.let_computer_move(&mut engines[mover.index()]));
        }
    }
    timings
}

/// The Elo ratings that make `pairings` likeliest: with them, each level's expected points are those
/// that it took.
fn fit_ratings(count: usize, pairings: &[Pairing]) -> Vec<f64> {
    const STEP: f64 = 100.0;
    let mut ratings = vec![0.0; count];
    for _ in 0..FITTING_ROUNDS {
        let mut next = ratings.clone();
        for &Pairing { upper, lower, share } in pairings {
            let expected = 1.0 / (1.0 + 10_f64.powf((ratings[lower] - ratings[upper]) / 400.0));
            next[upper] += STEP * (share - expected);
            next[lower] -= STEP * (share - expected);
        }
        ratings = next;
    }
    ratings.iter().map(|rating| rating - ratings[0] + ANCHOR).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odds_of_ten_to_one_are_four_hundred_points() {
        let pairings = [(1, 0, 10.0 / 11.0), (2, 1, 10.0 / 11.0), (2, 0, 100.0 / 101.0)]
            .map(|(upper, lower, share)| Pairing { upper, lower, share });
        let ratings: Vec<f64> = fit_ratings(3, &pairings).into_iter().map(f64::round).collect();
        assert_eq!(ratings, [200.0, 600.0, 1000.0]);
    }
}
