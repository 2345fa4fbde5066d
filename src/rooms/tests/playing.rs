use super::*;
use crate::play::ForfeitCause;

#[test]
fn a_returning_host_gets_the_same_seat_and_a_third_player_watches() {
    let mut stage = Stage::empty(1);
    let wanted = NewRoom::new(duel(&crate::catalog::GAMES[0]), Chair::Guest, None);
    for tab in [7, 8] {
        let again = Request::Hello(hello(HOST, Some(wanted.clone())));
        assert_eq!(stage.send(tab, again), Ok(Some(Chair::Host)));
    }
    assert!(!stage.state().has_guest);
    assert_eq!(stage.send(5, Request::Hello(Hello::WATCHER)), Ok(None));
    assert_eq!(stage.send(GUEST, Request::Hello(hello(GUEST, None))), Ok(Some(Chair::Guest)));
    assert_eq!(stage.send(6, Request::Hello(hello(6, None))), Ok(None));
    assert_eq!(stage.state().to_move, Some(Chair::Guest));
    stage.leave(GUEST);
    let Some(Update::Here(presence)) = stage.sent.last() else { panic!("{:?}", stage.sent) };
    assert_eq!((presence.players, presence.watchers), ([true, false], 2));
}

#[test]
fn a_repeated_move_is_made_once_even_when_its_player_is_to_move_again() {
    let mut stage = Stage::with_players("connect-four", None);
    let first =
        Request::Act { answers: stage.state().number, action: Action::Move("4".to_owned()) };
    stage.send(HOST, first.clone()).unwrap();
    stage.play("3");
    assert_eq!(stage.send(HOST, first), Err(Reason::Stale));
    assert_eq!(stage.state().moves, "4 3");
}

#[test]
fn a_takeback_needs_the_other_players_consent() {
    let mut stage = Stage::with_players("connect-four", None);
    assert_eq!(stage.act(HOST, Action::Takeback), Err(Reason::NotNow));
    stage.play("1 2 3 4");
    stage.act(HOST, Action::Takeback).unwrap();
    assert_eq!(stage.act(HOST, Action::Accept), Err(Reason::NotNow));
    stage.act(GUEST, Action::Decline).unwrap();
    assert_eq!(stage.act(GUEST, Action::Accept), Err(Reason::NotNow));
    stage.act(HOST, Action::Takeback).unwrap();
    stage.act(GUEST, Action::Accept).unwrap();
    assert_eq!(stage.state().moves, "1 2");
    assert_eq!(stage.state().to_move, Some(Chair::Host));
    assert!(stage.state().session().unwrap().is_assisted());
}

#[test]
fn a_rematch_swaps_the_start_and_keeps_the_score() {
    let mut stage = Stage::with_players("tic-tac-toe", None);
    assert_eq!(stage.act(HOST, Action::Rematch), Err(Reason::NotNow));
    stage.play("a1 b1 a2 b2 a3");
    let first_game = stage.state().id;
    stage.act(HOST, Action::Rematch).unwrap();
    assert_eq!(stage.state().id, first_game);
    stage.act(GUEST, Action::Rematch).unwrap();
    assert_ne!(stage.state().id, first_game);
    assert_eq!(stage.state().to_move, Some(Chair::Guest));
    stage.play("b2");
    stage.act(HOST, Action::Resign).unwrap();
    assert_eq!(stage.state().score, [1, 1]);
    assert_eq!(stage.state().session().unwrap().winner(), Some(crate::games::Player::First));
}

#[test]
fn a_clock_starts_with_the_first_move_gains_its_increment_and_runs_out() {
    let clock = TimeControl { seconds: 10, increment: 2 };
    let mut stage = Stage::with_players("connect-four", Some(clock));
    stage.now = 60_000;
    stage.play("4");
    stage.now += 3000;
    stage.play("4");
    assert_eq!(stage.state().left, [10_000, 9000]);
    assert_eq!(stage.hub.next_deadline(), Some(73_000));
    stage.now = 73_000;
    assert_eq!(stage.act(HOST, Action::Move("4".to_owned())), Err(Reason::Stale));
    assert_eq!(stage.state().winner, Some(Chair::Guest));
    assert_eq!(stage.state().session().unwrap().forfeit().unwrap().cause, ForfeitCause::Time);
    assert_eq!(stage.hub.next_deadline(), None);
}

