//! The opponents, the play screen and the result.

use super::*;
use crate::engine::Level;
use crate::testing::tour::against;
use crate::ui::Icon;
use crate::ui::text::TITLE;
use crate::ui::{Art, Key, Role, Shape};
use crate::window::{Effect, PlatformEvent};

/// The first drawing of `emoji`, if there is one.
fn picture(driver: &Driver, emoji: char) -> Option<Shape> {
    let is_it =
        |shape: &&Shape| matches!(shape, Shape::Stamp { art, .. } if *art == Art::Picture(emoji));
    driver.frame.drawing.shapes.iter().find(is_it).cloned()
}

#[test]
fn every_opponent_of_a_game_can_be_picked_at_once() {
    for game in crate::catalog::GAMES {
        for &level in game.levels() {
            let mut driver = desktop();
            driver.clicks(&[&format!("Play {}", game.title()), "Game Play", "Pick an opponent"]);
            assert!(picture(&driver, level.face()).is_some());
            let name = format!("{}, ", level.name());
            let card = driver.nodes().iter().find(|node| node.label.starts_with(&name)).unwrap();
            let label = card.label.clone();
            assert_eq!(driver.click(&label).session().config().seats[1].level(), Some(level));
        }
    }
}

#[test]
fn an_unaided_win_earns_a_star_and_leads_to_the_next_opponent() {
    let mut driver = desktop();
    assert!(against(&mut driver, "Chick").wait(4.0).shows("You win!"));
    assert!(driver.shows("You earn a star!"));
    assert_eq!(driver.focused().label, "Try Bunny");
    assert_eq!(driver.click("Try Bunny").session().config().seats[1].level(), Some(Level::Bunny));
    driver.clicks(&["Back to the main menu", "Set up Connect Four", "Player two level: Bunny"]);
    let card = |name: &str| {
        &driver.nodes().iter().find(|node| node.label.starts_with(name)).unwrap().label
    };
    assert!(card("Chick").contains("1 of 3 stars"));
    assert!(card("Bunny").contains("0 of 3 stars"));
    assert!(card("Bunny").ends_with("Next to beat."));
}

#[test]
fn stars_come_at_one_three_and_five_wins() {
    let stars = [0, 1, 2, 3, 4, 5, 99].map(crate::window::parts::stars::earned);
    assert_eq!(stars, [0, 1, 1, 2, 2, 3, 3]);
}

#[test]
fn the_winning_animal_moves_briefly_unless_motion_is_reduced() {
    for is_reduced in [false, true] {
        let mut driver = desktop();
        driver.app.cx.data.settings.reduce_motion = is_reduced;
        assert!(against(&mut driver, "Panda").shows("Panda wins!"));
        let mut face_after = |seconds: f64| picture(driver.wait(seconds).gestures(&[]), '🐼');
        let [early, late, later] = [0.15, 1.5, 0.2].map(&mut face_after);
        assert_eq!(early == late, is_reduced);
        assert_eq!(late, later);
        assert!(driver.wait(4.0).shows("Good try!"));
    }
}

#[test]
fn the_result_names_the_deciding_move_and_reviews_it() {
    let mut driver = two_people("Tic-Tac-Toe");
    assert!(driver.play("b2 b1 a1 c3 a3 a2 c1").wait(4.0).shows("Move 2 decided it."));
    assert_eq!(driver.click("Review").control("Moves").range.unwrap().now, 2);
}

#[test]
fn two_friends_keep_score_and_take_turns_to_start() {
    let mut driver = two_people("Tic-Tac-Toe");
    assert!(driver.play(X_WINS).wait(4.0).click("Play again").shows("Player two's turn"));
    assert!(driver.shows("Player one's wins: 1"));
    assert!(driver.shows("Player two's wins: 0"));
    assert!(driver.play(X_WINS).wait(4.0).shows("Player two's wins: 1"));
    assert!(driver.click("Play again").shows("Player one's turn"));
    assert!(driver.play("a1").click("New game").shows("Player one's turn"));
}

#[test]
fn a_disc_is_read_out_as_its_owners_after_the_friends_change_sides() {
    let mut driver = two_people("Connect Four");
    driver.type_text("1212121").wait(4.0).click("Play again").play("a1");
    assert!(driver.shows("Player two moved to 6,1."));
    assert_eq!(driver.cell("a6").label, "Row 6, column 1: player two");
}

#[test]
fn a_game_by_links_offers_to_send_each_move_and_the_last() {
    for (moves, is_last) in [("d1", false), ("a1 b1 a1 b1 a1 b1", true)] {
        let mut sender = two_people("Connect Four");
        sender.play(moves);
        let link =
            format!("#{}", crate::store::link::write(sender.session()).trim_start_matches('#'));
        let mut driver = desktop();
        driver.send(vec![PlatformEvent::Link(link)]);
        let send = crate::window::Action::SendLink.label().to_string();
        assert!(driver.shows("Your turn"));
        assert!(!driver.shows(&send));
        driver.play("a1").wait(4.0);
        assert!(driver.shows(if is_last { "Play again" } else { "Friend's turn" }));
        assert!(driver.click(&send).effects.iter().any(|effect| matches!(effect, Effect::Copy(_))));
    }
}

