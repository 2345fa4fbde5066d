//! `play --json` outside a room.

mod common;

use common::Home;
use serde_json::{Value, json};

#[test]
fn each_change_and_each_refusal_is_one_object_and_nothing_is_kept() {
    let home = Home::new();
    let outcome =
        home.run(&["play", "tic-tac-toe", "--json"], "a1\na1\nwhat\nb1\na2\nb2\na3\nc3\n");
    let objects: Vec<Value> =
        outcome.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(objects.len(), 9, "{}", outcome.out);
    assert_eq!(objects[0], home.run(&["show", "--game", "tic-tac-toe", "--json"], "").json());
    assert_eq!(objects[2], json!({"error": "That cell is taken."}));
    assert_eq!(objects[7]["winner"], "X");
    assert_eq!(objects[8], json!({"error": "The game is over."}));
    assert_eq!(home.run(&["history", "--json"], "").json()["games"], json!([]));
    assert_eq!(home.run(&["profiles", "--json"], "").json()["profiles"], json!([]));
}

#[test]
fn the_computers_move_has_an_object_of_its_own() {
    let outcome =
        Home::new().run(&["play", "tic-tac-toe", "--opponent", "perfect", "--json"], "a1\n");
    let played = |line| serde_json::from_str::<Value>(line).unwrap()["played"].clone();
    let lines: Vec<Value> = outcome.out.lines().map(played).collect();
    assert_eq!(lines, [json!([]), json!(["a1"]), json!(["a1", "b2"])]);
}
