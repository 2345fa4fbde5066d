//! Levels that the first release lacks are stored so that it never takes a file for damaged.

use super::copy::*;
use super::*;
use crate::engine::Level;
use serde_json::{Value, json};

fn version_of(text: &str) -> Value {
    serde_json::from_str::<Value>(text).unwrap()["version"].clone()
}

#[test]
fn only_a_file_that_names_a_ladder_only_level_is_of_version_2() {
    for level in Level::LADDER {
        let expected = if Level::ALL.contains(&level) { 1 } else { 2 };
        let mut copy = RunningCopy::fresh(1);
        let mut session = copy.data.begin(new_round("connect-four"), [None, Some(level)]);
        copy.play(&mut session, "1 2 1 2 1 2 1");

        let game = formats::saved_game::write(&session).unwrap();
        assert_eq!(version_of(&game), expected, "{level:?}");
        assert_eq!(load(&game).unwrap().session.config().seats[1].level(), Some(level));

        let id = copy.id(0);
        let profile = copy.export(id);
        assert_eq!(version_of(&profile), expected, "{level:?}");
        assert_eq!(RunningCopy::fresh(2).import(&profile), 1);
    }
}

#[test]
fn files_of_version_2_open_whole() {
    let game = load(include_str!("../../../tests/fixtures/v2/connect-four.json")).unwrap().session;
    assert_eq!(game.config().seats[1].level(), Some(Level::Monkey));
    assert_eq!(game.move_names(), ["4", "4", "3", "3"]);

    let mut copy = RunningCopy::fresh(1);
    assert_eq!(copy.import(include_str!("../../../tests/fixtures/v2/profile.json")), 1);
    let [record] = &copy.records()[..] else { panic!("there is not one game") };
    assert_eq!(record.seats[1].level(), Some(Level::Monkey));
    assert!(record.session().unwrap().status().is_over());
}

#[test]
fn the_settings_keep_a_ladder_only_level_beside_the_nearest_of_the_five() {
    let storage = InMemoryStorage::default();
    let game = catalog::find("connect-four").unwrap();
    for (level, levels, ladder) in [
        (Level::Frog, json!([null, "medium"]), json!([null, "frog"])),
        (Level::Medium, json!([null, "medium"]), json!([null, null])),
    ] {
        let mut copy = RunningCopy::start(&storage, 1);
        let seating = Seating { levels: [None, Some(level)], solo: false, series: false };
        copy.data.settings.seating.insert(game.id().to_owned(), seating);
        copy.sync();

        let file: Value = serde_json::from_slice(&storage.files.borrow()["settings.json"]).unwrap();
        assert_eq!(file["version"], 1);
        assert_eq!(file["seating"][game.id()]["levels"], levels);
        assert_eq!(file["seating"][game.id()]["ladder"], ladder);
        assert_eq!(RunningCopy::start(&storage, 2).data.settings.seating(game), seating);
    }
}
