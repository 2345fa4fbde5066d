//! Bots in `match`, `parlor bot`, and the examples in Python.

#![cfg(unix)]

mod common;

use common::{Home, Outcome, parlor};
use serde_json::{Value, json};
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::time::{Duration, Instant};

/// Shell code that answers each object with its first legal move.
const FIRST_LEGAL: &str =
    r#"while read -r line; do move=${line#*\"legal\":\[\"}; echo "${move%%\"*}"; done"#;

/// Shell code that starts children, and lists their ids and its own in the file `ids`. On Linux
/// two leave the process group, and one of those loses its parent.
fn family() -> String {
    let mut code = "sleep 600 & echo $! >>ids\n".to_owned();
    if cfg!(target_os = "linux") {
        code += "setsid sleep 600 & echo $! >>ids\n(setsid sleep 600 & echo $! >>ids)\n";
    }
    code + "echo $$ >>ids\n"
}

fn own_bot(level: &str) -> String {
    format!("bot:'{}' bot {level} --seed 1", env!("CARGO_BIN_EXE_parlor"))
}

fn example(name: &str) -> String {
    format!("bot:python3 -B '{}/examples/{name}'", env!("CARGO_MANIFEST_DIR"))
}

/// Runs `match` with `flags`, which are split at spaces.
fn play(home: &Home, game: &str, players: [&str; 2], flags: &str) -> Outcome {
    let flags: Vec<&str> = flags.split(' ').collect();
    home.run(&[&["match", game, "--seed", "1"], &players[..], &flags].concat(), "")
}

/// Two games of the shell's `code` against Hard.
fn play_script(home: &Home, code: &str, move_time: &str) -> Outcome {
    fs::write(home.path("bot.sh"), code).unwrap();
    let flags = format!("--games 2 --json --save games --move-time {move_time}");
    play(home, "connect-four", ["bot:sh bot.sh", "hard"], &flags)
}

fn assert_none_left(home: &Home) {
    let ids = fs::read_to_string(home.path("ids")).unwrap();
    for id in ids.lines() {
        let is_there = Command::new("sh").args(["-c", &format!("kill -0 {id}")]).output().unwrap();
        assert!(!is_there.status.success(), "{id} of\n{ids}is left");
    }
}

