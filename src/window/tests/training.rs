//! Lessons, puzzles, runs and the daily puzzle, through the real screens.

use super::*;
use crate::catalog::GAMES;
use crate::coach::{Goal, Lesson, Puzzle};
use crate::engine::{EngineRequest, Task};
use crate::games::Move;
use crate::play::Session;
use crate::testing::tour::solve_drill;
use crate::testing::{InMemoryStorage, audit};
use crate::ui::Key;
use crate::window::Effect;

fn click_move(driver: &mut Driver, chosen: Move) -> &mut Driver {
    let digit = chosen.digit.map_or(String::new(), |digit| format!("={digit}"));
    driver.play(&format!("{}{digit}", chosen.cell))
}

fn right_moves(driver: &mut Driver, session: &Session, goal: Goal) -> Vec<Move> {
    let consult = &mut |request: EngineRequest| Some(request.answer_now(&mut driver.engine));
    goal.right_moves(session, session.moves_made(), consult).unwrap()
}

fn wrong_move(driver: &mut Driver, session: &Session, goal: Goal) -> Move {
    let right = right_moves(driver, session, goal);
    session.position().view().legal.into_iter().find(|legal| !right.contains(legal)).unwrap()
}

/// Plays `session` to its `goal` on screen, with no help from the screen.
fn solve(driver: &mut Driver, mut session: Session, goal: Goal) -> &mut Driver {
    let mut rest = Some(goal);
    while let Some(goal) = rest {
        let chosen = right_moves(driver, &session, goal)[0];
        session.make_moves([chosen]);
        rest = goal.rest(&session);
        click_move(driver, chosen).wait(if rest.is_some() { 1.0 } else { 0.0 });
        session.make_moves(
            session
                .ask(Task::Line(1))
                .answer_now(&mut driver.engine)
                .into_moves()
                .into_iter()
                .filter(|_| rest.is_some()),
        );
    }
    driver
}

/// The puzzle on screen, by the id in the bookmark.
fn puzzle(driver: &Driver) -> Puzzle {
    let bookmark = driver.app.bookmark();
    let mut all = GAMES.iter().flat_map(|game| Puzzle::all(game).unwrap());
    all.find(|puzzle| bookmark.split(' ').nth(3) == Some(&puzzle.id().to_string())).unwrap()
}

fn solve_puzzle(driver: &mut Driver) -> &mut Driver {
    let puzzle = puzzle(driver);
    solve(driver, puzzle.session(), puzzle.goal)
}

fn miss(driver: &mut Driver, puzzle: Puzzle) -> &mut Driver {
    let wrong = wrong_move(driver, &puzzle.session(), puzzle.goal);
    click_move(driver, wrong)
}

fn rating(driver: &Driver) -> u16 {
    driver.app.cx.data.progress().log().puzzle_rating(&GAMES[0]).rating.value()
}

#[test]
fn a_learner_who_first_goes_wrong_at_every_step_finishes_every_lesson_on_a_small_phone() {
    let storage = InMemoryStorage::default();
    for (game, seed) in GAMES.iter().zip(1..) {
        let tab = format!("Game: {}", game.short_title());
        let mut driver = Driver::open(&storage, seed, 320.0, 568.0);
        // The theme with the widest letters.
        driver.app.cx.data.settings.theme = 1;
        driver.clicks(&["Learn", &tab, "Start lesson"]);
        let lessons = Lesson::all(game).unwrap();
        for (lesson, number) in lessons.iter().zip(1..) {
            for (step, count) in lesson.steps.iter().zip(1..) {
                let expect = |driver: &Driver, words: &str| {
                    assert!(driver.shows(words), "{} {count}: {words}", lesson.name);
                    assert_eq!(audit::faults(driver), [""; 0], "{} {count}", lesson.name);
                };
                let session = step.session(game);
                expect(driver.wait(10.0), step.prompt);
                let wrong = wrong_move(&mut driver, &session, step.goal());
                expect(
                    click_move(&mut driver, wrong),
                    step.reply(&session.variant().move_name(wrong)),
                );
                expect(solve(driver.wait(20.0), session, step.goal()), step.praise);
                driver.click(match count == lesson.steps.len() {
                    false => "Next",
                    true if number == lessons.len() => "Done",
                    true => "Next lesson",
                });
            }
        }
        let mut again = Driver::open(&storage, 10 + seed, 320.0, 568.0);
        assert!(again.clicks(&["Learn", &tab]).shows("Every lesson done!"));
    }
}

#[test]
fn a_solved_puzzle_raises_the_rating_and_a_miss_lowers_it_once_and_is_taken_back() {
    let storage = InMemoryStorage::default();
    let mut driver = Driver::open(&storage, 1, 1280.0, 800.0);
    let first = puzzle(driver.clicks(&["Learn", "Puzzles: Rated 700"]));
    assert!(first.rating.abs_diff(700) <= 60);
    let risen = rating(solve_puzzle(&mut driver));
    assert!(driver.shows(&format!("Your puzzle rating is {risen}, up {}.", risen - 700)));

    let second = puzzle(driver.click("Next"));
    assert!(second.rating > first.rating);
    let board = cells(&driver);
    let fallen = rating(miss(&mut driver, second));
    assert!(fallen < risen);
    assert_eq!(cells(driver.wait(20.0)), board);
    let mut again = reloaded(&driver, &storage, 2);
    assert_eq!(cells(&again), board);
    assert_eq!(rating(solve_puzzle(&mut again)), fallen);
    assert!(again.click("Back").shows(&format!("Puzzles: Rated {fallen}")));
}

