//! Connect Four's twelve opponents on the command line.

mod common;

use common::{Home, parlor};

fn duel(first: &str, second: &str) -> String {
    let outcome =
        parlor(&["match", "connect-four", first, second, "--games", "4", "--seed", "1"], "");
    assert_eq!(outcome.status, 0, "{}", outcome.err);
    outcome.out
}

#[test]
fn a_number_or_an_animal_stands_for_a_level() {
    assert_eq!(duel("3", "panda"), duel("easy", "medium"));
    assert_eq!(duel("12", "5"), duel("owl", "frog"));
    for number in ["0", "13"] {
        assert_eq!(parlor(&["match", "connect-four", number, "1"], "").status, 2);
    }
}

#[test]
fn a_game_against_a_numbered_opponent_is_saved_with_its_id() {
    let home = Home::new();
    let outcome = home.run(&["play", "connect-four", "--opponent", "4"], "4\nsave game.json\n");
    assert_eq!(outcome.status, 0, "{}", outcome.err);
    let saved = std::fs::read_to_string(home.path("game.json")).unwrap();
    assert!(saved.contains(r#"{"level": "monkey"}"#), "{saved}");
}

#[test]
fn another_game_refuses_a_ladder_only_opponent() {
    let home = Home::new();
    assert_eq!(home.run(&["play", "tic-tac-toe"], "b2\nsave game.json\n").status, 0);
    for arguments in [
        &["match", "tic-tac-toe", "frog", "easy"][..],
        &["match", "memory", "easy", "5"],
        &["play", "numerical", "--opponent", "5"],
        &["play", "--continue", "--opponent", "frog"],
        &["play", "--load", "game.json", "--opponent", "frog"],
    ] {
        let outcome = home.run(arguments, "");
        assert_eq!(outcome.status, 2, "{arguments:?}");
        assert!(outcome.err.contains("frog (level 5) plays only connect-four"), "{}", outcome.err);
    }
}
