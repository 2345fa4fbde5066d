//! Choosing, making and sharing Memory's decks.

use super::*;
use crate::games::Deck;
use crate::testing::InMemoryStorage;
use crate::testing::decks::{WORDS, choosing, keep_words};
use crate::ui::Key;
use crate::window::{Effect, PlatformEvent};

fn own_decks(driver: &Driver) -> Vec<Deck> {
    driver.app.cx.data.settings.own_decks()
}

fn paste<'a>(driver: &'a mut Driver, text: &str) -> &'a mut Driver {
    driver.send(vec![PlatformEvent::Pasted(text.to_owned())]);
    driver
}

/// The cells of the cards that read `text`.
fn places(driver: &Driver, text: &str) -> Vec<String> {
    let session = driver.session();
    let reads =
        |token: Option<u8>| token.is_some_and(|token| session.variant().caption(token) == text);
    let cards = session.config().setup.board.iter().filter(|&(_, token)| reads(token));
    cards.map(|(cell, _)| cell.to_string()).collect()
}

#[test]
fn a_sum_takes_either_answer_and_the_game_is_kept_with_its_deck() {
    let storage = InMemoryStorage::default();
    let mut driver = Driver::open(&storage, 1, 1280.0, 800.0);
    paste(choosing(&mut driver).click("New deck"), "5 + 7 = 12\n6 + 6 = 12");
    driver.clicks(&["Save", "Done", "Start"]);
    let [first, second, twelves] = ["5 + 7", "6 + 6", "12"].map(|text| places(&driver, text));
    for twelve in &twelves {
        driver.play(&format!("{} {twelve}", first[0]));
        assert_eq!(driver.session().view().tally.unwrap().pairs[0], 1);
        driver.clicks(&["Reverse move", "Reverse move"]);
    }
    driver.play(&twelves.join(" ")).wait(3.0).play(&first[0]);
    assert!(driver.shows("Now find the match for “5 + 7”."));
    assert_eq!(driver.session().view().tally.unwrap().pairs[0], 0);

    let mut again = reloaded(&driver, &storage, 2);
    assert_eq!(cells(&again), cells(&driver));
    assert_eq!(own_decks(&again), own_decks(&driver));
    again.play(&format!("{} {} {}", twelves[1], second[0], twelves[0]));
    assert!(again.session().status().is_over());
}

#[test]
fn the_preview_settles_the_header() {
    let mut driver = desktop();
    choosing(&mut driver).click("New deck").drop_file("Animals.csv", WORDS);
    assert!(driver.shows("8 pairs"));
    assert!(driver.click("First row is a header").shows("9 pairs"));
    driver.click("Save");
    assert_eq!(own_decks(&driver)[0].title(), "Animals");
    assert_eq!(own_decks(&driver)[0].pairs()[0], ["English", "German"]);
}

#[test]
fn pairs_are_typed_and_a_bad_row_is_named_and_mended() {
    let mut driver = desktop();
    paste(choosing(&mut driver).click("New deck"), "one\tuno\ntwo\t\nthree\ttres");
    assert!(driver.click("Save").shows("row 2 needs both a card and an answer"));
    assert!(own_decks(&driver).is_empty());
    driver.click_starting("Row 2: two").keys(&[Key::Enter]).type_text("dos").keys(&[Key::Enter]);
    driver.type_text("four").keys(&[Key::Enter]).type_text("cuatro");
    // Neither Escape nor a pair that has not been added yet loses anything.
    assert!(driver.keys(&[Key::Escape]).shows("has not been saved"));
    driver.click("Save");
    let answers: Vec<String> =
        own_decks(&driver)[0].pairs().iter().map(|pair| pair[1].clone()).collect();
    assert_eq!(answers, ["uno", "dos", "tres", "cuatro"]);
}

#[test]
fn a_link_gives_each_pupil_the_deck_and_a_deal_of_their_own() {
    let mut teacher = desktop();
    keep_words(&mut teacher).click_starting("Choose the cards");
    teacher.clicks(&["Share or change Animals", "Copy link"]);
    let link = teacher.effects.iter().find_map(|effect| match effect {
        Effect::Copy(link) => Some(link.clone()),
        _ => None,
    });
    let [first, second] = [1, 2].map(|seed| {
        let mut pupil = Driver::open(&InMemoryStorage::default(), seed, 360.0, 640.0);
        pupil.send(vec![PlatformEvent::Link(link.clone().unwrap())]);
        assert_eq!(own_decks(&pupil), own_decks(&teacher));
        assert_eq!(pupil.session().view().filled(), 16);
        pupil.session().config().setup.clone()
    });
    assert_ne!(first, second);
}

#[test]
fn a_deck_is_changed_in_place_and_its_deletion_can_be_undone() {
    let mut driver = desktop();
    keep_words(&mut driver).click_starting("Choose the cards");
    driver.clicks(&["Share or change Animals", "Edit", "Remove row 1", "Save"]);
    let kept = own_decks(&driver);
    assert_eq!(kept.iter().map(|deck| deck.pairs().len()).collect::<Vec<_>>(), [7]);
    driver.clicks(&["Share or change Animals", "Delete"]);
    assert!(own_decks(&driver).is_empty());
    assert_eq!(driver.app.cx.data.settings.chosen_deck(), None);
    driver.click("Undo");
    assert_eq!(driver.app.cx.data.settings.chosen_deck().as_ref(), kept.first());
}

#[test]
fn a_deck_chosen_during_a_game_is_dealt_next_and_sets_no_high_score() {
    let mut driver = desktop();
    driver.clicks(&["Set up Memory", "Number of cards: 6", "Start", "Options", "Settings"]);
    driver.click_starting("Choose the cards").clicks(&["Times tables to 5", "Done", "Done"]);
    assert_eq!(driver.session().view().deck, None);
    assert_eq!(driver.click("New game").session().view().deck, Deck::named("times5"));
    driver.play(&driver.pairs().concat().join(" ")).wait(4.0);
    let data = &driver.app.cx.data;
    let statistics = data.statistics(data.chosen(0).unwrap().id);
    assert!(statistics.records.is_empty());
    assert_eq!(
        crate::text::results_title(statistics.by_game()[0].0).to_string(),
        "Memory: Times tables to 5"
    );
}

#[test]
fn pictures_are_chosen_apart_from_the_theme() {
    let mut driver = desktop();
    choosing(&mut driver).clicks(&["Space", "Done", "Start"]).play("a1");
    let space = &crate::ui::theme::THEMES[2];
    let names: Vec<String> = (0..50)
        .map(|index| crate::text::picture_name(space.picture(index).1).to_string())
        .collect();
    let label = &driver.cell("a1").label;
    assert!(names.iter().any(|name| label.ends_with(name.as_str())), "{label}");
    assert_eq!(driver.app.cx.data.settings.theme, 0);
}
