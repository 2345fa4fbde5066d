use super::*;

#[test]
fn the_server_judges_every_move() {
    let mut stage = Stage::with_players("tic-tac-toe", None);
    stage.send(2, Request::Hello(Hello::WATCHER)).unwrap();
    stage.play("a1");
    let before = stage.state().clone();
    for (client, name, reason) in [
        (HOST, "b2", Reason::NotYourTurn),
        (2, "b2", Reason::NotSeated),
        (3, "b2", Reason::Malformed),
        (GUEST, "a1", Reason::Illegal),
        (GUEST, "z9", Reason::Illegal),
        (GUEST, "", Reason::Illegal),
    ] {
        assert_eq!(stage.act(client, Action::Move(name.to_owned())), Err(reason), "{name}");
    }
    assert_eq!(stage.send(2, Request::React(Reaction::Wave)), Err(Reason::NotSeated));
    assert_eq!(*stage.state(), before);
}

#[test]
fn a_hello_that_cannot_be_welcomed_says_why() {
    let mut stage = Stage::with_players("tic-tac-toe", None);
    let wanted = NewRoom::new(duel(&crate::catalog::GAMES[0]), Chair::Host, None);
    for (hello, reason) in [
        (Hello { seat: Some(Chair::Host), ..hello(9, None) }, Reason::WrongToken),
        (Hello { seat: Some(Chair::Host), ..hello(GUEST, None) }, Reason::WrongToken),
        (Hello { version: 2, ..Hello::WATCHER }, Reason::Version),
        (hello(9, Some(wanted.clone())), Reason::CodeTaken),
    ] {
        assert_eq!(stage.send(9, Request::Hello(hello)), Err(reason));
    }
    stage.code = Code::new(2);
    let alone = NewRoom { game: "memory".to_owned(), variant: "4x5".to_owned(), ..wanted.clone() };
    let endless =
        NewRoom { clock: Some(TimeControl { seconds: u32::MAX, increment: 0 }), ..wanted };
    for wanted in [alone, endless] {
        assert_eq!(stage.send(9, Request::Hello(hello(9, Some(wanted)))), Err(Reason::NotOffered));
    }
    assert_eq!(stage.hub.open_rooms(), 1);
}

#[test]
fn guessing_codes_is_slowed_down_but_a_seat_is_never_shut_out() {
    let mut stage = Stage::with_players("tic-tac-toe", None);
    let real = stage.code;
    for guess in 0..limits::GUESSES.burst {
        stage.code = Code::new(100 + guess);
        assert_eq!(stage.send(9, Request::Hello(Hello::WATCHER)), Err(Reason::NoRoom));
    }
    stage.code = real;
    assert_eq!(stage.send(9, Request::Hello(Hello::WATCHER)), Err(Reason::TooFast));
    assert_eq!(stage.send(10, Request::Hello(hello(HOST, None))), Ok(Some(Chair::Host)));
    stage.now += limits::GUESSES.every_ms;
    assert_eq!(stage.send(9, Request::Hello(Hello::WATCHER)), Ok(None));
}

#[test]
fn names_stay_text_and_reactions_cannot_flood() {
    let mut stage = Stage::with_players("tic-tac-toe", None);
    let name = Some(format!(" \x1b[2J\u{202e}Zoë{}", "x".repeat(500)));
    stage.send(9, Request::Hello(Hello { name, ..hello(GUEST, None) })).unwrap();
    assert_eq!(stage.state().names[1], Some(format!("[2JZoë{}", "x".repeat(93))));
    let outcomes = [(); 4].map(|()| stage.send(HOST, Request::React(Reaction::Wow)));
    assert_eq!(outcomes, [Ok(None), Ok(None), Ok(None), Err(Reason::TooFast)]);
}

#[test]
fn a_move_that_cannot_be_stored_is_told_to_nobody() {
    let mut stage = Stage::with_players("tic-tac-toe", None);
    stage.hub.store.is_full = true;
    assert_eq!(stage.act(HOST, Action::Move("a1".to_owned())), Err(Reason::Storage));
    assert_eq!(stage.send(2, Request::Hello(Hello::WATCHER)), Ok(None));
    assert_eq!(stage.state().moves, "");
    stage.hub.store.is_full = false;
    stage.play("b2");
    assert_eq!(stage.state().moves, "b2");
}

#[test]
fn mutated_messages_get_an_answer_and_break_nothing() {
    let report = crate::testing::rooms::fuzz(1, |inputs| inputs < 10_000);
    assert!(report.starts_with("10000 requests"), "{report}");
}
