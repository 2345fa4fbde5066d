//! Autosave, results and faults of the storage.

use super::*;
use crate::engine::Level;

const X_WINS: &str = "a1 a2 b1 b2 c1";

fn open(storage: &InMemoryStorage, seed: u64) -> UserData {
    UserData::open(Box::new(storage.clone()), seed)
}

fn begin(data: &mut UserData) -> Session {
    let mut session = data
        .begin(GameConfig { series: true, ..new_round("tic-tac-toe") }, [None, Some(Level::Easy)]);
    data.make_current(&mut session);
    session
}

fn play(data: &mut UserData, session: &mut Session, moves: &str) {
    for name in moves.split_whitespace() {
        session.replay([name]).unwrap();
        data.keep(session);
    }
}

fn play_new(data: &mut UserData, moves: &str) -> Session {
    let mut session = begin(data);
    play(data, &mut session, moves);
    session
}

/// The first person's results and the series' wins.
fn wins(data: &UserData) -> (usize, u32) {
    (
        data.profiles().iter().map(|profile| profile.results().len()).sum(),
        data.scores().series.person,
    )
}

#[test]
fn a_crash_after_any_write_loses_and_doubles_no_result() {
    for writes in 0..8 {
        let storage = InMemoryStorage::default();
        let mut data = open(&storage, 1);
        let mut session = play_new(&mut data, "a1 a2 b1 b2");
        storage.changes_left.set(Some(writes));
        play(&mut data, &mut session, "c1");
        storage.changes_left.set(None);
        for seed in [2, 3] {
            let data = open(&storage, seed);
            assert_eq!(
                (wins(&data), data.unfinished().count()),
                if writes == 0 { ((0, 0), 1) } else { ((1, 1), 0) }
            );
        }
    }
}

#[test]
fn on_a_full_disk_the_game_goes_on_and_is_saved_once_there_is_room() {
    let storage = InMemoryStorage::default();
    storage.changes_left.set(Some(0));
    let mut data = open(&storage, 1);
    play_new(&mut data, X_WINS);
    assert_eq!(
        (data.trouble().unwrap().as_str(), wins(&data)),
        ("Cannot save: No space left on device.", (1, 1))
    );
    storage.changes_left.set(None);
    play_new(&mut data, "b2");
    assert_eq!(
        (data.trouble(), wins(&open(&storage, 2)), open(&storage, 3).unfinished().count()),
        (None, (1, 1), 1)
    );
}

#[test]
fn two_running_copies_keep_each_others_results_and_games() {
    let storage = InMemoryStorage::default();
    let (mut a, mut b) = (open(&storage, 1), open(&storage, 2));
    for _ in 0..3 {
        [&mut a, &mut b].into_iter().for_each(|data| _ = play_new(data, X_WINS));
    }
    let mut first = play_new(&mut a, "a1");
    b.refresh();
    let slot = b.unfinished().next().unwrap().slot.clone();
    let mut second = b.resume(&slot).unwrap();
    play(&mut a, &mut first, "b2");
    play(&mut b, &mut second, "c3");
    let both = open(&storage, 3);
    assert_eq!((wins(&both), both.profiles().len(), both.unfinished().count()), ((6, 6), 1, 2));
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let (storage, newer) =
        (InMemoryStorage::default(), r#"{"format": "parlor-scores", "version": 9}"#);
    [("settings.json", "{oops"), ("scores.json", newer)]
        .into_iter()
        .for_each(|(name, text)| Storage::write(&storage, name, text).unwrap());
    let mut data = open(&storage, 1);
    let reports = data.take_reports().join("\n");
    assert!(
        reports.contains("set aside as settings.json.damaged-1")
            && reports.contains("newer version"),
        "{reports}"
    );
    play_new(&mut data, X_WINS);
    let files = storage.files.borrow();
    assert_eq!(
        (&files["settings.json.damaged-1"][..], &files["scores.json"][..]),
        (&b"{oops"[..], newer.as_bytes())
    );
    assert_eq!(data.chosen(0).unwrap().results().len(), 1);
}

#[test]
fn a_profile_loaded_twice_a_reopened_game_and_a_finished_file_count_nothing_again() {
    let mut data = UserData::default();
    let mut session = play_new(&mut data, X_WINS);
    session.reverse();
    play(&mut data, &mut session, "c1");
    let mut finished = load("X\nX,X,X\nO,O,\n,,").unwrap().session;
    finished.reseat(data.seats([None; 2], false));
    data.make_current(&mut finished);
    data.keep(&finished);
    assert_eq!(wins(&data), (1, 1));
    let (profile, mut elsewhere) = (data.chosen(0).unwrap().clone(), UserData::default());
    assert_eq!(
        [
            elsewhere.import_profile(&profile),
            elsewhere.import_profile(&profile),
            data.import_profile(&profile)
        ],
        [1, 0, 0]
    );
}

#[test]
fn a_run_of_three_offers_the_next_level_and_help_sets_no_streak() {
    let mut data = UserData::default();
    let mut offers = |moves: &str| {
        let session = play_new(&mut data, moves);
        data.suggested_level(&session)
    };
    assert_eq!([X_WINS; 4].map(&mut offers), [None, None, Some(Level::Medium), None]);
    assert_eq!(["a1 a2 b1 b2 c3 c2"; 3].map(&mut offers), [None, None, Some(Level::Random)]);
    let mut session = begin(&mut data);
    session.mark_assisted();
    play(&mut data, &mut session, X_WINS);
    let statistics = Statistics::of(data.chosen(0).unwrap());
    assert_eq!((statistics.overall.wins, statistics.streak, statistics.best_streak), (5, 0, 4));
}

#[test]
fn a_streak_counts_days_in_a_row_and_waits_for_today() {
    let progress = Progress {
        daily_puzzles: [5, 7, 9].into(),
        daily_deals: [8, 9].into(),
        ..Progress::default()
    };
    assert_eq!([9, 10, 11].map(|today| progress.streak(today)), [3, 3, 0]);
}
