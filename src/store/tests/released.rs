//! What a release has stored keeps its meaning. `tests/files.rs` opens the saved games and links.

use super::*;
use crate::coach::{Puzzle, daily_deal};

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../tests/fixtures/v1/", $name))
    };
}

#[test]
fn the_settings_scores_and_progress_of_version_1_open_whole() {
    let storage = InMemoryStorage::default();
    for (name, text) in [
        ("settings.json", fixture!("data/settings.json")),
        ("scores.json", fixture!("data/scores.json")),
        ("profile-aba189b08136dc35.json", fixture!("data/profile-aba189b08136dc35.json")),
    ] {
        Storage::write(&storage, name, text).unwrap();
    }
    let data = UserData::open(Box::new(storage), 1);
    let (settings, scores) = (&data.settings, data.scores());
    assert_eq!((settings.theme, settings.cards), (2, 6));
    assert!(settings.muted && settings.classic && settings.preferences.keep_matched);
    assert_eq!(settings.seating(catalog::find("numerical").unwrap()).levels, [None; 2]);
    assert_eq!((scores.series.computer, scores.high_score(20)), (1, 550));
    assert_eq!(data.chosen(0).unwrap().name, "Zoë");
    assert_eq!(data.progress().streak(20_833), 1);
    let puzzles = Puzzle::all(catalog::find("connect-four").unwrap());
    assert_eq!(puzzles.filter(|puzzle| data.progress().puzzles.contains(&puzzle.id())).count(), 1);
}

#[test]
fn a_seed_in_a_link_and_a_date_give_the_deals_that_they_gave_in_version_1() {
    let [linked, saved] =
        [fixture!("memory.link"), fixture!("memory.json")].map(|text| load(text).unwrap());
    assert_eq!(linked.session.config().setup, saved.session.config().setup);
    let deal = daily_deal(20_833).unwrap().setup.board;
    assert_eq!(
        deal.values().iter().flatten().take(8).copied().collect::<Vec<_>>(),
        [9, 0, 1, 5, 2, 4, 8, 4]
    );
}
