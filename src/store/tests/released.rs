//! What a release has stored keeps its meaning. `tests/files.rs` opens the saved games and links.

use super::copy::*;
use super::*;
use crate::coach::{Puzzle, daily_deal};
use crate::engine::Level;
use crate::testing::Health;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../tests/fixtures/v1/", $name))
    };
}

const ZOE: &str = "profile-aba189b08136dc35.json";

fn released_folder() -> InMemoryStorage {
    let storage = InMemoryStorage::default();
    for (name, text) in [
        ("settings.json", fixture!("data/settings.json")),
        ("scores.json", fixture!("data/scores.json")),
        (ZOE, fixture!("data/profile-aba189b08136dc35.json")),
        ("profile-3edfb3ca9c5f4475.json", fixture!("data/profile-3edfb3ca9c5f4475.json")),
        ("round-815630cf92aa326f.json", fixture!("data/round-815630cf92aa326f.json")),
        ("round-beab5813fc962c48.json", fixture!("data/round-beab5813fc962c48.json")),
        ("round-e0e30f0071cf7e43.json", fixture!("data/round-e0e30f0071cf7e43.json")),
    ] {
        storage.put(name, text);
    }
    storage
}

fn assert_is_whole(copy: &mut RunningCopy) {
    assert_eq!([copy.tally(0), copy.tally(1)], [[1, 2, 0], [1, 0, 0]]);
    assert_eq!(
        copy.records().len(),
        6,
        "three results, one of them shared, and three unfinished games"
    );
    let series = copy.series(Level::Random);
    let data = &copy.data;
    assert_eq!((data.series_score(&series).losses, data.high_score(20)), (1, 550));
    let settings = &data.settings;
    assert_eq!((settings.theme, settings.cards), (2, 6));
    assert_eq!([settings.muted, settings.classic, settings.preferences.keep_matched], [true; 3]);
    assert_eq!(settings.seating(catalog::find("numerical").unwrap()).levels, [None; 2]);
    assert_eq!(data.chosen(0).unwrap().name.given(), Some("Zoë"));
    assert_eq!(data.progress().streak(20_833), 1);
    let puzzles = Puzzle::all(catalog::find("connect-four").unwrap()).unwrap();
    assert_eq!(puzzles.iter().filter(|puzzle| data.progress().has_solved(puzzle)).count(), 1);
}

#[test]
fn a_data_folder_of_version_1_opens_whole_whatever_becomes_of_the_migration() {
    for health in [Health::Sound, Health::Full] {
        let storage = released_folder();
        storage.health.set(health);
        assert_is_whole(&mut RunningCopy::start(&storage, 1));
        storage.health.set(Health::Sound);
        assert_is_whole(&mut RunningCopy::start(&storage, 2));
        assert!(!storage.files.borrow().contains_key(ZOE));
        // As in a browser that was killed after its database was written, and before its local storage was cleared.
        storage.files.borrow_mut().extend(released_folder().files.take());
        assert_is_whole(&mut RunningCopy::start(&storage, 3));
    }
}

#[test]
fn a_migrated_profile_is_saved_with_all_that_it_had() {
    let mut copy = RunningCopy::start(&released_folder(), 1);
    let id = copy.id(0);
    let now: serde_json::Value = serde_json::from_str(&copy.export(id)).unwrap();
    let then: serde_json::Value =
        serde_json::from_str(fixture!("data/profile-aba189b08136dc35.json")).unwrap();
    for (key, value) in then.as_object().unwrap() {
        assert_eq!(now[key], *value, "{key}");
    }
}

#[test]
fn unknown_games_and_keys_are_carried_along_and_a_newer_file_is_left_alone() {
    let storage = released_folder();
    let with_key =
        |text: &str| text.replacen("\"version\": 1,", "\"version\": 1, \"hat\": \"red\",", 1);
    let profile =
        fixture!("data/profile-aba189b08136dc35.json").replace("tic-tac-toe\"", "chess\"");
    storage.put(
        ZOE,
        &with_key(&profile)
            .replace("\"against\": \"random\"", "\"id\": 7, \"against\": \"random\""),
    );
    storage.put("settings.json", &with_key(fixture!("data/settings.json")));
    let newer = r#"{"format": "parlor-scores", "version": 9}"#;
    storage.put("scores.json", newer);

    let mut copy = RunningCopy::start(&storage, 1);
    let reports = copy.data.take_reports();
    assert_eq!(reports.len(), 1, "{reports:?}");
    copy.data.settings.theme = 1;
    let id = copy.id(0);
    copy.data.rename_profile(id, "Zoe").unwrap();
    copy.play_new(EASY, X_WINS);
    assert_eq!(copy.data.trouble(), None);
    let exported = copy.export(id);
    for part in ["\"hat\": \"red\"", "\"game\": \"chess\"", "\"id\": 7"] {
        assert!(exported.contains(part), "{part} in {exported}");
    }
    let mut session = copy.open(&with_key(fixture!("tic-tac-toe.json"))).session;
    session.reverse();
    copy.data.save(&session);
    assert!(Form::Json.write(&copy.records()[0].session().unwrap()).unwrap().contains("hat"));
    let files = storage.files.borrow();
    assert!(String::from_utf8_lossy(&files["settings.json"]).contains("hat"));
    assert_eq!(files["scores.json"], newer.as_bytes());
}

#[test]
fn an_autosave_from_the_future_does_not_date_later_games() {
    let storage = InMemoryStorage::default();
    let mut autosave: serde_json::Value =
        serde_json::from_str(fixture!("data/round-815630cf92aa326f.json")).unwrap();
    autosave["autosaved"] = 4_102_444_800_000u64.into();
    storage.put("round-1.json", &autosave.to_string());
    let mut copy = RunningCopy::start(&storage, 1);
    let session = copy.play_new(EASY, X_WINS);
    let newest = copy.records().remove(0);
    assert_eq!(newest.id, session.id());
    assert!(newest.time < storage.now());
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
