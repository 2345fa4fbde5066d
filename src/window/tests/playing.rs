//! Faults that the first release had in play.

use super::*;
use crate::ui::input::Gesture;
use crate::ui::theme::THEMES;
use crate::ui::{Key, Role, Shape};

fn has_red_words(driver: &Driver) -> bool {
    let is_red =
        |shape: &Shape| matches!(shape, Shape::Text { color, .. } if *color == THEMES[0].danger);
    driver.frame.drawing.shapes.iter().any(is_red)
}

/// Plays a series until the computer has just won a game.
fn lose_a_series_game() -> Driver {
    let mut driver = desktop();
    driver.click("Set up Tic-Tac-Toe").pick_opponent("Owl").click("Start");
    while !driver.session().status().is_over() {
        take_a_turn(&mut driver, 0);
    }
    assert!(driver.shows("Owl wins!"));
    driver
}

#[test]
fn a_digit_picked_by_keyboard_is_not_played_under_the_resting_mouse() {
    let mut driver = two_people("Numerical Tic-Tac-Toe");
    let resting = driver.center(driver.cell("a1"));
    let digit = driver.control("Digit 5").id;
    driver.gestures(&[Gesture::Move(resting), Gesture::Focus(digit)]).keys(&[Key::Enter]);
    assert_eq!(driver.session().moves_made(), 0);
    assert!(driver.shows("Now pick a cell for it."));
}

#[test]
fn a_missed_card_begins_the_next_turn_with_no_warning() {
    let mut driver = desktop();
    let pairs = driver.click("Play Memory").pairs();
    driver.play(&pairs[0][0]).play(&pairs[1][0]).play(&pairs[0][0]);
    assert_eq!(driver.session().moves_made(), 3);
    assert!(!has_red_words(&driver));
}

#[test]
fn a_warning_goes_when_the_cards_turn_back() {
    let mut driver = Driver::new(360.0, 640.0);
    let pairs = driver.click("Play Memory").pairs();
    driver.play(&pairs[0].join(" ")).play(&pairs[1][0]).play(&pairs[2][0]).play(&pairs[0][0]);
    assert!(has_red_words(&driver));
    assert!(!has_red_words(driver.wait(2.0)));
}

#[test]
fn enter_on_the_result_plays_again_after_a_use_of_reverse() {
    let mut driver = two_people("Connect Four");
    driver.play("g1").click("Reverse move").type_text("1212121").keys(&[Key::Enter]);
    assert_eq!(driver.wait(4.0).focused().label, "Play again");
    assert_eq!(driver.keys(&[Key::Enter]).session().moves_made(), 0);
    assert!(matches!(driver.focused().role, Role::Cell(..)));
}

#[test]
fn a_tap_as_the_computer_wins_a_series_game_leaves_the_line_on_show() {
    let mut driver = lose_a_series_game();
    let lost = driver.session().id();
    let [early, late] = ["b3", "c3"].map(|cell| driver.center(driver.cell(cell)));
    assert_eq!(driver.click_at(early).session().id(), lost);
    assert!(driver.control("Review").enabled);
    assert!(driver.control("Main menu").enabled);
    assert_ne!(driver.wait(1.6).click_at(late).session().id(), lost);
}

#[test]
fn a_tap_in_the_computers_turn_is_neither_logged_nor_red() {
    let mut driver = desktop();
    assert!(driver.click("Play Connect Four").play("d1 a1").shows("It is not your turn yet."));
    assert!(!driver.shows("NOT a valid move"));
    assert!(!has_red_words(&driver));
    assert!(!driver.wait(1.0).shows("It is not your turn yet."));
}

#[test]
fn new_game_says_that_an_unfinished_one_is_kept() {
    let mut driver = two_people("Tic-Tac-Toe");
    assert!(!driver.click("New game").shows("is kept"));
    assert!(driver.play("a1").click("New game").shows("Your last game is kept"));
    assert!(!driver.play("a1").shows("is kept"));
}

#[test]
fn memory_for_two_has_a_score_for_each_and_no_high_score() {
    let mut driver = two_people("Memory");
    let pairs = driver.pairs();
    driver.play(&pairs[0].join(" ")).play(&pairs[1][0]).play(&pairs[2][0]).wait(2.0);
    assert!(driver.shows("Player one's score: 10"));
    assert!(driver.shows("Player two's score: 0"));
    assert!(!driver.shows("High score"));
}

#[test]
fn a_phone_shows_the_winners_piece_on_the_result() {
    let mut driver = Driver::new(320.0, 568.0);
    driver.two_people("Connect Four").type_text("71212121").wait(8.0);
    let board = driver.nodes().iter().find(|node| node.label == "The final board").unwrap().rect;
    let below_board = |side: usize| {
        let emblem = crate::ui::Art::Icon(THEMES[0].sides[side].emblem);
        let heading = driver.nodes().iter().find(|node| node.role == Role::Heading).unwrap().rect;
        driver.frame.drawing.shapes.iter().any(|shape| {
            matches!(shape, Shape::Stamp { art, origin, color, .. } if *art == emblem
                && *color == THEMES[0].sides[side].emblem_color
                && (board.bottom()..heading.bottom() + 16.0).contains(&origin.y))
        })
    };
    assert_eq!([0, 1].map(below_board), [false, true]);
}

#[test]
fn digits_and_cards_changed_in_mid_game_apply_from_the_next() {
    let notice = "A change applies from your next game.";
    assert!(!desktop().click("Settings").shows(notice));
    let mut driver = two_people("Numerical Tic-Tac-Toe");
    assert!(driver.play("b2=5").clicks(&["Options", "Settings"]).shows(notice));
    assert!(driver.clicks(&["Digits: Classic 1 to 9", "Done"]).shows("Digit 0"));
    assert!(!driver.click("New game").shows("Digit 0"));

    let mut driver = two_people("Memory");
    assert!(driver.clicks(&["Options", "Settings", "Number of cards: 12"]).shows(notice));
    assert_eq!(driver.click("Done").session().view().filled(), 20);
    assert_eq!(driver.click("New game").session().view().filled(), 12);
    assert_eq!(driver.session().players().len(), 2);
}

#[test]
fn settings_names_the_themes_as_the_menu_does() {
    let mut driver = desktop();
    assert_eq!(driver.clicks(&["Settings", "Theme: Theme two"]).app.cx.data.settings.theme, 2);
}

#[test]
fn a_win_with_help_says_what_it_does_not_earn() {
    let mut driver = desktop();
    driver.click("Set up Connect Four").pick_opponent("Chick").clicks(&["Start", "Hint"]);
    while !driver.session().status().is_over() {
        take_a_turn(&mut driver, 0);
    }
    assert!(driver.wait(4.0).shows("You win!"));
    assert!(driver.shows("earns no star and extends no streak"));
    assert!(!driver.shows("of 3 stars"));
}

#[test]
fn the_high_score_is_not_claimed_when_it_cannot_be_saved_and_par_is_explained() {
    for is_full in [false, true] {
        let storage = crate::testing::InMemoryStorage::default();
        let mut driver = Driver::open(&storage, 0, 1280.0, 800.0);
        let cards = driver.click("Play Memory").pairs().concat();
        driver.play(&cards[..19].join(" "));
        if is_full {
            storage.health.set(crate::testing::Health::Full);
        }
        assert!(driver.play(&cards[19]).keys(&[Key::Space]).shows("what a perfect memory needs"));
        assert_eq!(driver.shows("That is the high score!"), !is_full);
        assert_eq!(driver.shows("Cannot save"), is_full);
    }
}