#[test]
fn a_bad_bot_forfeits_each_game_with_the_cause_and_leaves_no_process() {
    for (code, cause) in [
        ("echo boom >&2; exit 3", "it exited (exit status: 3)"),
        ("kill -KILL $$", "it exited (signal: 9"),
        ("read line; printf 'd\\033[2Jance\\377\\n'; wait", r#""d\u{1b}[2Jance"#),
        ("read line; echo; wait", r#"it answered "", which is not a move"#),
        ("while read line; do echo 8; done", r#"it answered "8", which is illegal"#),
        ("yes 4", "it flooded its standard output"),
        ("cat /dev/zero", "it flooded its standard output"),
    ] {
        let home = Home::new();
        let outcome = play_script(&home, &(family() + code), "60");
        let score = outcome.json();
        assert_eq!([&score["second_wins"], &score["first_forfeits"]], [2, 2], "{code}");
        for game in [1, 2] {
            let start = format!("parlor: game {game}: bot:sh bot.sh (first) forfeits: ");
            let line = outcome.err.lines().find(|line| line.starts_with(&start));
            assert!(line.is_some_and(|line| line.contains(cause)), "{code}: {}", outcome.err);
        }
        assert_eq!(code.contains("boom"), outcome.err.contains("first bot: boom\n"));
        assert_none_left(&home);
        let saved = home.run(&["review", "games/game-0002.json", "--json"], "").json();
        assert_eq!([&saved["winner"], &saved["forfeit"]], ["2", "resigned"]);
    }
}

#[test]
fn a_bot_that_hangs_or_only_floods_standard_error_loses_on_time() {
    for code in ["trap '' TERM INT; sleep 600", "printf 4; sleep 600", "yes noise >&2"] {
        let home = Home::new();
        let outcome = play_script(&home, code, "0.2");
        assert_eq!(outcome.json()["first_forfeits"], 2, "{code}");
        assert_eq!(outcome.err.matches("no move in 0.2 s").count(), 2, "{}", outcome.err);
        assert!(outcome.err.lines().count() < 200);
        assert_eq!(
            home.run(&["show", "games/game-0001.json", "--json"], "").json()["forfeit"],
            "time"
        );
    }
}

#[test]
fn a_bot_is_started_again_after_a_forfeit_and_may_write_much_on_standard_error() {
    let home = Home::new();
    let once = "test -e crashed || { touch crashed; exit 1; }\nyes noise | head -n 50000 >&2\n";
    let outcome = play_script(&home, &(family() + once + FIRST_LEGAL), "60");
    assert_eq!(outcome.json()["first_forfeits"], 1, "{}", outcome.err);
    assert!(outcome.err.contains("lines left out") && outcome.err.contains("first bot: noise\n"));
    assert_none_left(&home);
}

#[test]
fn a_bot_that_never_reads_does_not_block_the_match() {
    // Far more objects are written than a pipe holds.
    let home = Home::new();
    fs::write(home.path("deaf.sh"), "for i in $(seq 160); do echo a1; echo b1; done; sleep 600")
        .unwrap();
    fs::write(home.path("bot.sh"), FIRST_LEGAL).unwrap();
    let flags = "--games 1 --size 10x10 --move-time 1 --json";
    let outcome = play(&home, "memory", ["bot:sh deaf.sh", "bot:sh bot.sh"], flags);
    assert_eq!(outcome.json()["games"], 1);
    assert!(outcome.err.contains("ran out of time"), "{}", outcome.err);
}

#[test]
fn an_interrupted_match_leaves_no_process() {
    for (signal, number) in [("INT", 2), ("TERM", 15)] {
        let home = Home::new();
        fs::write(home.path("bot.sh"), family() + "touch ready; wait").unwrap();
        let mut command =
            home.command(&["match", "connect-four", "bot:sh bot.sh", "easy", "--move-time", "600"]);
        // SAFETY: it makes one system call. A shell's background job, such as this test, may ignore SIGINT.
        unsafe {
            std::os::unix::process::CommandExt::pre_exec(&mut command, move || {
                libc::signal(number, libc::SIG_DFL);
                Ok(())
            });
        }
        let child = command.spawn().unwrap();
        let start = Instant::now();
        while !home.path("ready").exists() {
            assert!(start.elapsed() < Duration::from_secs(60));
            std::thread::sleep(Duration::from_millis(5));
        }
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", child.id())])
            .status()
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.signal(), output.stderr), (Some(number), Vec::new()));
        assert_none_left(&home);
    }
}

#[test]
fn a_bot_reads_the_object_of_show_and_seats_are_swapped() {
    let home = Home::new();
    fs::write(home.path("my bot.sh"), format!("tee objects | {FIRST_LEGAL}")).unwrap();
    let players = ["perfect", "bot:sh 'my bot.sh'"];
    let outcome = play(&home, "connect-four", players, "--games 2 --swap --save games");
    assert_eq!(
        (outcome.out.as_str(), outcome.err.as_str()),
        (
            "2 games: perfect (first) won 2, bot:sh 'my bot.sh' (second) won 0, 0 drawn\n\
             Rating difference: +280 ± 527 (first minus second, in Elo points; 95% interval)\n",
            ""
        )
    );
    let objects = fs::read_to_string(home.path("objects")).unwrap();
    let shown = home.run(&["show", "--game", "connect-four", "--moves", "4", "--json"], "").out;
    assert!(objects.starts_with(&shown), "{objects}");
    let winner = |file| home.run(&["show", file, "--json"], "").json()["winner"].clone();
    assert_eq!(["games/game-0001.json", "games/game-0002.json"].map(winner), ["1", "2"]);
    assert!(!home.path("data").exists());
    let again = play(&home, "connect-four", players, "--save games");
    assert!(again.status == 1 && again.err.contains("game-0001.json"), "{}", again.err);
}

#[test]
fn a_player_that_cannot_play_is_refused_before_any_game() {
    for (player, flags, status, cause) in [
        ("bot:./nowhere", "--json", 1, "cannot start \"./nowhere\""),
        ("bot:", "--json", 2, "comes a command"),
        ("bot:sh 'open", "--json", 2, "every quote closed"),
        ("expert", "--json", 2, "neither bot:COMMAND nor a level"),
        ("easy", "--move-time 0", 2, "above 0"),
        ("easy", "--move-time nan", 2, "above 0"),
    ] {
        let outcome = play(&Home::new(), "connect-four", ["easy", player], flags);
        assert_eq!((outcome.status, outcome.out.as_str()), (status, ""));
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn two_bots_that_never_find_a_pair_draw() {
    let home = Home::new();
    fs::write(home.path("bot.sh"), FIRST_LEGAL).unwrap();
    let outcome = play(&home, "memory", ["bot:sh bot.sh"; 2], "--games 1 --size 2x4 --json");
    assert_eq!(outcome.json()["draws"], 1);
    assert!(outcome.err.contains("no pair was found in 320 moves"), "{}", outcome.err);
}

#[test]
fn parlor_bot_makes_the_moves_that_its_level_makes_in_play() {
    for (game, level) in [
        ("connect-four", "monkey"),
        ("tic-tac-toe", "medium"),
        ("numerical", "easy"),
        ("memory", "medium"),
    ] {
        let home = Home::new();
        play(&home, game, [level; 2], "--games 1 --save games");
        let saved = fs::read_to_string(home.path("games/game-0001.json")).unwrap();
        let saved: Value = serde_json::from_str(&saved).unwrap();
        let moves = saved["moves"].as_array().unwrap().iter();
        let moves: String = moves.map(|name| format!("{}\n", name.as_str().unwrap())).collect();
        let seed = format!("0x{}", saved["seed"].as_str().unwrap());
        let objects =
            home.run(&["play", game, "--opponent", "human", "--seed", &seed, "--json"], &moves);
        let outcome = home.run(&["bot", level, "--seed", &seed], objects.out);
        assert_eq!(outcome.out, moves, "{game}");
        let last = moves.lines().count() + 1;
        assert_eq!(outcome.err, format!("parlor: line {last}: there is no move to make\n"));
    }
}

#[test]
fn parlor_bot_plays_a_match_and_a_bare_board_and_reports_a_bad_line() {
    let score =
        play(&Home::new(), "memory", [&own_bot("perfect"), "easy"], "--games 4 --swap --json");
    assert_eq!(score.json()["first_wins"], 4);
    let board = json!({"game": "tic-tac-toe", "board": [["X", "X", ""], ["O", "O", ""], ["", "", ""]],
                       "to_move": "O", "played": null});
    let cards = json!({"game": "memory", "board": [["?"]], "legal": ["z9"]});
    let outcome = parlor(&["bot", "perfect"], format!("hello\n{cards}\n{board}\n"));
    assert_eq!((outcome.status, outcome.out.as_str()), (1, "c2\n"));
    assert!(
        outcome.err.contains("line 1: it is not an object") && outcome.err.contains("line 2: ")
    );
    assert_eq!(parlor(&["bot", "frog"], board.to_string()).status, 2);
}

#[test]
fn the_example_bot_and_a_kaggle_agent_that_prints_play_whole_games() {
    let home = Home::new();
    let agent = "
import os
steps = []
def helper(): pass
def act(observation, configuration):
    print('thinking')
    os.write(1, b'7\\n')
    board, columns = observation.board, configuration['columns']
    assert len(board) == configuration.rows * columns and configuration.inarow == 4
    assert observation['mark'] == 1 + observation.step % 2
    assert board.count(observation.mark) == observation.step // 2 == len(steps)
    steps.append(observation.step)
    return max(column for column in range(columns) if board[column] == 0)
";
    fs::write(home.path("agent.py"), agent).unwrap();
    let players = [example("kaggle_bot.py") + " agent.py", example("bot.py")];
    let flags = "--variant 8x5 --games 4 --swap --move-time 60 --save games --json";
    let outcome = play(&home, "connect-four", [&players[0], &players[1]], flags);
    let score = outcome.json();
    assert_eq!([&score["first_forfeits"], &score["second_forfeits"]], [0, 0], "{}", outcome.err);
    assert!(outcome.err.contains("first bot: thinking\n"));
    assert_eq!(home.run(&["show", "games/game-0001.json", "--json"], "").json()["played"][0], "8");
}