#[test]
fn a_game_that_the_mover_has_left_can_be_ended_with_no_result() {
    let mut stage = Stage::with_players("connect-four", None);
    stage.play("4");
    stage.now = 100_000;
    assert_eq!(stage.act(HOST, Action::Abandon), Err(Reason::TooSoon));
    stage.leave(GUEST);
    stage.now += 59_000;
    assert_eq!(stage.act(HOST, Action::Abandon), Err(Reason::TooSoon));
    stage.now += 1000;
    stage.act(HOST, Action::Abandon).unwrap();
    assert_eq!((stage.state().to_move, stage.state().score), (None, [0, 0]));
}

#[test]
fn the_time_for_which_a_room_stood_empty_counts_as_away() {
    for (away, expected) in [(59_000, Err(Reason::TooSoon)), (7 * 86_400_000, Ok(()))] {
        let mut stage = Stage::with_players("tic-tac-toe", None);
        stage.play("a1");
        stage.now += 600_000;
        stage.leave(GUEST);
        stage.leave(HOST);
        stage.now += away;
        stage.hub.forget_the_past(stage.now);
        stage.send(HOST, Request::Hello(hello(HOST, None))).unwrap();
        assert_eq!(stage.act(HOST, Action::Abandon), expected);
    }
}

#[test]
fn a_burst_of_acts_sends_each_member_one_state() {
    let mut stage = Stage::with_players("tic-tac-toe", None);
    stage.play("a1");
    let number = stage.state().number;
    for (answers, action) in
        (number..number + 20).zip([Action::Takeback, Action::Decline].iter().cycle())
    {
        let request = Request::Act { answers, action: action.clone() };
        stage.hub.receive(visitor(HOST, stage.code), &request, stage.now);
    }
    stage.sent.clear();
    stage.commit().unwrap();
    assert_eq!((stage.state().number, stage.sent.len()), (number + 20, 2));
}

#[test]
fn an_empty_room_leaves_memory_and_comes_back_whole() {
    let mut stage = Stage::with_players("memory", None);
    stage.play("a1 b1 c1");
    let before = stage.state.take();
    stage.leave(HOST);
    stage.leave(GUEST);
    assert_eq!(stage.hub.open_rooms(), 0);
    assert_eq!(stage.send(9, Request::Hello(hello(GUEST, None))), Ok(Some(Chair::Guest)));
    assert_eq!(stage.state, before);
}

#[test]
fn nothing_that_is_sent_depends_on_the_cards_that_are_face_down() {
    let mut opened = Stage::with_players("memory", None);
    let stored = opened.hub.store.rooms[&opened.code].clone();
    opened.play("a1");
    let transcript = |rearrange: fn(&mut [serde_json::Value])| {
        let mut room: serde_json::Value = serde_json::from_str(&stored).unwrap();
        // The first three cards are the ones that will be turned.
        rearrange(&mut room["deal"].as_array_mut().unwrap()[3..]);
        let mut stage = Stage::empty(2);
        stage.hub.store.rooms.insert(stage.code, room.to_string());
        stage.seat_players("memory", None);
        stage.send(2, Request::Hello(Hello::WATCHER)).unwrap();
        stage.play("a1 b1 c1");
        stage.act(HOST, Action::Resign).unwrap();
        (stage.sent, room["deal"].clone())
    };
    let (sent, deal) = transcript(|_| {});
    let (other_sent, other_deal) = transcript(|cards| cards.rotate_left(1));
    assert_ne!(deal, other_deal);
    assert_eq!(sent, other_sent);
    // Nor does the game's id, which seeds a deal elsewhere, give this one.
    let state = opened.state();
    let seeded = crate::play::GameConfig::new(state.rules().unwrap(), state.id.0).setup.board;
    assert_ne!(serde_json::json!(seeded.values()), deal);
}

#[test]
fn a_client_follows_a_game_with_a_deck_from_the_cards_that_are_turned() {
    let memory = &crate::catalog::find("memory").unwrap().standard;
    let variant = memory.named("2x3-duel-deck.sums10").unwrap();
    let mut stage = Stage::empty(1);
    let wanted = NewRoom::new(variant.clone(), Chair::Host, None);
    stage.send(HOST, Request::Hello(hello(HOST, Some(wanted)))).unwrap();
    stage.send(GUEST, Request::Hello(hello(GUEST, None))).unwrap();
    let mut engine = crate::engine::Engine::new(Default::default(), Default::default());
    while stage.state().to_move.is_some() {
        let mut session = stage.state().session().expect("the client can replay it");
        session.settle();
        let hint = session.ask(crate::engine::Task::Hint).answer_now(&mut engine);
        let crate::engine::Answer::Hint(advice) = hint else { panic!("no hint") };
        stage.play(&variant.move_name(advice.best));
    }
    assert!(stage.state().session().unwrap().status().is_over());
}
