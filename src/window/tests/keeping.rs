//! Saved games, profiles, Continue and links.

use super::*;
use crate::testing::InMemoryStorage;
use crate::ui::Key;
use crate::window::{Effect, PlatformEvent};

fn file(driver: &Driver, name: &str) -> String {
    String::from_utf8(driver.disk.files.borrow()[&format!("/home/{name}")].clone()).unwrap()
}

fn reopened(storage: &InMemoryStorage, seed: u64) -> Driver {
    Driver::open(storage, seed, 1280.0, 800.0)
}

#[test]
fn a_game_is_saved_and_loaded_with_its_history_and_overwriting_is_asked() {
    let mut driver = two_people("Tic-Tac-Toe");
    let save = ["Options", "Save game", "Whole game (JSON): Players and every move", "Save"];
    driver.play("a1 b2").clicks(&save).click("OK").play("c3").clicks(&save);
    assert!(driver.shows("exists already"));
    assert!(!file(&driver, "tic-tac-toe.json").contains("\"c3\""));
    driver.clicks(&[
        "Overwrite",
        "OK",
        "New game",
        "Options",
        "Load game",
        "Open a file",
        "tic-tac-toe.json",
    ]);
    assert!(driver.shows("Game loaded."));
    assert!(driver.control("Review").enabled);
    assert_eq!(driver.click("Reverse move").session().moves_made(), 2);
}

#[test]
fn a_refused_file_costs_nothing_and_offers_another_pick() {
    let mut driver = two_people("Connect Four");
    assert!(
        driver
            .play("d1")
            .drop_file("bad.csv", "X\nX,\n,,\n,,")
            .shows("bad.csv: row 2, column 3: a row has too few cells")
    );
    assert!(driver.click("Pick another").shows("Open a file"));
    assert_eq!(driver.click("Cancel").cell("d6").label, "Row 6, column 4: player one");
}

#[test]
fn loading_shows_its_notice_and_keeps_the_game_in_hand() {
    let mut driver = two_people("Connect Four");
    assert!(
        driver
            .play("d1")
            .drop_file("next.csv", "O\nX,,\n,,\n,,")
            .shows("by the counts X moved last: O moves")
    );
    assert_eq!(
        driver
            .clicks(&["Start", "Back to the main menu", "Continue Connect Four"])
            .session()
            .moves_made(),
        1
    );
}

#[test]
fn everything_is_as_it_was_after_a_restart() {
    let storage = InMemoryStorage::default();
    let mut driver = reopened(&storage, 1);
    driver
        .clicks(&["Theme two", "Settings", "Mute", "Done"])
        .two_people("Connect Four")
        .play("d1 c1 c1")
        .click("Reverse move");
    let mut driver = reopened(&storage, 2);
    assert_eq!(driver.control("Theme two").checked, Some(true));
    assert_eq!(driver.clicks(&["Continue Connect Four", "Redo"]).session().moves_made(), 3);
    assert_eq!(driver.clicks(&["Options", "Settings"]).control("Mute").checked, Some(true));
}

#[test]
fn a_profile_is_made_counted_renamed_saved_deleted_and_loaded() {
    let mut driver = desktop();
    driver
        .clicks(&["Profiles", "New profile"])
        .type_text("Zoë")
        .keys(&[Key::Enter])
        .click("Close")
        .two_people("Tic-Tac-Toe");
    assert!(driver.play("a1").shows("Zoë moved to 1,1. This is a valid move."));
    driver.play("a2 b1 b2 c1").wait(4.0).clicks(&["Main menu", "Profiles", "Zoë: 1 game played"]);
    assert!(driver.shows("Tic-Tac-Toe vs people, 1 played: 1 won, 0 lost, 0 tied"));
    assert!(driver.shows("Best streak: 1"));
    driver.click("Rename").type_text("Ада").keys(&[Key::Enter]).clicks(&[
        "Save profile",
        "Save",
        "OK",
        "Delete",
    ]);
    assert!(driver.shows("gone for good"));
    assert!(!driver.click("Delete").shows("Ада"));
    let saved = file(&driver, "Ада profile.json");
    assert!(
        reopened(&InMemoryStorage::default(), 5).drop_file("a.json", &saved).shows("1 new result")
    );
    assert!(driver.clicks(&["Load profile", "Ада profile.json"]).shows("Ада: 1 new result"));
    assert!(driver.click("OK").shows("Ада: 1 game played"));
    assert!(driver.clicks(&["Close", "Exit"]).control("Load profile").enabled);
    assert!(driver.shows("Save profile Player two"));
}

#[test]
fn on_a_full_disk_the_game_goes_on_and_says_so() {
    let storage = InMemoryStorage::default();
    storage.health.set(crate::testing::Health::Full);
    let mut driver = reopened(&storage, 1);
    assert!(driver.two_people("Tic-Tac-Toe").play("a1 b2").shows("Cannot save: No space left"));
    assert_eq!(driver.session().moves_made(), 2);
}

#[test]
fn a_shared_link_opens_elsewhere_and_a_broken_one_says_why() {
    let mut driver = two_people("Connect Four");
    driver.play("d1 c1 c1").clicks(&[
        "Options",
        "Share",
        "Invite a friend: They take the next move",
    ]);
    let Some(Effect::Copy(link)) =
        driver.effects.iter().rfind(|effect| matches!(effect, Effect::Copy(_)))
    else {
        panic!("nothing was copied")
    };
    let mut friend = desktop();
    friend.send(vec![PlatformEvent::Pasted(link.clone())]);
    assert_eq!(friend.session().view(), driver.session().view());
    assert!(friend.shows("Your turn"));
    friend.send(vec![PlatformEvent::Link(link[..link.len() - 8].to_owned())]);
    assert!(friend.shows("The link: it is incomplete"));
    assert_eq!(friend.session().moves_made(), 3);
}

#[test]
fn an_earlier_save_stays_on_show_after_a_change_of_tab_and_a_reload() {
    let storage = InMemoryStorage::default();
    let mut driver = reopened(&storage, 1);
    let save = driver.two_people("Tic-Tac-Toe").play("a1").app.bookmark();
    driver.play("b2").drop_file("earlier.json", &save);
    driver.send(vec![PlatformEvent::Returned]);
    assert_eq!(driver.session().moves_made(), 1);
    let mut reloaded = reopened(&storage, 2);
    reloaded.send(vec![PlatformEvent::Resume(driver.app.bookmark())]);
    assert_eq!(reloaded.session().moves_made(), 1);
}
