//! Autosave, results and faults of the storage.

use super::*;
use crate::engine::Level;

const X_WINS: &str = "a1 a2 b1 b2 c1";

fn open(storage: &MemoryStorage, seed: u64) -> Library {
    Library::open(Box::new(storage.clone()), seed)
}

fn begin(library: &mut Library) -> Session {
    let mut session = library
        .begin(Round { series: true, ..new_round("tic-tac-toe") }, [None, Some(Level::Easy)]);
    library.take_up(&mut session);
    session
}

fn play(library: &mut Library, session: &mut Session, moves: &str) {
    for name in moves.split_whitespace() {
        session.replay([name]).unwrap();
        library.keep(session);
    }
}

fn play_new(library: &mut Library, moves: &str) -> Session {
    let mut session = begin(library);
    play(library, &mut session, moves);
    session
}

/// The first person's results and the series' wins.
fn wins(library: &Library) -> (usize, u32) {
    (
        library.profiles().iter().map(|profile| profile.results().len()).sum(),
        library.scores().series.person,
    )
}

#[test]
fn a_crash_after_any_write_loses_and_doubles_no_result() {
    for writes in 0..8 {
        let storage = MemoryStorage::default();
        let mut library = open(&storage, 1);
        let mut session = play_new(&mut library, "a1 a2 b1 b2");
        storage.changes_left.set(Some(writes));
        play(&mut library, &mut session, "c1");
        storage.changes_left.set(None);
        for seed in [2, 3] {
            let library = open(&storage, seed);
            assert_eq!(
                (wins(&library), library.unfinished().count()),
                if writes == 0 { ((0, 0), 1) } else { ((1, 1), 0) }
            );
        }
    }
}

#[test]
fn on_a_full_disk_the_game_goes_on_and_is_saved_once_there_is_room() {
    let storage = MemoryStorage::default();
    storage.changes_left.set(Some(0));
    let mut library = open(&storage, 1);
    play_new(&mut library, X_WINS);
    assert_eq!(
        (library.trouble().unwrap().as_str(), wins(&library)),
        ("Cannot save: No space left on device.", (1, 1))
    );
    storage.changes_left.set(None);
    play_new(&mut library, "b2");
    assert_eq!(
        (library.trouble(), wins(&open(&storage, 2)), open(&storage, 3).unfinished().count()),
        (None, (1, 1), 1)
    );
}

#[test]
fn two_running_copies_keep_each_others_results_and_games() {
    let storage = MemoryStorage::default();
    let (mut a, mut b) = (open(&storage, 1), open(&storage, 2));
    for _ in 0..3 {
        [&mut a, &mut b].into_iter().for_each(|library| _ = play_new(library, X_WINS));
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
        (MemoryStorage::default(), r#"{"format": "parlor-scores", "version": 9}"#);
    [("settings.json", "{oops"), ("scores.json", newer)]
        .into_iter()
        .for_each(|(name, text)| Storage::write(&storage, name, text).unwrap());
    let mut library = open(&storage, 1);
    let reports = library.take_reports().join("\n");
    assert!(
        reports.contains("set aside as settings.json.damaged-1")
            && reports.contains("newer version"),
        "{reports}"
    );
    play_new(&mut library, X_WINS);
    let files = storage.files.borrow();
    assert_eq!(
        (&files["settings.json.damaged-1"][..], &files["scores.json"][..]),
        (&b"{oops"[..], newer.as_bytes())
    );
    assert_eq!(library.chosen(0).unwrap().results().len(), 1);
}

#[test]
fn a_profile_loaded_twice_a_reopened_game_and_a_finished_file_count_nothing_again() {
    let mut library = Library::default();
    let mut session = play_new(&mut library, X_WINS);
    session.reverse();
    play(&mut library, &mut session, "c1");
    let mut finished = load("X\nX,X,X\nO,O,\n,,").unwrap().session;
    finished.reseat(library.seats([None; 2], false));
    library.take_up(&mut finished);
    library.keep(&finished);
    assert_eq!(wins(&library), (1, 1));
    let (profile, mut elsewhere) = (library.chosen(0).unwrap().clone(), Library::default());
    assert_eq!(
        [
            elsewhere.import_profile(&profile),
            elsewhere.import_profile(&profile),
            library.import_profile(&profile)
        ],
        [1, 0, 0]
    );
}

#[test]
fn a_run_of_three_offers_the_next_level_and_help_sets_no_streak() {
    let mut library = Library::default();
    let mut offers = |moves: &str| {
        let session = play_new(&mut library, moves);
        library.suggested_level(&session)
    };
    assert_eq!([X_WINS; 4].map(&mut offers), [None, None, Some(Level::Medium), None]);
    assert_eq!(["a1 a2 b1 b2 c3 c2"; 3].map(&mut offers), [None, None, Some(Level::Random)]);
    let mut session = begin(&mut library);
    session.mark_assisted();
    play(&mut library, &mut session, X_WINS);
    let statistics = Statistics::of(library.chosen(0).unwrap());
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
