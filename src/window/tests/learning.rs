//! Hints, values, review, retry, puzzles and sound.

use super::*;
use crate::testing::InMemoryStorage;
use crate::testing::tour::solve_drill;
use crate::ui::Key;
use crate::window::Effect;
use crate::window::sound::Cue;

#[test]
fn a_hint_marks_its_cell_gives_its_reason_and_marks_the_game_assisted() {
    let mut driver = two_people("Tic-Tac-Toe");
    assert!(
        driver
            .play("a1 b2 b1")
            .clicks(&["Game Play", "Hint"])
            .shows("Cell 1,3 blocks a line and draws.")
    );
    assert!(driver.cell("c1").label.ends_with("suggested"));
    assert!(driver.session().is_assisted());
    assert!(!driver.play("c1").shows("suggested"));
    let mut driver = desktop();
    let pairs = driver.click("Play Memory").pairs();
    driver.play(&pairs[0][0]).play(&pairs[1][0]).play(&pairs[0][1]).click("Hint");
    assert!(driver.cell(&pairs[0][0]).label.ends_with("suggested"));
}

#[test]
fn a_hint_that_comes_after_reverse_move_is_dropped() {
    let mut driver = two_people("Tic-Tac-Toe");
    driver.is_slow = true;
    assert!(
        driver
            .play("a1 b2")
            .click("Hint")
            .click("Reverse move")
            .effects
            .contains(&Effect::StopThinking)
    );
    driver.is_slow = false;
    assert!(!driver.gestures(&[]).wait(1.0).shows("suggested"));
    assert!(driver.click("Hint").cell("b2").label.ends_with("suggested"));
}

#[test]
fn the_switch_shows_each_moves_value() {
    let mut driver = two_people("Connect Four");
    driver.clicks(&["Game Play", "Show values"]);
    assert_eq!(
        ["a6", "c6", "d6"].map(|cell| driver
            .cell(cell)
            .label
            .split(", ")
            .last()
            .unwrap()
            .to_owned()),
        ["loses in 20", "draws", "wins in 21"]
    );
    assert!(driver.session().is_assisted());
    assert!(!driver.clicks(&["Game Play", "Show values"]).shows("draws"));
}

#[test]
fn a_review_finds_the_mistake_and_retry_repeats_it_until_a_move_holds() {
    let mut driver = two_people("Tic-Tac-Toe");
    driver.play("a1 b1 b2 c3 a3 a2 c1").wait(4.0).click("Review");
    assert!(driver.shows("Threw away a draw"));
    assert!(driver.shows("Cell 2,2 holds a draw."));
    assert!(driver.shows("Accuracy of Player one: 100%"));
    assert!(driver.keys(&[Key::Right]).shows("move 3 of 7"));
    assert!(driver.click("Previous move").shows("move 2 of 7"));
    assert!(driver.click("Retry mistakes").play("c3").shows("Not that one"));
    assert!(driver.wait(3.0).play("b2").shows("That holds!"));
    driver.click("Play on").wait(2.0);
    assert_eq!(driver.session().moves_made(), 3);
    assert!(driver.session().is_assisted());
    assert!(!driver.session().config().counts);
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
fn the_analysis_board_moves_for_both_sides_and_steps_through_the_forced_line() {
    let mut driver = desktop();
    driver.clicks(&["Learn", "Tic-Tac-Toe analysis board: Every move's value"]).play("a1 b1");
    assert!(driver.cell("b2").label.ends_with("wins in 3"));
    assert!(driver.clicks(&["Play the best move"; 5]).shows("Player one wins!"));
    assert!(driver.click("Back").shows("Daily puzzle"));
}

#[test]
fn puzzles_count_only_without_help_and_dailies_keep_a_streak() {
    let storage = InMemoryStorage::default();
    let open = |seed| Driver::open(&storage, seed, 360.0, 640.0);
    let mut driver = open(1);
    let first = driver
        .click("Learn")
        .nodes()
        .iter()
        .find(|node| node.label.starts_with("Connect Four Beginner"))
        .unwrap()
        .label
        .clone();
    let solution = solve_drill(driver.click(&first));
    assert!(driver.shows("Solved!"));
    assert!(driver.click("Back").shows(&first));
    solution.iter().fold(driver.click(&first), |driver, played| driver.play(played).wait(1.0));
    assert!(open(2).click("Learn").shows("Connect Four Beginner puzzles: 1 of"));

    let mut deals = Vec::new();
    for day in 1..=2 {
        let mut driver = open(2 + day);
        let pairs = driver.clicks(&["Learn", "Daily deal: The same for everyone"]).pairs();
        driver.play(&pairs.concat().join(" ")).wait(4.0).clicks(&["Main menu", "Learn"]);
        assert!(driver.shows("Daily deal: Done"));
        assert!(driver.shows(&format!("streak: {day} day")));
        storage.clock.set(storage.clock.get() + 86_400_000);
        deals.push(pairs);
    }
    assert_ne!(deals[0], deals[1]);
    assert_eq!(desktop().clicks(&["Learn", "Daily deal: The same for everyone"]).pairs(), deals[0]);
}

#[test]
fn memorys_result_has_par_and_each_mistake_can_be_replayed() {
    let mut driver = desktop();
    let pairs = driver.clicks(&["Set up Memory", "Number of cards: 6", "Start"]).pairs();
    for (pair, card) in [(0, 0), (1, 0), (0, 1), (2, 0)] {
        driver.play(&pairs[pair][card]).wait(1.3);
    }
    assert!(driver.play(&pairs.concat().join(" ")).wait(4.0).shows("1 avoidable mistake."));
    assert!(driver.shows("Par is"));
    assert!(driver.click("Review").shows("A known pair was passed over on move 4"));
    assert!(driver.click("Replay from here").play(&pairs[0][0]).shows("A match!"));
}

#[test]
fn after_a_run_of_losses_the_level_below_is_offered() {
    let mut driver = desktop();
    driver.click("Set up Connect Four").pick_opponent("Fox").click("Start");
    for game in 0..3 {
        play_to_the_end(&mut driver);
        assert_eq!(driver.wait(4.0).shows("Try Crab"), game == 2);
        driver.click(if game == 2 { "Try Crab" } else { "Play again" });
    }
    assert!(driver.shows("Crab, Rated"));
    assert!(driver.click("Back to the main menu").click("Play Connect Four").shows("Crab, Rated"));
}

#[test]
fn moves_refusals_and_the_end_sound_unless_muted() {
    let cues = |driver: &Driver| {
        driver
            .effects
            .iter()
            .filter_map(|effect| if let Effect::Sound(cue, _) = effect { Some(*cue) } else { None })
            .collect::<Vec<_>>()
    };
    assert_eq!(
        cues(two_people("Tic-Tac-Toe").play("a1 a2 b1 b2 b2 c1"))[3..],
        [Cue::Place, Cue::Refusal, Cue::Place, Cue::Win]
    );
    assert_eq!(
        cues(
            desktop().clicks(&["Settings", "Mute", "Done"]).two_people("Tic-Tac-Toe").play(X_WINS)
        ),
        []
    );
}

#[test]
fn a_monkey_meets_no_fault() {
    assert!(crate::testing::monkey::run(0, 10_000) > 5);
}
