//! Playing a friend, against the real hub with no sockets.

use super::*;
use crate::games::Face;
use crate::rooms::SocketOrder;
use crate::testing::InMemoryStorage;
use crate::ui::Key;
use crate::window::{Effect, PlatformEvent};

fn pair(title: &str) -> (Driver, Driver) {
    let mut host = desktop();
    let friend = host.open_room(title, &[]).invite("Ada");
    (host, friend)
}

fn hear(driver: &mut Driver) -> &mut Driver {
    driver.gestures(&[])
}

#[test]
fn nothing_connects_or_listens_until_a_room_is_asked_for() {
    let mut host = desktop();
    host.clicks(&["Play a friend", "Tic-Tac-Toe"]);
    assert!(!host.effects.iter().any(|effect| matches!(effect, Effect::Host | Effect::Socket(_))));
    host.clicks(&["Server: None"]).type_text("games.example").keys(&[Key::Enter]);
    host.clicks(&["Open a room", "Copy link"]);
    assert!(!host.effects.contains(&Effect::Host));
    assert!(host.room_link().starts_with("https://games.example/#room="));
    assert!(host.effects.contains(&Effect::Copy(host.room_link())));
}

#[test]
fn a_game_is_played_kept_by_both_and_played_again_the_other_way_round() {
    let (mut host, mut friend) = pair("Tic-Tac-Toe");
    assert_eq!(host.app.title().to_string(), "● Your turn - Parlor");
    assert!(friend.play("c3").shows("not your turn"));
    assert!(!host.shows("Hint") && !host.shows("Review"));
    host.play_with(&mut friend, X_WINS);
    assert!(host.shows("You win!"));
    assert!(friend.shows("Friend wins!"));
    host.click("Rematch");
    hear(&mut friend).click("Accept");
    assert!(hear(&mut host).shows("Ada's turn"));
    assert!(host.shows("You, 1 win"));
    friend.play("b2");
    let end = hear(&mut host).click("End game");
    end.click("Resign: Your friend wins");
    assert!(hear(&mut friend).shows("Friend resigned."));
    assert!(!friend.app.cx.visit.as_ref().unwrap().client.session().unwrap().can_reverse());
    for driver in [&mut host, &mut friend] {
        let data = &driver.click("Review").app.cx.data;
        let counts = data.statistics(data.chosen(0).unwrap().id).overall();
        assert_eq!((counts.wins, counts.losses), (1, 1));
    }
}

#[test]
fn a_rematch_closes_the_review_of_the_game_before() {
    let (mut host, mut friend) = pair("Tic-Tac-Toe");
    host.play_with(&mut friend, X_WINS).clicks(&["Rematch", "Review"]);
    hear(&mut friend).click("Accept");
    assert!(hear(&mut host).shows("Ada's turn"));
}

#[test]
fn a_request_is_told_over_a_review_and_the_log_has_the_friends_name() {
    let (mut host, mut friend) = pair("Tic-Tac-Toe");
    assert!(host.play_with(&mut friend, X_WINS).shows("Ada moved to"));
    host.click("Review");
    friend.click("Rematch");
    assert!(hear(&mut host).app.cx.toast.is_some());
    assert!(hear(host.wait(6.0)).app.cx.toast.is_none());
    assert_eq!(host.times_announced("Ada asks for a rematch"), 1);
}

#[test]
fn a_resignation_before_any_move_is_kept_and_outlasts_a_saved_file() {
    let (mut host, _friend) = pair("Tic-Tac-Toe");
    let data = &hear(&mut host).clicks(&["End game", "Resign: Your friend wins"]).app.cx.data;
    assert_eq!(data.statistics(data.chosen(0).unwrap().id).overall().losses, 1);

    let session = host.app.cx.visit.as_ref().unwrap().client.session().unwrap();
    let file = crate::store::Form::Json.write(session).unwrap();
    let Ok(crate::store::Contents::Game(loaded)) = crate::store::read(file.as_bytes(), None, 0)
    else {
        panic!("the file holds no game");
    };
    assert_eq!(loaded.session.winner(), Some(crate::games::Player::Second));
    let mut other = desktop();
    assert!(other.drop_file("resigned.json", &file).app.cx.game.is_none());
    assert!(other.times_announced("resigned") > 0);
    assert!(host.clicks(&["Back to the main menu", "History"]).shows("By resignation"));
}

#[test]
fn a_window_that_was_open_all_along_comes_back_to_the_seat_that_another_copy_took() {
    let storage = InMemoryStorage::default();
    let mut host = desktop();
    let link = host.open_room("Tic-Tac-Toe", &[]).room_link();
    for mut copy in [1, 2].map(|seed| Driver::open(&storage, seed, 1280.0, 800.0)) {
        copy.network = host.network.neighbour();
        copy.send(vec![PlatformEvent::Link(link.clone())]);
        assert!(copy.app.cx.visit.as_ref().unwrap().client.chair().is_some());
    }
}

