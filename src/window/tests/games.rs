//! What the owner asked of each game.

use super::*;
use crate::games::Status;
use crate::ui::input::Gesture;
use crate::ui::{Art, Key, Role, Shape};

/// The pictures on the board's cards.
fn pictures_shown(driver: &Driver) -> usize {
    let cards: Vec<_> =
        driver.nodes().iter().filter(|node| matches!(node.role, Role::Cell(..))).collect();
    let is_on_a_card = |shape: &&Shape| match **shape {
        Shape::Stamp { art: Art::Picture(_), origin, .. } => {
            cards.iter().any(|card| card.rect.contains(origin))
        }
        _ => false,
    };
    driver.frame.drawing.shapes.iter().filter(is_on_a_card).count()
}

#[test]
fn a_click_anywhere_in_a_column_drops_a_disc_until_it_is_full() {
    let mut driver = two_people("Connect Four");
    assert!(
        driver.play("b1 b6 b3 b2 b6 b1").shows("Player two moved to 1,2. This is a valid move.")
    );
    assert!(driver.play("b4").shows("That column is full."));
    assert_eq!(driver.session().moves_made(), 6);
}

#[test]
fn typing_places_only_the_movers_letter_on_the_selected_cell() {
    let mut driver = two_people("Tic-Tac-Toe");
    assert!(driver.keys(&[Key::Up, Key::Up, Key::Char('o')]).shows("Only X can be placed now."));
    assert_eq!(driver.keys(&[Key::Char('x')]).cell("b1").label, "Row 1, column 2: X");
    assert!(driver.keys(&[Key::Left, Key::Char('X')]).shows("Only O can be placed now."));
    assert_eq!(driver.keys(&[Key::Char('O')]).cell("a1").label, "Row 1, column 1: O");
    let at = driver.center(driver.cell("c3"));
    driver.gestures(&[Gesture::Press { at, touch: false }, Gesture::Cancel, Gesture::Move(at)]);
    assert_eq!(driver.keys(&[Key::Char('x')]).cell("c3").label, "Row 3, column 3: X");
}

#[test]
fn the_series_keeps_score_and_resets_by_itself() {
    let mut driver = desktop();
    assert!(driver.click("Play Tic-Tac-Toe").shows("Chick, Random"));
    assert!(driver.shows("You, Plays X"));
    let mut score = [0; 3];
    for _ in 0..12 {
        play_to_the_end(&mut driver);
        let (index, message) = match driver.session().status() {
            Status::Over(crate::games::Outcome { winner: Some(winner), .. }) => {
                (winner.index(), ["You win", "You lose"][winner.index()])
            }
            _ => (2, "A draw"),
        };
        score[index] += 1;
        assert!(driver.shows(message));
        assert!(!driver.wait(4.0).shows("Play again"));
        assert_eq!(driver.session().moves_made(), 0);
        assert!(
            ["You", "Chick", "Draws"]
                .iter()
                .zip(score)
                .all(|(name, count)| driver.shows(&format!("{name}: {count}")))
        );
    }
    assert!(score[0] > 0);
    assert!(score[1] > 0);
}

#[test]
fn a_reopened_game_is_not_counted_twice() {
    let mut driver = desktop();
    play_to_the_end(driver.click("Play Tic-Tac-Toe"));
    assert!(driver.click("Reverse move").shows("Your turn"));
    play_to_the_end(&mut driver);
    let counted = |count| {
        ["You", "Chick", "Draws"]
            .iter()
            .filter(|name| driver.shows(&format!("{name}: {count}")))
            .count()
    };
    assert_eq!((counted(0), counted(1)), (2, 1));
}

#[test]
fn numerical_takes_the_cell_or_the_digit_first_by_click_or_key() {
    let mut driver = two_people("Numerical Tic-Tac-Toe");
    assert_eq!(driver.play("a1").click("Digit 9").cell("a1").label, "Row 1, column 1: 9");
    assert_eq!(driver.click("Digit 6").play("b1").cell("b1").label, "Row 1, column 2: 6");
    assert_eq!(driver.keys(&[Key::Char('1')]).play("c3").cell("c3").label, "Row 3, column 3: 1");
    assert!(driver.shows("Digit 9, used"));
    assert!(driver.control("Digit 0").enabled);
    assert!(driver.keys(&[Key::Up, Key::Up, Key::Up, Key::Char('0')]).shows("Player two wins!"));
}

#[test]
fn numerical_refuses_wrong_input_with_its_reason() {
    let mut driver = two_people("Numerical Tic-Tac-Toe");
    assert!(driver.click("Digit 2").shows("Odd places only odd digits."));
    assert!(driver.play("a1=9 b1=6 c1").click("Digit 9, used").shows("9 has been used already."));
    assert!(driver.keys(&[Key::Char('q')]).shows("That move needs one digit."));
    assert!(driver.play("a1").shows("That cell is taken."));
    assert_eq!(driver.session().moves_made(), 2);
}

