//! The analysis board: variations, the editor, paste, copy and playing on.

use super::*;
use crate::engine::Level;
use crate::games::Player;
use crate::testing::InMemoryStorage;
use crate::window::{Effect, PlatformEvent};

fn analysing<'a>(driver: &'a mut Driver, title: &str) -> &'a mut Driver {
    driver.clicks(&["Learn", &format!("Game: {title}"), "Analysis: Any board"])
}

#[test]
fn it_moves_for_both_sides_and_steps_through_the_forced_line() {
    let mut driver = desktop();
    analysing(&mut driver, "Tic-Tac-Toe").play("a1 b1");
    assert!(driver.cell("b2").label.ends_with("wins in 3"));
    assert!(driver.clicks(&["Play the best move"; 5]).shows("Player one wins!"));
    assert!(driver.click("Back").shows("Start lesson"));
}

#[test]
fn on_a_phone_it_has_a_key_to_its_brief_values() {
    assert!(analysing(&mut Driver::new(360.0, 640.0), "Connect Four").shows("W3 wins in 3 moves"));
}

#[test]
fn another_move_starts_a_variation_and_the_list_leads_back_to_each_line() {
    let mut driver = desktop();
    let main = cells(analysing(&mut driver, "Tic-Tac-Toe").play("a1 b1 b2"));
    let other = cells(driver.click("Move 1: a1").play("b2 c3"));
    assert_eq!(cells(driver.click("Move 3: b2")), main);
    assert_eq!(cells(driver.click("Variation, move 3: c3")), other);
    assert!(!driver.control("Next move").enabled);
    driver.clicks(&["Previous move"; 3]);
    assert!(!driver.control("Previous move").enabled);
    assert_eq!(cells(driver.clicks(&["Next move"; 3])), other);
}

#[test]
fn the_editor_names_what_is_wrong_and_its_position_can_be_played_on_against_anyone() {
    let mut driver = desktop();
    analysing(&mut driver, "Connect Four").click("Edit the position").play("d1 d1");
    assert!(driver.shows("impossible counts"));
    assert!(!driver.control("Done").enabled);
    assert!(driver.play("d6").shows("a floating disc"));
    driver.click("Piece: 2").play("d6").clicks(&["Swap turn", "Done"]);
    assert!(driver.cell("d6").label.contains("player two"));
    assert!(driver.cell("d5").label.contains("player one"));
    assert!(driver.shows("Player two's turn"));

    let session = driver.click("Play on").click_starting("Fox, ").session();
    assert_eq!(session.seat(Player::First).level(), Some(Level::Hard));
    assert!(session.is_person(Player::Second));
    assert!(!session.config().counts);
    assert_eq!(driver.play("c1").wait(2.0).session().view().filled(), 4);
}

#[test]
fn leaving_the_editor_keeps_the_lines() {
    let mut driver = desktop();
    let before = cells(analysing(&mut driver, "Numerical").play("b2=5"));
    driver.clicks(&["Edit the position", "Piece: 4"]).play("a1");
    assert!(driver.cell("a1").label.ends_with('4'));
    assert_eq!(cells(driver.click("Back")), before);
}

#[test]
fn it_takes_a_pasted_position_refuses_nonsense_and_copies_its_own() {
    let storage = InMemoryStorage::default();
    let mut driver = Driver::open(&storage, 1, 1280.0, 800.0);
    assert_eq!(
        analysing(&mut driver, "Connect Four").click("Paste").effects.last(),
        Some(&Effect::Paste)
    );
    driver.send(vec![PlatformEvent::Pasted("4453".to_owned())]);
    assert!(driver.app.cx.game.is_none());
    let board = cells(&driver);
    assert!(driver.shows("Move 4: 3"));
    driver.send(vec![PlatformEvent::Pasted("hello there".to_owned())]);
    assert_eq!(cells(driver.click("OK")), board);
    let mut again = reloaded(driver.click("Previous move"), &storage, 2);
    assert_eq!(cells(&again), cells(&driver));
    assert_eq!(cells(again.click("Next move")), board);
    driver.click("Next move");

    driver.click("Copy").click_starting("Move list");
    assert!(driver.effects.contains(&Effect::Copy("4453".to_owned())));
}