#[test]
fn a_guest_keeps_the_seat_when_the_hosts_address_changes_but_is_asked_first() {
    let (mut host, mut friend) = pair("Tic-Tac-Toe");
    let moved = host.play("b2").room_link().replace("1.20", "1.77");
    friend.click("Back to the main menu").effects.clear();
    friend.send(vec![PlatformEvent::Link(moved.clone())]);
    assert!(!friend.effects.iter().any(|effect| matches!(effect, Effect::Socket(_))));
    assert!(friend.click("Take my seat").shows("Your turn"));
    assert_eq!(friend.room_link(), moved);
}

#[test]
fn a_waiting_player_asks_for_no_frames() {
    let (mut host, mut friend) = pair("Connect Four");
    host.play_with(&mut friend, "d1").wait(5.0).send(Vec::new());
    assert_eq!(host.frame.drawing.wake, None);
}

#[test]
fn a_move_that_is_made_with_no_connection_shows_at_once_and_arrives_later() {
    let (mut host, mut friend) = pair("Tic-Tac-Toe");
    host.network.set_down(true);
    assert!(hear(&mut host).shows("Trying again"));
    assert!(host.play("b2").cell("b2").label.contains('X'));
    host.network.set_down(false);
    host.wait(5.0);
    hear(&mut friend).wait(5.0);
    assert!(friend.cell("b2").label.contains('X'));
    assert!(!host.shows("Trying again"));
}

#[test]
fn a_game_waits_under_continue_through_a_restart() {
    let storage = InMemoryStorage::default();
    let mut host = Driver::open(&storage, 1, 1280.0, 800.0);
    let mut friend = host.open_room("Tic-Tac-Toe", &[]).invite("Ada");
    host.play("b2").click("Back to the main menu");
    assert_eq!(host.effects.last(), Some(&Effect::Socket(SocketOrder::Close)));
    assert!(hear(&mut friend).shows("Friend, Away"));
    friend.play("a1");

    let mut again = Driver::open(&storage, 2, 1280.0, 800.0);
    again.network = host.network.neighbour();
    assert!(again.click("Continue Tic-Tac-Toe: Play a friend").shows("Your turn"));
    assert!(again.cell("a1").label.contains('O'));
    let mut reloaded = Driver::open(&storage, 3, 1280.0, 800.0);
    reloaded.network = host.network.neighbour();
    reloaded.send(vec![PlatformEvent::Resume(again.app.bookmark())]);
    assert!(reloaded.shows("Your turn"));
}

#[test]
fn a_takeback_a_reaction_and_a_watcher_are_seen_by_the_others() {
    let (mut host, mut friend) = pair("Tic-Tac-Toe");
    let mut watcher = host.invite("Sam");
    assert!(host.shows("1 watching"));
    assert!(watcher.play("a1").shows("You are watching."));
    host.play("b2").click("Take back");
    hear(&mut friend).click("Accept").clicks(&["React", "Oops!"]);
    assert!(hear(&mut watcher).cell("b2").label.contains("empty"));
    assert!(hear(&mut host).shows("Ada: Oops!"));
    host.wait(4.0).clicks(&["React", "Hide reactions", "Close"]);
    friend.clicks(&["React", "Wow!"]);
    assert!(!hear(&mut host).shows("Wow!"));
}

#[test]
fn two_cards_that_are_picked_before_the_server_answers_are_both_turned() {
    let (mut host, _friend) = pair("Memory");
    host.is_slow = true;
    host.play("a1 b1");
    host.is_slow = false;
    hear(&mut host);
    let game = host.app.cx.visit.as_ref().unwrap().game.as_ref().unwrap();
    let faces = game.session().view().board.values();
    assert_eq!(faces.iter().filter(|&&face| face != Face::Hidden).count(), 2);
}

#[test]
fn with_no_server_a_game_is_played_by_links_and_a_wrong_code_is_named() {
    let mut host = desktop();
    crate::testing::friends::no_server(&mut host).click("Play by links").play("b2");
    assert!(host.session().config().is_by_link());
    assert!(host.app.cx.visit.is_none());

    let mut guest = desktop();
    guest.app.cx.data.settings.server = Some("games.example".to_owned());
    guest.clicks(&["Play a friend", "Join"]).type_text("bcdf-234").keys(&[Key::Enter]);
    assert!(guest.shows("eight letters and digits"));
    assert!(guest.type_text("5").keys(&[Key::Enter]).shows("no such room"));
}

#[test]
fn a_running_clock_counts_down_each_second() {
    let mut host = desktop();
    crate::testing::friends::timed(&mut host).play("b2");
    assert!(host.wait(2.5).shows("Ada, 9:58"));
    assert!(host.shows("You, 10:00"));
}
