//! History, and what the welcome screen knows.

use super::*;
use crate::engine::Level;
use crate::testing::tour::store_games;
use crate::testing::{Health, InMemoryStorage};
use crate::ui::input::Gesture;
use crate::ui::theme::THEMES;
use crate::ui::{Key, Role};
use crate::window::PlatformEvent;

const WON: &str = "Tic-Tac-Toe: Player one won, Player one against Player two, Today · Tic-Tac-Toe";
const LEFT: &str = "Connect Four: Unfinished, Player one against Player two, Today · Connect Four";

/// One game won and one left unfinished, with History open.
fn two_games() -> Driver {
    let mut driver = two_people("Tic-Tac-Toe");
    driver.play(X_WINS).click("Back to the main menu").two_people("Connect Four").play("d1 c1");
    driver.clicks(&["Back to the main menu", "History"]);
    driver
}

fn cards(driver: &Driver) -> Vec<&str> {
    let labels = driver.nodes().iter().map(|node| node.label.as_str());
    labels.filter(|label| label.contains(" · ")).collect()
}

fn wins(driver: &Driver, place: usize) -> u32 {
    let data = &driver.app.cx.data;
    data.statistics(data.chosen(place).unwrap().id).overall().wins
}

#[test]
fn games_are_listed_newest_first_and_filtered() {
    assert!(desktop().click("History").shows("Every game that you play is kept here."));
    let mut driver = two_games();
    assert_eq!(cards(&driver), [LEFT, WON]);
    assert_eq!(cards(driver.clicks(&["Result: Any result", "Unfinished"])), [LEFT]);
    assert_eq!(cards(driver.clicks(&["Result: Unfinished", "Won"])), [WON]);
    assert!(driver.clicks(&["Person: Player one", "Player two"]).shows("No game fits"));
    assert_eq!(cards(driver.clicks(&["Result: Won", "Lost"])), [WON]);
    assert!(driver.clicks(&["Game: All games", "Memory"]).shows("No game fits"));
}

#[test]
fn a_stored_game_is_replayed_reviewed_saved_and_continued() {
    let mut driver = two_games();
    assert!(driver.click(WON).shows("The board after move 5"));
    assert!(!driver.shows("Continue"));
    assert!(driver.clicks(&["Previous move", "Previous move"]).shows("The board after move 3"));
    assert!(driver.click("Next move").shows("The board after move 4"));
    assert!(driver.click("Review").shows("Accuracy of"));
    driver.clicks(&[
        "Back",
        "Save game",
        "Whole game (JSON): Players and every move",
        "Save",
        "OK",
    ]);
    assert!(driver.disk.files.borrow().contains_key("/home/tic-tac-toe.json"));
    driver.clicks(&["Back", LEFT, "Review", "Back", "Continue"]);
    assert_eq!(driver.session().moves_made(), 2);
    assert!(driver.session().is_assisted());
}

#[test]
fn deleting_asks_nothing_and_undo_stays_on_offer() {
    let mut driver = two_games();
    assert_eq!(cards(driver.clicks(&[WON, "Delete game"])), [LEFT]);
    assert_eq!(wins(&driver, 0), 0);
    driver.clicks(&[LEFT, "Delete game", "Back"]).wait(60.0);
    assert!(!driver.shows("Continue Connect Four"));
    assert!(driver.click("History").shows("2 games deleted."));
    assert_eq!(cards(driver.clicks(&["Undo", "Undo"])), [LEFT, WON]);
    assert_eq!(wins(&driver, 0), 1);
}

#[test]
fn deleting_the_game_in_hand_puts_it_away() {
    let mut driver = two_people("Connect Four");
    driver.play("d1 c1").clicks(&["Options", "Load game", "History", LEFT, "Delete game"]);
    assert!(driver.shows("Game deleted."));
    assert!(driver.click("Back").shows("Play Connect Four"));
    assert!(driver.app.cx.game.is_none());
}

#[test]
fn a_result_moves_to_whoever_is_said_to_have_played() {
    let mut driver = two_games();
    driver.clicks(&[WON, "Change who played: Player one against Player two", "Player one: X"]);
    assert!(driver.clicks(&["Player two", "Done"]).shows("Player two won"));
    assert_eq!([wins(&driver, 0), wins(&driver, 1)], [0, 1]);
    assert!(driver.click("Back").shows("Player two won, Player two against Player one"));
}

#[test]
fn a_long_list_lays_out_only_what_is_in_sight_and_scrolls_to_its_end() {
    let mut driver = Driver::new(360.0, 640.0);
    store_games(driver.two_people("Tic-Tac-Toe").play(X_WINS).click("Back to the main menu"), 400);
    driver.click("History");
    for _ in 0..10 {
        assert!((5..10).contains(&cards(&driver).len()), "{:?}", cards(&driver));
        driver.keys(&[Key::End]);
    }
    assert_eq!(cards(&driver).last(), Some(&WON));
    assert!(cards(driver.keys(&[Key::Home]))[0].starts_with("Connect Four"));
}

#[test]
fn the_list_follows_another_copy() {
    let storage = InMemoryStorage::default();
    let mut driver = Driver::open(&storage, 1, 1280.0, 800.0);
    driver.click("History");
    Driver::open(&storage, 2, 1280.0, 800.0).two_people("Tic-Tac-Toe").play(X_WINS);
    driver.send(vec![PlatformEvent::Returned]);
    assert_eq!(cards(&driver), [WON]);
}

