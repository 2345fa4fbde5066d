//! The review, Show me and Retry.

use super::*;
use crate::testing::InMemoryStorage;
use crate::ui::Key;
use crate::window::Effect;
use crate::window::sound::Cue;

/// O loses by its first move, which allows a forcing run.
const O_ERRS: &str = "a1 b1 b2 c3 a3 a2 c1";

#[test]
fn a_review_finds_the_mistake_and_retry_repeats_it_until_a_move_is_better() {
    let mut driver = two_people("Tic-Tac-Toe");
    driver.play(O_ERRS).wait(4.0).click("Review");
    assert!(driver.shows("Cell 1,2 loses in 3, to one threat after another."));
    assert!(driver.shows("Better: Cell 2,2 holds a draw."));
    assert!(driver.shows("Accuracy of Player one: 100%"));
    assert!(driver.keys(&[Key::Left]).shows("Move 1 of 7"));
    assert!(driver.click("Next move").shows("Move 2 of 7"));
    assert!(driver.click("Retry mistakes").shows("Mistake 1 of 1"));
    assert!(driver.play("c3").shows("Not that one"));
    assert!(driver.wait(8.0).play("b2").shows("That is better!"));
    driver.click("Play on").wait(2.0);
    assert_eq!(driver.session().moves_made(), 3);
    assert!(driver.session().is_assisted());
    assert!(!driver.session().config().counts);
}

#[test]
fn show_me_plays_the_punishment_and_the_next_step_puts_it_away() {
    let mut driver = two_people("Connect Four");
    driver.play("d1 d1 c1 c1 e1 b1 f1").wait(4.0).click("Review");
    assert!(driver.shows("Column 3 allows an open three."));
    for _ in 0..2 {
        driver.effects.clear();
        driver.click("Show me").wait(5.0);
        let sounds = driver.effects.iter().filter_map(|effect| match effect {
            Effect::Sound(cue, _) => Some(*cue),
            _ => None,
        });
        assert_eq!(sounds.collect::<Vec<_>>(), [Cue::Place; 3]);
        assert!(driver.times_announced("wins") > 0);
    }
    assert!(!driver.click("Next move").control("Show me").enabled);
    assert_eq!(driver.session().moves_made(), 7);
}

#[test]
fn retry_starts_at_the_move_on_show_and_a_win_at_once_offers_no_play_on() {
    let mut driver = two_people("Tic-Tac-Toe");
    driver.play("a1 a2 b1 b2 a3 b3 c1").wait(4.0).click("Review");
    driver.keys(&[Key::End]).clicks(&["Previous move", "Previous move"]);
    assert!(driver.shows("Cell 3,1 misses a line that wins now."));
    assert!(driver.click("Retry mistakes").shows("Cell 3,1 was played here."));
    assert!(driver.shows("Mistake 1 of "));
    assert!(!driver.play("c1").shows("Play on"));
    assert!(driver.click("Next").shows("Cell 3,2 was played here."));
    assert!(driver.shows("Mistake 2 of "));
}

#[test]
fn a_review_opens_on_the_persons_own_move_and_not_the_computers() {
    let mut driver = desktop();
    crate::testing::tour::against(&mut driver, "Chick").wait(4.0);
    let session = Box::new(driver.session().clone());
    driver.app.cx.go(crate::window::Route::Review(session));
    let number = driver.gestures(&[]).control("Moves").range.unwrap().now;
    assert_eq!(number % 2, 1);
}

#[test]
fn a_review_can_be_left_while_it_fills_in() {
    let mut driver = two_people("Connect Four");
    driver.play("a1 b1 a1 b1 a1 b1 a1").wait(4.0).is_slow = true;
    assert!(driver.click("Review").shows("Reviewing: 0 of 7 moves"));
    assert!(driver.click("Back").shows("Play again"));
    assert_eq!(driver.effects.last(), Some(&Effect::StopThinking));
}

#[test]
fn a_reload_keeps_the_review_at_its_move_and_the_game_under_it() {
    let storage = InMemoryStorage::default();
    let mut driver = Driver::open(&storage, 1, 1280.0, 800.0);
    driver.two_people("Tic-Tac-Toe").play(O_ERRS).wait(4.0).clicks(&["Review", "Next move"]);
    let mut again = reloaded(&driver, &storage, 2);
    assert!(again.shows("Move 3 of 7"));
    assert_eq!(again.click("Back").session().id(), driver.session().id());
    assert!(!again.session().is_assisted());
}
