//! Faults that players of other such games have reported.

use super::*;
use crate::games::Face;
use crate::ui::input::Gesture;
use crate::ui::theme::THEMES;
use crate::ui::{Art, Key, Shape};
use crate::window::PlatformEvent;

#[test]
fn a_win_on_the_last_cell_is_not_called_a_draw() {
    assert!(
        two_people("Tic-Tac-Toe")
            .play("a1 b1 c1 a2 b2 c2 b3 a3 c3")
            .wait(4.0)
            .shows("Player one wins!")
    );
    let columns =
        "5 6 7 5 5 5 4 5 2 3 4 3 6 4 1 7 2 2 5 7 1 3 3 4 1 6 7 1 4 2 2 1 1 6 4 7 2 3 7 3 6 6";
    let mut driver = two_people("Connect Four");
    for column in columns.split(' ') {
        driver.keys(&[Key::Char(column.parse().unwrap())]);
    }
    assert_eq!(driver.session().view().filled(), 42);
    assert!(driver.wait(4.0).shows("Player two wins!"));
}

#[test]
fn five_in_a_row_marks_both_lines_and_is_one_win() {
    let mut driver = two_people("Connect Four");
    driver.play("a1 a1 b1 b1 d1 d1 e1 e1 c1").wait(2.0);
    let is_line = |shape: &&Shape| matches!(shape, Shape::Panel(bar) if bar.blur > 0.0 && bar.colors[0] == THEMES[0].highlight.alpha(0.9));
    assert_eq!(driver.frame.drawing.shapes.iter().filter(is_line).count(), 2);
    assert_eq!(
        driver
            .session()
            .journal()
            .iter()
            .filter(|note| matches!(note, crate::play::JournalEntry::Ended(_)))
            .count(),
        1
    );
}

#[test]
fn a_double_click_places_one_piece_and_quick_clicks_elsewhere_all_count() {
    let mut driver = two_people("Connect Four");
    let [a, b, c] = ["a1", "b1", "c1"].map(|cell| driver.center(driver.cell(cell)));
    assert_eq!(driver.wait(1.0).click_at(a).wait(0.08).click_at(a).session().moves_made(), 1);
    let click = |at| [Gesture::Press { at, touch: false }, Gesture::Release(at)];
    assert_eq!(driver.gestures(&[click(b), click(c)].concat()).session().moves_made(), 3);
}

#[test]
fn a_double_click_on_a_button_does_not_land_on_the_next_screen() {
    let mut driver = desktop();
    let at = driver.center(driver.control("Play Connect Four"));
    assert_eq!(driver.click_at(at).wait(0.08).click_at(at).session().moves_made(), 0);
    assert_eq!(driver.wait(0.5).click_at(at).session().moves_made(), 1);
}

#[test]
fn a_third_card_is_neither_lost_nor_up_with_two_others() {
    let mut driver = desktop();
    let pairs = driver.click("Play Memory").wait(1.0).pairs();
    let clicks = [0, 1, 2]
        .map(|pair| driver.center(driver.cell(&pairs[pair][0])))
        .map(|at| [Gesture::Press { at, touch: true }, Gesture::Release(at)]);
    driver.gestures(&clicks.concat());
    assert!(driver.shows("Moves: 3"));
    assert_eq!(
        driver.session().view().board.values().iter().filter_map(|face| face.shown()).count(),
        1
    );
}

#[test]
fn the_same_card_twice_costs_nothing_and_no_choice_outlives_a_restart() {
    let mut driver = desktop();
    let pairs = driver.click("Play Memory").pairs();
    assert!(driver.play(&pairs[0][0]).play(&pairs[0][0]).shows("That card is face up already."));
    assert!(driver.shows("Moves: 1"));
    assert!(
        driver.play(&pairs[0][1]).play(&pairs[0][0]).shows("That card has been matched already.")
    );
    assert!(driver.shows("Moves: 2"));
    driver.play(&pairs[1][0]).play(&pairs[2][0]).click("New game").play("a1").wait(3.0);
    assert!(matches!(driver.session().view().board.values()[0], Face::Shown(_)));
    assert!(driver.shows("Moves: 1"));

    let mut driver = two_people("Numerical Tic-Tac-Toe");
    assert_eq!(driver.click("Digit 5").click("New game").play("a1").session().moves_made(), 0);
}

#[test]
fn the_sides_differ_in_shape_in_every_theme() {
    for theme in THEMES.iter() {
        let mut driver = desktop();
        driver.click(&theme.name().to_string()).two_people("Connect Four").play("a1 b1").wait(1.0);
        let emblem = |cell| {
            let rect = driver.cell(cell).rect;
            let on_cell = |shape: &Shape| {
                if let Shape::Stamp { art: Art::Icon(icon), origin, .. } = *shape {
                    rect.contains(origin).then_some(icon)
                } else {
                    None
                }
            };
            driver.frame.drawing.shapes.iter().rev().find_map(on_cell).unwrap()
        };
        assert_ne!(emblem("a6"), emblem("b6"));
    }
}

#[test]
fn a_reply_is_dropped_after_reverse_move_or_a_new_game() {
    for interruption in ["Reverse move", "New game"] {
        let mut driver = desktop();
        driver.is_slow = true;
        driver.click("Play Connect Four").play("a1").click(interruption).play("b1");
        driver.answers.retain(|event| matches!(event, PlatformEvent::Answer(..)));
        let (stale, fresh) = (driver.answers.remove(0), driver.answers.remove(0));
        driver.send(vec![stale]);
        assert_eq!(driver.wait(2.0).session().moves_made(), 1);
        driver.send(vec![fresh]);
        assert_eq!(driver.session().moves_made(), 2);
    }
}

#[test]
fn the_persons_move_shows_at_once_and_the_reply_waits_400_ms() {
    let mut driver = desktop();
    assert_eq!(
        driver.click("Play Connect Four").play("d1").cell("d6").label,
        "Row 6, column 4: player one"
    );
    assert!(driver.shows("Puppy's turn"));
    assert_eq!(driver.frame.drawing.wake, Some(driver.now));
    assert!(driver.play("a1").shows("It is not your turn yet."));
    assert_eq!(driver.wait(0.09).session().moves_made(), 1);
    assert_eq!(driver.wait(0.3).session().moves_made(), 2);
}

#[test]
fn a_held_key_makes_one_move() {
    let mut driver = two_people("Connect Four");
    driver.keys(&[Key::Char('4'), Key::Left, Key::Enter]);
    driver.gestures(
        &[Key::Char('4'), Key::Enter, Key::Space, Key::Command('z')]
            .map(|key| Gesture::Key { key, held: true }),
    );
    assert_eq!(driver.session().moves_made(), 2);
}
