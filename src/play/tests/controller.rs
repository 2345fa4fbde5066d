//! What the controller does over time.

use super::*;
use crate::engine::{Answer, Task};
use crate::games::{Attempt, Cell, Grid, Player, Refusal, Setup, Size};
use crate::uid::Uid;

const SLOW: Pace = Pace { reply: 1.0, card: 0.5, matched: 0.5, miss: 2.0, series: Some(3.0) };

fn controller(game: &str, seats: [Seat; 2], series: bool) -> Controller {
    let config = GameConfig::new(catalog::find(game).unwrap().standard.clone(), 1);
    Controller::new(Session::start_new(GameConfig { seats, series, ..config }), SLOW, 0.0)
}

fn pick(controller: &mut Controller, cell: &str, now: f64) -> Vec<Update> {
    controller.handle(Command::Try(Attempt::at(Cell::parse(cell).unwrap())), now)
}

fn think(controller: &mut Controller) -> Answer {
    controller.request().unwrap().answer_now(&mut engine())
}

#[test]
fn the_computer_waits_for_its_time_and_a_tap_meanwhile_is_not_logged() {
    let mut game = controller("tic-tac-toe", [Seat::GUEST, Seat::Computer(Level::Easy)], false);
    assert_eq!(pick(&mut game, "b2", 10.0)[0], Update::Save);
    let reply = think(&mut game);
    game.handle(Command::Answer(reply), 10.1);
    assert_eq!(pick(&mut game, "a1", 10.2), [Update::Declined(Refusal::NotYourTurn)]);
    assert_eq!(game.tick(10.9), []);
    assert_eq!(game.next_tick(), Some(11.0));
    assert_eq!(game.tick(11.0)[0], Update::Save);
    assert_eq!(game.session().journal().len(), 2);
}

#[test]
fn a_reply_that_comes_after_reverse_is_dropped() {
    let mut game = controller("tic-tac-toe", [Seat::GUEST, Seat::Computer(Level::Easy)], false);
    pick(&mut game, "b2", 0.0);
    let reply = think(&mut game);
    game.handle(Command::Reverse, 0.1);
    game.handle(Command::Answer(reply), 0.2);
    assert_eq!(game.tick(9.0), []);
    assert_eq!(game.session().moves_made(), 0);
}

#[test]
fn a_friends_move_can_be_neither_made_nor_taken_back() {
    let config = GameConfig::new(catalog::find("tic-tac-toe").unwrap().standard.clone(), 1);
    let mut session =
        Session::start_new(GameConfig { seats: [Seat::GUEST, Seat::Friend], ..config });
    session.replay(["a1", "b1"]).unwrap();
    assert!(!session.can_reverse());
    let mut game = Controller::new(session, SLOW, 0.0);
    pick(&mut game, "c1", 0.0);
    assert_eq!(pick(&mut game, "a2", 1.0), [Update::Declined(Refusal::FriendsTurn)]);
    assert!(game.session().can_reverse());
}

#[test]
fn a_rematch_keeps_the_players_and_the_rules_and_a_series_says_when_it_is_due() {
    let seats = [Seat::GUEST, Seat::Computer(Level::Perfect)];
    let mut game = controller("tic-tac-toe", seats.clone(), true);
    let mut now = 0.0;
    while !game.session().status().is_over() {
        now += 1.0;
        if game.is_persons_turn() {
            game.handle(Command::Try(game.session().view().legal[0].into()), now);
        } else {
            let reply = think(&mut game);
            game.handle(Command::Answer(reply), now);
            game.tick(now);
        }
    }
    assert_eq!(game.tick(now + 2.9), []);
    assert_eq!(game.tick(now + 3.0), [Update::NextGameDue]);
    assert_eq!(game.handle(Command::Rematch { id: Uid(9), seed: 2 }, now), [Update::Started]);
    let config = game.session().config();
    assert_eq!((config.id, &config.seats, config.series), (Uid(9), &seats, true));
}

#[test]
fn memory_has_one_history_at_any_pace() {
    let variant = catalog::find("memory").unwrap().standard.named("3x4-duel").unwrap();
    let deal = Grid::from_fn(Size::new(3, 4), |cell| {
        variant
            .token(&["CCBB", "AFEA", "DFDE"][usize::from(cell.row)][usize::from(cell.col)..][..1])
    });
    let play_at = |seconds: f64| {
        let session =
            Session::start(GameConfig::from_setup(variant.clone(), Setup::new(deal.clone()), 0));
        let mut game = Controller::new(session.unwrap(), SLOW, 0.0);
        // The last card is one of the two that have just been missed.
        for (cell, turn) in "a1 c1 a2 b1 b2 c2 c2".split(' ').zip(1..) {
            game.tick(seconds * f64::from(turn));
            assert_eq!(pick(&mut game, cell, seconds * f64::from(turn))[0], Update::Save);
        }
        game.session().clone()
    };
    let (quick, slow) = (play_at(0.1), play_at(5.0));
    assert_eq!(quick.journal(), slow.journal());
    assert_eq!(quick.ask(Task::Hint), slow.ask(Task::Hint));
    let slips: Vec<_> = quick.slips().iter().map(|slip| (slip.index, slip.player)).collect();
    assert_eq!(slips, [(4, Player::First)]);
}
