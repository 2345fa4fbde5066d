//! What the owner asked of all games.

use super::*;

use crate::ui::input::Gesture;
use crate::ui::theme::THEMES;
use crate::ui::{Art, Key, Role, Shape};
use crate::window::Effect;

fn labels(driver: &Driver, role: Role) -> Vec<&str> {
    driver.nodes().iter().filter(|node| node.role == role).map(|node| node.label.as_str()).collect()
}

#[test]
fn the_welcome_screen_starts_each_game_with_one_click() {
    for title in TITLES {
        let mut driver = desktop();
        assert!(driver.shows("Welcome"));
        assert_eq!(
            driver.click(&format!("Play {title}")).session().game().title().to_string(),
            title
        );
        assert!(driver.shows("Your turn"));
    }
}

#[test]
fn the_welcome_screen_remembers_the_setup() {
    let mut driver = desktop();
    driver.clicks(&["Set up Memory", "Number of cards: 12", "More cards", "Close", "Play Memory"]);
    assert_eq!(driver.session().view().legal.len(), 14);
}

#[test]
fn the_three_menus_are_in_order_with_the_owners_words_at_any_width() {
    for (width, height) in [(1280.0, 800.0), (320.0, 568.0)] {
        let mut driver = Driver::new(width, height);
        driver.touch = true;
        assert_eq!(
            labels(driver.click("Play Connect Four"), Role::Menu),
            ["Game Play", "Themes", "Options"]
        );
        assert_eq!(
            labels(driver.click("Game Play"), Role::MenuItem)[..2],
            ["Reverse move", "Redo"]
        );
        assert_eq!(
            labels(driver.click("Themes"), Role::MenuItem),
            ["Original theme", "Theme one", "Theme two"]
        );
        let options = labels(driver.click("Options"), Role::MenuItem);
        assert!(["How to play", "New game", "Exit"].iter().all(|label| options.contains(label)));
    }
}

#[test]
fn reverse_move_goes_back_to_the_empty_board_and_returns_the_turn() {
    let mut driver = two_people("Connect Four");
    driver.play("a1 b1 c1");
    for turn in ["Player one's turn", "Player two's turn", "Player one's turn"] {
        assert!(driver.clicks(&["Game Play", "Reverse move"]).shows(turn));
    }
    assert_eq!(driver.session().view().filled(), 0);
    assert!(!driver.control("Reverse move").enabled);
    assert_eq!(
        driver.clicks(&["Redo", "Game Play", "Redo"]).cell("b6").label,
        "Row 6, column 2: player two"
    );
}

#[test]
fn a_theme_changes_colours_fonts_and_pictures_in_mid_game() {
    let mut driver = desktop();
    driver.click("Play Memory").play("a1");
    let mut looks = Vec::new();
    for theme in THEMES.iter() {
        let shapes = &driver.clicks(&["Themes", &theme.name().to_string()]).frame.drawing.shapes;
        let font = shapes.iter().find_map(|shape| {
            if let Shape::Text { font, .. } = shape { Some(font.typeface) } else { None }
        });
        let picture =
            shapes.iter().find(|shape| matches!(shape, Shape::Stamp { art: Art::Picture(_), .. }));
        looks.push([
            format!("{:?}", shapes[0]),
            format!("{:?}", font.unwrap()),
            format!("{:?}", picture.unwrap()),
        ]);
        assert_eq!(driver.session().moves_made(), 1);
    }
    for (a, b) in [(0, 1), (0, 2), (1, 2)] {
        assert!(looks[a].iter().zip(&looks[b]).all(|(a, b)| a != b));
    }
}

#[test]
fn how_to_play_has_pictures_for_each_game() {
    for title in TITLES {
        let mut driver = two_people(title);
        assert_eq!(labels(driver.clicks(&["Options", "How to play"]), Role::Image).len(), 3);
        assert!(driver.click("Got it").shows("Player one's turn"));
    }
}

#[test]
fn the_log_has_the_owners_sentences_and_a_refusal_shows_its_reason() {
    let mut driver = desktop();
    driver
        .clicks(&["Settings", "Placing a disc: Exact cell", "Done"])
        .two_people("Connect Four")
        .play("c3");
    assert!(
        driver.shows("Player one moved to 3,3. This is NOT a valid move. Player one pick again.")
    );
    assert!(
        labels(&driver, Role::Status).contains(&"A disc cannot float. Pick the lowest free cell.")
    );
    assert!(driver.shows("Player one's turn"));
    assert_eq!(driver.session().view().filled(), 0);
    assert!(driver.play("d6").shows("Player one moved to 6,4. This is a valid move."));
    assert!(
        driver
            .play("d6")
            .shows("Player two moved to 6,4. This is NOT a valid move. Player two pick again.")
    );
    assert!(driver.shows("That cell is taken."));
    assert!(driver.shows("Player two's turn"));
}

