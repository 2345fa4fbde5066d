//! Who a game counts for, two running copies, and a storage that fails.

use super::copy::*;
use super::*;
use crate::engine::Level;
use crate::play::Seat;
use crate::testing::Health;
use crate::text::Describe;

#[test]
fn the_last_ending_replaces_the_first_which_counts_until_then() {
    let mut copy = RunningCopy::fresh(1);
    let mut session = copy.play_new(PEOPLE, X_WINS);
    copy.play(&mut session, "undo c3");
    assert_eq!(copy.tally(0), [1, 0, 0]);
    copy.play(&mut session, "c2");
    assert_eq!([copy.tally(0), copy.tally(1)], [[0, 1, 0], [1, 0, 0]]);
    let records = copy.records();
    assert_eq!(records.len(), 1);
    assert!(records[0].assisted);
}

#[test]
fn a_save_finished_on_another_device_counts_for_the_people_there_under_its_id() {
    let session = RunningCopy::fresh(1).play_new(PEOPLE, "a1 a2 b1 b2");
    let file = Form::Json.write(&session).unwrap();
    let mut elsewhere = RunningCopy::fresh(2);
    for _ in 0..2 {
        let mut loaded = elsewhere.open(&file).session;
        elsewhere.play(&mut loaded, "c1");
    }
    assert_eq!([elsewhere.tally(0), elsewhere.tally(1)], [[1, 0, 0], [0, 1, 0]]);
    assert_eq!(
        elsewhere.records().iter().map(|record| record.id).collect::<Vec<_>>(),
        [session.id()]
    );
}

#[test]
fn one_file_counts_once_for_each_pupil_who_finishes_it() {
    let save = Form::Json.write(&after("tic-tac-toe", "a1 a2 b1 b2")).unwrap();
    for file in ["O\nX,X,\nO,O,\n,,", &save] {
        let mut copy = RunningCopy::fresh(1);
        let pupils = ["Ada", "Bo"].map(|name| copy.data.create_profile(name).unwrap());
        let mut loaded_by = |pupil| {
            copy.data.choose(0, pupil);
            let Ok(Contents::Game(loaded)) = read(file.as_bytes(), None, copy.data.new_id().0)
            else {
                panic!()
            };
            let ticket = copy.data.open(*loaded, Some(EASY));
            let mut session = copy.sync().take_opened(ticket).unwrap().unwrap().session;
            copy.play(&mut session, "c1");
            copy.tally(0)
        };
        assert_eq!(
            [pupils[0], pupils[0], pupils[1], pupils[1], pupils[0]].map(&mut loaded_by),
            [[1, 0, 0]; 5]
        );
    }
}

#[test]
fn a_series_belongs_to_its_two_players_and_its_reset_can_be_undone() {
    let mut copy = RunningCopy::fresh(1);
    for moves in [X_WINS, X_WINS, O_WINS] {
        copy.play_new(EASY, moves);
    }
    let (easy, hard) = (copy.series(Level::Easy), copy.series(Level::Hard));
    assert_eq!(copy.data.series_score(&easy), Counts { wins: 2, losses: 1, ties: 0, played: 3 });
    assert_eq!(copy.data.series_score(&hard).played, 0);
    copy.data.reset_series(&easy);
    assert_eq!(copy.sync().series_score(&easy).played, 0);
    copy.data.undo_series_reset(&easy);
    assert_eq!(copy.sync().series_score(&easy).played, 3);
    copy.data.reset_series(&easy);
    copy.play_new(EASY, X_WINS);
    assert_eq!(copy.data.series_score(&easy).played, 1);

    let newcomer = copy.data.create_profile("Ada").unwrap();
    copy.data.choose(0, newcomer);
    let theirs = copy.series(Level::Easy);
    assert_eq!(copy.sync().series_score(&theirs).played, 0);
}

