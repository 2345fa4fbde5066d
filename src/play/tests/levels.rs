//! The levels, and Connect Four's ladder.

use super::*;
use crate::catalog::{GAMES, GameInfo};
use crate::engine::habit::DISCS_BEFORE_TIRING;
use crate::engine::{Answer, Mood, Task, Value};
use crate::games::Player;
use crate::play::trial::{self, Trial};
use crate::text::Describe;
use std::collections::HashSet;

fn connect_four() -> &'static GameInfo {
    catalog::find("connect-four").unwrap()
}

#[test]
fn every_level_above_random_takes_a_win_in_one_and_games_vary() {
    let mut engine = engine();
    for game in ["connect-four", "tic-tac-toe", "numerical"] {
        for &level in &catalog::find(game).unwrap().levels()[1..] {
            let mut games = HashSet::new();
            for seed in 0..if level > Level::Hard { 6 } else { 30 } {
                let session =
                    played_out(start(game, false, [level, Level::Random], seed), &mut engine);
                let missed = (0..session.moves_made() - 1)
                    .step_by(2)
                    .find(|&moves| !winning_moves(session.position_after(moves)).is_empty());
                assert_eq!(missed, None, "{game} {level:?} {seed}");
                games.insert(session.moves().step_by(2).take(6).collect::<Vec<_>>());
            }
            assert!(games.len() > 2, "{game} {level:?}");
        }
    }
}

#[test]
fn an_answer_does_not_depend_on_the_machine_or_on_earlier_questions() {
    let mut seasoned = Engine::new(Resources { table_bytes: 1 << 20, threads: 2 }, book::EMBEDDED);
    for game in GAMES {
        let game_of = |engine: &mut Engine| {
            played_out(start(game.id(), false, [Level::Hard, Level::Lion], 7), engine)
                .moves()
                .collect::<Vec<_>>()
        };
        assert_eq!(
            [game_of(&mut seasoned), game_of(&mut seasoned)],
            [(); 2].map(|()| game_of(&mut engine()))
        );
    }
}

#[test]
fn in_the_small_games_each_level_outscores_the_one_below() {
    let mut engine = engine();
    for game in GAMES.iter().filter(|game| game.levels() == Level::ALL) {
        let scores = Level::ALL
            .map(|level| Trial::play(game, [level, Level::Medium], 300, &mut engine).score());
        assert!(scores.is_sorted_by(|a, b| a < b), "{}: {scores:?}", game.id());
    }
}

/// These games are too few to hold a step to 60 to 84%. `cargo tools levels` plays enough.
#[test]
fn each_opponent_outscores_the_one_below_and_is_no_cliff() {
    let mut engine = engine();
    for pair in Level::LADDER.windows(2) {
        let games = if pair[1] < Level::Crab { 200 } else { 60 };
        let score = Trial::play(connect_four(), [pair[1], pair[0]], games, &mut engine).score();
        assert!((55.0..=85.0).contains(&score), "{pair:?}: {score}");
        assert!(pair[0].rating() < pair[1].rating(), "{pair:?}");
    }
}

#[test]
fn each_opponent_shows_its_habit_more_than_its_neighbour() {
    let mut engine = engine();
    for level in Level::LADDER {
        let levels = [level, trial::neighbour(connect_four(), level)];
        let games = if level <= Level::Hard { 100 } else { 20 };
        let rate = Trial::play(connect_four(), levels, games, &mut engine).habit_rate(&mut engine);
        assert!(rate.chances >= 20, "{level:?}: {rate:?}");
        // The strongest levels' habits are errors that they seldom make.
        let lead =
            if matches!(level, Level::Hard | Level::Bear | Level::Perfect) { 1.0 } else { 8.0 };
        assert!(rate.own >= rate.other + lead, "{level:?}: {rate:?}");
    }
}

#[test]
fn bear_makes_no_error_before_it_tires() {
    let mut engine = engine();
    for seed in 0..6 {
        let session =
            played_out(start("connect-four", false, [Level::Bear, Level::Lion], seed), &mut engine);
        for (before, (_, played)) in
            session.moves().enumerate().take(DISCS_BEFORE_TIRING).step_by(2)
        {
            let request = session.ask_after(before, Task::Reaching(Value::ANY_WIN));
            let Answer::Moves(winning) = request.answer_now(&mut engine) else {
                panic!("no moves")
            };
            assert!(winning.contains(&played), "seed {seed}, after {before} moves");
        }
    }
}

#[test]
fn in_another_game_a_ladder_only_level_plays_as_the_nearest_of_the_five() {
    let mut engine = engine();
    for game in GAMES.iter().filter(|game| game.levels() == Level::ALL) {
        for (level, seed) in Level::LADDER.into_iter().zip(0..) {
            let [own, nearest] = [level, level.nearest_common()].map(|level| {
                played_out(start(game.id(), false, [level; 2], seed), &mut engine).move_names()
            });
            assert!(!level.nearest_common().is_ladder_only());
            assert_eq!(own, nearest, "{game:?} {level:?}");
        }
    }
}

#[test]
fn each_opponent_has_its_own_names_face_and_sentence() {
    let mut seen = HashSet::new();
    for (level, number) in Level::LADDER.into_iter().zip(1..) {
        assert_eq!(level.number(), number);
        for name in [level.id(), &level.animal().to_uppercase(), &number.to_string()] {
            assert_eq!(Level::find(name), Some(level));
        }
        assert_eq!(serde_json::to_value(level).unwrap(), level.id());
        assert_eq!(level.name().to_string().to_lowercase(), level.animal());
        assert_eq!(level.describe().to_string().to_lowercase(), level.id());
        assert!(seen.insert(level.face().to_string()), "{level:?}");
        assert!(seen.insert(level.habit_sentence().to_string()), "{level:?}");
    }
    assert_eq!(["0", "13", "", "wolf"].map(Level::find), [None; 4]);
}

#[test]
fn the_next_level_is_one_that_the_game_offers() {
    let memory = catalog::find("memory").unwrap();
    assert_eq!(connect_four().standard.level_above(Level::Easy), Some(Level::Monkey));
    assert_eq!(connect_four().standard.level_below(Level::Easy), Some(Level::Bunny));
    assert_eq!(memory.standard.level_above(Level::Easy), Some(Level::Medium));
    assert_eq!(memory.standard.level_below(Level::Frog), Some(Level::Easy));
    assert_eq!(connect_four().standard.level_above(Level::Perfect), None);
    assert_eq!(memory.standard.level_below(Level::Random), None);
}

#[test]
fn a_mood_follows_the_threats_and_the_result() {
    use Mood::*;
    for (game, moves, expected) in [
        ("connect-four", "1 2 1 2", [Calm, Calm]),
        ("connect-four", "1 2 1 2 1", [Threatening, Threatened]),
        ("connect-four", "1 2 1 2 1 2", [Threatening, Threatened]),
        ("connect-four", "1 2 1 2 1 2 7", [Threatened, Threatening]),
        ("connect-four", "1 2 1 2 1 2 1", [Won, Lost]),
        ("tic-tac-toe", "b2 a1 c1 a3 a2 c2 b1 b3 c3", [Tied, Tied]),
        ("memory", "a1", [Calm, Calm]),
    ] {
        let mut session = start(game, false, [Level::Easy; 2], 0);
        session.restore(moves.split(' '), std::iter::empty()).unwrap();
        let moods = Player::BOTH.map(|player| Mood::of(session.position(), player));
        assert_eq!(moods, expected, "{game} {moves}");
    }
}
