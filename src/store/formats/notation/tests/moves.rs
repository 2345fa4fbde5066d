//! Move lists, addresses and links.

use super::*;

#[test]
fn a_list_of_columns_is_read_with_its_history() {
    let expected = after("connect-four", "3 3 7 1");
    for (text, notice) in [
        ("3371", ""),
        (" 3 3 7 1\n", ""),
        ("3, 3, 7, 1.", ""),
        ("3-3-7-1", ""),
        ("3.3.7.1", ""),
        ("3\n3\n7\n1\n", ""),
        ("３３７１", ""),
        ("ccga", ""),
        ("C C G A", ""),
        ("c1c2g1a1", ""),
        ("c6 c5 g6 a6", ""),
        ("1. c c 2. g a", ""),
        ("1.c1 c2!\n2.g1? a1 *", ""),
        ("1) 3\n2) 3\n3) 7\n4) 1", ""),
        ("Moves: 3371", ""),
        ("[3, 3, 7, 1]", ""),
        ("[3. 3. 7. 1.]", ""),
        ("[3.0, 3.0, 7.0, 1.0]", ""),
        ("{\"moves\": \"3371\"}", ""),
        ("Look (https://example.org/?lang=en&pos=3371&x=2).", ""),
        ("[2, 2, 6, 0]", "counted from 0"),
        ("2260", "counted from 0"),
        ("3371 -2", "solver's score"),
        ("Monday's game\n3371", "Row 1"),
        ("Game: 3371", ""),
        ("Moves: 1. 3 3 2. 7 1\nWinner: 1", "Row 2"),
        ("Level: 5\nMoves: [3,3,7,1]", "Row 1"),
        ("Total moves: 4\nMoves: 3 3 7 1\nScore: 2-1", "Row 3"),
        ("Moves: 4\n3\n3\n7\n1", "Row 1"),
        ("3 3 7 1\nBest move = 4", "Row 2"),
        ("3,3 7,1", "Each number was read as a column"),
    ] {
        assert_eq!(assert_reads(text, &expected, notice).move_names(), expected.move_names());
    }
    assert_reads("[3, 3]", &after("connect-four", "3 3"), "counted from 1");
    assert_reads("https://example.org/?pos=", &after("connect-four", ""), "");
}

#[test]
fn the_moves_tell_the_game_and_a_list_that_fits_two_names_both() {
    assert_reads("b2, c1, a1", &after("tic-tac-toe", "b2 c1 a1"), "");
    assert_reads("1. b2=5 a1=2", &after("numerical", "b2=5 a1=2"), "");
    assert_reads("a1 b1", &after("tic-tac-toe", "a1 b1"), "Connect Four too. For that, write: 1 2");
    assert!(
        load("[1,0,0,2,0,0,1,2,0]")
            .unwrap()
            .notices
            .iter()
            .any(|notice| notice.to_string().contains("could be moves"))
    );
}

#[test]
fn rows_and_columns_are_cells() {
    let expected = after("tic-tac-toe", "b2 c1 a3");
    for text in ["2,2 1,3 3,1", "(2,2) (1,3) (3,1)", "[(2, 2), (1, 3), (3, 1)]", "1,1; 0,2; 2,0"] {
        assert_reads(text, &expected, "a row and then a column");
    }
    assert_reads("(1,1) (2,2)", &after("tic-tac-toe", "a1 b2"), "For that, write: 1 1 2 2");
    assert_reads("2,2,5 1,1,0", &after("numerical", "b2=5 a1=0"), "a row and then a column");
    assert_reads("2,2,1,1", &after("connect-four", "2 2 1 1"), "");
}

