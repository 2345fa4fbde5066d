//! Grids, lists and objects.

use super::*;

/// The board after the columns 3 3 7, with these marks for the empty cell and the sides.
fn discs([blank, first, second]: [&str; 3], gap: &str) -> Vec<String> {
    let rows = [".......", ".......", ".......", ".......", "..2....", "..1...1"];
    let mark = |cell| match cell {
        '1' => first,
        '2' => second,
        _ => blank,
    };
    rows.iter().map(|row| row.chars().map(mark).collect::<Vec<_>>().join(gap)).collect()
}

#[test]
fn a_connect_four_grid_is_read_with_any_marks_and_any_frame() {
    let expected = after("connect-four", "3 3 7");
    let digits = discs(["0", "1", "2"], ",");
    let upside_down: Vec<String> = digits.iter().rev().cloned().collect();
    let numbered: Vec<String> =
        digits.iter().zip(0..).map(|(row, number)| format!("{number},{row}")).collect();
    for (text, notice) in [
        (discs(["", "R", "Y"], ",").join("\n"), "\"R\" was read as the first"),
        (discs(["", "Y", "R"], ";").join("\n"), "\"Y\" was read as the first"),
        (discs(["", "red", "yellow"], ",").join("\n") + "\n,,,,,,", "Spare empty rows"),
        (discs(["", "0", "1"], ",").join("\n"), "\"0\" was read as the first"),
        (discs(["0", "1", "-1"], ",").join("\n"), "\"1\" was read as the first"),
        (discs(["O", "#", "@"], " ").join("\n"), "\"O\" was read as an empty cell"),
        (discs(["⚫", "🔵", "⚪"], "").join("\n") + "\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣", "the blue circle"),
        (discs([":white_circle:", ":red_circle:", ":yellow_circle:"], "").join("\n"), "RED"),
        (format!("Game 1\n2024-01-05\n{}", discs(["-", "1", "2"], "").join("\n")), ""),
        (format!("|{}|\n+-------------+", discs([" ", "1", "2"], "|").join("|\n|")), ""),
        (format!("[{}]", discs([" ", "1", "2"], "][").join("]\n[")), ""),
        (format!("a,b,c,d,e,f,g\n{}", digits.join("\n")), ""),
        (format!(",0,1,2,3,4,5,6\n{}", numbered.join("\n")), ""),
        (upside_down.join("\n"), "first row was read as the bottom"),
        (format!("[[{}]]", digits.join("],[")), ""),
        (format!("{{{{{}}}}}", digits.join("},\n{")), ""),
        (format!("array([[{}]])", discs(["0.", "1.", "2."], ", ").join("],\n[")), ""),
        (format!("[[{}]]", discs(["' '", "'1'", "'2'"], " ").join("]\n [")), ""),
        (format!("[{}]", digits.join(",")), ""),
        (format!("[\"{}\"]", discs([".", "1", "2"], "").join("\", \"")), ""),
        (discs([".", "1", "2"], "").join("/"), ""),
        (format!("{{'board': [{}], 'mark': 2, 'done': False}}", digits.join(", ")), ""),
        (
            format!("{{\"observation\": {{\"board\": [{}], \"mark\": 1}}}}", digits.join(",")),
            "mark",
        ),
    ] {
        assert_reads(&text, &expected, notice);
    }
    let empty = "[0,0,0,0,0,0]";
    let columns = [empty, empty, "[1,2,0,0,0,0]", empty, empty, empty, "[1,0,0,0,0,0]"];
    assert_reads(&format!("[{}]", columns.join(",")), &expected, "as a column");
    assert_refused(
        format!("{{\"board\": [{}], \"inarow\": 5}}", digits.join(",")),
        "\"inarow\" is 5",
    );
}

