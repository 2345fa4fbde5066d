//! Saved games, links and profiles.

use super::*;

#[test]
fn any_game_saved_and_loaded_is_the_same_game() {
    for mut session in fuzz::random_sessions(400) {
        let mut loaded = load(Form::Json.write(&session).unwrap()).unwrap().session;
        let facts = |session: &Session| {
            (
                session.id(),
                session.config().seed,
                session.config().seats.clone(),
                session.is_assisted(),
            )
        };
        assert_eq!(facts(&loaded), facts(&session));
        for step in [Session::redo, Session::reverse] {
            while step(&mut session) {
                assert!(step(&mut loaded));
                [&mut session, &mut loaded].into_iter().for_each(Session::settle);
                assert_eq!(loaded.view(), session.view());
            }
            assert!(!step(&mut loaded));
        }
    }
}

#[test]
fn a_link_holds_the_game_or_the_deal_and_one_cut_short_is_refused() {
    for session in fuzz::random_sessions(200).chain([load("X\nX,O,\n,,\n,,").unwrap().session]) {
        let address = format!("https://example.org/games/{}", link::write(&session));
        let loaded = load(&address).unwrap().session;
        assert_eq!(loaded.config().setup.board, session.config().setup.board);
        if session.game().is_solved() {
            assert_eq!(loaded.view(), session.view());
        } else {
            assert!(
                loaded.moves_made() == 0
                    && loaded.variant().is_solo()
                    && !address.contains("board=")
            );
        }
        assert!((1..address.len()).all(|length| load(&address[..length]).is_err()), "{address}");
    }
    assert_eq!(
        link::write(&after("numerical", "b2=5 a1=2")),
        "#parlor=1&game=numerical&moves=b2=5.a1=2&id=0000000000000001&end=2z"
    );
    assert_eq!(
        load("#parlor=1&game=numerical&moves=b2%3D5&end=1z").unwrap().session.moves_made(),
        1
    );
    assert!(refusal("#parlor=1&game=connect-four&moves=4.9&end=2z").contains("move 2"));
    assert!(refusal("#parlor=3&game=chess").contains("newer version"));
}

#[test]
fn a_faulty_document_is_refused_with_its_cause() {
    let text = Form::Json.write(&after("tic-tac-toe", "a1 b2")).unwrap();
    for (changed, cause) in [
        (text.replace("\"version\": 1", "\"version\": 3"), "newer version"),
        (format!("// my game\n{text}"), "line 1, column 1: not valid JSON"),
        (text.replace("\"version\": 1", "\"version\": \"1\""), "expected a whole number"),
        (text.replace("\"b2\"", "\"a1\""), "move 2 (\"a1\"): That cell is taken"),
        (text.replace("tic-tac-toe", "chess"), "no game called \"chess\""),
        (text[..text.len() / 2].to_owned(), "cut short"),
        ("{\"a\": 1}".to_owned(), "lacks the \"format\""),
    ] {
        assert!(refusal(&changed).contains(cause), "{}", refusal(&changed));
    }
}

#[test]
fn mutated_and_truncated_input_is_read_or_refused_and_never_panics() {
    for kind in fuzz::KINDS {
        assert!(fuzz::run(kind, 1, |inputs| inputs < 4000).starts_with("4000 inputs"));
    }
}

#[test]
fn a_name_in_any_script_is_stored_whole_and_cannot_be_a_path() {
    for name in ["小明 🦄", "עברית", "=1+1,\"x\"", "../../.ssh/\x1b[2J<b>"] {
        let profile = Profile::new(crate::uid::Uid(1), crate::play::Name::Given(name.to_owned()));
        let file = ProfileFile { profile: profile.clone(), records: Vec::new() };
        assert!(
            matches!(read(file.write().unwrap().as_bytes(), None, 0), Ok(Contents::Profile(read)) if *read == file)
        );
        assert!(
            !profile.file_name().contains(['/', '\x1b', '"'])
                && !profile.file_name().starts_with('.')
        );
    }
}
