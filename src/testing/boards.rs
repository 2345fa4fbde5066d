//! Ways to games on other boards.

use super::driver::Driver;

/// Starts a game between two people, on the board that these clicks in its setup choose.
pub fn start<'a>(driver: &'a mut Driver, title: &str, clicks: &[&str]) -> &'a mut Driver {
    driver.click(&format!("Set up {title}")).clicks(clicks).click("Close").two_people(title)
}

/// Connect Four on 9x9, where b1 wins.
pub fn largest(driver: &mut Driver) -> &mut Driver {
    let clicks = ["Board: 9×7", "More rows", "More rows"];
    start(driver, "Connect Four", &clicks).play("e1 e1 d1 d1 c1 f1")
}

/// Ultimate, where i7 wins.
pub fn ultimate(driver: &mut Driver) -> &mut Driver {
    let moves = "f5 g4 b1 f3 g9 b8 d5 b5 e5 a7 b3 f9 h8 a1 b2 c9";
    start(driver, "Tic-Tac-Toe", &["Board: Ultimate"]).play(moves)
}