#[test]
fn a_small_grid_is_read_with_any_frame() {
    let expected = after("tic-tac-toe", "a1 c2 b2");
    for text in [
        "X |  |\n--+--+--\n  |X |O\n--+--+--\n  |  |",
        "_X_|___|___\n___|_X_|_O_\n   |   |",
        "┌─┬─┬─┐\n│X│ │ │\n├─┼─┼─┤\n│ │X│O│\n├─┼─┼─┤\n│ │ │ │\n└─┴─┴─┘",
        "| | a | b | c |\n|---|---|---|---|\n| 1 | X | | |\n| 2 | | X | O |\n| 3 | | | |",
        "  1 2 3\nA x . .\nB . x o\nC . . .",
        "```\nX--\n-XO\n---\n```",
        "❌⬜⬜\n⬜❌⭕\n⬜⬜⬜",
        "\x1b[1;31mX\x1b[0m . .\n. X O\n. . .",
        "X...XO...",
        "X,-,-\n-,X,O\n-,-,-",
        "[['X', None, None], [None, 'X', 'O'], [None, None, None]]",
        "[\"X\",\"\",\"\",\"\",\"X\",\"O\",\"\",\"\",\"\"]",
    ] {
        assert_reads(text, &expected, "");
    }
    assert_reads("[[1,0,0],[0,1,-1],[0,0,0]]", &expected, "\"1\" was read as the first");
    assert_reads("1 2 3\n. . .\n. . .", &after("numerical", "a1=1 b1=2 c1=3"), "");
    assert_reads("[[1,0,0],[0,2,0],[0,0,0]]", &after("tic-tac-toe", "a1 b2"), "--game numerical");
}

#[test]
fn with_equal_counts_the_guess_is_named_and_a_line_settles_it() {
    let board = ".......\n".repeat(5) + "Y.....R\n";
    assert_reads(
        &board,
        &after("connect-four", "7 1"),
        "If \"Y\" began, add the line: \"Y\" to move",
    );
    assert_reads(&(board + "\"Y\" to move"), &after("connect-four", "1 7"), "\"Y\" was read");
    let o_moves = load("XO.\n...\n...\nO to move").unwrap().session;
    assert_eq!(o_moves.status().to_move(), Some(crate::games::Player::Second));
    assert_reads("X..\n...\n...\nX's turn", &after("tic-tac-toe", "a1"), "by the counts O moves");
}

#[test]
fn no_row_that_could_be_part_of_the_board_is_dropped() {
    let blank_rows = |count| ",,,,,,\n".repeat(count);
    for (text, cause) in [
        (blank_rows(4) + ",,Y,,,,\n,,,R,,,", "floating disc"),
        (blank_rows(5) + "R,R,R,,,,", "impossible counts"),
        (blank_rows(5) + "R,Y,G,,,,", "unknown symbol"),
        (blank_rows(5) + ",,Alice,Bob,,,", "unknown symbol"),
        (blank_rows(5) + "Alice,,,,,,", "unknown symbol"),
        (blank_rows(4) + "R,Y,,,,,", "too few rows"),
        ("X.O\n.X.\n...\n..O".to_owned(), "too many rows"),
        ("X.O\n.X\n...".to_owned(), "row 2, column 3: a row has too few cells"),
        ("X.O\n.Q.\n...".to_owned(), "row 2, column 2: unknown symbol"),
        ("X,,\n,Q,\n,,".to_owned(), "row 2, column 2: unknown symbol"),
        ("1,2,\n,,1\n,,".to_owned(), "used twice"),
        ("#@$\n@$#\n@$#".to_owned(), "could be the empty cell"),
        ("[[0,0,0],[0,1],[0,0,0]]".to_owned(), "cells"),
    ] {
        assert_refused(text, cause);
    }
    let stacked = blank_rows(2) + &"O,,,,,,\nX,,,,,,\n".repeat(2);
    assert_reads(
        &stacked,
        &after("connect-four", "1 1 1 1"),
        "could also be a board of Tic-Tac-Toe",
    );
    assert_reads("Q,Q,\nX\nX,,\n,,\n,,", &after("tic-tac-toe", "a1"), "Row 1 was not read");
}

