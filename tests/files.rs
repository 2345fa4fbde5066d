//! Saved games and the data folder, through the real program.

mod common;

use common::{Home, parlor, shared};
use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader, Write};

#[test]
fn every_file_from_the_wild_is_read_as_expected() {
    let Some(folder) = shared("saves") else { return };
    for line in fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let [file, game, status, player, board, remark, ..] =
            line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        let outcome = parlor(&["show", folder.join(file).to_str().unwrap(), "--json"], "");
        if status == "refused" {
            let cause = remark.replace("88", "\"88\"");
            assert!(
                outcome.status == 1 && outcome.err.contains(file) && outcome.err.contains(&cause),
                "{}",
                outcome.err
            );
            continue;
        }
        let shown = outcome.json();
        let cells = |row: &Value| {
            row.as_array()
                .unwrap()
                .iter()
                .map(|cell| cell.as_str().unwrap().chars().next().unwrap_or('.'))
                .collect::<String>()
        };
        let rows: Vec<String> = shown["board"].as_array().unwrap().iter().map(cells).collect();
        let side = shown["to_move"].as_str().or(shown["winner"].as_str()).unwrap_or_default();
        assert_eq!(
            (&shown["game"], &shown["status"], side, rows.join("/").as_str()),
            (&json!(game), &json!(status), player, board),
            "{file}"
        );
        assert_eq!(!outcome.err.is_empty(), remark == "notice", "{file}: {}", outcome.err);
    }
}

#[test]
fn the_terminal_saves_asks_before_overwriting_and_loads_files_and_links() {
    let home = Home::new();
    let out = home
        .run(
            &["play", "tic-tac-toe"],
            "a1\nsave a.csv\nb2\nsave a.csv\nno\nsave my game\nload missing\nshare\n",
        )
        .out;
    assert!(out.contains("Overwrite it?") && out.contains("Cannot load missing"), "{out}");
    assert_eq!(fs::read_to_string(home.path("a.csv")).unwrap(), "X\nX,,\n,,\n,,\n");
    assert!(home.run(&["play", "--load", "my game"], "undo\n").out.contains("Move reversed"));
    let link = out.lines().last().unwrap();
    assert_eq!(
        home.run(&["show", link, "--json"], "").json(),
        home.run(&["show", "my game", "--json"], "").json()
    );
}

#[cfg(unix)]
#[test]
fn a_device_a_folder_and_a_huge_file_are_refused_with_the_cause() {
    let home = Home::new();
    fs::File::create(home.path("huge.csv")).unwrap().set_len(4 << 30).unwrap();
    for (file, cause) in [("/dev/zero", "device"), (".", "folder"), ("huge.csv", "limit")] {
        let outcome = home.run(&["show", file], "");
        assert!(outcome.status == 1 && outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn with_no_usable_data_folder_the_game_goes_on_and_says_so() {
    let home = Home::new();
    fs::write(home.path("data"), "a file in the folder's place").unwrap();
    let outcome = home.run(&["play", "tic-tac-toe"], "a1\na2\nb1\nb2\nc1\n");
    assert!(
        outcome.status == 0
            && outcome.out.contains("wins!")
            && outcome.err.matches("Cannot save").count() == 1,
        "{}",
        outcome.err
    );
}

/// The moves of a game of Tic-Tac-Toe that X wins.
const GAME: [&str; 5] = ["a1", "a2", "b1", "b2", "c1"];

fn games_played(home: &Home) -> usize {
    let profiles = home.run(&["profiles", "--json"], "").json();
    let played: Vec<u64> = profiles["profiles"]
        .as_array()
        .unwrap()
        .iter()
        .map(|profile| profile["totals"]["tic-tac-toe"]["played"].as_u64().unwrap_or(0))
        .collect();
    assert!(played.len() <= 2 && played.iter().all(|&count| count == played[0]), "{profiles}");
    played.first().map_or(0, |&count| count as usize)
}

#[test]
fn killed_200_times_it_loses_and_doubles_nothing() {
    let (home, mut moves) = (Home::new(), 0);
    let random = quad_rand::RandGenerator::new();
    random.srand(1);
    for _ in 0..200 {
        let mut child = home.command(&["play", "tic-tac-toe", "--continue"]).spawn().unwrap();
        let script: String = (moves..moves + 60)
            .map(|index| {
                format!("{}\n{}", GAME[index % 5], if index % 5 == 4 { "new\n" } else { "" })
            })
            .collect();
        child.stdin.as_mut().unwrap().write_all(script.as_bytes()).unwrap();
        let mut shown = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok)
            .filter(|line| line.contains("is a valid move"));
        let awaited = shown.by_ref().take(random.gen_range(0, 5)).count();
        std::thread::sleep(std::time::Duration::from_micros(random.gen_range(0, 4000)));
        child.kill().and(child.wait()).unwrap();
        let shown = moves + awaited + shown.count();

        let finished = games_played(&home);
        let listed = home.run(&["history", "--unfinished", "--json"], "");
        let unfinished = listed.json()["games"].as_array().unwrap().clone();
        assert!(unfinished.len() <= 1, "{unfinished:?}");
        assert_eq!(listed.err, "");
        moves = 5 * finished
            + unfinished.first().map_or(0, |game| game["played"].as_array().unwrap().len());
        // A move is saved just before it is shown.
        assert!((shown..=shown + 1).contains(&moves), "{shown} shown, {moves} kept");
    }
    assert!(moves > 200);
}

#[test]
fn two_copies_at_once_keep_all_results() {
    let (home, script) = (Home::new(), format!("{}\nnew\n", GAME.join("\n")).repeat(20));
    std::thread::scope(|scope| {
        _ = [(); 2].map(|()| scope.spawn(|| home.run(&["play", "tic-tac-toe"], &script)))
    });
    assert_eq!(games_played(&home), 40);
}
