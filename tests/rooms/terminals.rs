//! Terminal with terminal. The public functions also run behind a proxy.

use crate::common::{Home, parlor};
use crate::harness::Service;
use serde_json::{Value, json};

fn is_over(object: &Value) -> bool {
    object["status"].as_str().is_some_and(|status| status != "playing")
}

fn last_game(home: &Home) -> Value {
    home.run(&["history", "--json"], "").json()["games"][0].clone()
}

pub fn play_each_game(service: &Service) {
    for (game, first, second, winner) in [
        ("connect-four", "1\n1\n1\n1", "2\n2\n2", "1"),
        ("tic-tac-toe", "a1\nb1\nc3", "a2\nb2\nc2", "O"),
        ("numerical", "a1=9\na3=1", "b1=6\nc1=0", "even"),
    ] {
        let homes = [Home::new(), Home::new(), Home::new()];
        let (mut host, link) = service.host(&homes[0], &[game]);
        let mut watcher = service.join(&homes[2], &link, &["--json", "--watch"]);
        assert_eq!(watcher.object()["room"]["you"], json!(null));
        let mut guest = service.join(&homes[1], &link, &["--json"]);
        guest.type_in(second);
        host.type_in(first);
        let played = host.object_where(is_over)["played"].clone();
        for process in [&guest, &watcher] {
            let end = process.object_where(is_over);
            assert_eq!((&end["winner"], &end["played"]), (&json!(winner), &played));
        }
        [&mut host, &mut guest, &mut watcher].into_iter().for_each(|process| process.finish());
        assert_eq!(last_game(&homes[0])["played"], played);
        assert_eq!(last_game(&homes[1])["id"], last_game(&homes[0])["id"]);
        assert_eq!(last_game(&homes[2]), json!(null));
    }
}

pub fn play_memory(service: &Service) {
    let homes = [Home::new(), Home::new()];
    let (host, link) = service.host(&homes[0], &["memory", "--size", "2x2"]);
    let mut players = [host, service.join(&homes[1], &link, &["--json"])];
    let mut game = players.each_ref().map(|player| player.object())[0].clone();
    assert_eq!(game["board"], json!([["?", "?"], ["?", "?"]]));
    // The first free card, then each of the others in turn, finds every pair.
    for turn in 0.. {
        let Some(mover) = game["to_move"].as_str() else { break };
        let legal = game["legal"].as_array().unwrap();
        let card = &legal[if turn % 2 == 0 { 0 } else { turn / 2 % legal.len() }];
        players[usize::from(mover == "2")].type_in(card.as_str().unwrap());
        let [seen, also_seen] = players.each_ref().map(|player| player.object());
        assert_eq!(seen["board"], also_seen["board"]);
        game = seen;
    }
    let stored = homes[1].run(&["review", "history:last", "--json"], "").json();
    assert_eq!(stored["tally"], game["tally"]);
}

pub fn survive_a_kill(service: &mut Service) {
    let homes = [Home::new(), Home::new()];
    let (mut host, link) = service.host(&homes[0], &["tic-tac-toe"]);
    let mut guest = service.join(&homes[1], &link, &["--json"]);
    host.type_in("a1");
    guest.type_in("b1");
    host.object_where(|game| game["played"] == json!(["a1", "b1"]));
    service.servers.iter_mut().for_each(|server| server.process.kill());
    guest.kill();
    host.await_notice("Trying again");
    host.type_in("a2\na3");
    service.servers.iter_mut().for_each(|server| server.start_again());
    let mut guest = service.join(&homes[1], &link, &["--json"]);
    assert_eq!(guest.object()["room"]["you"], "O");
    guest.type_in("b2");
    assert_eq!(guest.object_where(is_over)["played"], json!(["a1", "b1", "a2", "b2", "a3"]));
    host.await_notice("Connected again");
}

#[test]
fn each_game_is_played_watched_and_kept() {
    let service = Service::one_server();
    play_each_game(&service);
    play_memory(&service);
}

#[test]
fn a_killed_server_and_a_killed_player_lose_no_move_and_no_seat() {
    survive_a_kill(&mut Service::one_server());
}

#[test]
fn people_read_of_a_takeback_a_resignation_and_a_rematch() {
    let service = Service::one_server();
    let homes = [Home::new(), Home::new()];
    let (mut host, link) = service.host(&homes[0], &["connect-four"]);
    let mut guest = service.join(&homes[1], &link, &[]);
    guest.line_with("You play 2.");
    guest.type_in("hint");
    guest.line_with("off until the game ends");
    host.type_in("4\nwave\ntakeback");
    guest.line_with("Friend: Hello!");
    guest.line_with("Friend asks to take back a move.");
    guest.type_in("accept");
    host.object_where(|game| game["room"]["offer"]["kind"] == "takeback");
    assert_eq!(host.object()["played"], json!([]));
    host.type_in("3\nresign\nrematch");
    guest.line_with("Friend resigned. Player one wins!");
    guest.line_with("asks for a rematch");
    guest.type_in("rematch");
    guest.line_with("You play 1.");
    let next = host.object_where(|game| game["room"]["you"] == "2");
    assert_eq!(next["room"]["score"], json!({"1": 1, "2": 0}));
    let kept = homes[0].run(&["show", "history:last", "--json"], "").json();
    assert_eq!((&kept["winner"], &kept["forfeit"]), (&json!("2"), &json!("resigned")));
    assert_eq!(homes[0].run(&["history", "--json"], "").json()["games"][0]["forfeit"], "resigned");
}

#[test]
fn a_clock_stands_still_while_the_server_is_down_and_then_runs_out() {
    let mut service = Service::one_server();
    let homes = [Home::new(), Home::new()];
    let (mut host, link) = service.host(&homes[0], &["connect-four", "--clock", "8"]);
    let guest = service.join(&homes[1], &link, &["--json"]);
    guest.object();
    host.type_in("4");
    guest.object();
    service.servers[0].process.kill();
    std::thread::sleep(std::time::Duration::from_millis(8200));
    service.servers[0].start_again();
    let watcher = service.join(&homes[1], &link, &["--json", "--watch"]);
    assert_eq!(watcher.object()["status"], "playing");
    assert_eq!(watcher.object()["forfeit"], "time");
}

#[test]
fn a_wrong_link_or_a_missing_room_is_named() {
    let service = Service::one_server();
    for (link, cause) in [
        ("nonsense".to_owned(), "not a room's link"),
        (format!("{}/#room=BCDF2345", service.address), "no such room"),
    ] {
        let outcome = parlor(&["play", "--join", &link], "");
        assert_eq!(outcome.status, 1);
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}
