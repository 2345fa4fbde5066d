//! `--lang`, and what no language changes.

mod common;

use common::{Home, parlor};

const CODES: [&str; 12] = ["en", "es", "pt", "fr", "de", "ru", "id", "zh", "ja", "ko", "hi", "ar"];
const SHOW: [&str; 5] = ["show", "--game", "connect-four", "--moves", "4453"];

#[test]
fn each_language_has_its_own_sentences_wherever_the_flag_stands() {
    let mut seen = Vec::new();
    for code in CODES {
        let after = parlor(&[&SHOW[..], &["--lang", code]].concat(), "");
        let before = parlor(&[&["--lang", code], &SHOW[..]].concat(), "");
        assert_eq!((before.status, &before.out), (0, &after.out), "{code}: {}", before.err);
        assert!(!seen.contains(&after.out), "{code}");
        seen.push(after.out);
    }
    assert_eq!(parlor(&["--lang", "de", "help", "play"], "").status, 0);
    assert_ne!(parlor(&["--lang=de", "--help"], "").out, parlor(&["--help"], "").out);
}

#[test]
fn a_pipe_stays_english_on_any_system() {
    let mut command = Home::new().command(&SHOW);
    command.current_dir(".").envs([("LANGUAGE", "de"), ("LC_ALL", "de_DE.UTF-8")]);
    assert_eq!(String::from_utf8(command.output().unwrap().stdout).unwrap(), parlor(&SHOW, "").out);
}

#[test]
fn json_and_exit_statuses_are_the_same_in_every_language() {
    let runs: [(&[&str], &str); 5] = [
        (&["review", "--game", "tic-tac-toe", "--moves", "a1 b1 b2 c1 c3", "--json"], ""),
        (&["play", "tic-tac-toe", "--json", "--seed", "1"], "b2\nb2\nnonsense\n"),
        (&["match", "memory", "easy", "hard", "--games", "2", "--seed", "1", "--json"], ""),
        (&["solve"], "4453\n9\n"),
        (&["show", "--game", "connect-four", "--moves", "9", "--json"], ""),
    ];
    for (arguments, input) in runs {
        let english = parlor(arguments, input);
        for code in ["de", "ar"] {
            let other = parlor(&[arguments, &["--lang", code]].concat(), input);
            assert_eq!((other.status, &other.out), (english.status, &english.out), "{arguments:?}");
            assert_eq!(other.err == english.err, english.err.is_empty(), "{}", other.err);
        }
    }
}

#[test]
fn a_game_is_stored_with_no_word_of_its_language() {
    let home = Home::new();
    home.run(
        &["play", "tic-tac-toe", "--opponent", "human", "--lang", "ru"],
        "a1\na2\nb1\nb2\nc1\n",
    );
    let history = home.run(&["history", "--json", "--lang", "ja"], "").json();
    let named = home.run(&["history", "--json", "--profile", "Spieler 1"], "").json();
    assert_eq!(named, history);
    assert_eq!(history["games"][0]["players"], serde_json::json!(["Player one", "Player two"]));
}

#[test]
fn an_unknown_language_is_refused_with_the_known_ones() {
    let outcome = parlor(&[&SHOW[..], &["--lang", "tlh"]].concat(), "");
    assert_eq!(outcome.status, 2);
    assert!(CODES.iter().all(|code| outcome.err.contains(&format!(" {code}"))), "{}", outcome.err);
}

#[test]
fn what_show_prints_reads_back_in_every_language() {
    let starts: [(&[&str], &str); 3] = [
        (&["show", "-"], "X . .\n. O .\n. . .\nO to move"),
        (&["show", "--game", "tic-tac-toe", "--variant", "ultimate", "--moves", "e5 d4 b2"], ""),
        (&["show", "--game", "connect-four", "--variant", "8x7", "--moves", "4458"], ""),
    ];
    for (arguments, input) in starts {
        let original = parlor(&[arguments, &["--json"]].concat(), input).json();
        for code in CODES {
            let picture = parlor(&[arguments, &["--lang", code]].concat(), input).out;
            let read = parlor(&["show", "-", "--json"], &picture).json();
            for key in ["board", "to_move", "legal"] {
                assert_eq!(read[key], original[key], "{picture}");
            }
        }
    }
}

#[test]
fn a_move_may_be_typed_with_any_keyboards_digits() {
    let out = parlor(&["play", "connect-four", "--json"], "３\n٤\n५\n").out;
    let last: serde_json::Value = serde_json::from_str(out.lines().last().unwrap()).unwrap();
    assert_eq!(last["played"], serde_json::json!(["3", "4", "5"]));
}