#[test]
fn play_after_a_win_gets_a_notice() {
    let bottom = |rows: &str| "0,0,0,0,0,0,0\n".repeat(6 - rows.lines().count()) + rows;
    for (text, has_notice) in [
        (bottom("2,0,0,0,0,0,0\n1,1,1,1,2,2,2"), true),
        (bottom("2,2,1,2,0,0,0\n1,1,1,1,2,0,0"), true),
        (bottom("2,2,2,0,0,0,0\n1,1,1,1,0,0,0"), false),
        ("XXX\nOO.\n..O".to_owned(), true),
        ("X\nX,X,X\nO,O,\n,,".to_owned(), false),
        ("1,5,9\n2,,\n,4,".to_owned(), false),
        ("1,5,9\n2,,6\n,4,".to_owned(), true),
    ] {
        let notices: String =
            load(&text).unwrap().notices.iter().map(ToString::to_string).collect();
        assert_eq!(notices.contains("play went on"), has_notice, "{text}");
    }
}

#[test]
fn an_object_keeps_its_moves_if_they_lead_to_its_board() {
    let object = |played: &str| {
        format!(
            r#"{{"game": "tic-tac-toe", "variant": "3x3", "board": [["X","O",""],["","",""],["","",""]], "to_move": "X", "played": {played}}}"#
        )
    };
    let expected = after("tic-tac-toe", "a1 b1");
    assert_eq!(assert_reads(&object(r#"["a1", "b1"]"#), &expected, "").moves_made(), 2);
    assert_eq!(assert_reads(&object("null"), &expected, "").moves_made(), 0);
    assert_eq!(assert_reads(&object(r#"["b1"]"#), &expected, "only the board").moves_made(), 0);
    assert_refused(object("null").replace("3x3", "hexagonal"), "no variant");
    assert_refused("{\"board\": [1, 2]}", "cells of any game");
    assert_refused("{\"board\": [1, 2", "cut short");
}

#[test]
fn a_file_that_is_not_text_is_refused_for_what_it_is() {
    for (bytes, cause) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR{"[..], "picture"),
        (b"\xff\xd8\xff\xe0{", "picture"),
        (b"RIFF\x10\0\0\0WEBP", "picture"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\x7fELF\x02\x01\0\xff{", "not a text file"),
        (b"{\"name\": \"Zo\xeb\"}", "save the file as UTF-8"),
    ] {
        assert_refused(bytes, cause);
    }
}

#[track_caller]
fn mover(text: &str) -> usize {
    let loaded = load(text).unwrap_or_else(|cause| panic!("{cause}\n{text}"));
    loaded.session.status().to_move().unwrap().index() + 1
}

#[test]
fn only_a_side_next_to_its_phrase_decides_the_turn() {
    let discs = ". . . . . . .\n".repeat(5) + ". . . 1 2 . .";
    let crosses = "X O .\n. . .\n. . .";
    for (board, side) in [(discs.as_str(), "2"), (crosses, "O")] {
        for line in [
            "@ to move",
            "Player @ to play and win in 1",
            "It is @'s turn.",
            "Turn: @",
            "next: player @",
            "Zoë's turn (@)",
        ] {
            assert_eq!(mover(&format!("{}\n{board}", line.replace('@', side))), 2, "{line}");
        }
        for line in [
            "Red to play and win in @",
            "Next puzzle @",
            "next: column @",
            "@ just played, what's next?",
            "Next: @ more puzzles",
            "Game (@)",
            "Puzzle 2 to play",
        ] {
            assert_eq!(mover(&format!("{}\n{board}", line.replace('@', side))), 1, "{line}");
        }
    }
}

#[test]
fn a_title_decides_nothing_in_parlors_own_csv() {
    let board = "0,0,0,0,0,0,0\n".repeat(5) + "0,0,0,1,2,0,0";
    let expected = after("connect-four", "4 5");
    assert_reads(&format!("Red to play and win in 2\n{board}"), &expected, "");
    assert_reads(&format!("2 to move\n{board}"), &expected, "by the counts");
    assert_reads("O to move\nX,O,\n,,\n,,", &after("tic-tac-toe", "a1 b1"), "by the counts");
    assert_reads("Odd to move\n,,\n,,\n,,", &after("tic-tac-toe", ""), "");
    assert_reads("O\n,,\n,5,\n,,\nDigits left: 1 2 3 4 6 7 8 9", &after("numerical", "b2=5"), "");
}

#[test]
fn a_list_takes_a_turn_line_and_an_object_a_turn_key() {
    for board in [
        "[['X','O',''],['','',''],['','','']]",
        "XO./.../...",
        "(('X','O',''),('','',''),('','',''))",
    ] {
        assert_eq!(mover(board), 1);
        assert_eq!(mover(&format!("{board}\nO to move")), 2, "{board}");
        assert_eq!(mover(&format!("To move (O)\n{board}")), 2, "{board}");
    }
    let signed = "[[1,-1,0],[0,0,0],[0,0,0]]";
    let (usual, swapped) = (after("tic-tac-toe", "a1 b1"), after("tic-tac-toe", "b1 a1"));
    assert_reads(signed, &usual, "add the line: \"-1\" to move");
    assert_reads(&format!("{signed}\n\"-1\" to move"), &swapped, "\"-1\" was read as the first");
    let object = |more: &str| format!("{{\"board\": {signed}{more}}}");
    assert_reads(&object(""), &usual, "add the key \"turn\": \"-1\"");
    assert_reads(&object(", \"turn\": \"-1\""), &swapped, "\"-1\" was read as the first");
    assert_reads(&object(", \"turn\": -1"), &swapped, "\"-1\" was read as the first");
    assert_reads(&object(", \"turn\": 7"), &usual, "names no side");
    assert_eq!(mover(&format!("{{\"board\": [{}1,2], \"turn\": 2}}", "0,".repeat(40))), 2);
}

#[test]
fn a_row_with_a_remark_is_a_row_or_gets_a_notice() {
    let expected = after("connect-four", "3 3 7");
    for (gap, remark) in
        [(" ", " <- last move"), (" ", " (my move)"), ("", " ←"), (",", " last move")]
    {
        let mut rows = discs([".", "1", "2"], gap);
        rows[4] += remark;
        assert_reads(&rows.join("\n"), &expected, "row 5 were taken for a remark");
    }
    assert_reads("X . . <- here\n. . .\n. . .", &after("tic-tac-toe", "a1"), "remark");
    assert_reads(
        "X . .\n. . .\n. . .\n. O . was worse",
        &after("tic-tac-toe", "a1"),
        "Row 4 was not read",
    );
    assert_refused("X, O, Alice\n,,\n,,", "unknown symbol");
}

#[test]
fn a_zero_beside_x_is_the_letter_o() {
    assert_reads("x0x\n.0.\n...", &after("tic-tac-toe", "a1 b1 c1 b2"), "letter O");
    assert_reads("x0x\n...\n...", &after("tic-tac-toe", "a1 b1 c1"), "letter O");
    assert_reads("x00\n000\n000", &after("tic-tac-toe", "a1"), "");
    assert_reads(
        &(".......\n".repeat(5) + "0.....X"),
        &after("connect-four", "7 1"),
        "\"X\" was read",
    );
}

#[test]
fn a_notice_names_a_picture_in_words() {
    let expected = after("connect-four", "3 3 7");
    for (marks, notice) in [
        (["⚪", "🔴", "🟡"], "The first player was taken to be the red circle."),
        (["🟩", "🔴", "🟡"], "An empty cell was taken to be the green square."),
        (["⚪", "🍎", "🍋"], "The first player was taken to be the picture U+1F34E."),
    ] {
        assert_reads(&discs(marks, "").join("\n"), &expected, notice);
    }
    let equal = "⚪⚪⚪⚪⚪⚪⚪\n".repeat(5) + "🔴🟡⚪⚪⚪⚪⚪";
    let notices = load(equal).unwrap().notices;
    assert_eq!(
        notices[0].to_string(),
        "Either side could have begun: the red circle was read as the first player's, and moves. \
         If the yellow circle began, add a line with that mark and then: to move"
    );
}
