//! What the coach rests on: the worth of a value in practice, and how its marks sort the levels.

use crate::catalog::{GAMES, GameInfo};
use crate::coach::{Severity, trial};
use crate::engine::{Engine, Expectation, Level, Outlook, Value};
use crate::platform::machine;
use std::collections::BTreeMap;

/// For each distance of a forced win in moves: the positions with one, and the points that their
/// winners went on to take.
type Results = BTreeMap<i32, (f64, f64)>;

/// Prints each game's fit, the levels' accuracies, and how many mistakes have a named idea.
pub fn run(games: u64, only: Option<&str>) {
    let mut engine = machine::engine();
    for game in
        GAMES.iter().filter(|game| game.is_solved() && only.is_none_or(|id| id == game.id()))
    {
        println!("{}", game.title());
        let results = results(game, games, &mut engine);
        let fitted = fit(&results);
        println!("  fitted {fitted:?}\n  in use {:?}", game.expectation);
        for (&moves, &(count, points)) in &results {
            let expected = fitted.score(Value::win(2 * moves - 1));
            println!("  a win in {moves}: {count} times, {:.2}, fit {expected:.2}", points / count);
        }
        for &level in game.levels() {
            let accuracy = trial::accuracy(game, level, games, &mut engine);
            println!("  {} second against Perfect: {accuracy:.1}% accurate", level.animal());
        }
        for least in [Severity::Inaccuracy, Severity::Mistake] {
            let (named, all) = trial::named_ideas(game, 2 * games, least, &mut engine);
            println!("  opening moments from {least:?} up: {named} of {all} have a named idea");
        }
    }
}

/// From games of each level against itself. Random and those that know the opening are left out,
/// because nobody who wants a coach plays like them.
fn results(game: &GameInfo, games: u64, engine: &mut Engine) -> Results {
    let mut results = Results::new();
    let is_typical = |level: &&Level| (Level::Easy..=Level::Hard).contains(level);
    for &level in game.levels().iter().filter(is_typical) {
        for seed in 0..games {
            let (session, review) = trial::reviewed(game, [level; 2], seed, engine);
            for (_, judgement) in review.judged() {
                if judgement.before.outlook() != Outlook::Win {
                    continue;
                }
                let (count, points) = results.entry(judgement.before.moves()).or_default();
                *count += 1.0;
                *points += match session.status().winner() {
                    Some(winner) => f64::from(winner == judgement.player),
                    None => 0.5,
                };
            }
        }
    }
    results
}

/// The curve with the least squared error, on a grid. A distant win is worth at least a draw.
fn fit(results: &Results) -> Expectation {
    let error = |curve: &Expectation| {
        let term = |(&moves, &(count, points)): (&i32, &(f64, f64))| {
            count * (curve.score(Value::win(2 * moves - 1)) - points / count).powi(2)
        };
        results.iter().map(term).sum::<f64>()
    };
    let mut best = Expectation::NONE;
    for near in 80..=100 {
        for far in 50..near {
            for plies in 1..=40 {
                let [near, far] = [near, far].map(|percent| f64::from(percent) / 100.0);
                let curve = Expectation { near, far, plies: f64::from(plies) };
                if error(&curve) < error(&best) {
                    best = curve;
                }
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_curve_that_made_the_results() {
        let curve = Expectation { near: 0.97, far: 0.56, plies: 9.0 };
        let result = |moves| (moves, (10.0, 10.0 * curve.score(Value::win(2 * moves - 1))));
        assert_eq!(fit(&(1..20).map(result).collect()), curve);
    }
}
