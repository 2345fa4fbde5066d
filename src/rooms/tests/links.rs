use super::*;

#[test]
fn a_link_is_read_however_it_is_passed_on() {
    let link = "https://games.example/parlor/#room=BCDF2345";
    for written in [
        link,
        "Play me! <https://games.example/parlor/#room=BCDF2345>.",
        "parlor:https://GAMES.example/parlor/index.html?from=chat#room=bcdf-2345",
        "games.example/parlor#room=BCDF2345",
    ] {
        assert_eq!(RoomLink::parse(written).unwrap().to_string(), link, "{written}");
    }
    assert_eq!(
        RoomLink::parse(link).unwrap().socket(),
        "wss://games.example/parlor/rooms/BCDF2345"
    );
    let local = RoomLink::parse("127.0.0.1:8000#room=BCDF2345").unwrap();
    assert_eq!(local.socket(), "ws://127.0.0.1:8000/rooms/BCDF2345");
}

#[test]
fn a_link_that_is_cut_short_or_leads_to_no_server_is_refused() {
    for written in [
        "https://games.example/#room=BCDF234",
        "https://games.example/#room=BCDF234O",
        "#room=BCDF2345",
        "file:///etc/#room=BCDF2345",
        "https://me@games.example/#room=BCDF2345",
    ] {
        assert_eq!(RoomLink::parse(written), None, "{written}");
    }
}
