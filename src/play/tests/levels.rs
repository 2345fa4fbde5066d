//! The five levels.

use super::*;
use crate::catalog::GAMES;
use crate::games::Player;
use std::collections::HashSet;

#[test]
fn every_level_above_random_takes_a_win_in_one_and_games_vary() {
    let mut engine = engine();
    for game in ["connect-four", "tic-tac-toe", "numerical"] {
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Perfect] {
            let mut games = HashSet::new();
            for seed in 0..if level == Level::Perfect { 6 } else { 30 } {
                let session =
                    played_out(start(game, false, [level, Level::Random], seed), &mut engine);
                let missed = (0..session.moves_made() - 1)
                    .step_by(2)
                    .find(|&moves| !winning_moves(session.position_after(moves)).is_empty());
                assert_eq!(missed, None, "{game} {level:?} {seed}");
                games.insert(session.moves().step_by(2).take(3).collect::<Vec<_>>());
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
            played_out(start(game.id(), false, [Level::Hard, Level::Medium], 7), engine)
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
fn each_level_outscores_the_one_below() {
    let mut engine = engine();
    for game in GAMES {
        // Connect Four's Perfect takes too long for this many games; `cargo tools levels` has it.
        let (levels, games) = if game.id() == "connect-four" {
            (&Level::ALL[..4], 100)
        } else {
            (&Level::ALL[..], 300)
        };
        let mut score = |level: Level| {
            let points = |seed: u64| {
                let (seat, mut levels) = (Player::BOTH[seed as usize % 2], [Level::Medium; 2]);
                levels[seat.index()] = level;
                played_out(start(game.id(), false, levels, seed), &mut engine)
                    .status()
                    .winner()
                    .map_or(1, |winner| 2 * u32::from(winner == seat))
            };
            (0..games).map(points).sum::<u32>()
        };
        let scores: Vec<u32> = levels.iter().map(|&level| score(level)).collect();
        assert!(scores.is_sorted_by(|a, b| a < b), "{}: {scores:?}", game.id());
    }
}
