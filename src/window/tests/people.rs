//! Who plays, and whom a game counts for.

use super::*;
use crate::catalog::GAMES;
use crate::engine::Level;
use crate::games::Player;
use crate::play::{GameConfig, Seat, Session};
use crate::store::{Counts, PICTURES, Picture};
use crate::testing::{Health, InMemoryStorage};
use crate::ui::Key;
use crate::window::PlatformEvent;
use crate::window::parts::stars;
use std::collections::HashSet;

/// X is to move, and wins at c1.
const BOARD: &str = "O\nX,X,\nO,O,\n,,";

fn counts(driver: &Driver, name: &str) -> Counts {
    let data = &driver.app.cx.data;
    let profile = data.profiles().find(|profile| profile.label().to_string() == name);
    data.statistics(profile.expect("the profile is here").id).overall()
}

fn names(driver: &Driver) -> [String; 2] {
    Player::BOTH.map(|player| driver.session().name(player).to_string())
}

fn file(driver: &Driver, name: &str) -> String {
    String::from_utf8(driver.disk.files.borrow()[&format!("/home/{name}")].clone()).unwrap()
}

/// The saved profile of someone who has made it and played nothing.
fn profile_file(name: &str, seed: u64) -> String {
    let mut driver = Driver::open(&InMemoryStorage::default(), seed, 1280.0, 800.0);
    driver.clicks(&["Playing as Player one", "New profile"]).type_text(name);
    driver.clicks(&["Create", "Save profile", "Save"]);
    file(&driver, &format!("{name} profile.json"))
}

#[test]
fn the_chip_makes_and_switches_profiles_with_their_pictures() {
    let mut driver = desktop();
    driver.clicks(&["Playing as Player one", "New profile"]).type_text("Zoë");
    driver.clicks(&["Picture: rocket", "Create", "New profile"]).type_text("Ada");
    driver.clicks(&["Create", "Close", "Playing as Ada", "Zoë: 0 games played"]);
    let picture = |driver: &Driver| driver.app.cx.data.chosen(0).unwrap().picture.clone();
    assert_eq!(picture(&driver).as_deref(), Some("rocket"));
    driver.clicks(&["Playing as Zoë", "Statistics of Zoë", "Choose a picture", "Picture: ghost"]);
    assert_eq!(picture(&driver).as_deref(), Some("ghost"));
    assert!(driver.click("Delete").shows("every game that no other profile here played"));
}

#[test]
fn a_loaded_profile_lands_in_the_seat_whose_picker_asked() {
    let mut driver = desktop();
    driver.disk.put("/home/ada.json", &profile_file("Ada", 7));
    driver.two_people("Connect Four").clicks(&["Back to the main menu", "Set up Connect Four"]);
    driver.clicks(&["Profile for seat 2: Player two", "Load profile", "ada.json", "OK"]);
    assert_eq!(names(driver.clicks(&["Close", "Start"])), ["Player one", "Ada"]);

    driver.disk.put("/home/bo.json", &profile_file("Bo", 8));
    driver.clicks(&["Options", "Players", "Ada: Second", "Load profile", "bo.json", "OK", "Done"]);
    assert_eq!(names(&driver), ["Player one", "Bo"]);
}

#[test]
fn namesakes_are_told_apart_and_a_full_disk_is_mentioned() {
    let storage = InMemoryStorage::default();
    let mut driver = Driver::open(&storage, 1, 1280.0, 800.0);
    driver.drop_file("a.json", &profile_file("Ada", 7)).click("OK");
    storage.health.set(Health::Full);
    assert!(driver.drop_file("b.json", &profile_file("Ada", 8)).shows("Cannot save"));
    assert!(driver.clicks(&["OK", "Profiles"]).shows("Ada: 0 games"));
    assert!(driver.shows("Ada (2): 0 games"));
}

