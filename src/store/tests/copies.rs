//! One game in two copies of Parlor, or on two devices.

use super::copy::*;
use super::*;
use crate::engine::Level;
use crate::play::Seat;

fn moves_of(copy: &mut RunningCopy) -> Vec<String> {
    let mut lines: Vec<String> =
        copy.records().into_iter().map(|record| record.history.unwrap().moves).collect();
    lines.sort();
    lines
}

/// Two copies on one device, each with the same game in hand.
fn two_copies() -> [(RunningCopy, Session); 2] {
    let storage = InMemoryStorage::default();
    let mut first = RunningCopy::start(&storage, 1);
    let session = first.play_new(PEOPLE, "a1 a2");
    [(first, session.clone()), (RunningCopy::start(&storage, 2), session)]
}

#[test]
fn a_copy_that_plays_on_leaves_the_ending_of_another_alone() {
    let [(mut a, mut in_a), (mut b, mut in_b)] = two_copies();
    a.play(&mut in_a, "b1 b2 c1");
    b.play(&mut in_b, "b1 b2 c3 c2");
    assert_eq!(moves_of(&mut a), [X_WINS, O_WINS]);
    assert_eq!(a.tally(0), [1, 1, 0]);
    assert!(a.records().iter().all(|record| !record.assisted));
}

#[test]
fn the_same_ending_in_two_copies_counts_once() {
    let [(mut a, mut in_a), (mut b, mut in_b)] = two_copies();
    a.play(&mut in_a, "b1 b2 c1");
    b.play(&mut in_b, "b1 b2 c1");
    assert_eq!(a.tally(0), [1, 0, 0]);
}

#[test]
fn two_copies_that_take_turns_leave_two_games() {
    let [(mut a, mut in_a), (mut b, mut in_b)] = two_copies();
    for (for_a, for_b) in [("b1", "c3"), ("b2", "b3"), ("c3", "b1")] {
        a.play(&mut in_a, for_a);
        b.play(&mut in_b, for_b);
    }
    assert_eq!(moves_of(&mut a), ["a1 a2 b1 b2 c3", "a1 a2 c3 b3 b1"]);
}

#[test]
fn two_tries_at_one_board_count_once() {
    let mut copy = RunningCopy::fresh(1);
    let board = "O\nX,X,\nO,O,\n,,";
    let mut first = copy.open(board).session;
    copy.play(&mut first, "a3");
    let mut second = copy.open(board).session;
    copy.play(&mut second, "c1");
    let mut earlier = copy.records()[1].session().unwrap();
    copy.play(&mut earlier, "b3 c1");
    assert_eq!(copy.records().len(), 2);
    assert_eq!(copy.tally(0), [1, 0, 0]);
}

#[test]
fn people_who_finish_one_file_on_two_devices_each_keep_their_game() {
    let (mut alice, mut bob) = (RunningCopy::fresh(1), RunningCopy::fresh(2));
    let mut hers = alice.play_new(EASY, "a1 a2 b1 b2");
    let bob_id = bob.data.create_profile("Bob").unwrap();
    bob.data.choose(0, bob_id);
    let mut his = bob.open(&Form::Json.write(&hers).unwrap()).session;
    alice.play(&mut hers, "c1");
    bob.play(&mut his, "c3 c2");
    let file = bob.export(bob_id);
    assert_eq!([alice.import(&file), alice.import(&file)], [1, 0]);
    assert_eq!(moves_of(&mut alice), [X_WINS, O_WINS]);

    bob.data.delete_game(his.id());
    alice.import(&bob.export(bob_id));
    assert_eq!(moves_of(&mut alice), [X_WINS]);
}

#[test]
fn ones_own_shared_link_keeps_the_players() {
    let mut copy = RunningCopy::fresh(1);
    let session = copy.play_new(EASY, "a1 a2");
    let link = link::write_for(&session, link::Purpose::Show);
    assert_eq!(copy.open(&link).session.config(), session.config());
    assert_eq!(copy.records()[0].seats[1], Seat::Computer(Level::Easy));
}
