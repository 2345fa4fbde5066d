//! The command-line contract of `play`, `show` and `match`.

mod common;

use common::{Home, parlor};
use serde_json::json;

#[test]
fn show_prints_the_documented_json() {
    let shown =
        parlor(&["show", "--game", "tic-tac-toe", "--moves", "a1 c1 b2", "--json"], "").json();
    let board = json!([["X", "", "O"], ["", "X", ""], ["", "", ""]]);
    assert_eq!(
        shown,
        json!({
            "game": "tic-tac-toe", "variant": "3x3", "board": board, "status": "playing", "to_move": "O",
            "winner": null, "played": ["a1", "c1", "b2"], "legal": ["b1", "a2", "c2", "a3", "b3", "c3"],
        })
    );
    let won =
        parlor(&["show", "--game", "numerical", "--moves", "a1=9 b1=6 a3=1 c1=0", "--json"], "")
            .json();
    assert_eq!(
        (&won["status"], &won["winner"], &won["to_move"], &won["board"][0]),
        (&json!("won"), &json!("even"), &json!(null), &json!(["9", "6", "0"]))
    );
    let memory = parlor(&["show", "--game", "memory", "--moves", "a1", "--json"], "").json();
    assert_eq!(memory["board"].to_string().matches('?').count(), 19);
}

#[test]
fn a_bad_move_is_one_line_naming_it_and_status_1() {
    for (game, moves, cause) in [
        ("connect-four", "4 9", "move 2 (\"9\"): That is off the board"),
        ("tic-tac-toe", "a1 a1", "taken"),
        ("numerical", "zz", "b2=5"),
    ] {
        let outcome = parlor(&["show", "--game", game, "--moves", moves], "");
        assert_eq!((outcome.status, outcome.err.lines().count(), outcome.out.as_str()), (1, 1, ""));
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn wrong_usage_is_status_2() {
    let wrong: [&[&str]; 6] = [
        &["play", "chess"],
        &["play", "memory", "--size", "3x3"],
        &["play", "memory", "--size", "300x300"],
        &["play", "tic-tac-toe", "--size", "4x4"],
        &["match", "memory", "random"],
        &["show"],
    ];
    for arguments in wrong {
        assert_eq!(parlor(arguments, "").status, 2, "{arguments:?}");
    }
}

#[test]
fn help_and_version_work() {
    assert!(parlor(&["--help"], "").out.contains("match"));
    assert_eq!(parlor(&["--version"], "").out, format!("parlor {}\n", env!("CARGO_PKG_VERSION")));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_message_points_to_the_terminal() {
    let outcome = parlor(&[], "");
    assert_eq!((outcome.status, outcome.err.lines().count()), (1, 1));
    assert!(outcome.err.contains("no display") && outcome.err.contains("parlor play"));
}

#[test]
fn each_game_is_played_to_its_end_without_colour_in_a_pipe() {
    for (game, moves) in [
        ("connect-four", "1 2 1 2 1 2 1"),
        ("tic-tac-toe", "a1 a2 b1 b2 c1"),
        ("numerical", "a1=1 b1=6 c3=5 a3=2 b2=9"),
    ] {
        let outcome = parlor(&["play", game], moves.replace(' ', "\n"));
        assert!(
            outcome.status == 0
                && outcome.out.contains("Player one wins!")
                && !outcome.out.contains('\x1b'),
            "{}",
            outcome.out
        );
    }
    let every_two = "a1 b1 a1 a2 a1 b2 b1 a2 b1 b2 a2 b2".replace(' ', "\n");
    let memory = parlor(&["play", "memory", "--size", "2x2", "--seed", "3"], every_two).out;
    assert!(
        ["Moves: 2 Score: 0", "turns back", "is removed", "Player one wins!"]
            .iter()
            .all(|text| memory.contains(text)),
        "{memory}"
    );
}

#[test]
fn a_bad_line_gets_one_line_and_the_game_goes_on() {
    let start = parlor(&["play", "tic-tac-toe"], "b2\n").out;
    for bad in [
        &b"b2"[..],
        b"z9",
        b"hello",
        b"move 1",
        b"move -1 0",
        b"move 9 9",
        b"\xff\x1b[2J",
        b"redo",
        &[b'x'; 100_000],
    ] {
        let outcome = parlor(&["play", "tic-tac-toe"], [b"b2\n", bad, b"\n"].concat());
        let added = outcome.out.strip_prefix(&start).unwrap();
        assert!(
            outcome.status == 0
                && added.lines().count() == 1
                && added.len() < 250
                && !added.contains('\x1b'),
            "{added}"
        );
    }
}

#[test]
fn move_counts_from_zero_and_undo_redo_new_and_quit_work() {
    let out = parlor(&["play", "numerical"], "move 0 2 7\r\nundo\nredo\nnew\nquit\nb2=5\n").out;
    assert!(
        out.contains("Player one moved to 1,3. This is a valid move.")
            && !out.contains("moved to 2,2")
    );
    assert_eq!(out.matches("Digits left: 0 1 2 3 4 5 6 8 9").count(), 2);
}

#[test]
fn one_seed_gives_one_game() {
    let game = |seed| {
        parlor(
            &["play", "connect-four", "--opponent", "random", "--second", "--seed", seed],
            "1\n2\n3\n",
        )
        .out
    };
    assert_eq!(game("7"), game("7"));
    assert_ne!(game("7"), game("8"));
}

#[test]
fn match_counts_every_game() {
    for game in ["connect-four", "tic-tac-toe", "numerical", "memory"] {
        let score = parlor(
            &["match", game, "random", "random", "--games", "200", "--seed", "1", "--json"],
            "",
        )
        .json();
        let counts = ["first_wins", "second_wins", "draws"].map(|key| score[key].as_u64().unwrap());
        assert!(
            score["games"] == 200
                && counts.iter().sum::<u64>() == 200
                && counts[0] > 30
                && counts[1] > 30,
            "{game}: {score}"
        );
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    use std::io::Write;
    let home = Home::new();
    let mut child = home.command(&["play", "memory"]).spawn().unwrap();
    drop(child.stdout.take());
    let _ = child.stdin.take().unwrap().write_all("help\n".repeat(100).as_bytes());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_colour_unless_no_color_is_set() {
    let on_a_terminal = |no_color: &str| {
        let line = format!("'{}' show --game tic-tac-toe --moves b2", env!("CARGO_BIN_EXE_parlor"));
        let mut script = std::process::Command::new("script");
        script
            .args(["-qc", &line, "/dev/null"])
            .env("TERM", "xterm")
            .env("NO_COLOR", no_color)
            .stdin(std::process::Stdio::null());
        script.output().ok().map(|output| output.stdout.contains(&0x1b))
    };
    let Some(has_color) = on_a_terminal("") else {
        return eprintln!("skipped: util-linux's script is not installed");
    };
    assert_eq!((has_color, on_a_terminal("1")), (true, Some(false)));
}
