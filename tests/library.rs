//! The Rust library, against the recorded scores and the command line.

mod common;

use common::parlor;
use parlor::connect_four::{
    Cancel, Cancelled, IllegalMove, Opponent, Player, Position, Solver, Status,
};
use serde_json::{Value, json};
use std::time::Duration;

const DRAWN: &str = "121212343434565656212121434343656565777777";

#[test]
fn scores_columns_and_best_moves_agree_with_the_recorded_scores() {
    let mut solver = Solver::new();
    let lines = include_str!("fixtures/solved.txt").lines();
    let late = lines.filter_map(|line| line.split_once(' ')).filter(|(moves, _)| moves.len() > 19);
    let mut checked = 0;
    for (moves, score) in late {
        let (position, score) = (moves.parse().unwrap(), score.parse().unwrap());
        assert_eq!(solver.score(&position), score, "{moves}");
        let scores = solver.column_scores(&position);
        assert_eq!(scores.iter().max(), Some(&Some(score)), "{moves}");
        let is_best = |&column: &u8| scores[usize::from(column) - 1] == Some(score);
        let best = [4, 3, 5, 2, 6, 1, 7].into_iter().find(is_best);
        assert_eq!(solver.best_move(&position), best, "{moves}");
        checked += 1;
    }
    assert!(checked > 50, "{checked}");
}

#[test]
fn a_finished_game_has_a_score_and_no_moves() {
    let mut solver = Solver::new();
    for (moves, status, score) in
        [(DRAWN, Status::Draw, 0), ("71212121", Status::Won(Player::Second), -18)]
    {
        let mut position: Position = moves.parse().unwrap();
        assert_eq!((position.status(), solver.score(&position)), (status, score));
        assert_eq!(solver.column_scores(&position), [None; 7]);
        assert_eq!((solver.best_move(&position), position.legal_moves().count()), (None, 0));
        assert_eq!(Opponent::new("perfect", 0).unwrap().choose(&position, &mut solver), None);
        assert_eq!(position.play(3), Err(IllegalMove::GameOver(moves.len() + 1)));
    }
    for bad in ["40", "48", "4 4", "4é"] {
        assert_eq!(bad.parse::<Position>(), Err(IllegalMove::NotAColumn(2)));
    }
}

#[test]
fn an_opponent_plays_the_game_that_the_terminal_plays_with_its_seed() {
    let mut solver = Solver::new();
    for name in ["random", "monkey", "medium"] {
        let opponent = Opponent::new(name, 5).unwrap();
        let (mut position, mut typed) = (Position::new(), String::new());
        while let Some(column) = position.legal_moves().nth(position.moves().len() % 3) {
            position.play(column).unwrap();
            typed += &format!("{column}\n");
            if let Some(reply) = opponent.choose(&position, &mut solver) {
                position.play(reply).unwrap();
            }
        }
        let arguments = ["play", "connect-four", "--json", "--seed", "5", "--opponent", name];
        let out = parlor(&arguments, typed).out;
        let last: Value = serde_json::from_str(out.lines().last().unwrap()).unwrap();
        let moves: Vec<String> = position.moves().iter().map(u8::to_string).collect();
        assert_eq!(last["played"], json!(moves), "{name}");
        for (column, row) in (1..=7).flat_map(|column| (1..=6).map(move |row| (column, row))) {
            let symbol = match position.disc(column, row) {
                None => "",
                Some(Player::First) => "1",
                Some(Player::Second) => "2",
            };
            assert_eq!(last["board"][usize::from(6 - row)][usize::from(column - 1)], symbol);
        }
    }
}

#[test]
fn another_thread_stops_a_search_and_the_solver_goes_on() {
    let cancel = Cancel::new();
    let (given, mut solver) = (cancel.clone(), Solver::new());
    let search = std::thread::spawn(move || {
        // These take minutes together, so the stop comes in one of them.
        let openings = (1_111_111_111..u64::MAX).step_by(7919).map(|number| number.to_string());
        let mut positions = openings.filter_map(|moves| moves.parse().ok());
        (positions.find_map(|position| solver.try_score(&position, &given).err()), solver)
    });
    std::thread::sleep(Duration::from_millis(50));
    cancel.cancel();
    let (error, mut solver) = search.join().unwrap();
    assert_eq!(error, Some(Cancelled));
    assert_eq!(solver.score(&"4453".parse().unwrap()), -2);
}