#[test]
fn games_that_cannot_be_replayed_and_reopened_ones_say_so() {
    let storage = InMemoryStorage::default();
    let mut driver = Driver::open(&storage, 1, 1280.0, 800.0);
    driver.two_people("Tic-Tac-Toe").play(X_WINS).click("Reverse move");
    assert!(driver.clicks(&["Back to the main menu", "History"]).shows("Tic-Tac-Toe: Reopened"));
    assert!(drawn(&driver).any(|(text, _)| text.ends_with("Result still counts")));

    let record = driver.app.cx.data.unfinished(&crate::catalog::GAMES[1])[0].clone();
    let ended = record.ended().unwrap();
    let bare = crate::store::Record { history: None, ..ended.clone() };
    let foreign = crate::store::Record { game: "chess".to_owned(), ..ended.clone() };
    for (changed, remark, why) in [
        (bare, "No moves kept", "from before Parlor kept moves"),
        (foreign, "From a newer Parlor", "cannot show this game"),
    ] {
        driver.app.cx.data.delete_game(record.id);
        driver.app.cx.data.restore_game(changed);
        driver.send(Vec::new());
        let card = cards(&driver)[0].to_owned();
        assert!(card.ends_with(remark), "{card}");
        assert!(driver.click(&card).shows(why));
        assert!(!driver.control("Share").enabled);
        driver.click("Back");
    }
}

#[test]
fn a_browser_that_may_forget_says_so_and_offers_to_save() {
    let mut driver = two_games();
    assert!(!driver.shows("may clear"));
    driver.send(vec![PlatformEvent::Persistence { granted: false }]);
    assert!(driver.shows("This browser may clear"));
    driver.clicks(&["Back", "Playing as Player one", "Save profile Player one", "Save"]);
    assert!(driver.disk.files.borrow().contains_key("/home/Player one profile.json"));
}

#[test]
fn a_cards_picture_continues_its_game_and_new_is_beside_it() {
    let mut driver = two_games();
    let (picture, new) = ("Continue Connect Four", "Play Connect Four");
    driver.click("Back");
    assert!(driver.control(picture).rect.h > 3.0 * driver.control(new).rect.h);
    assert_eq!(driver.click(picture).session().moves_made(), 2);
    assert_eq!(driver.clicks(&["Back to the main menu", new]).session().moves_made(), 0);
}

#[test]
fn the_next_opponent_is_above_the_strongest_beaten_unaided() {
    let mut driver = desktop();
    let offer = |level: Level| format!("{}: Next opponent", level.name());
    assert_eq!(drawn(&driver).find(|(text, _)| text.starts_with("vs ")).unwrap().0, "vs Puppy");
    let seats = driver.click(&offer(Level::Easy)).session().config().seats.clone();
    assert_eq!(seats[1].level(), Some(Level::Easy));
    for (level, is_assisted) in [(Level::Frog, false), (Level::Bunny, false), (Level::Bear, true)] {
        let config = crate::play::GameConfig::new(crate::catalog::GAMES[0].standard.clone(), 0);
        let mut session = driver.app.cx.data.begin(config, [None, Some(level)]);
        session.replay("1 2 1 2 1 2 1".split(' ')).unwrap();
        if is_assisted {
            session.mark_assisted();
        }
        driver.app.cx.data.save(&session);
    }
    driver.clicks(&["Back to the main menu", &offer(Level::Medium)]);
    assert_eq!(driver.session().config().seats[1].level(), Some(Level::Medium));
}

#[test]
fn a_daily_deal_starts_the_streak_and_on_a_full_disk_learn_warns() {
    let storage = InMemoryStorage::default();
    let mut driver = Driver::open(&storage, 1, 1280.0, 800.0);
    storage.health.set(Health::Full);
    driver.click("Daily deal: New today");
    for pair in driver.pairs() {
        driver.play(&pair.join(" "));
    }
    assert!(driver.click("Back to the main menu").shows("Today (streak: 1 day)"));
    assert!(driver.shows("Daily deal: Done"));
    assert!(driver.click("Learn").shows("Cannot save: No space left"));
    driver.clicks(&["Back", "Daily puzzle: New today"]);
    assert!(driver.nodes().iter().any(|node| matches!(node.role, Role::Cell(..))));
}

#[test]
fn the_focus_returns_to_a_filter_that_is_changed_by_keyboard() {
    let mut driver = two_games();
    let choice = driver.click("Result: Any result").control("Unfinished").id;
    driver.gestures(&[Gesture::Focus(choice)]).keys(&[Key::Enter]);
    assert_eq!(driver.focused().label, "Result: Unfinished");
}

#[test]
fn a_card_has_room_for_both_unnamed_players() {
    for (width, height) in [(360.0, 640.0), (1100.0, 720.0), (1280.0, 800.0)] {
        for theme in 0..THEMES.len() {
            let mut driver = Driver::new(width, height);
            driver.app.cx.data.settings.theme = theme;
            driver
                .two_people("Tic-Tac-Toe")
                .play("a1")
                .clicks(&["Back to the main menu", "History"]);
            let names = ["Player one", "Player two"].map(|name| times_drawn(&driver, name));
            assert_eq!(names, [1, 1], "theme {theme} at {width}");
        }
    }
}
