//! The review of old games in the background, Progress, and one's own mistakes.

use super::*;
use crate::catalog::GAMES;
use crate::testing::InMemoryStorage;
use crate::testing::tour::solve_drill;
use crate::window::Effect;

/// A game in which the first person lets three in a column be completed.
fn lose_to_a_column(driver: &mut Driver) -> &mut Driver {
    let data = &mut driver.app.cx.data;
    let config = crate::play::GameConfig::new(GAMES[0].standard.clone(), 0);
    let mut session = data.begin(config, [Some(crate::engine::Level::Easy), None]);
    session.replay("4 1 4 7 4 1 4".split(' ')).unwrap();
    data.save(&session);
    driver.gestures(&[])
}

fn questions(driver: &Driver) -> usize {
    driver.effects.iter().filter(|effect| matches!(effect, Effect::Think(..))).count()
}

#[test]
fn progress_shows_the_rating_the_results_and_the_commonest_mistake_with_its_lesson() {
    let mut driver = desktop();
    lose_to_a_column(&mut driver).click("Learn").click_starting("Progress: Rated ");
    for words in [
        "Still a first guess.",
        "In your last game",
        "Missing a block",
        "By who started Opponent, 1 played",
        "4, 1 as second",
        "measured against the computer, not people",
    ] {
        assert!(driver.shows(words), "{words}");
    }
    let lessons = crate::coach::Lesson::all(&GAMES[0]).unwrap();
    let lesson = lessons.iter().find(|one| one.ideas.contains(&crate::engine::Idea::MissedBlock));
    assert!(driver.click("Open its lesson").shows(lesson.unwrap().steps[0].prompt));
}

#[test]
fn old_games_are_reviewed_once_when_idle_and_a_new_game_does_not_wait_for_that() {
    let storage = InMemoryStorage::default();
    lose_to_a_column(&mut Driver::open(&storage, 1, 1280.0, 800.0));

    let mut driver = Driver::open(&storage, 2, 1280.0, 800.0);
    assert_eq!(questions(driver.wait(4.0)), 0);
    driver.is_slow = true;
    driver.wait(2.0);
    let reply = std::mem::take(&mut driver.answers);
    driver.send(reply);
    assert_eq!(questions(&driver), 1);
    assert!(driver.click("Play Connect Four").effects.contains(&Effect::StopThinking));
    driver.is_slow = false;
    assert_eq!(questions(driver.gestures(&[]).wait(20.0)), 1);
    assert!(questions(driver.click("Back to the main menu").wait(6.0)) > 7);

    let mut again = Driver::open(&storage, 3, 1280.0, 800.0);
    assert!(again.wait(6.0).click("Learn").shows("Mistakes: 1 to retry"));
    assert_eq!(questions(&again), 0);
}

#[test]
fn a_damaged_file_of_reviews_is_made_again() {
    let storage = InMemoryStorage::default();
    storage.put("reviews.json", "{\"format\": ");
    let mut driver = Driver::open(&storage, 1, 1280.0, 800.0);
    assert!(lose_to_a_column(&mut driver).click("Learn").shows("Mistakes: 1 to retry"));
    assert!(
        String::from_utf8_lossy(&storage.files.borrow()["reviews.json"]).contains("missed-block")
    );
}

#[test]
fn ones_own_mistake_comes_back_on_its_day_and_only_for_that_person() {
    let storage = InMemoryStorage::default();
    let learn = |seed, days: u64| {
        storage.clock.set(storage.clock.get() + days * 86_400_000);
        let mut driver = Driver::open(&storage, seed, 1280.0, 800.0);
        driver.click("Learn");
        driver
    };
    let mut driver = learn(1, 0);
    lose_to_a_column(lose_to_a_column(&mut driver));
    solve_drill(driver.click("Mistakes: 1 to retry"));
    assert!(driver.shows("This one comes back tomorrow."));
    assert!(driver.clicks(&["Done", "Mistakes: 0 to retry"]).shows("No mistake to retry"));

    assert!(learn(2, 1).click("Mistakes: 1 to retry").play("d1").shows("comes back in 3 days"));
    assert!(learn(3, 2).shows("Mistakes: 0 to retry"));
    let mut driver = learn(4, 1);
    assert!(driver.click("Mistakes: 1 to retry").play("d1").shows("comes back in 7 days"));
    assert!(lose_to_a_column(driver.click("Done")).shows("Mistakes: 1 to retry"));
    let other = driver.app.cx.data.create_profile("Zoë").unwrap();
    driver.app.cx.data.choose(0, other);
    assert!(driver.gestures(&[]).shows("Mistakes: 0 to retry"));
}
