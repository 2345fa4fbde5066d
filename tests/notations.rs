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
fn an_argument_that_names_no_file_may_be_the_position() {
    let played = |game, moves| parlor(&["show", "--game", game, "--moves", moves], "").out;
    let word = parlor(&["show", "ddec"], "");
    assert_eq!(word.out, played("connect-four", "4 4 5 3"));
    assert!(word.err.contains("no such file"), "{}", word.err);
    for grid in ["X.O/.X./...", "X.O\n.X.\n..."] {
        assert_eq!(parlor(&["show", grid], "").out, played("tic-tac-toe", "a1 c1 b2"));
    }
    for name in ["gaem", "bad", "games/xo.csv", "foo/bar/baz", "file:///no/such.csv"] {
        let outcome = parlor(&["show", name], "");
        assert!(
            outcome.status == 1 && outcome.err.contains("No such file"),
            "{name}: {}",
            outcome.err
        );
    }
}

#[cfg(unix)]
#[test]
fn a_file_may_be_named_by_its_address() {
    let home = Home::new();
    fs::write(home.path("Zoë 1.txt"), "4453").unwrap();
    let address = format!("file://{}", home.path("Zo%C3%AB%201.txt").display());
    let read = home.run(&["show", &address, "--json"], "").json();
    assert_eq!(read, home.run(&["show", "4453", "--json"], "").json());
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

#[test]
fn solve_ignores_what_follows_a_space_and_says_so_where_that_looks_like_moves() {
    let outcome = parlor(&["solve"], " 4453\n4 4 5 3\n121212 18\n44 1\n4 a remark\n");
    assert_eq!((outcome.status, outcome.out.as_str()), (0, " 1\n4 -1\n121212 18\n44 1\n4 -1\n"));
    let notices: Vec<&str> = outcome.err.lines().collect();
    assert_eq!(notices.len(), 2, "{}", outcome.err);
    for (notice, line) in notices.iter().zip(["line 1", "line 2"]) {
        assert!(notice.contains(line), "{notice}");
        assert!(notice.ends_with("write \"4453\""), "{notice}");
    }
    assert_eq!(parlor(&["solve", "--weak"], "121212 17\n").err, "");
}

#[test]
fn solve_takes_any_line_end() {
    for end in ["\r", "\r\n", "\r\r\n"] {
        assert_eq!(parlor(&["solve"], format!("4{end}44{end}")).out, "4 -1\n44 1\n");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn solve_goes_on_with_the_threads_that_it_gets() {
    let home = Home::new();
    let lines = "44444326555322\n".repeat(520);
    fs::write(home.path("lines"), &lines).unwrap();
    let expected = home.run(&["solve", "--no-book", "--threads", "1"], &lines).out;
    for kilobytes in [500_000, 150_000] {
        let script =
            format!("ulimit -v {kilobytes}; exec \"$0\" solve --no-book --threads 64 < \"$1\"");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_parlor")]).arg(home.path("lines"));
        let output = shell.output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert_eq!(String::from_utf8_lossy(&output.stdout), expected);
    }
}