#[test]
fn a_game_moves_to_whoever_is_said_to_have_played_it_and_comes_back_after_a_deletion() {
    let mut copy = RunningCopy::fresh(1);
    let session = copy.play_new(EASY, X_WINS);
    copy.play_new(EASY, O_WINS);
    let ada = copy.data.create_profile("Ada").unwrap();
    let seats =
        [Seat::Person(copy.data.profile(ada).unwrap().person()), Seat::Computer(Level::Easy)];
    copy.data.reseat_game(session.id(), seats);
    assert_eq!(copy.tally(0), [0, 1, 0]);
    assert_eq!(copy.data.statistics(ada).overall().wins, 1);

    let before = copy.records();
    let older_file = copy.export(ada);
    copy.data.delete_game(session.id());
    assert_eq!(copy.import(&older_file), 0, "a deletion is remembered");
    assert_eq!(copy.records(), before[..1]);
    copy.data.restore_game(before[1].clone());
    assert_eq!(copy.records()[1].history, before[1].history);
    assert_eq!(copy.data.statistics(ada).overall().wins, 1);
}

#[test]
fn a_profile_carries_its_games_scores_and_later_name_to_another_device() {
    let mut home = RunningCopy::fresh(1);
    let id = home.data.create_profile("Zoe").unwrap();
    home.data.choose(0, id);
    home.play_new(EASY, X_WINS);
    home.play_new(EASY, "b2");
    let variant = catalog::find("memory").unwrap().standard.named("2x2").unwrap();
    let mut memory = home.data.begin(GameConfig::new(variant, 1), PEOPLE);
    let mut cards: Vec<_> =
        memory.config().setup.board.iter().map(|(cell, card)| (card, cell.to_string())).collect();
    cards.sort();
    home.play(&mut memory, &cards.into_iter().map(|(_, cell)| cell).collect::<Vec<_>>().join(" "));
    let older = home.export(id);
    home.data.rename_profile(id, "Zoë").unwrap();
    let later = home.export(id);

    let mut away = RunningCopy::fresh(2);
    let namesake = away.data.create_profile("Zoë").unwrap();
    assert_eq!([&older, &later, &older].map(|file| away.import(file)), [2, 0, 0]);
    assert_eq!(away.records(), home.records());
    assert_eq!(away.data.high_score(4), 30);
    let labels = [namesake, id].map(|id| away.data.profile(id).unwrap().label().to_string());
    assert_eq!(labels, ["Zoë", "Zoë (2)"]);
}

#[test]
fn two_copies_keep_each_others_settings_results_and_lines_of_play() {
    let storage = InMemoryStorage::default();
    let (mut a, mut b) = (RunningCopy::start(&storage, 1), RunningCopy::start(&storage, 2));
    a.data.settings.theme = 2;
    b.data.settings.muted = true;
    let mut sessions = [a.begin(EASY), b.begin(EASY)];
    a.play(&mut sessions[0], X_WINS);
    b.play(&mut sessions[1], X_WINS);
    let mut first = a.play_new(EASY, "a1");
    let mut second = b.records()[0].session().unwrap();
    a.play(&mut first, "b2");
    b.play(&mut second, "c3");

    let mut both = RunningCopy::start(&storage, 3);
    assert_eq!((both.data.settings.theme, both.data.settings.muted), (2, true));
    assert_eq!(both.data.profiles().count(), 1);
    assert_eq!(both.tally(0), [2, 0, 0]);
    let lines: Vec<_> = both
        .data
        .unfinished(first.game())
        .iter()
        .map(|record| record.history.clone().unwrap().moves)
        .collect();
    assert_eq!(lines, ["a1 c3", "a1 b2"]);
}

#[test]
fn a_profile_deleted_in_one_copy_stays_deleted_when_the_other_goes_on() {
    let storage = InMemoryStorage::default();
    let mut a = RunningCopy::start(&storage, 1);
    let id = a.data.create_profile("Ada").unwrap();
    a.data.choose(0, id);
    let mut session = a.play_new(EASY, "a1 a2 b1 b2");
    let mut b = RunningCopy::start(&storage, 2);
    b.data.delete_profile(id);
    b.sync();
    a.data.note_solved(crate::uid::Uid(1), None);
    a.play(&mut session, "c1");
    assert!(RunningCopy::start(&storage, 3).data.profile(id).is_none());
}

#[test]
fn a_stale_bookmark_opens_the_game_as_it_ended() {
    let mut copy = RunningCopy::fresh(1);
    let mut session = copy.play_new(PEOPLE, "a1 a2");
    let bookmark =
        Loaded { session: session.clone(), origin: Origin::Bookmark, notices: Vec::new() };
    copy.play(&mut session, "b1 b2 c1");
    let ticket = copy.data.open(bookmark, None);
    assert_eq!(copy.sync().take_opened(ticket).unwrap().unwrap().session.view(), session.view());
    assert_eq!(copy.records().len(), 1);
}