#[test]
fn a_list_that_is_no_game_is_refused_at_its_move() {
    for (text, cause) in [
        ("4483", "move 3 (\"8\"): That is off the board"),
        ("1111111", "move 7 (\"1\"): That column is full"),
        ("12121212", "move 8 (\"2\"): The game is over"),
        ("7 0", "move 2 (\"0\")"),
        ("4 4 12 3", "move 3 (\"12\")"),
        ("4 4 -1 3", "move 3 (\"-1\")"),
        ("d1 d3", "lands in row 2"),
        ("b2 b2", "move 2 (\"b2\"): That cell is taken"),
        ("b2=5 a1=3", "Even places only even"),
        ("1. d d 3. e c", "skip or repeat"),
        ("1. d d 2. e 3. c c", "skip or repeat"),
        ("1. 4 4 2. 5 3 1", "\"1\" comes after the last numbered turn"),
        ("1. 4 2. 4 5", "\"5\" comes after the last numbered turn"),
        ("1. 4 4 5", "\"5\" comes after the last numbered turn"),
        ("Level: 5\nWinner: 1", "no board, list of moves or link"),
        ("4453\n4454", ""),
        ("1,4\n2,4\n3,5\n4,3", ""),
        ("Good morning", "no board, list of moves or link"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn a_link_is_found_in_a_message() {
    let link = "https://example.org/#parlor=1&game=tic-tac-toe&moves=b2.a1&end=2z";
    for text in [
        format!("Your move!\n{link}\nSee you #soon {{ok}}"),
        format!("Try {link}."),
        format!("[our game]({link}), or <{link}>"),
        format!("<a href=\"{}\">play</a>", link.replace('&', "&amp;")),
        format!(
            "https://example.com/?to={}&by=mail",
            link.replace('#', "%23").replace('=', "%3D").replace('&', "%26")
        ),
        format!("看{link}。"),
        format!("O . .\n. X .\n. . .\n{link}"),
    ] {
        assert_eq!(assert_reads(&text, &after("tic-tac-toe", "b2 a1"), "").moves_made(), 2);
    }
    assert_reads(
        &format!("{link}\nX\nX,,\n,,\n,,"),
        &after("tic-tac-toe", "a1"),
        "not the address",
    );
    assert_refused(format!("{link} {}", link.replace("a1", "a2")), "different games");
    assert_refused("#parlor=3", "newer version");
    assert_refused("#parlor=1", "incomplete");
    assert_refused(format!("Here: {}", &link[..link.len() - 4]), "incomplete");
}

#[test]
fn moves_play_on_in_any_notation_and_a_plain_list_fails_as_it_is_written() {
    for moves in ["4 4 5 3", "4453", "4,4,5,3", "1. d d 2. e c", "d d e c"] {
        let mut session = after("connect-four", "1");
        assert_eq!(play_moves(&mut session, moves), Ok(Vec::new()), "{moves}");
        assert_eq!(session.move_names().concat(), "14453");
    }
    for (game, moves, cause) in [
        ("connect-four", "4 0", "move 2 (\"0\"): a move is a column from 1 to 7"),
        ("connect-four", "4 12", "move 2 (\"12\"): That is off the board"),
        ("connect-four", "448", "move 3 (\"8\"): That is off the board"),
        ("connect-four", "4 x", "move 2 (\"x\"): a move is a column from 1 to 7"),
        ("connect-four", ",", "move 1 (\",\")"),
        ("numerical", "zz", "move 1 (\"zz\")"),
        ("tic-tac-toe", "a1,a1", "move 2 (\"a1\"): That cell is taken"),
    ] {
        let mut session = after(game, "");
        let found = play_moves(&mut session, moves).unwrap_err().to_string();
        assert!(found.starts_with(cause), "{found}");
        assert_eq!(session.moves_made(), 0);
    }
}

#[test]
fn a_mistyped_file_name_is_no_position() {
    for argument in [
        "4453",
        "4.4.5",
        "d d e",
        "1. d1 d2",
        "b2",
        "b2=5,a1=2",
        "example.org/?pos=44",
        "#parlor=2",
        "ddec",
        "X.O/.X./...",
        "XXX/XX./...",
        "X.O\n.X.\n...",
        "[[1,0,0],[0,2,0],[0,0,0]]",
    ] {
        assert!(looks_like_position(argument), "{argument}");
    }
    for argument in [
        "",
        "1.csv",
        "a.c",
        "c4/a1",
        "game",
        "bad",
        "game2",
        "foo/bar/baz",
        "www/abb/aww",
        "../../xo",
        "xo.csv",
        "position1",
        "my game",
        "c4-01",
        "save 1.json",
        "#parlor.csv",
        "2024-01-05",
    ] {
        assert!(!looks_like_position(argument), "{argument}");
    }
}