#[test]
fn a_profile_made_during_a_game_is_offered_a_seat_and_gets_the_result() {
    let mut driver = two_people("Tic-Tac-Toe");
    driver.play("a1 a2").clicks(&["Options", "Profiles", "New profile"]).type_text("Zoë");
    assert!(driver.click("Create").shows("Zoë can take a seat"));
    driver.clicks(&["Player one: X", "Close"]).play("b1 b2 c1");
    assert_eq!(counts(&driver, "Zoë").wins, 1);
    assert_eq!(counts(&driver, "Player one").played, 0);
}

#[test]
fn the_computer_takes_a_seat_only_once_that_is_accepted_and_it_counts_as_help() {
    let mut driver = two_people("Connect Four");
    let owl = Level::Perfect.name().to_string();
    let frog = Level::Frog.name().to_string();
    driver.play("d1").clicks(&["Options", "Players", "Player two: Second", &owl, "Cancel"]);
    assert_eq!(driver.wait(5.0).session().moves_made(), 1);
    assert!(!driver.session().is_assisted());
    driver.clicks(&["Options", "Players", "Player two: Second", &frog]);
    assert!(driver.shows("counts as help"));
    assert_eq!(driver.click("Done").wait(5.0).session().moves_made(), 2);
    assert!(driver.session().is_assisted());
}

#[test]
fn a_loaded_board_says_who_plays_before_anything_moves_and_counts_once() {
    let mut driver = desktop();
    let computer = format!("{}: O", Level::Random.name());
    for _ in 0..2 {
        assert!(driver.drop_file("board.csv", BOARD).wait(10.0).shows("Who is playing?"));
        assert!(driver.app.cx.game.is_none());
        assert!(driver.shows("Player one: X, to move"));
        driver.clicks(&[&computer, "Player two", "Start"]);
        if driver.shows("Game loaded") && driver.shows("OK") {
            driver.click("OK");
        }
        assert_eq!(names(&driver), ["Player one", "Player two"]);
        driver.play("c1").click("Back to the main menu");
    }
    assert_eq!(counts(&driver, "Player one").played, 1);
    assert_eq!(counts(&driver, "Player two").losses, 1);
}

#[test]
fn a_finished_board_is_only_shown() {
    let mut driver = desktop();
    assert!(driver.drop_file("won.csv", "X\nX,X,X\nO,O,\n,,").session().status().is_over());
    assert_eq!(counts(&driver, "Player one").played, 0);
}

#[test]
fn a_save_that_is_finished_elsewhere_counts_for_the_people_there() {
    let mut driver = two_people("Tic-Tac-Toe");
    driver.play("a1 a2 b1 b2");
    driver.clicks(&["Options", "Save game", "Whole game (JSON): Players and every move", "Save"]);
    let mut other = Driver::open(&InMemoryStorage::default(), 9, 1280.0, 800.0);
    other.drop_file("ada.json", &profile_file("Ada", 7)).click("OK");
    other.drop_file("game.json", &file(&driver, "tic-tac-toe.json")).play("c1");
    assert_eq!(counts(&other, "Ada").wins, 1);
}

#[test]
fn the_last_ending_replaces_the_first() {
    let mut driver = two_people("Connect Four");
    driver.play("a1 b1 a1 b1 a1 b1 a1").click("Reverse move").play("g1 b1");
    assert_eq!(counts(&driver, "Player one"), Counts { wins: 0, losses: 1, ties: 0, played: 1 });
    assert!(driver.clicks(&["Back to the main menu", "History"]).shows("Player two won"));
    assert!(driver.shows("With help"));
}

fn unaided_wins(driver: &Driver, level: Level) -> u32 {
    let data = &driver.app.cx.data;
    stars::wins(data, data.settings.people[0], &GAMES[0].standard, level)
}

/// A game of Connect Four that the first person has won against Puppy, with no help.
fn won_against_puppy(driver: &mut Driver) -> Session {
    let config = GameConfig::new(GAMES[0].standard.clone(), 0);
    let mut session = driver.app.cx.data.begin(config, [None, Some(Level::Easy)]);
    session.replay("1 2 1 2 1 2 1".split(' ')).unwrap();
    driver.app.cx.data.save(&session);
    driver.send(Vec::new());
    assert_eq!(unaided_wins(driver, Level::Easy), 1);
    session
}