#[test]
fn what_cannot_be_written_is_shown_with_a_warning_and_written_once_there_is_room() {
    let storage = InMemoryStorage::default();
    let mut copy = RunningCopy::start(&storage, 1);
    storage.health.set(Health::Full);
    copy.play_new(EASY, X_WINS);
    assert_eq!(copy.data.trouble().unwrap().to_string(), "Cannot save: No space left on device.");
    assert_eq!(copy.tally(0), [1, 0, 0]);
    storage.health.set(Health::Sound);
    assert_eq!(copy.sync().trouble(), None);
    let mut next = RunningCopy::start(&storage, 2);
    assert_eq!((next.tally(0), next.records().len()), ([1, 0, 0], 1));
    assert!(!next.records()[0].assisted);
}

#[test]
fn starting_reads_no_page_and_finishing_reads_only_the_last() {
    let storage = InMemoryStorage::default();
    let mut copy = RunningCopy::start(&storage, 1);
    for game in 0..230 {
        copy.play_new(PEOPLE, if game % 10 == 0 { "a1" } else { X_WINS });
    }
    let pages_read = || {
        let reads = storage.reads.borrow();
        reads
            .iter()
            .filter(|name| name.starts_with("games/"))
            .cloned()
            .collect::<std::collections::BTreeSet<_>>()
    };
    let mut next = RunningCopy::start(&storage, 2);
    assert_eq!(pages_read().len(), 0);
    let mut session = next.begin(PEOPLE);
    for name in X_WINS.split(' ') {
        next.play(&mut session, name);
        assert_eq!(pages_read().into_iter().collect::<Vec<_>>(), ["games/000005.jsonl"]);
    }
    assert_eq!(next.records().len(), 231, "no unfinished game is dropped");
}

#[test]
fn damage_is_set_aside_or_stepped_over_and_the_summary_is_made_again() {
    let storage = InMemoryStorage::default();
    let mut copy = RunningCopy::start(&storage, 1);
    copy.play_new(PEOPLE, X_WINS);
    let page = String::from_utf8(storage.files.borrow()["games/000001.jsonl"].clone()).unwrap();
    storage.put("games/000001.jsonl", &format!("{page}{{\"id\": oops"));
    storage.put("summary.json", "{");
    storage.put("settings.json", "{oops");

    let mut next = RunningCopy::start(&storage, 2);
    let reports: Vec<String> = next.data.take_reports().iter().map(ToString::to_string).collect();
    assert!(reports[0].contains("set aside as settings.json.damaged-1"), "{reports:?}");
    assert!(reports[1].contains("games/000001.jsonl"), "{reports:?}");
    next.play_new(PEOPLE, X_WINS);
    assert_eq!(next.tally(0), [2, 0, 0]);
    let files = storage.files.borrow();
    assert_eq!(files["settings.json.damaged-1"], b"{oops");
    assert!(String::from_utf8_lossy(&files["games/000001.jsonl"]).contains("{\"id\": oops\n"));
}

#[test]
fn a_run_of_three_offers_the_next_level_and_help_sets_no_streak() {
    let mut copy = RunningCopy::fresh(1);
    let mut offers = |moves: &str| {
        let session = copy.play_new(EASY, moves);
        copy.data.suggested_level(&session)
    };
    assert_eq!([X_WINS; 4].map(&mut offers), [None, None, Some(Level::Medium), None]);
    assert_eq!([O_WINS; 3].map(&mut offers), [None, None, Some(Level::Random)]);
    let mut session = copy.begin(EASY);
    session.mark_assisted();
    copy.play(&mut session, X_WINS);
    let id = copy.id(0);
    let statistics = copy.data.statistics(id);
    assert_eq!((statistics.overall().wins, statistics.streak, statistics.best_streak), (5, 0, 4));
}

#[test]
fn a_name_that_shows_nothing_is_blank() {
    let mut copy = RunningCopy::fresh(1);
    for name in ["", " ", "\u{200b}", "\u{3164}\u{fe0f}"] {
        assert_eq!(
            copy.data.create_profile(name).unwrap_err().describe().to_string(),
            "a name cannot be blank"
        );
    }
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
