//! The languages' files, and what is made of them.

use super::source::{self, Translation, english};
use super::{Language, Message, plural, set_language};
use crate::text;
use std::path::Path;

const RUSSIAN: &str = "one: v = 0 and i % 10 = 1 and i % 100 != 11; \
    few: v = 0 and i % 10 = 2..4 and i % 100 != 12..14; \
    many: v = 0 and i % 10 = 0 or v = 0 and i % 10 = 5..9 or v = 0 and i % 100 = 11..14";

fn draft(direction: &str, messages: &str) -> Translation {
    let head = format!("language-name = Ру\nlanguage-direction = {direction}\n");
    let file = format!("{head}language-plurals = {RUSSIAN}\n{messages}\n");
    Translation::parse("xx", &file, english()).unwrap()
}

fn speak(direction: &str, messages: &str) {
    let translation = draft(direction, messages);
    assert_eq!(translation.faults, [""; 0]);
    set_language(source::language(translation));
}

#[test]
fn each_language_has_every_message_with_its_arguments_and_plural_forms() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales");
    let mut lines = Vec::new();
    for code in Language::all()[1..].iter().map(Language::code) {
        let translation = Translation::read(&folder.join(format!("{code}.ftl")), english());
        let report = translation.unwrap().report(english());
        lines.extend(report.iter().map(|line| format!("{code}: {line}")));
    }
    assert!(lines.is_empty(), "{}", lines.join("\n"));
}

#[test]
fn the_template_is_a_whole_translation() {
    let copy = Translation::parse("xx", &english().template(|_| true), english()).unwrap();
    assert_eq!(copy.report(english()), [""; 0]);
    let original = Translation::of_english(english());
    assert!(copy.patterns.iter().all(|(id, pattern)| original.patterns[id] == *pattern));
}

/// The CLDR's forms, written out plainly.
fn expected_form(code: &str, n: u64) -> Option<&'static str> {
    Some(match (code, n, n % 10, n % 100) {
        ("id" | "ja" | "ko" | "zh", ..) => "other",
        ("en" | "de" | "es" | "ar", 1, ..) | ("fr" | "pt" | "hi", 0..=1, ..) => "one",
        ("ar", 0, ..) => "zero",
        ("ar", 2, ..) => "two",
        ("ar", _, _, 3..=10) => "few",
        ("ar", _, _, 11..) | ("ru", _, _, 11..=14) | ("ru", _, 0 | 5.., _) => "many",
        ("ru", _, 1, _) => "one",
        ("ru", ..) => "few",
        ("es" | "fr" | "pt", 1_000_000, ..) => "many",
        ("en" | "de" | "es" | "fr" | "pt" | "hi" | "ar", ..) => "other",
        _ => return None,
    })
}

#[test]
fn plurals_follow_the_cldr() {
    for number in (0..1200).chain([1_000_000]) {
        assert_eq!(plural::form(RUSSIAN, number), expected_form("ru", number));
        for language in Language::all() {
            if let Some(form) = expected_form(language.code(), number) {
                assert_eq!(language.plural_form(number), form, "{language:?} {number}");
            }
        }
    }
    for rules in ["", "one", "lots: n = 1", "one: x = 1", "one: n % 0 = 1", "one: n = 1 or n"] {
        assert_eq!(plural::form(rules, 1), None, "{rules}");
    }
}

#[test]
fn any_number_may_pick_a_form_and_its_own_choice_goes_first() {
    speak(
        "ltr",
        "option-card-count = { $cards ->\n [one] { $cards } карта\n [few] { $cards } карты\n \
         [4] четыре\n *[many] { $cards } карт\n }!",
    );
    let said = [21u8, 22, 4, 12].map(|cards| text::option_card_count(cards).to_string());
    assert_eq!(said, ["21 карта!", "22 карты!", "четыре!", "12 карт!"]);
}

