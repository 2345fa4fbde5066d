//! Other boards and Ultimate in the terminal.

mod common;

use common::{Home, parlor, shared};
use serde_json::{Value, json};

/// Runs a command whose words are between spaces.
fn run(home: &Home, command: &str, input: &str) -> common::Outcome {
    home.run(&command.split(' ').collect::<Vec<_>>(), input)
}

fn json_of(command: &str) -> Value {
    run(&Home::new(), &format!("{command} --json"), "").json()
}

/// X has won the top left board, and O is sent to it and so may play in any other.
const SENT_TO_A_WON_BOARD: &str = "b1,d1,c1,g1,a1";

#[test]
fn every_command_that_starts_a_game_takes_a_variant() {
    let shown = json_of("show --game connect-four --variant 9X4 --moves 99");
    assert_eq!([&shown["variant"], &shown["board"][2][8]], ["9x4", "2"]);
    assert_eq!(shown["legal"].as_array().unwrap().len(), 9);
    let home = Home::new();
    let played = run(&home, "play connect-four --variant 9x4 --json", "9\n9\n").out;
    assert_eq!(serde_json::from_str::<Value>(played.lines().last().unwrap()).unwrap(), shown);
    for (game, name, found) in [
        ("connect-four", "5x4", "5x4"),
        ("tic-tac-toe", "ultimate", "ultimate"),
        ("numerical", "1-9", "1-9"),
        ("memory", "2x3", "2x3-duel"),
    ] {
        let command = format!("match {game} random easy --games 1 --variant {name} --save {game}");
        assert_eq!(run(&home, &command, "").status, 0, "{game}");
        let saved = run(&home, &format!("show {game}/game-0001.json --json"), "").json();
        assert_eq!(saved["variant"], found);
        assert_ne!(saved["status"], "playing");
    }
}

#[test]
fn a_list_of_moves_is_read_on_the_board_that_is_named_and_a_save_keeps_its_own() {
    let shown = json_of("show 4453 --variant 8x7");
    assert_eq!(
        (&shown["variant"], &shown["played"]),
        (&json!("8x7"), &json!(["4", "4", "5", "3"]))
    );
    let home = Home::new();
    run(&home, "play --load 4453 --variant 8x7", "8\nsave game.json\n");
    assert_eq!(run(&home, "show game.json --variant 8x7 --json", "").json()["played"][4], "8");
    for command in ["show game.json --variant 9x7", "play --load game.json --variant 7x6"] {
        let outcome = run(&home, command, "");
        assert!(
            outcome.status == 1 && outcome.err.replace('×', "x").contains("8x7"),
            "{}",
            outcome.err
        );
    }
}

#[test]
fn an_unknown_variant_is_refused_with_those_that_there_are() {
    for (command, named) in [
        ("play connect-four --variant 10x4", "from 4x4 to 9x9"),
        ("solve --variant ultimate", "from 4x4 to 9x9"),
        ("match tic-tac-toe easy easy --variant 4x4", "3x3 and ultimate"),
        ("analyze --game numerical --variant 2-9", "0-9 and 1-9"),
        ("show --game memory --variant 3x3", "4x5-duel"),
        ("history --variant huge", "tic-tac-toe has 3x3 and ultimate."),
        ("play memory --variant 4x4 --size 4x4", "--size"),
    ] {
        let outcome = run(&Home::new(), command, "");
        assert!(outcome.status == 2 && outcome.err.contains(named), "{command}: {}", outcome.err);
    }
}

#[test]
fn ultimates_picture_has_who_won_each_small_board_and_where_one_may_play() {
    let command =
        format!("show --game tic-tac-toe --variant ultimate --moves {SENT_TO_A_WON_BOARD}");
    let picture = run(&Home::new(), &command, "").out;
    let lines: Vec<&str> = picture.lines().collect();
    assert_eq!(
        lines[..5],
        [
            "    a  b  c   d  e  f   g  h  i      Small boards",
            " 1  X  X  X | O  *  * | O  *  *      X  *  *",
            " 2  .  .  . | *  *  * | *  *  *      *  *  *",
            " 3  .  .  . | *  *  * | *  *  *      *  *  *",
            "   ---------+---------+---------",
        ]
    );
    assert_eq!(
        json_of(&command)["small_boards"],
        json!([["X", "", ""], ["", "", ""], ["", "", ""]])
    );
    let sent = run(&Home::new(), &format!("{command},f5"), "").out;
    assert!(sent.contains(" 2  .  .  . | .  .  . | .  .  .      .  .  *\n"), "{sent}");
    assert!(sent.contains(" 5  .  .  . | .  .  O | *  *  *\n"), "{sent}");
}

#[test]
fn history_and_statistics_tell_the_variants_apart() {
    let home = Home::new();
    for name in ["5x4", "7x6", "5x4", "7x6"] {
        run(&home, &format!("play connect-four --variant {name}"), "1\n2\n1\n2\n1\n2\n1\n");
    }
    let games = run(&home, "history --variant 5x4 --limit 1 --json", "").json()["games"].clone();
    assert_eq!((games.as_array().unwrap().len(), &games[0]["variant"]), (1, &json!("5x4")));
    assert_eq!(run(&home, "history", "").out.matches("5×4").count(), 2);
    assert!(run(&home, "profiles", "").out.contains("Connect Four 5×4"));
    let profile = &run(&home, "profiles --json", "").json()["profiles"][0];
    let small = &profile["variants"]["connect-four"]["5x4"];
    assert_eq!(small, &profile["variants"]["connect-four"]["7x6"]);
    assert!(small.is_object() && small != &profile["totals"]["connect-four"], "{profile}");
    run(&home, "play connect-four --variant 9x4", "9\n");
    assert_eq!(run(&home, "play connect-four --continue --variant 7x6", "").status, 2);
    run(&home, "play connect-four", "1\n");
    assert!(
        run(&home, "play --continue --variant 9x4", "1\n").out.contains("a column from 1 to 9")
    );
    assert!(run(&home, "play --continue", "").out.contains("a column from 1 to 9"));
}

