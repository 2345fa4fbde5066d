//! The screens in other languages.

use super::*;
use crate::coach::Lesson;
use crate::store::{Form, link};
use crate::testing::tour::{self, STOPS};
use crate::testing::{InMemoryStorage, audit};
use crate::text::{self, Language, Message, source};
use crate::window::Route;
use std::collections::BTreeSet;

fn language(code: &str) -> &'static Language {
    Language::find(code).unwrap()
}

/// English, and the other languages that this machine has the fonts for.
fn judged() -> Vec<&'static Language> {
    Language::all().iter().filter(|language| audit::can_judge(language)).collect()
}

#[test]
fn nothing_is_cut_overlapping_or_boxed_in_any_language() {
    let faults = audit::faults_in_languages(&judged()[1..]);
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn todays_captions_are_not_cut_on_a_phone_on_its_side() {
    let mut driver = Driver::new(568.0, 335.0);
    driver.app.cx.data.settings.theme = 2;
    for code in ["id", "pt", "ru"] {
        assert_eq!(driver.speak(language(code)).frame.drawing.cut_text, [""; 0], "{code}");
    }
}

#[test]
fn every_sentence_of_every_lesson_fits_a_small_phone_in_every_language() {
    let faults = audit::faults_in_lessons(&judged());
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn no_word_reaches_a_screen_except_through_a_message() {
    // What the tour has typed or dropped, and the languages' own names.
    let mut own =
        "Wolfgang Grandma Josephine Ada Ali Animals homework numerical.csv json /home/games http #room".to_owned();
    own += crate::testing::decks::WORDS;
    own.extend(Language::all().iter().map(Language::name));
    let pretend = source::pretend();
    let mut found = BTreeSet::new();
    for stop in STOPS {
        let mut driver = tour::visit(stop, 0, (1280.0, 800.0), 1.0);
        driver.speak(pretend);
        let labels = driver.nodes().iter().map(|node| node.label.as_str());
        for text in labels.chain(drawn(&driver).map(|(text, _)| text)) {
            let is_english = |word: &&str| {
                word.is_ascii() && word.len() > 2 && word.contains(char::is_lowercase)
            };
            let words = text.split(|letter: char| !letter.is_alphabetic()).filter(is_english);
            found.extend(
                words.filter(|word| !own.contains(word)).map(|word| (word.to_owned(), stop.0)),
            );
        }
    }
    assert!(found.is_empty(), "{found:?}");
}

#[test]
fn a_language_takes_effect_at_once_outlasts_a_restart_and_can_be_left() {
    let storage = InMemoryStorage::default();
    let mut driver = Driver::open(&storage, 1, 360.0, 640.0);
    assert!(driver.speak(language("fr")).shows("Puissance 4"));
    let picker = text::language_title().to_string();
    assert!(driver.clicks(&[&picker, "Deutsch"]).shows("Vier gewinnt"));

    let mut again = Driver::open(&storage, 2, 360.0, 640.0);
    assert!(again.speak(language("fr")).shows("Vier gewinnt"));
    again.clicks(&[&text::language_title().to_string(), &text::language_of_system().to_string()]);
    assert!(again.shows("Puissance 4"));
    assert!(Driver::open(&storage, 3, 360.0, 640.0).shows("Connect Four"));
}

#[test]
fn arabic_mirrors_the_layout_but_no_board() {
    for title in TITLES {
        let mut driver = two_people(title);
        let back = driver.control("Back to the main menu").clone();
        let order = |driver: &Driver| driver.cell("a1").rect.x < driver.cell("b1").rect.x;
        driver.speak(language("ar"));
        let mirrored = driver.nodes().iter().find(|node| node.id == back.id).unwrap().rect;
        assert!((mirrored.right() - (1280.0 - back.rect.x)).abs() < 0.5, "{title}");
        assert!(order(&driver), "{title}");
    }
}

#[test]
fn each_of_two_friends_reads_their_own_language() {
    let mut host = desktop();
    let mut friend = host.open_room("Connect Four", &[]).invite("Ada");
    let your_turn = |code| text::in_language(language(code), || text::your_turn().to_string());
    host.speak(language("ja"));
    friend.speak(language("es"));
    assert!(host.gestures(&[]).shows(&your_turn("ja")));
    host.play_with(&mut friend, "d1");
    assert!(friend.shows(&your_turn("es")));
}

#[test]
fn saves_and_links_are_the_same_in_every_language() {
    let mut driver = two_people("Connect Four");
    let session = driver.play("d1 c1").session().clone();
    let written = || {
        [Form::Json, Form::Csv].map(|form| form.write(&session).unwrap()).concat()
            + &link::write(&session)
    };
    let english = written();
    for language in Language::all() {
        assert_eq!(text::in_language(language, written), english, "{language:?}");
    }
}

#[test]
fn a_lesson_is_in_the_language_too() {
    let mut driver = desktop();
    let lesson = &Lesson::all(&crate::catalog::GAMES[0]).unwrap()[0];
    driver.app.cx.go(Route::Train(crate::window::training::Training::lesson(lesson)));
    driver.speak(language("ru"));
    let prompt = Message::of_lesson(lesson.steps[0].prompt).to_string();
    assert!(!prompt.is_ascii() && driver.shows(&prompt), "{prompt}");
}
