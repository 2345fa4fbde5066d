//! Links, games by links, and Copy as.

use super::*;
use crate::games::Player;
use crate::play::Seat;
use crate::testing::InMemoryStorage;
use crate::window::{Action, Effect, PlatformEvent};

const INVITE: &str = "Invite a friend: They take the next move";
const SHOW: &str = "Show this game: A link to look at";

fn friend() -> Driver {
    Driver::open(&InMemoryStorage::default(), 9, 360.0, 640.0)
}

fn clipboard(driver: &Driver) -> String {
    let copied = driver.effects.iter().rev().find_map(|effect| match effect {
        Effect::Copy(text) => Some(text.clone()),
        _ => None,
    });
    copied.expect("something was copied")
}

fn share(driver: &mut Driver, choice: &str) -> String {
    clipboard(driver.clicks(&["Options", "Share", choice]))
}

fn follow<'a>(driver: &'a mut Driver, link: &str) -> &'a mut Driver {
    driver.send(vec![PlatformEvent::Link(link.to_owned())]);
    driver
}

#[test]
fn a_game_by_links_is_played_to_its_last_move_and_counts_once_for_each() {
    let mut drivers = [two_people("Tic-Tac-Toe"), friend()];
    let first = share(drivers[0].play("a1"), INVITE);
    assert_eq!(*drivers[0].session().seat(Player::Second), Seat::Friend);
    assert_eq!(drivers[0].play("c3").session().moves_made(), 1);
    assert!(drivers[0].click("Back to the main menu").shows("Continue Tic-Tac-Toe: Friend's turn"));

    let mut link = first.clone();
    for (turn, cell) in ["a2", "b1", "b2", "c1"].into_iter().enumerate() {
        let driver = &mut drivers[1 - turn % 2];
        follow(follow(driver, &link), &link).play(cell).wait(5.0);
        driver.app.cx.run(Action::SendLink);
        driver.send(Vec::new());
        link = clipboard(driver);
    }
    assert_eq!(follow(&mut drivers[1], &link).session().status().winner(), Some(Player::First));
    assert_eq!(follow(&mut drivers[1], &first).session().moves_made(), 5);

    for (driver, wins) in drivers.iter_mut().zip([1, 0]) {
        let data = &driver.app.cx.data;
        let counts = data.statistics(data.chosen(0).unwrap().id).overall();
        assert_eq!((counts.played, counts.wins), (1, wins));
        driver.app.cx.leave_game();
        driver.send(Vec::new());
        let cards = driver.click("History").nodes().iter().filter(|node| node.label.contains('·'));
        assert_eq!(cards.count(), 1);
    }
}

#[test]
fn a_game_by_links_offers_its_link_only_after_ones_own_move() {
    let link = share(two_people("Connect Four").play("d1"), INVITE);
    let mut friend = friend();
    assert!(follow(&mut friend, &link).clicks(&["Options", "Share"]).shows("Make your move"));
    friend.click("Close").play("c1");
    assert!(share(&mut friend, "Send the link: Your friend moves next").contains("moves=4.3&"));
}

#[test]
fn a_game_against_the_computer_is_shown_and_its_viewer_says_who_plays_on() {
    let mut driver = desktop();
    driver.click("Play Connect Four").play("d1").wait(2.0).clicks(&["Options", "Share"]);
    assert!(!driver.shows("friend"));
    assert!(!driver.click(SHOW).shows("friend"));
    let mut friend = friend();
    assert!(follow(&mut friend, &clipboard(&driver)).shows("Who is playing?"));
    assert_eq!(friend.click("Start").session().view(), driver.session().view());
}

#[test]
fn memory_is_shared_as_a_challenge_and_never_as_text() {
    let mut driver = desktop();
    assert!(!driver.clicks(&["Play Memory", "Options", "Share"]).shows("grid"));
    let link = clipboard(driver.click("Challenge a friend: A link to the same deal"));
    assert_eq!(follow(&mut friend(), &link).pairs(), driver.pairs());
}

#[test]
fn each_copied_notation_pastes_back() {
    let mut driver = two_people("Connect Four");
    assert_eq!(share(driver.play("d1 d1 e1 c1"), "Move list"), "4453");
    for notation in ["Move list", "Text grid", "Emoji grid"] {
        let mut friend = friend();
        friend.send(vec![PlatformEvent::Pasted(share(&mut driver, notation))]);
        assert_eq!(friend.click("Start").session().view(), driver.session().view(), "{notation}");
    }
}

#[test]
fn a_picture_is_called_copied_only_once_it_is() {
    let mut driver = two_people("Connect Four");
    driver.app.cx.capabilities.can_copy_pictures = true;
    assert_eq!(
        times_drawn(driver.play("d1").clicks(&["Options", "Share", "Picture"]), "Copied"),
        0
    );
    let Some(Effect::CopyPicture(picture)) = driver.effects.pop() else { panic!("no picture") };
    assert!(picture.shapes.iter().any(|shape| matches!(shape, crate::ui::Shape::Plate { .. })));
    driver.send(vec![PlatformEvent::Copied { succeeded: true }]);
    assert_eq!(times_drawn(&driver, "Copied"), 1);
}

#[test]
fn a_refusal_names_where_the_text_came_from() {
    let mut driver = desktop();
    assert!(follow(&mut driver, "https://example.org/#top").shows("The address: "));
    driver.click("OK").send(vec![PlatformEvent::Pasted("hello".to_owned())]);
    assert!(driver.shows("The clipboard: "));
}
