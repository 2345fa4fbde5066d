//! Hints, values, threats, the daily deal, Memory's review and sound.

use super::*;
use crate::testing::InMemoryStorage;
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
fn the_switch_marks_each_sides_threats_with_their_parity_and_counts_as_help() {
    let mut driver = two_people("Connect Four");
    driver.play("a1 a1 b1 b1 c1 c1").clicks(&["Game Play", "Show threats"]);
    assert!(driver.cell("d6").label.ends_with("player one's odd threat"));
    assert!(driver.cell("d5").label.ends_with("player two's even threat"));
    assert_eq!(cells(&driver).iter().filter(|cell| cell.contains("threat")).count(), 2);
    assert!(driver.session().is_assisted());
    assert!(!driver.clicks(&["Game Play", "Show threats"]).shows("odd threat"));
    assert!(!two_people("Tic-Tac-Toe").click("Game Play").control("Show threats").enabled);
}

#[test]
fn the_daily_deal_is_named_and_keeps_a_streak_only_without_help() {
    let storage = InMemoryStorage::default();
    let mut deals = Vec::new();
    for day in 1..=3 {
        let mut driver = Driver::open(&storage, day, 360.0, 640.0);
        let pairs = driver.click("Daily deal: New today").pairs();
        assert!(driver.play(&pairs[0][0]).shows("Daily deal"));
        if day == 3 {
            driver.click("Hint");
        }
        driver.play(&pairs.concat()[1..].join(" ")).wait(4.0);
        assert_eq!(driver.shows(&format!("The daily deal is done. Streak: {day} day")), day < 3);
        assert_eq!(driver.shows("The daily deal counts only with no help."), day == 3);
        assert_eq!(driver.click("Main menu").shows("Daily deal: Done"), day < 3);
        storage.clock.set(storage.clock.get() + 86_400_000);
        deals.push(pairs);
    }
    assert_ne!(deals[0], deals[1]);
    assert_eq!(desktop().click("Daily deal: New today").pairs(), deals[0]);
}

#[test]
fn memorys_review_has_only_the_persons_mistakes_and_replay_keeps_the_seats() {
    let mut driver = two_people("Memory");
    let pairs = driver.pairs();
    for (pair, card) in [(0, 0), (1, 0), (0, 1), (2, 0)] {
        driver.play(&pairs[pair][card]).wait(1.3);
    }
    let seats = driver.session().config().seats.clone();
    driver.clicks(&["Game Play", "Review", "Replay from here"]);
    assert_eq!(driver.session().config().seats, seats);
    assert_eq!(driver.session().status().to_move(), Some(crate::games::Player::Second));

    let mut driver = desktop();
    driver.clicks(&["Set up Memory", "Number of cards: 6", "Players: Two", "Start"]);
    play_to_the_end(&mut driver);
    let session = driver.session();
    let own = session.slips().iter().filter(|slip| session.is_person(slip.player)).count();
    assert!(driver.wait(4.0).click("Review").shows(&format!("Mistake 1 of {own}")));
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
