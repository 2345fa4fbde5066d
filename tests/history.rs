//! `parlor history`, and what the terminal keeps.

mod common;

use common::Home;
use serde_json::{Value, json};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;

const X_WINS: &str = "a1\nb1\na2\nb2\na3\n";

fn games(home: &Home, flags: &[&str]) -> Vec<Value> {
    let listed = home.run(&[&["history", "--json"], flags].concat(), "").json();
    listed["games"].as_array().unwrap().clone()
}

fn last_link(out: &str) -> String {
    out.split_whitespace().rfind(|word| word.starts_with("parlor:#")).unwrap().to_owned()
}

#[test]
fn history_lists_games_newest_first_and_any_of_them_is_a_position() {
    let home = Home::new();
    home.run(&["play", "connect-four"], "1\n2\n1\n2\n1\n2\n1\nundo\n7\n2\nnew\n4\n");
    home.run(&["play", "tic-tac-toe"], X_WINS);
    let finished = games(&home, &[]);
    let expected = json!({"game": "tic-tac-toe", "variant": "3x3", "players": ["Player one", "Player two"],
        "status": "won", "winner": "X", "assisted": false, "played": ["a1", "b1", "a2", "b2", "a3"]});
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(finished[0][key], *value, "{key}");
    }
    assert_eq!((&finished[1]["winner"], &finished[1]["assisted"]), (&json!("2"), &json!(true)));
    assert_eq!(games(&home, &["--limit", "1"]), finished[..1]);
    assert_eq!(games(&home, &["--game", "connect-four", "--profile", "Player two"]), finished[1..]);
    assert_eq!(games(&home, &["--unfinished"])[0]["played"], json!(["4"]));
    assert_eq!(home.run(&["history"], "").out.lines().count(), 2);

    let by_id = format!("history:{}", finished[1]["id"].as_str().unwrap());
    assert_eq!(home.run(&["review", &by_id, "--json"], "").json()["played"], finished[1]["played"]);
    assert_eq!(home.run(&["show", "history:last", "--json"], "").json()["winner"], "X");
    for wrong in [
        &["history", "--profile", "Nobody"][..],
        &["show", "history:0123456789abcdef"],
        &["show", "history:x"],
    ] {
        let outcome = home.run(wrong, "");
        assert_eq!((outcome.status, outcome.err.lines().count()), (1, 1), "{wrong:?}");
    }
}

#[test]
fn the_players_stand_in_one_column_beside_a_long_title() {
    let home = Home::new();
    home.run(&["play", "connect-four", "--variant", "8x7"], "1\n");
    home.run(&["play", "memory"], "a1\n");
    let listed = home.run(&["history", "--unfinished"], "").out;
    let before_players = |line: &str| line.split("Player").next().unwrap().chars().count();
    assert_eq!(listed.lines().map(before_players).collect::<Vec<_>>(), [54, 54], "{listed}");
}

#[test]
fn two_terminals_play_by_links_to_the_last_move() {
    let homes = [Home::new(), Home::new()];
    let mut link = last_link(&homes[0].run(&["play", "tic-tac-toe"], "a1\nshare\n").out);
    for (name, turn) in X_WINS.lines().zip(0..).skip(1) {
        let out = homes[turn % 2].run(&["play", "--load", &link], format!("{name}\nc3\n")).out;
        assert_eq!(out.matches("This is a valid move").count(), 1, "{out}");
        link = last_link(&out);
    }
    homes[1].run(&["play", "--load", &link], "");
    let [first, second] = homes.each_ref().map(|home| games(home, &["--profile", "Player one"]));
    assert_eq!((first.len(), second.len()), (1, 1));
    assert_eq!(first[0]["id"], second[0]["id"]);
    assert_eq!(second[0]["players"], json!(["Friend", "Player one"]));
    assert_eq!(games(&homes[1], &["--unfinished"]).len(), 0);
}

#[test]
fn a_person_has_one_name_whichever_seat_they_take() {
    let out =
        Home::new().run(&["play", "connect-four", "--opponent", "easy", "--second"], "4\n").out;
    assert!(out.contains("Player one moved to"), "{out}");
}

#[test]
fn continue_obeys_or_refuses_each_flag() {
    let home = Home::new();
    home.run(&["play", "memory"], "a1\n");
    assert_eq!(home.run(&["play", "--continue", "--size", "2x2"], "").status, 2);
    assert_eq!(home.run(&["play", "--continue", "--opponent", "easy"], "").status, 2);
    assert_eq!(home.run(&["play", "--continue", "--size", "4x5"], "").status, 0);
    home.run(&["play", "tic-tac-toe"], "a1\n");
    let out = home.run(&["play", "--continue", "--opponent", "perfect"], "").out;
    assert!(out.contains("Computer moved to 2,2"), "{out}");
}

