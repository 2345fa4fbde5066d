//! A game played by links, on two devices.

use super::copy::*;
use super::*;
use crate::games::Player;

/// The link to `session`, as this release writes it or as the first did.
fn link_to(session: &Session, has_id: bool) -> String {
    let link = link::write(session);
    if has_id { link } else { link.replace(&format!("&id={}", session.id()), "") }
}

#[test]
fn each_plays_one_side_of_one_record_and_both_get_the_result() {
    for has_id in [true, false] {
        let mut friends = [RunningCopy::fresh(1), RunningCopy::fresh(2)];
        let mut sent = vec![link_to(&friends[0].play_new(PEOPLE, "a1"), has_id)];
        for (name, turn) in X_WINS.split(' ').zip(0..).skip(1) {
            let copy = &mut friends[turn % 2];
            copy.open(&sent[turn - 1]);
            let mut session = copy.open(&sent[turn - 1]).session;
            assert_eq!(own_side(&session), Player::BOTH[turn % 2]);
            copy.play(&mut session, name);
            sent.push(link_to(&session, has_id));
            let reopened = copy.open(&sent[turn - 1]).session;
            assert_eq!(reopened.view(), session.view(), "an old link opens the game as it stands");
        }
        for link in [&sent[4], &sent[4], &sent[2]] {
            assert!(friends[1].open(link).session.status().is_over());
        }
        assert_eq!([friends[0].tally(0), friends[1].tally(0)], [[1, 0, 0], [0, 1, 0]]);
        for copy in &mut friends {
            let records = copy.records();
            assert_eq!(records.len(), 1);
            assert!(!records[0].assisted);
        }
    }
}

#[test]
fn the_two_halves_of_a_game_by_links_merge_into_one_record() {
    let (mut a, mut b) = (RunningCopy::fresh(1), RunningCopy::fresh(2));
    let mut session = b.open(&link::write(&a.play_new(PEOPLE, "a1 a2 b1 b2 c3"))).session;
    b.play(&mut session, "c2");
    a.open(&link::write(&session));
    let friend = b.id(0);
    assert_eq!(a.import(&b.export(friend)), 1);
    assert_eq!(a.data.statistics(friend).overall().wins, 1);
    assert_eq!((a.tally(0), a.records().len()), ([0, 1, 0], 1));
}

#[test]
fn a_link_to_a_game_against_the_computer_asks_for_no_answer() {
    let session = RunningCopy::fresh(1).play_new(EASY, X_WINS);
    let mut friend = RunningCopy::fresh(2);
    assert_eq!(load(link::write(&session)).unwrap().origin, Origin::Showing);
    friend.open(&link::write(&session));
    assert_eq!(friend.records(), []);
}

#[test]
fn an_unknown_rule_is_refused() {
    let link = "#parlor=1&game=tic-tac-toe&variant=hexagonal&end=0z";
    assert!(refusal(link).contains("no variant of Tic-Tac-Toe called \"hexagonal\""));
    assert!(load(link.replace("hexagonal", "3x3")).is_ok());
    let save = Form::Json.write(&after("tic-tac-toe", "a1")).unwrap();
    assert!(refusal(save.replace("3x3", "hexagonal")).contains("no variant"));
}
