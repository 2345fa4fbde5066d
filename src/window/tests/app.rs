//! What the app does whichever screen is showing.

use super::*;
use crate::engine::Task;
use crate::ui::{Role, Shape, SliderRange};
use crate::window::{Effect, PlatformEvent};

#[test]
fn the_computer_replies_under_a_study_screen_and_is_served_first() {
    let mut driver = desktop();
    driver.click("Play Connect Four").is_slow = true;
    driver.play("d1").clicks(&["Game Play", "Analysis board"]);
    let is_asking = |effect: &&Effect| matches!(effect, Effect::Think(..) | Effect::StopThinking);
    let reply = driver.session().ask(Task::Reply(driver.session().game().level));
    let asked: Vec<_> = driver.effects.iter().filter(is_asking).collect();
    assert_eq!(asked, [&Effect::Think(1, Box::new(reply))]);

    driver.is_slow = false;
    driver.send(Vec::new());
    assert_eq!(driver.wait(1.0).session().moves_made(), 2);
    assert!(driver.control("Play the best move").enabled);
}

#[test]
fn a_new_game_keeps_the_players_and_rules_and_shelves_the_last() {
    let mut driver = two_people("Numerical Tic-Tac-Toe");
    let last = driver.play("b2=5").session().config().clone();
    // As another running copy might.
    driver.app.cx.data.settings.classic = true;
    driver.click("New game");
    let next = driver.session().config();
    assert_ne!(next.id, last.id);
    assert_eq!(next.variant, last.variant);
    assert_eq!(next.seats, last.seats);
    assert!(driver.shows("Moves will be listed here."));
    driver.play("a1=1").click("Back to the main menu");
    assert_eq!(driver.app.cx.data.unfinished(last.variant.game()).len(), 2);
}

#[test]
fn a_series_waits_while_the_board_is_covered() {
    let mut driver = desktop();
    play_to_the_end(driver.click("Play Tic-Tac-Toe"));
    let finished = driver.session().id();
    assert_eq!(driver.click("Review").wait(10.0).session().id(), finished);
    assert_ne!(driver.click("Back").session().id(), finished);
    assert!(driver.session().config().series);
}

#[test]
fn a_link_is_called_copied_only_once_it_is_and_is_otherwise_shown() {
    let mut driver = two_people("Connect Four");
    let share = ["Options", "Share", "Show this game: A link to look at"];
    assert_eq!(times_drawn(driver.play("d1").clicks(&share), "Link copied"), 1);
    assert!(driver.frame.drawing.dialog.is_none(), "it needs no answer");
    driver.wait(6.0).is_slow = true;
    assert_eq!(times_drawn(driver.clicks(&share), "Link copied"), 0);
    let Some(Effect::Copy(link)) = driver.effects.pop() else { panic!("nothing was copied") };
    driver.send(vec![PlatformEvent::Copied { succeeded: false }]);
    assert_eq!(times_drawn(&driver, "Link copied"), 0);
    assert!(driver.shows(&link));
}

#[test]
fn the_menu_offers_the_new_game_shortcut_only_where_it_works() {
    for has_shortcut in [true, false] {
        let mut driver = two_people("Connect Four");
        driver.app.cx.capabilities.has_new_shortcut = has_shortcut;
        let shapes = &driver.click("Options").frame.drawing.shapes;
        let is_offer =
            |shape: &Shape| matches!(shape, Shape::Text { text, .. } if text == "Ctrl+N");
        assert_eq!(shapes.iter().any(is_offer), has_shortcut);
    }
}

#[test]
fn a_radio_button_names_its_group_and_a_slider_its_numbers() {
    let mut driver = two_people("Tic-Tac-Toe");
    driver.play("a1 b2 c3").clicks(&["Options", "Settings"]);
    for radio in driver.nodes().iter().filter(|node| node.role == Role::Radio) {
        assert!(radio.group.is_some(), "{}", radio.label);
    }
    assert_eq!(driver.control("Digits: 0 to 9").group.as_deref(), Some("Digits"));
    driver.clicks(&["Done", "Game Play", "Review"]);
    assert_eq!(driver.control("Moves").range, Some(SliderRange { min: 1, max: 3, now: 3 }));
}