#[test]
fn a_wrong_defence_is_refuted_on_the_board() {
    let puzzles = Puzzle::all(&GAMES[0]).unwrap();
    let defence = puzzles.into_iter().find(|puzzle| puzzle.goal == Goal::HOLD).unwrap();
    let mut driver = desktop();
    let bookmark = format!("\u{c}puzzles connect-four {} -", defence.id());
    driver.send(vec![crate::window::PlatformEvent::Resume(bookmark)]);
    assert!(driver.shows("Find the only defence"));
    miss(&mut driver, defence).wait(7.0);
    assert!(driver.times_announced("wins") > 0);
}

#[test]
fn a_puzzle_solved_with_help_counts_only_once_it_is_tried_again() {
    let mut driver = desktop();
    let first = puzzle(driver.clicks(&["Learn", "Puzzles: Rated 700"]));
    solve_drill(&mut driver);
    assert!(!driver.app.cx.data.progress().has_solved(&first));
    let fallen = rating(&driver);
    assert!(fallen < 700);
    assert_eq!(rating(solve_puzzle(driver.click("Try again"))), fallen);
    assert!(driver.app.cx.data.progress().has_solved(&first));
}

#[test]
fn a_run_grows_harder_outlasts_a_reload_and_ends_at_the_first_miss() {
    let storage = InMemoryStorage::default();
    let mut driver = Driver::open(&storage, 1, 1280.0, 800.0);
    let first = puzzle(driver.clicks(&["Learn", "Run: Best: 0"]));
    for _ in 0..4 {
        solve_puzzle(&mut driver).wait(2.0);
    }
    let mut driver = reloaded(&driver, &storage, 2);
    assert!(driver.shows("Run: 4 solved"));
    assert_eq!(driver.app.cx.data.progress().log().best_run(&GAMES[0]), 4);
    let fifth = puzzle(&driver);
    assert!(fifth.rating > first.rating);
    assert!(miss(&mut driver, fifth).shows("You solved 4. Your best is 4."));
    assert!(driver.wait(20.0).shows("suggested"));
    assert!(!reloaded(&driver, &storage, 3).shows("Run: 4 solved"));
    solve_puzzle(driver.click("New run")).wait(2.0);
    assert!(driver.click("End the run").shows("Run: Best: 4"));
    assert_eq!(rating(&driver), 700);
}

#[test]
fn the_daily_puzzle_keeps_the_streak_and_its_result_gives_no_move_away() {
    let storage = InMemoryStorage::default();
    for (day, result) in [
        (1, "solved at the first try.\n🟩\nStreak: 1 day."),
        (2, "solved in 2 tries.\n🟥🟩\nStreak: 2 days."),
    ] {
        let mut driver = Driver::open(&storage, day, 360.0, 640.0);
        let today = driver.app.cx.data.today();
        let daily = Puzzle::daily(today).unwrap();
        driver.click("Daily puzzle: New today");
        if day == 2 {
            miss(&mut driver, daily).wait(20.0);
        }
        solve(&mut driver, daily.session(), daily.goal).click("Share");
        let date = crate::text::calendar_date(today);
        let expected = Effect::Copy(format!("Parlor's puzzle of {date}: {result}"));
        assert!(driver.effects.contains(&expected), "{:?}", driver.effects);
        driver.clicks(&["Done", "Daily puzzle: Done"]).effects.clear();
        assert!(driver.click("Share").effects.contains(&expected));
        storage.clock.set(storage.clock.get() + 86_400_000);
    }
}

#[test]
fn a_daily_puzzle_that_was_left_open_for_days_mends_no_streak() {
    let storage = InMemoryStorage::default();
    let mut driver = Driver::open(&storage, 1, 360.0, 640.0);
    let daily = Puzzle::daily(driver.click("Daily puzzle: New today").app.cx.data.today()).unwrap();
    storage.clock.set(storage.clock.get() + 2 * 86_400_000);
    let progress = solve(&mut driver, daily.session(), daily.goal).app.cx.data.progress();
    assert!(progress.has_solved(&daily));
    assert!(progress.daily_puzzles.is_empty());
}

#[test]
fn after_a_wrong_try_a_lessons_question_can_be_had_again() {
    let mut driver = desktop();
    let prompt = Lesson::all(&GAMES[0]).unwrap()[0].steps[0].prompt;
    assert!(!driver.clicks(&["Learn", "Start lesson"]).play("g1").wait(9.0).shows(prompt));
    assert!(driver.click("Start over").shows(prompt));
}

#[test]
fn enter_leads_on_once_a_step_has_been_solved_by_keyboard() {
    let mut driver = desktop();
    let step = Lesson::all(&GAMES[0]).unwrap()[0].steps[0].answer;
    driver.clicks(&["Learn", "Start lesson"]).keys(&[Key::Left]).type_text(step);
    assert!(driver.wait(1.0).keys(&[Key::Enter]).shows("Step 2 of"));
}

#[test]
fn a_bookmark_of_something_that_is_gone_or_of_nonsense_leaves_a_usable_screen() {
    for bookmark in [
        "lesson connect-four 0000000000000000 0",
        "puzzles memory - -",
        "run memory -",
        "review 3 {",
        "daily x",
        "learn go",
    ] {
        let mut driver = desktop();
        driver.send(vec![crate::window::PlatformEvent::Resume(format!("\u{c}{bookmark}"))]);
        assert!(driver.shows("Play Connect Four"), "{bookmark}");
    }
}