#[test]
fn the_log_scrolls_from_its_newest_line_to_its_oldest() {
    let mut driver = two_people("Tic-Tac-Toe");
    driver.play("c3").play(&"c3 ".repeat(40));
    let oldest = "Player one moved to 3,3. This is a valid move.";
    assert!(!driver.shows(oldest));
    let over_log = driver.center(driver.control("Move log"));
    assert!(driver.gestures(&[Gesture::Move(over_log), Gesture::Wheel(9999.0)]).shows(oldest));
    assert!(!driver.keys(&[Key::Home]).shows(oldest));
}

#[test]
fn a_phone_reaches_the_folded_log() {
    let mut driver = Driver::new(320.0, 568.0);
    assert!(
        driver
            .two_people("Connect Four")
            .play("d1")
            .click("Move log")
            .shows("Player one moved to 6,4.")
    );
}

#[test]
fn the_end_locks_the_board_and_the_result_follows_within_three_to_five_seconds() {
    let mut driver = two_people("Tic-Tac-Toe");
    driver.play(X_WINS).wait(2.9);
    assert!(driver.shows("Player one wins!"));
    assert!(!driver.shows("Play again"));
    let highlighted = |shape: &&Shape| matches!(shape, Shape::Panel(panel) if panel.stroke > 0.0 && panel.colors[0] == THEMES[0].highlight);
    assert_eq!(driver.frame.drawing.shapes.iter().filter(highlighted).count(), 3);
    assert_eq!(labels(driver.wait(2.0), Role::Heading), ["Player one wins!"]);
    assert!(["Play again", "Main menu", "Exit"].iter().all(|label| driver.control(label).enabled));
    assert_eq!(driver.click("Play again").session().view().filled(), 0);
}

#[test]
fn a_tie_is_named_and_the_result_screen_leads_on() {
    let mut driver = two_people("Tic-Tac-Toe");
    assert_eq!(
        labels(driver.play("b2 a1 c1 a3 a2 c2 b1 b3 c3").wait(4.0), Role::Heading),
        ["It's a tie!"]
    );
    assert!(driver.click("Reverse move").shows("Player one's turn"));
    assert!(driver.play("c3").wait(4.0).click("Main menu").shows("Welcome"));
}

#[test]
fn a_deliberate_click_or_key_skips_the_pause_and_half_a_double_click_does_not() {
    let mut driver = two_people("Tic-Tac-Toe");
    let spot = driver.center(driver.cell("c1"));
    assert!(
        !driver.play(X_WINS).wait(0.08).click_at(spot).wait(0.4).click_at(spot).shows("Play again")
    );
    assert!(driver.play("c3").shows("Play again"));
    assert_eq!(driver.session().view().filled(), 5);
    assert!(driver.click("Play again").play(X_WINS).keys(&[Key::Space]).shows("Play again"));
}

#[test]
fn a_player_may_leave_start_another_or_exit_at_any_time() {
    for title in TITLES {
        let mut driver = two_people(title);
        take_a_turn(&mut driver, 0);
        assert_eq!(driver.clicks(&["Options", "New game"]).session().moves_made(), 0);
        take_a_turn(&mut driver, 0);
        assert!(driver.clicks(&["Options", "Main menu"]).shows("Welcome"));
        driver.clicks(&[&format!("Play {title}"), "Options", "Exit"]);
        assert!(
            driver.effects.contains(&Effect::Quit)
                || driver.click("Exit").effects.contains(&Effect::Quit)
        );
    }
}

#[test]
fn the_computer_takes_either_seat_of_every_game_and_plays_to_the_end() {
    for title in TITLES {
        for seat in [0, 1] {
            let mut driver = two_people(title);
            driver.clicks(&["Options", "Main menu", &format!("Set up {title}")]);
            let computers: Vec<String> = labels(&driver, Role::Radio)
                .into_iter()
                .filter(|label| label.ends_with(": Computer"))
                .map(str::to_owned)
                .collect();
            driver.clicks(&[&computers[seat], "Start"]);
            assert_eq!(driver.shows("Your turn"), seat == 1);
            play_to_the_end(&mut driver);
            assert!(driver.shows(if driver.session().status().winner().is_none() {
                "tie"
            } else {
                " win"
            }));
        }
    }
}

#[test]
fn a_game_is_played_by_keyboard_alone() {
    use Key::*;
    let mut driver = desktop();
    assert_eq!(driver.keys(&[Next, Next]).focused().label, "Set up Connect Four");
    driver.keys(&[Enter]);
    while driver.focused().label != "Player two: Person" {
        driver.keys(&[Next]);
    }
    driver.keys(&[Space, Escape, Up, Enter]);
    assert_eq!(driver.focused().label, "Row 6, column 4: empty");
    driver.keys(&[
        Enter,
        Left,
        Enter,
        Right,
        Space,
        Char('3'),
        Char('4'),
        Char('3'),
        Command('z'),
        Command('y'),
        Enter,
    ]);
    assert!(driver.shows("Player one wins!"));
    assert_eq!(driver.wait(4.0).focused().label, "Play again");
}