#[test]
fn one_selection_may_be_inside_another() {
    speak(
        "ltr",
        "threat-label = { $player ->\n [1] { $parity ->\n [odd] а\n *[even] б\n }1\n \
         *[2] { $parity ->\n [odd] в\n *[even] г\n }2\n }.",
    );
    let cases = [(1u8, "odd"), (1, "even"), (2, "odd"), (2, "even")];
    let said = cases.map(|(player, parity)| text::threat_label(player, parity).to_string());
    assert_eq!(said, ["а1.", "б1.", "в2.", "г2."]);
}

#[test]
fn a_missing_message_is_in_english_with_english_plurals() {
    speak("ltr", "computer = Компьютер");
    assert_eq!(text::wins(text::computer()).to_string(), "Компьютер wins!");
    assert_eq!(text::wins_in_moves(21).to_string(), "wins in 21 moves");
}

#[test]
fn a_language_is_set_for_one_thread_and_english_can_be_asked_for() {
    speak("ltr", "computer = Компьютер");
    let elsewhere = std::thread::spawn(|| text::computer().to_string());
    assert_eq!(elsewhere.join().unwrap(), "Computer");
    assert_eq!(text::computer().english(), "Computer");
    assert_eq!(text::computer().to_string(), "Компьютер");
}

#[test]
fn a_lessons_translation_belongs_to_its_english_sentence() {
    speak("ltr", &format!("{} = Четыре в ряд", super::pack::lesson_id("Four across")));
    assert_eq!(Message::of_lesson("Four across").to_string(), "Четыре в ряд");
    assert_eq!(Message::of_lesson("Four across!").to_string(), "Four across!");
}

#[test]
fn text_that_could_reorder_a_sentence_is_isolated_only_for_drawing() {
    assert_eq!(text::wins("Zoë").isolated(), "Zoë wins!");
    assert_eq!(text::wins(Message::verbatim("ليلى")).isolated(), "\u{2068}ليلى\u{2069} wins!");
    assert_eq!(Message::verbatim("ليلى").isolated(), "ليلى");
    speak("rtl", "wins = فاز { $name }!");
    assert_eq!(text::wins("Zoë").isolated(), "فاز \u{2068}Zoë\u{2069}!");
    assert_eq!(text::wins("Zoë").to_string(), "فاز Zoë!");
}

#[test]
fn each_fault_of_a_translation_is_named() {
    for (messages, fault) in [
        ("wins = Победа", "wins: it lacks $name"),
        ("wins = { $name } { $nmae }", "wins: the English has no $nmae"),
        ("wnis = а", "wnis: the English has no such message"),
        ("tie = а\ntie = б", "tie: it is there twice"),
        ("tie = { wins }", "tie: only variables"),
        ("tie = {\"\\u0001\"}", "tie: it has a control character"),
        ("tie = а }", "line 4: "),
        ("seat-wins = { $wins } побед", "seat-wins: it must select by $wins"),
        ("seat-wins = { $wins ->\n [one] а\n *[many] б\n }", "seat-wins: $wins lacks [few]"),
        ("seat-wins = { $wins ->\n [two] а\n *[many] б\n }", "seat-wins: [two] is not a plural"),
        ("side = { $side ->\n [odd] а\n *[other] б\n }", "side: $side lacks [even]"),
        ("seed-in-solo = --зерно", "seed-in-solo: it must keep --seed"),
    ] {
        let translation = draft("ltr", messages);
        assert!(translation.faults.concat().starts_with(fault), "{:?}", translation.faults);
        assert!(translation.report(english()).contains(&"computer: missing".to_owned()));
    }
    let nameless = Translation::parse("xx", "tie = а", english());
    assert_eq!(nameless.err().unwrap(), "it lacks language-name");
}

#[test]
fn a_systems_tag_finds_its_language() {
    for tag in ["en", "EN-gb", "en_US.UTF-8", "en-Latn-US", "en@quot"] {
        assert_eq!(Language::find(tag), Some(Language::english()), "{tag}");
    }
    for tag in ["", "C", "enm", "-", "tlh-en"] {
        assert_eq!(Language::find(tag), None, "{tag}");
    }
}
