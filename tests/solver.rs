//! The contract of `solve`, `analyze` and `review`, and the published scores.

mod common;

use common::{Home, parlor, shared};
use serde_json::json;
use std::io::{BufRead, BufReader, Write};

#[test]
fn the_four_quick_sets_get_their_published_scores() {
    let Some(folder) = shared("connect-four") else { return };
    for set in ["end-easy", "middle-easy", "middle-medium", "begin-easy"] {
        let lines = std::fs::read_to_string(folder.join(format!("{set}.txt"))).unwrap();
        for flags in [&["--no-book", "--threads", "1"][..], &["--threads", "2"]] {
            assert!(
                parlor(&[&["solve"], flags].concat(), &lines).out.lines().eq(lines.lines()),
                "{set} {flags:?}"
            );
        }
    }
}

/// Positions from random play, with the scores that release 0.1.0 gave them. That release agrees with
/// all 6,000 published scores.
#[test]
fn our_own_positions_keep_their_scores() {
    let lines = include_str!("fixtures/solved.txt");
    assert_eq!(parlor(&["solve", "--no-book"], lines).out, lines);
}

#[test]
fn solve_reports_a_bad_line_and_solves_the_rest() {
    let outcome = parlor(&["solve"], "\n4 ignored\r\n48\n1111111\n1212121\n121212");
    assert_eq!((outcome.status, outcome.out.as_str()), (1, " 1\n4 -1\n121212 18\n"));
    let numbers: Vec<_> =
        outcome.err.lines().map(|line| line.split(": ").nth(1).unwrap()).collect();
    assert_eq!(numbers, ["line 3", "line 4", "line 5"]);
    assert_eq!(parlor(&["solve", "--weak"], "1\n3\n121212\n").out, "1 1\n3 0\n121212 1\n");
    assert_eq!(parlor(&["solve", "--threads", "0"], "").status, 2);
}

#[test]
fn solve_answers_each_line_before_the_next_is_written() {
    let home = Home::new();
    let mut child = home.command(&["solve"]).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (columns, expected) in [("4", "4 -1"), ("44", "44 1")] {
        writeln!(input, "{columns}").unwrap();
        assert_eq!(output.next().unwrap().unwrap(), expected);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn analyze_and_review_print_the_documented_json() {
    let moves = &parlor(&["analyze", "--game", "tic-tac-toe", "--moves", "a1 c1 b2", "--json"], "")
        .json()["moves"];
    assert_eq!(
        (&moves["b1"], moves.as_object().unwrap().len()),
        (&json!({"result": "loss", "plies": 2}), 6)
    );
    let moves = &parlor(&["analyze", "--game", "connect-four", "--json"], "").json()["moves"];
    assert_eq!(
        (&moves["4"], &moves["3"]),
        (&json!({"result": "win", "plies": 41}), &json!({"result": "draw"}))
    );
    let review =
        parlor(&["review", "--game", "tic-tac-toe", "--moves", "a1 b1", "--json"], "").json();
    assert_eq!(
        review["review"][1],
        json!({"move": "b1", "player": "O", "before": "draw", "after": "loss", "best": ["b2"], "mark": "mistake",
               "severity": "mistake", "reason": "forcing-run", "line": ["b2", "c3", "a2", "c2", "a3"], "missed_win": []})
    );
    assert_eq!(review["accuracy"]["X"], 100);
    let review =
        parlor(&["review", "--game", "connect-four", "--moves", "4147414", "--json"], "").json();
    let [ignored, won] = [5, 6].map(|index| &review["review"][index]);
    assert_eq!([&ignored["mark"], &ignored["reason"]], ["good", "missed-block"]);
    assert_eq!([&ignored["severity"], &ignored["line"]], [&json!("blunder"), &json!(["4"])]);
    assert_eq!(
        [&won["severity"], &won["reason"], &won["line"]],
        [&json!("none"), &json!(null), &json!([])]
    );
    assert_eq!(parlor(&["analyze", "--game", "memory"], "").status, 1);
}

#[test]
fn the_terminal_gives_hints_and_values() {
    let out = parlor(&["play", "connect-four"], "1\n2\n1\n2\n1\n2\nhint\n").out;
    assert!(out.ends_with("Hint: 1 wins now.\n"), "{out}");
    assert!(parlor(&["play", "tic-tac-toe"], "a1\nvalues\n").out.contains("draws: b2\n"));
}

#[test]
fn solve_analyze_prints_each_columns_score() {
    let full = "121212343434565656212121434343656565777777";
    let outcome = parlor(&["solve", "--analyze"], format!("\n{full}\n8\n"));
    assert_eq!(outcome.out, format!(" -2 -1 0 1 0 -1 -2\n{full}{}\n", " -1000".repeat(7)));
    assert!(outcome.status == 1 && outcome.err.contains("line 3"));
    let moves = "444444121212";
    let line = parlor(&["solve", "--analyze"], moves).out;
    let scores: Vec<&str> = line.split_whitespace().skip(1).collect();
    assert_eq!([scores[0], scores[3]], ["15", "-1000"]);
    let reply = -scores[6].parse::<i32>().unwrap();
    assert_eq!(parlor(&["solve"], format!("{moves}7")).out, format!("{moves}7 {reply}\n"));
    let weak = parlor(&["solve", "--analyze", "--weak"], "121212").out;
    assert!(weak.starts_with("121212 1 ") && weak.ends_with(" -1\n"), "{weak}");
}