#[test]
fn a_result_that_met_a_held_lock_is_written_at_exit() {
    let home = Home::new();
    home.run(&["profiles"], "");
    let lock = File::open(home.path("data/lock")).unwrap();
    lock.lock().unwrap();
    let mut child = home.command(&["play", "tic-tac-toe"]).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(X_WINS.as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("wins!")));
    drop(lock);
    let notices = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert_eq!(notices.matches("Cannot save").count(), 1, "{notices}");
    assert_eq!(games(&home, &[]).len(), 1);
}

#[test]
fn a_kill_in_mid_migration_loses_nothing() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1/evening");
    let migrated = |kill_after: Option<u64>| {
        let home = Home::new();
        fs::create_dir(home.path("data")).unwrap();
        for file in fs::read_dir(&released).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), home.path("data").join(file.file_name())).unwrap();
        }
        if let Some(microseconds) = kill_after {
            let mut child = home.command(&["profiles"]).spawn().unwrap();
            std::thread::sleep(std::time::Duration::from_micros(microseconds));
            child.kill().and(child.wait()).unwrap();
        }
        (games(&home, &[]), games(&home, &["--unfinished"]))
    };
    let whole = migrated(None);
    assert_eq!(whole.1.len(), 9);
    for step in 0..60 {
        assert_eq!(migrated(Some(step * 300)), whole);
    }
}

#[test]
fn play_takes_cells_as_the_log_writes_them_a_saved_seed_and_a_path_from_home() {
    let home = Home::new();
    let mut command = home.command(&["play", "numerical", "--seed", "00000000000000ff"]);
    let mut child = command.env("HOME", home.path("")).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"2,2=5\n1,1 2\nreview\nsave ~/x.json\n").unwrap();
    let out = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(out.contains("Accuracy of Player one"), "{out}");
    let saved: Value = serde_json::from_slice(&fs::read(home.path("x.json")).unwrap()).unwrap();
    assert_eq!(
        (&saved["moves"], &saved["seed"]),
        (&json!(["b2=5", "a1=2"]), &json!("00000000000000ff"))
    );
}

#[test]
fn json_escapes_what_could_steer_a_terminal() {
    let home = Home::new();
    let profile = json!({"format": "parlor-profile", "version": 1, "id": "0000000000000001",
        "name": "a\u{9b}b\u{202e}", "totals": {}, "results": []});
    fs::write(home.path("p.json"), profile.to_string()).unwrap();
    let outcome = home.run(&["profiles", "p.json", "--json"], "");
    assert!(outcome.out.is_ascii(), "{}", outcome.out);
    assert_eq!(outcome.json()["profiles"][0]["name"], profile["name"]);
}

#[test]
fn another_level_in_mid_game_leaves_the_person_her_side_and_is_help() {
    let home = Home::new();
    home.run(&["play", "connect-four", "--opponent", "easy", "--second"], "4\n");
    home.run(&["play", "--continue", "--opponent", "perfect"], "");
    let page = fs::read_to_string(home.path("data/games/000001.jsonl")).unwrap();
    let record: Value = serde_json::from_str(&page).unwrap();
    assert_eq!(record["seats"][0], json!({"computer": "perfect"}));
    assert_eq!(record["assisted"], true);
}

#[test]
fn games_are_kept_beside_a_read_only_settings_file_and_a_stray_page() {
    let home = Home::new();
    let settings = home.path("data/settings.json");
    fs::create_dir_all(home.path("data/games")).unwrap();
    fs::write(home.path("data/games/4000000000.jsonl"), "").unwrap();
    fs::write(&settings, r#"{"format": "parlor-settings", "version": 1}"#).unwrap();
    let mut permissions = fs::metadata(&settings).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&settings, permissions).unwrap();
    home.run(&["play", "tic-tac-toe"], "a1\na2\nb1\nb2\nc1\n");
    assert_eq!(games(&home, &[]).len(), 1);
}

#[test]
fn history_names_the_computers_animal_and_level() {
    let home = Home::new();
    home.run(&["play", "connect-four", "--opponent", "easy"], "4\n");
    let game = &games(&home, &["--unfinished"])[0];
    assert_eq!(game["players"], json!(["Player one", "Computer"]));
    assert_eq!(game["levels"], json!([null, "easy"]));
    assert_eq!(game["animals"], json!([null, "puppy"]));
    let out = home.run(&["history", "--unfinished"], "").out;
    assert!(out.contains("Player one vs Computer (Puppy, level 3)"), "{out}");
}
