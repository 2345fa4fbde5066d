//! Ratings, and what follows from the log of tries.

use super::*;
use crate::play::trial;
use crate::uid::Uid;

fn log(entries: &[(EntryKind, u64, u32, bool)]) -> Log {
    let line = |(&(kind, id, figure, is_solved), time)| {
        Entry { time, kind, game: &GAMES[0], id: Uid(id), figure, is_solved }.to_string()
    };
    Log::parse(entries.iter().zip(0..).map(line).collect::<Vec<_>>().iter())
}

#[test]
fn simulated_players_are_rated_in_the_right_order_within_30_games() {
    let (game, mut engine) = (game("connect-four"), engine());
    let players = [Level::Random, Level::Easy, Level::Medium, Level::Hard];
    let ratings = players.map(|player| {
        let mut history = RatingHistory::default();
        for seed in 0..30 {
            // Each takes the opponent nearest to their rating, and starts every other game.
            let gap = |level: &&Level| level.rating().abs_diff(history.rating.value());
            let opponent = *game.levels().iter().min_by_key(gap).unwrap();
            let side = Player::BOTH[seed as usize % 2];
            let levels = side.choose([player, opponent], [opponent, player]);
            let winner =
                played_out(trial::start(game, levels, seed), &mut engine).status().winner();
            history.add(game.standard.rating(opponent), winner.map(|winner| winner == side));
        }
        assert!(!history.rating.is_provisional());
        assert!(history.rating.value().abs_diff(player.rating()) < 250, "{player:?}: {history:?}");
        history.rating.value()
    });
    assert!(ratings.is_sorted(), "{ratings:?}");
}

#[test]
fn only_the_first_try_at_a_puzzle_is_rated() {
    let rating = |tries: &[(u64, bool)]| {
        let entries: Vec<_> =
            tries.iter().map(|&(id, solved)| (EntryKind::Puzzle, id, 700, solved)).collect();
        log(&entries).puzzle_rating(&GAMES[0]).rating.value()
    };
    assert!(rating(&[(1, true)]) > rating(&[]));
    assert!(rating(&[(1, false)]) < rating(&[]));
    assert_eq!(rating(&[(1, false), (1, true)]), rating(&[(1, false)]));
    assert!(rating(&[(1, false), (2, true)]) > rating(&[(1, false)]));
}

#[test]
fn the_next_puzzle_is_new_and_near_the_rating() {
    let puzzles = Puzzle::all(&GAMES[0]).unwrap();
    for rating in (300..=1500).step_by(200) {
        let first = Log::default().pick(puzzles.clone(), |_| false, rating, 1).unwrap();
        assert!(first.rating.abs_diff(rating) <= 60, "{rating}: {first:?}");
        let tried = log(&[(EntryKind::Puzzle, first.id().0, 0, false)]);
        assert_ne!(tried.pick(puzzles.clone(), |_| false, rating, 1), Some(first));
    }
    assert!(Log::default().pick(puzzles, |_| true, 700, 1).is_some());
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_and_sooner_after_a_miss() {
    let due = |tries: &[(Day, bool)]| {
        let entries: Vec<_> =
            tries.iter().map(|&(day, solved)| (EntryKind::Mistake, 1, day, solved)).collect();
        log(&entries).due_day(Uid(1))
    };
    let mut tries = vec![(100, false), (100, true)];
    assert_eq!(due(&[]), Some(0));
    for expected in [101, 104, 111, 127, 162] {
        assert_eq!(due(&tries), Some(expected));
        tries.push((expected, true));
    }
    assert_eq!(due(&tries), None);
    assert_eq!(due(&[(100, true), (103, true), (110, false)]), Some(111));
}

#[test]
fn lines_that_this_release_cannot_read_are_passed_over() {
    let lines =
        ["", "1 duel connect-four 0000000000000001 9 solved", "2 run go 0000000000000001 9 missed"];
    let known = "0000000000003 run connect-four 0000000000000000 4 missed";
    let lines: Vec<String> = lines.into_iter().chain([known]).map(str::to_owned).collect();
    assert_eq!(Log::parse(lines.iter()).best_run(&GAMES[0]), 4);
}
