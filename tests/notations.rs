//! Positions as people write them, and the lines of `solve`, through the real program.

mod common;

use common::{Home, parlor, shared};
use serde_json::Value;
use std::fs;

fn position(shown: &Value) -> [&Value; 4] {
    ["game", "board", "status", "to_move"].map(|key| &shown[key])
}

#[test]
fn every_sample_gives_the_position_of_its_moves() {
    let Some(folder) = shared("notations") else { return };
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(expected.lines().count() > 1);
    for line in expected.lines().skip(1) {
        let [file, game, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let read = parlor(&["show", folder.join(file).to_str().unwrap(), "--json"], "").json();
        let played = parlor(&["show", "--game", game, "--moves", moves, "--json"], "").json();
        assert_eq!(position(&read), position(&played), "{file}");
    }
}

#[test]
fn whatever_show_prints_is_read_back() {
    let home = Home::new();
    fs::write(home.path("o-began.csv"), "X\nX,O,\n,,\n,,\n").unwrap();
    for start in [
        &["--game", "connect-four"][..],
        &["--game", "connect-four", "--moves", "4 4 5 3"],
        &["--game", "connect-four", "--moves", "1 2 1 2 1 2 1"],
        &["--game", "tic-tac-toe"],
        &["--game", "tic-tac-toe", "--moves", "a1 a2 b1 b2 c1"],
        &["--game", "tic-tac-toe", "--moves", "b2 a1 c1 a3 a2 c2 b1 b3 c3"],
        &["o-began.csv"],
        &["o-began.csv", "--moves", "b2 a2 c3 a3"],
        &["--game", "numerical"],
        &["--game", "numerical", "--moves", "a1=1 b1=2 c1=3"],
        &["--game", "numerical", "--moves", "a1=1 b2=8 c1=3 a3=4"],
        &["--game", "numerical", "--classic", "--moves", "b2=5"],
    ] {
        let show = |more: &[&str]| home.run(&[&["show"], start, more].concat(), "");
        for printed in [show(&[]).out, show(&["--json"]).out] {
            fs::write(home.path("printed"), &printed).unwrap();
            let read = home.run(&["show", "printed", "--json"], "");
            assert_eq!(position(&read.json()), position(&show(&["--json"]).json()), "{printed}");
            assert!(
                read.err.is_empty() || start.len() > 1 && start[0].ends_with("csv"),
                "{printed}{}",
                read.err
            );
        }
        fs::write(home.path("printed"), show(&[]).out).unwrap();
        assert_eq!(home.run(&["show", "printed"], "").out, show(&[]).out);
    }
}

#[test]
fn what_show_prints_of_hidden_cards_is_refused_with_that_cause() {
    let home = Home::new();
    for more in [&[][..], &["--json"], &["--size", "6x7"], &["--size", "2x3"]] {
        let printed =
            home.run(&[&["show", "--game", "memory", "--moves", "a1"], more].concat(), "").out;
        fs::write(home.path("printed"), &printed).unwrap();
        let read = home.run(&["show", "printed"], "");
        assert_eq!(read.status, 1, "{printed}");
        assert!(read.err.contains("face-down cards"), "{printed}{}", read.err);
    }
}