#[test]
fn the_classic_game_has_no_zero() {
    let mut driver = desktop();
    driver
        .clicks(&["Settings", "Digits: Classic 1 to 9", "Done"])
        .two_people("Numerical Tic-Tac-Toe");
    assert!(!driver.shows("Digit 0"));
    assert!(driver.play("a1=1 b2").keys(&[Key::Char('0')]).shows("The classic game has no 0."));
}

#[test]
fn memory_is_four_by_five_for_one_player_and_shuffled_afresh() {
    let mut driver = desktop();
    let first = driver.click("Play Memory").pairs();
    assert_eq!(driver.cell("e4").label, "Row 4, column 5: face down");
    assert!(
        ["Moves: 0", "Score: 0", "High score: 0", "Turn a card."]
            .iter()
            .all(|text| driver.shows(text))
    );
    assert_ne!(driver.click("New game").pairs(), first);
}

#[test]
fn memory_plays_every_even_size_on_a_small_phone() {
    let mut driver = Driver::new(320.0, 568.0);
    driver.clicks(&["Set up Memory", "Number of cards: 6", "Fewer cards", "Start"]);
    for cards in (4..=100).step_by(2) {
        assert_eq!(
            driver.nodes().iter().filter(|node| node.label.ends_with("face down")).count(),
            cards
        );
        assert_eq!(crate::testing::audit::faults(&driver), [""; 0]);
        driver.clicks(&["Back to the main menu", "Set up Memory", "More cards", "Start"]);
    }
    assert_eq!(driver.session().view().legal.len(), 100);
}

#[test]
fn a_miss_stays_up_long_enough_to_read_and_then_turns_back() {
    let mut driver = desktop();
    let pairs = driver.click("Play Memory").pairs();
    assert!(driver.play(&pairs[0][0]).play(&pairs[1][0]).shows("No match."));
    assert_eq!(pictures_shown(driver.wait(1.0)), 2);
    assert_eq!(pictures_shown(driver.wait(0.6)), 0);
    assert!(driver.shows("Moves: 2"));
    assert!(driver.cell(&pairs[0][0]).label.ends_with("face down"));
}

#[test]
fn matched_pairs_are_removed_or_stay_and_cards_may_show_letters() {
    let mut driver = desktop();
    let pair = driver.click("Play Memory").pairs()[0].join(" ");
    assert!(driver.play(&pair).shows("A match!"));
    assert!(driver.shows("Score: 10"));
    assert_eq!(pictures_shown(driver.wait(2.0)), 0);
    assert_eq!(
        pictures_shown(driver.clicks(&[
            "Options",
            "Settings",
            "Matched pairs: Stay visible",
            "Done"
        ])),
        2
    );
    assert!(
        driver
            .clicks(&[
                "Options",
                "Settings",
                "Choose the cards: Pictures",
                "Letters",
                "Done",
                "Done"
            ])
            .shows(": A, matched")
    );
}

#[test]
fn the_high_score_is_kept_for_each_size_until_beaten_and_help_sets_none() {
    let mut driver = desktop();
    driver.clicks(&["Set up Memory", "Number of cards: 6", "Start"]);
    let finish = |driver: &mut Driver, order: &[(usize, usize)]| {
        let pairs = driver.pairs();
        for &(pair, card) in order {
            driver.play(&pairs[pair][card]).wait(1.3);
        }
        driver.wait(4.0).click("Play again");
    };
    let perfect = [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0), (2, 1)];
    let with_a_miss = [(0, 0), (0, 1), (1, 0), (2, 0), (1, 0), (1, 1), (2, 0), (2, 1)];
    finish(&mut driver, &with_a_miss);
    assert!(driver.shows("High score: 40"));
    finish(driver.play("a1").click("Reverse move"), &perfect);
    assert!(driver.shows("High score: 40"));
    finish(&mut driver, &perfect);
    finish(&mut driver, &with_a_miss);
    assert!(driver.shows("High score: 60"));
    assert!(
        driver
            .clicks(&["Back to the main menu", "Set up Memory", "More cards", "Start"])
            .shows("High score: 0")
    );
}

#[test]
fn reduced_motion_puts_a_piece_in_place_at_once() {
    let mut driver = desktop();
    driver.clicks(&["Settings", "Reduce motion", "Done"]).two_people("Tic-Tac-Toe").play("a1");
    assert_eq!(driver.frame.drawing.wake, None);
    assert!(two_people("Tic-Tac-Toe").play("a1").frame.drawing.wake.is_some());
}