#[test]
fn a_win_from_a_pasted_position_counts_but_earns_no_star() {
    let board = "0,0,0,0,0,0,0\n".repeat(3) + &"1,2,0,0,0,0,0\n".repeat(3);
    for pasted in ["121212".to_owned(), board] {
        let mut driver = desktop();
        driver.send(vec![PlatformEvent::Pasted(pasted)]);
        assert!(driver.shows("Starting from this position counts as help."));
        assert!(driver.click("Start").play("a1").wait(5.0).shows("earns no star"));
        assert_eq!(counts(&driver, "Player one").wins, 1);
        assert_eq!(unaided_wins(&driver, Level::Easy), 0);
    }
}

#[test]
fn an_empty_board_and_ones_own_save_are_no_help() {
    let mut driver = desktop();
    assert!(!driver.drop_file("empty.csv", "O\n,,\n,,\n,,").shows("counts as help"));
    driver.click("Start").play("a1").wait(5.0);
    driver.clicks(&["Options", "Save game", "Whole game (JSON): Players and every move", "Save"]);
    let saved = file(&driver, "tic-tac-toe.json");
    driver.click("OK").drop_file("game.json", &saved);
    assert_eq!(driver.session().moves_made(), 2);
    assert!(!driver.session().is_assisted());
}

#[test]
fn a_win_that_is_moved_to_another_animal_earns_no_star() {
    let mut driver = desktop();
    won_against_puppy(&mut driver);
    let card = "Connect Four: Player one won, Player one against Puppy, Today · Connect Four";
    driver.clicks(&["History", card, "Change who played: Player one against Puppy"]);
    assert!(driver.clicks(&["Puppy: Second", "Fox"]).shows("counts as help"));
    assert!(driver.click("Done").shows("Connect Four · With help"));
    assert_eq!([Level::Easy, Level::Hard].map(|level| unaided_wins(&driver, level)), [0, 0]);
    assert_eq!(counts(&driver, "Player one").wins, 1);
}

#[test]
fn changing_the_computer_is_help_in_a_finished_game_in_hand_too() {
    for seat in [Seat::Computer(Level::Hard), Seat::GUEST] {
        let mut driver = desktop();
        let session = won_against_puppy(&mut driver);
        let seats = [session.seat(Player::First).clone(), seat];
        driver.app.cx.show_game(session.clone());
        driver.app.cx.reseat(session.id(), seats);
        driver.send(Vec::new());
        assert!(driver.session().is_assisted());
        let data = &driver.app.cx.data;
        assert_eq!(data.statistics(data.chosen(0).unwrap().id).unaided.len(), 0);
    }
}

#[test]
fn nobody_gets_a_picture_that_someone_here_has() {
    let mut driver = two_people("Connect Four");
    driver.drop_file("ada.json", &profile_file("Ada", 7));
    let data = &mut driver.app.cx.data;
    for number in 3..PICTURES.len() {
        data.create_profile(&number.to_string()).unwrap();
    }
    let pictures: HashSet<_> = data.profiles().map(|profile| Picture::of(profile).id).collect();
    assert_eq!(pictures.len(), PICTURES.len());
}

#[test]
fn the_keys_go_on_after_a_picture_is_clicked() {
    let mut driver = desktop();
    driver.clicks(&["Playing as Player one", "New profile", "Picture: cat"]).type_text("Zoë");
    assert!(driver.click("Picture: rocket").keys(&[Key::Enter]).shows("Zoë: 0 games played"));
}

#[test]
fn exit_offers_everyone_with_a_name_or_a_result() {
    let mut driver = two_people("Tic-Tac-Toe");
    driver.app.cx.data.create_profile("Ada").unwrap();
    driver.clicks(&["Back to the main menu", "Exit"]);
    let offers = ["Player one", "Ada", "Player two"].map(|name| format!("Save profile {name}"));
    assert_eq!(offers.map(|offer| driver.shows(&offer)), [true, true, false]);
}