#[test]
fn numerical_shows_its_sums_if_asked_and_always_the_one_that_won() {
    let mut driver = two_people("Numerical Tic-Tac-Toe");
    assert!(!driver.play("a1=9 b1=2").shows("adds up to"));
    driver.clicks(&["Options", "Settings", "Show each line's sum", "Done"]);
    assert!(driver.shows("Row 1 adds up to 11"));
    assert!(driver.shows("Column 2 adds up to 2"));
    assert!(driver.shows("The diagonal from the top left adds up to 9"));
    assert!(driver.play("b3=1 c1=4").shows("9 + 2 + 4 = 15"));
    assert!(driver.wait(4.0).shows("9 + 2 + 4 = 15"));
}

#[test]
fn memorys_log_names_each_card_and_the_match() {
    let mut driver = desktop();
    driver.app.cx.data.settings.preferences.letters = true;
    let pair = driver.click("Play Memory").pairs()[0].join(" ");
    assert!(driver.play(&pair).shows("This is a valid move. Card: A. A match!"));
}

#[test]
fn a_tall_phone_folds_the_log_away() {
    let mut driver = Driver::new(412.0, 915.0);
    assert_eq!(driver.click("Play Connect Four").control("Move log").role, Role::Button);
}

#[test]
fn the_hand_points_only_until_a_first_turn_at_each_game() {
    let mut driver = desktop();
    for title in TITLES {
        assert!(picture(driver.click(&format!("Play {title}")), '👆').is_some(), "{title}");
        assert_eq!(driver.wait(3.0).frame.drawing.wake, None);
        take_a_turn(&mut driver, 0);
        if driver.session().game().has_hidden_cards {
            take_a_turn(&mut driver, 0);
        }
        assert_eq!(picture(driver.wait(2.0), '👆'), None, "{title}");
        assert_eq!(picture(driver.click("New game"), '👆'), None, "{title}");
        driver.click("Back to the main menu");
    }
}

#[test]
fn a_move_vibrates_where_it_can_unless_that_is_turned_off() {
    let vibrations = |driver: &Driver| {
        driver.effects.iter().filter(|effect| matches!(effect, Effect::Vibrate(_))).count()
    };
    let mut driver = desktop();
    assert_eq!(vibrations(driver.click("Play Connect Four").play("a1").wait(1.0)), 0);
    driver.app.cx.capabilities.can_vibrate = true;
    assert_eq!(vibrations(driver.play("b1").wait(1.0)), 1);
    assert_eq!(
        vibrations(driver.clicks(&["Options", "Settings", "Vibrate", "Done"]).play("c1")),
        1
    );
}

#[test]
fn f11_and_a_button_fill_the_screen_where_that_can_be_done() {
    let toggles = |driver: &Driver| {
        driver.effects.iter().filter(|&effect| *effect == Effect::ToggleFullScreen).count()
    };
    let mut driver = two_people("Connect Four");
    assert_eq!(toggles(driver.keys(&[Key::FullScreen])), 0);
    assert!(!driver.shows("Full screen"));
    driver.app.cx.capabilities.can_fill_screen = true;
    assert_eq!(toggles(driver.keys(&[Key::FullScreen]).click("Full screen")), 2);
}

#[test]
fn memorys_log_forgets_a_card_that_has_turned_back_and_ticks_only_a_match() {
    let ticks = |driver: &Driver| {
        let is_tick =
            |shape: &&Shape| matches!(shape, Shape::Stamp { art: Art::Icon(Icon::Check), .. });
        driver.frame.drawing.shapes.iter().filter(is_tick).count()
    };
    let named = |driver: &Driver| {
        driver.nodes().iter().filter(|node| node.label.contains("Card: ")).count()
    };
    let mut driver = desktop();
    let pairs = driver.click("Play Memory").pairs();
    assert_eq!(named(driver.play(&pairs[0][0]).play(&pairs[1][0])), 2);
    assert_eq!(named(driver.wait(5.0)), 0);
    assert_eq!(ticks(&driver), 0);
    assert_eq!(named(driver.play(&pairs[2].join(" ")).wait(5.0)), 2);
    assert_eq!(ticks(&driver), 1);
}

#[test]
fn two_peoples_wins_stand_over_their_names() {
    let mut driver = two_people("Tic-Tac-Toe");
    driver.play(X_WINS).wait(5.0);
    assert_eq!(times_drawn(&driver, "Wins"), 0);
    assert_eq!(times_drawn(&driver, "Player two"), 1);
}

#[test]
fn the_winning_sum_is_large_on_the_result() {
    let mut driver = two_people("Numerical Tic-Tac-Toe");
    assert!(driver.play("a1=9 b1=2 b3=1 c1=4").wait(5.0).shows("Play again"));
    assert_eq!(
        drawn(&driver).find(|(text, _)| text.contains('=')),
        Some(("9 + 2 + 4 = 15", TITLE))
    );
}