#[test]
fn solve_takes_any_board() {
    let home = Home::new();
    // Published: a draw on 5x4, and on 6x4 the second player wins with the last disc.
    assert_eq!(run(&home, "solve --variant 5x4", "\n").out, " 0\n");
    assert_eq!(run(&home, "solve --variant 6x4", "\n").out, " -1\n");
    let outcome = run(&home, "solve --variant 5x4 --analyze", "3333121212\n6\n");
    assert!(outcome.out.starts_with("3333121212 5 ") && outcome.out.contains(" -1000 "));
    assert_eq!(outcome.out.split(' ').count(), 6, "{}", outcome.out);
    assert!(outcome.status == 1 && outcome.err.contains("from 1 to 5"), "{}", outcome.err);
    assert_eq!(run(&home, "solve --variant 9x9", "989898\n").out, "989898 38\n");
    let lines = "33\n123\n5\n4444\n2\n";
    let solved =
        |threads| run(&home, &format!("solve --variant 5x4 --threads {threads}"), lines).out;
    assert_eq!((solved(3), 5), (solved(1), solved(1).lines().count()));
}

#[test]
fn the_small_boards_get_their_published_scores() {
    let Some(folder) = shared("boards") else { return };
    for name in ["5x4", "6x5"] {
        let lines = std::fs::read_to_string(folder.join(format!("{name}.txt"))).unwrap();
        let out = parlor(&["solve", "--variant", name, "--threads", "2"], &lines).out;
        assert!(out.lines().eq(lines.lines()), "{name}");
    }
}

#[test]
fn an_estimate_is_shown_as_one_and_an_exact_value_is_not() {
    let home = Home::new();
    let position = "--game connect-four --variant 9x7 --moves";
    let moves = &json_of(&format!("analyze {position} 19191"))["moves"];
    assert_eq!(moves["5"], json!({"result": "loss", "plies": 2}));
    let blocks = moves["1"].as_object().unwrap();
    assert!(blocks.len() == 1 && (0.0..=1.0).contains(&blocks["estimate"].as_f64().unwrap()));
    assert!(run(&home, &format!("analyze {position} 19191"), "").out.contains("is an estimate"));
    let entry = &json_of(&format!("review {position} 5"))["review"][0];
    assert!(entry["before"].is_null() && entry["after_estimate"].is_f64(), "{entry}");
    let played = run(&home, "play tic-tac-toe --variant ultimate", "e5\nhint\nreview\n").out;
    let hint = played.lines().find(|line| line.starts_with("Hint")).unwrap();
    assert!(hint.contains("estimated") && played.contains(" 1. X    ~"), "{played}");
    let exact = run(&home, "analyze --game connect-four --variant 4x4", "").out;
    assert!(exact.ends_with("draws: 1 2 3 4\n"), "{exact}");
}

#[test]
fn parlor_bot_plays_other_boards() {
    let bot = format!("bot:'{}' bot medium --seed 1", env!("CARGO_BIN_EXE_parlor"));
    for (game, name) in [("connect-four", "9x5"), ("tic-tac-toe", "ultimate")] {
        let flags = [
            "--variant",
            name,
            "--games",
            "2",
            "--swap",
            "--seed",
            "1",
            "--move-time",
            "60",
            "--json",
        ];
        let outcome = parlor(&[&["match", game, &bot, "random"], &flags[..]].concat(), "");
        assert_eq!(
            (&outcome.json()["first_wins"], outcome.err.as_str()),
            (&json!(2), ""),
            "{name}"
        );
    }
}

#[test]
fn a_review_keeps_a_later_proof_and_calls_an_estimated_accuracy_one() {
    let home = Home::new();
    run(&home, "match connect-four easy medium --variant 8x7 --games 1 --seed 3 --save g", "");
    let review = run(&home, "review g/game-0001.json --json", "").json()["review"].clone();
    for pair in review.as_array().unwrap().windows(2) {
        if pair[1]["before"] == "win" && pair[1]["estimated"].is_null() {
            assert_eq!(pair[0]["after"], "loss", "{}", pair[0]);
        }
    }
    assert!(run(&home, "review g/game-0001.json", "").out.contains("Estimated accuracy of"));
}

#[test]
fn a_level_of_the_ladder_alone_is_not_seated_at_another_board() {
    let home = Home::new();
    std::fs::write(home.path("wide.txt"), "Variant: 8x7\n4455\n").unwrap();
    run(&home, "play connect-four --opponent frog", "load wide.txt\nsave game.json\n");
    let saved = std::fs::read_to_string(home.path("game.json")).unwrap();
    assert!(saved.contains("8x7") && !saved.contains("frog"), "{saved}");
}
