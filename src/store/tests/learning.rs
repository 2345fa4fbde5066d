//! Ratings and tries, as they are kept.

use super::copy::*;
use super::*;
use crate::coach::{EntryKind, RatingHistory};
use crate::engine::Level;
use crate::play::Seat;
use crate::uid::Uid;

const AGAINST_EASY: [Option<Level>; 2] = [None, Some(Level::Easy)];
const LOSS: &str = "1 4 1 4 2 4 7 4";
const WIN: &str = "4 1 4 1 4 1 4";

fn connect_four(copy: &mut RunningCopy, moves: &str) -> Session {
    let mut session = copy.data.begin(new_round("connect-four"), AGAINST_EASY);
    copy.play(&mut session, moves);
    session
}

fn rating(copy: &mut RunningCopy) -> RatingHistory {
    let id = copy.id(0);
    copy.sync().statistics(id).ratings.get("connect-four").cloned().unwrap_or_default()
}

#[test]
fn a_game_with_no_help_is_rated_and_one_with_help_is_not() {
    let mut copy = RunningCopy::fresh(1);
    connect_four(&mut copy, WIN);
    let won = rating(&mut copy);
    assert!(won.rating.value() > RatingHistory::default().rating.value());

    let mut helped = connect_four(&mut copy, "4 1");
    helped.mark_assisted();
    copy.play(&mut helped, "4 1 4 1 4");
    assert_eq!(rating(&mut copy), won);
    connect_four(&mut copy, LOSS);
    assert!(rating(&mut copy).rating.value() < won.rating.value());
}

#[test]
fn reverse_cannot_undo_a_rated_loss_here_or_on_another_device() {
    let mut copy = RunningCopy::fresh(1);
    let mut session = connect_four(&mut copy, LOSS);
    let lost = rating(&mut copy);
    let id = copy.id(0);
    let mut other = RunningCopy::fresh(2);
    other.import(&copy.export(id));

    for _ in 0..2 {
        session.reverse();
        copy.data.save(&session);
        assert_eq!(rating(&mut copy), lost);
        let moves = if session.moves_made() == 6 { "4 7 1 7 1" } else { "1" };
        copy.play(&mut session, moves);
        assert_eq!(copy.tally(0)[0], 1);
        assert_eq!(rating(&mut copy), lost);
    }
    other.import(&copy.export(id));
    assert_eq!(other.sync().statistics(id).ratings["connect-four"], lost);

    let seats = [session.config().seats[0].clone(), Seat::Computer(Level::Perfect)];
    copy.data.reseat_game(session.id(), seats);
    assert_eq!(rating(&mut copy), lost);
}

#[test]
fn a_rated_result_stays_against_the_level_that_played() {
    for is_reversed in [false, true] {
        let mut copy = RunningCopy::fresh(1);
        let mut session = connect_four(&mut copy, WIN);
        let won = rating(&mut copy);
        if is_reversed {
            session.reverse();
            copy.data.save(&session);
        }
        session.reseat([session.config().seats[0].clone(), Seat::Computer(Level::Perfect)]);
        copy.data.save(&session);
        copy.play(&mut session, if is_reversed { "4" } else { "" });
        assert_eq!(rating(&mut copy), won);
    }
}

#[test]
fn tries_from_two_devices_merge_once_each() {
    let game = &catalog::GAMES[0];
    let mut home = RunningCopy::fresh(1);
    home.data.note_attempt(EntryKind::Puzzle, game, Uid(1), 700, true);
    let id = home.id(0);
    let mut away = RunningCopy::fresh(2);
    away.import(&home.export(id));
    away.data.choose(0, id);
    away.data.note_attempt(EntryKind::Puzzle, game, Uid(2), 700, false);
    home.data.note_attempt(EntryKind::Puzzle, game, Uid(3), 700, true);
    for _ in 0..2 {
        home.import(&away.export(id));
        assert_eq!(home.data.progress().log().puzzle_rating(game).recent.len(), 3);
    }
}
