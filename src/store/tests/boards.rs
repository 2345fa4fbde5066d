//! CSV, tidy and untidy.

use super::*;

/// The game, the board and the status, on one line.
fn reading(bytes: impl AsRef<[u8]>) -> String {
    let session = load(&bytes)
        .unwrap_or_else(|cause| panic!("{cause}: {}", bytes.as_ref().escape_ascii()))
        .session;
    let symbols = session
        .view()
        .board
        .map(|face| face.shown().map_or(".".to_owned(), |token| session.variant().symbol(token)));
    format!(
        "{} {} {:?}",
        session.game().id(),
        symbols.rows().map(<[_]>::concat).collect::<Vec<_>>().join("/"),
        session.status()
    )
}

#[test]
fn boards_are_written_exactly_as_documented() {
    let csv = |game, moves| Form::Csv.write(&after(game, moves)).unwrap();
    assert_eq!(csv("tic-tac-toe", "a1 c1 b2"), "X\nX,,O\n,X,\n,,\n");
    assert_eq!(csv("numerical", "a1=1 c1=2 b2=5"), "O\n1,,2\n,5,\n,,\n");
    assert_eq!(
        [csv("tic-tac-toe", ""), csv("numerical", "")],
        ["O\n,,\n,,\n,,\n", "E\n,,\n,,\n,,\n"]
    );
    assert_eq!(csv("connect-four", "1 7"), "0,0,0,0,0,0,0\n".repeat(5) + "1,0,0,0,0,0,2\n");
    assert!(Form::Csv.write(&after("memory", "")).unwrap_err().to_string().contains("JSON"));
}

#[test]
fn every_kind_of_untidiness_reads_as_the_same_board() {
    let tidy = "O\nX,,O\n,X,\nO,,\n";
    let utf16 = |unit: fn(u16) -> [u8; 2], text: &str| {
        text.encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    let untidy = [
        tidy.replace('\n', "\r\n"),
        tidy.replace('\n', "\r"),
        tidy.trim().to_owned(),
        format!("\u{feff}{tidy}"),
        tidy.replace(',', ";"),
        tidy.replace(',', "\t"),
        tidy.replace(',', " , "),
        tidy.to_lowercase(),
        tidy.replace('X', "\"X\""),
        format!("\nMy game, saved on Monday\n\n{tidy}\n\nThe end\n"),
        tidy.replace('\n', ",\n"),
        tidy.replacen('\n', ",,\n", 1),
        tidy.replacen("O\n", "", 1),
        tidy.replacen('O', "0", 1),
        tidy.replacen('\n', "\nSaved by,Zoë\n,,\nOn Monday\n", 1),
        tidy.replace('X', "Ｘ"),
    ];
    let encoded = [
        utf16(u16::to_le_bytes, &format!("\u{feff}{tidy}")),
        utf16(u16::to_be_bytes, &format!("\u{feff}{tidy}")),
        utf16(u16::to_le_bytes, tidy),
    ];
    for bytes in untidy.map(String::into_bytes).into_iter().chain(encoded) {
        assert_eq!(
            reading(&bytes),
            "tic-tac-toe X.O/.X./O.. Playing(First)",
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn the_cells_tell_the_game_and_the_counts_tell_the_mover() {
    for (text, expected, has_notice) in [
        ("O\n1,,\n,,\n,,", "numerical 1../.../... Playing(Second)", false),
        ("E\n1.0,2E+00,\n,,\n,,", "numerical 12./.../... Playing(First)", false),
        ("X\nQ,Q,Q\nX,,\n,,\n,,", "tic-tac-toe X../.../... Playing(Second)", true),
        ("E\n,,\n,,\n,,", "numerical .../.../... Playing(First)", false),
        ("X\n,,\n,,\n,,", "tic-tac-toe .../.../... Playing(First)", false),
        ("O\nO,,\n,,\n,,", "tic-tac-toe O../.../... Playing(First)", true),
        ("X\nX,O,\n,,\n,,", "tic-tac-toe XO./.../... Playing(Second)", true),
        ("O\nX,,\n,,\n,,", "tic-tac-toe X../.../... Playing(Second)", true),
        ("O\n1,0,\n,,\n,,", "numerical 10./.../... Playing(First)", true),
        (
            "X\nX,X,X\nO,O,\n,,",
            "tic-tac-toe XXX/OO./... Over(Outcome { winner: Some(First), ending: Line })",
            false,
        ),
    ] {
        assert_eq!(
            (reading(text).as_str(), !load(text).unwrap().notices.is_empty()),
            (expected, has_notice),
            "{text}"
        );
    }
}

#[test]
fn a_refusal_names_its_cause_and_its_place() {
    let connect_four = |bottom: &str| "0,0,0,0,0,0,0\n".repeat(6 - bottom.lines().count()) + bottom;
    for (text, cause) in [
        ("X\nX,\n,,\n,,".to_owned(), "row 2, column 3: a row has too few cells"),
        ("X\nX,,\n,Q,\n,,".to_owned(), "row 3, column 2: unknown symbol"),
        ("O\n1,2,\n,,1\n,,".to_owned(), "row 3, column 3: the digit 1 is used twice"),
        ("X\nX,X,\n,,\n,,".to_owned(), "impossible counts"),
        ("E\n2,,\n,,\n,,".to_owned(), "Even is ahead of Odd"),
        ("O\nX,X,X\nO,O,O\n,,".to_owned(), "two winners"),
        (connect_four("0,1,0,0,0,0,0\n2,0,0,0,0,0,0"), "row 5, column 2: a floating disc"),
        (connect_four("").replacen('0', "n/a", 1), "row 1, column 1: unknown symbol"),
        ("O\n1.5,,\n,,\n,,".to_owned(), "row 2, column 1: unknown symbol"),
        (String::new(), "it is empty"),
        ("PK\x03\x04".to_owned(), "workbook"),
        (" ".repeat(formats::LARGEST_GAME) + "X\nX,,\n,,\n,,", "limit of 1 MB"),
    ] {
        assert!(refusal(&text).contains(cause), "{}", refusal(&text));
    }
}

#[test]
fn any_board_saved_and_loaded_is_the_same_board() {
    for session in fuzz::random_sessions(400).filter(|session| session.game().csv.is_some()) {
        let loaded = load(Form::Csv.write(&session).unwrap()).unwrap();
        let (view, expected) = (loaded.session.view(), session.view());
        assert_eq!(
            (&view.board, view.status, loaded.notices),
            (&expected.board, expected.status, Vec::new())
        );
    }
}
