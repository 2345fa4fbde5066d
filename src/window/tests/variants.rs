//! Other boards, from their setup to History.

use super::*;
use crate::testing::{InMemoryStorage, boards};

#[test]
fn a_game_on_another_board_comes_back_after_a_reload_and_is_counted_on_its_own() {
    let storage = InMemoryStorage::default();
    let mut driver = Driver::open(&storage, 1, 1280.0, 800.0);
    boards::ultimate(&mut driver);
    let mut again = reloaded(&driver, &storage, 2);
    assert_eq!(cells(&again), cells(&driver));
    assert!(again.play("a9").shows("Play in the bottom right board."));
    assert!(again.play("i7").shows("Player one wins!"));
    again.wait(4.0).clicks(&["Main menu", "Profiles"]).click_starting("Player one");
    assert!(again.shows("Ultimate Tic-Tac-Toe vs people, 1 played: 1 won"));
}

#[test]
fn the_computer_finishes_a_game_on_each_kind_of_board() {
    for (title, board) in
        [("Connect Four", "5×4"), ("Connect Four", "9×7"), ("Tic-Tac-Toe", "Ultimate")]
    {
        let mut driver = desktop();
        driver.clicks(&[&format!("Set up {title}"), &format!("Board: {board}"), "Start"]);
        play_to_the_end(&mut driver);
        assert_eq!(driver.session().variant().name(), board.to_lowercase().replace('×', "x"));
    }
}

#[test]
fn the_top_level_is_called_perfect_only_where_it_is() {
    for (board, is_perfect) in [("5×4", true), ("6×5", true), ("8×7", false)] {
        let mut driver = desktop();
        driver.clicks(&["Set up Connect Four", &format!("Board: {board}")]);
        driver.click_starting("Player two level");
        assert_eq!(driver.shows("Perfect"), is_perfect, "{board}");
        assert_eq!(driver.shows("Never makes a mistake"), is_perfect, "{board}");
        assert_eq!(driver.shows("Strongest"), !is_perfect, "{board}");
    }
}

#[test]
fn an_estimate_is_shown_as_one_and_a_proven_win_is_not() {
    let mut driver = desktop();
    boards::start(&mut driver, "Connect Four", &["Board: 9×7"]).play("e1");
    assert!(driver.click("Hint").wait(1.0).shows("estimated"));
    driver.play("e1 d1 d1 c1 f1").click("Hint").wait(1.0);
    assert!(driver.shows("wins now") && !driver.shows("estimated"));
}
