//! Random positions in randomly combined styles.

use super::*;
use crate::games::{Player, VariantFlags};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn sessions() -> impl Strategy<Value = Session> {
    let picks = prop::collection::vec(any::<Index>(), 0..43);
    (select(&["connect-four", "tic-tac-toe", "numerical"][..]), picks, any::<Index>()).prop_map(
        |(game, picks, length)| {
            let mut session = after(game, "");
            for pick in picks.iter().take(length.index(session.view().board.size().area() + 1)) {
                let Some(mover) = session.status().to_move() else { break };
                session.submit(mover, (*pick.get(&session.view().legal)).into()).unwrap();
            }
            session
        },
    )
}

/// What starts a row, what stands between two cells, and what ends a row.
const FRAMES: [[&str; 3]; 12] = [
    ["", ",", ""],
    ["", ";", ";"],
    ["", "\t", ""],
    ["\"", "\",\"", "\""],
    ["", " ", ""],
    ["", "", ""],
    ["", " | ", ""],
    ["| ", " | ", " |"],
    ["│", "│", "│"],
    ["| ", " ", " |"],
    ["[", "][", "]"],
    ["[", ", ", "],"],
];
const BLANKS: [&str; 8] = [" ", ".", "-", "_", "0", "⚪", "⬜", "*"];
/// `None` is the game's own symbols.
const PIECES: [Option<[&str; 2]>; 8] = [
    None,
    None,
    None,
    Some(["X", "O"]),
    Some(["R", "Y"]),
    Some(["🔴", "🟡"]),
    Some(["1", "-1"]),
    Some(["#", "@"]),
];

#[derive(Clone, Debug)]
struct GridStyle {
    frame: [&'static str; 3],
    blank: &'static str,
    pieces: Option<[&'static str; 2]>,
    line_end: &'static str,
    has_header: bool,
    has_row_numbers: bool,
    has_rules: bool,
    has_title: bool,
    is_upside_down: bool,
}

fn grid_styles() -> impl Strategy<Value = GridStyle> {
    let line_ends = select(&["\n", "\r\n", "\r"][..]);
    let flags = prop::array::uniform5(prop::bool::weighted(0.3));
    (select(&FRAMES[..]), select(&BLANKS[..]), select(&PIECES[..]), line_ends, flags).prop_map(
        |(
            frame,
            blank,
            pieces,
            line_end,
            [has_header, has_row_numbers, has_rules, has_title, is_upside_down],
        )| GridStyle {
            frame,
            blank,
            pieces,
            line_end,
            has_header,
            has_row_numbers,
            has_rules,
            has_title,
            is_upside_down,
        },
    )
}

impl GridStyle {
    fn write(&self, session: &Session) -> String {
        let rules = session.variant();
        let pieces = self.pieces.filter(|_| rules.token("5").is_none());
        let cells = session.view().board.map(|face| match (face.shown(), pieces) {
            (None, _) => self.blank.to_owned(),
            (Some(token), None) => rules.symbol(token),
            (Some(token), Some(pieces)) => pieces[usize::from(token)].to_owned(),
        });
        let mut rows: Vec<Vec<String>> = cells.rows().map(<[_]>::to_vec).collect();
        if self.is_upside_down && rules.moves_are_columns() {
            rows.reverse();
        }
        if self.has_header {
            rows.insert(0, ('a'..).take(rows[0].len()).map(String::from).collect());
        }
        let mut lines = Vec::from_iter(self.has_title.then(|| "Our game on Monday".to_owned()));
        for (mut row, number) in rows.into_iter().zip(usize::from(!self.has_header)..) {
            if self.has_row_numbers {
                row.insert(0, if number == 0 { " ".to_owned() } else { number.to_string() });
            }
            lines.push(format!("{}{}{}", self.frame[0], row.join(self.frame[1]), self.frame[2]));
            lines.extend(self.has_rules.then(|| "+-----------+".to_owned()));
        }
        lines.join(self.line_end)
    }

    /// Whether the text holds all of the position, so that there is no excuse for refusing it.
    fn is_clear(&self, session: &Session) -> bool {
        let has_wide_mark = self.frame[1].is_empty() && self.pieces == Some(["1", "-1"]);
        let has_digits = session.variant().token("0").is_some();
        let is_blank_doubtful = (self.blank == "0" && has_digits) || self.blank == "*";
        let is_numbers_in_csv = self.blank == " " && self.pieces == Some(["1", "-1"]);
        // No program prints a list with labels or with nothing for an item.
        let is_odd_list =
            self.frame[2] == "]," && (self.has_header || self.has_row_numbers || self.blank == " ");
        !(is_odd_list || has_wide_mark || is_blank_doubtful || is_numbers_in_csv)
    }
}

fn settings() -> ProptestConfig {
    let cases = ProptestConfig::default().cases.max(600);
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(settings())]

    #[test]
    fn a_grid_is_read_back_exactly_or_refused(session in sessions(), style in grid_styles()) {
        let text = style.write(&session);
        // An empty three-by-three is Tic-Tac-Toe, and 0 for empty hides the digit 0.
        let is_lossy = session.variant().token("0").is_some() && (session.moves_made() == 0 || style.blank == "0");
        // A lone 1 on a three-by-three is Numerical's digit.
        let is_lone_1 = style.pieces == Some(["1", "-1"]) && session.moves_made() == 1;
        // Spaces for empty cells, with only spaces between them, leave no trace of an empty row.
        let loses_blanks = style.blank == " " && ["", " "].contains(&style.frame[1]);
        if is_lossy || is_lone_1 || loses_blanks {
            return Ok(());
        }
        match load(&text) {
            Ok(loaded) => {
                prop_assert_eq!(loaded.session.variant(), session.variant(), "\n{}", text);
                prop_assert_eq!(loaded.session.view(), session.view(), "\n{}", text);
            }
            Err(cause) => prop_assert!(!style.is_clear(&session), "{}\n{}", cause, text),
        }
    }

    #[test]
    fn a_move_list_is_read_back_exactly(
        session in sessions(),
        gap in select(&["", " ", ",", ", ", "-", ".", "\n", "; "][..]),
        [is_lettered, has_rows, is_numbered] in any::<[bool; 3]>(),
    ) {
        prop_assume!(session.moves_made() > 0);
        let (rules, rows) = (session.variant(), session.view().board.size().rows);
        let mut names = Vec::new();
        for ((player, played), index) in session.moves().zip(0..) {
            let mut name = rules.move_name(played);
            if is_lettered && rules.moves_are_columns() {
                name = played.cell.column_name();
                name.extend(has_rows.then(|| (rows - played.cell.row).to_string()));
            }
            if is_numbered && player == Player::First {
                name = format!("{}. {name}", index / 2 + 1);
            }
            names.push(name);
        }
        let text = names.join(if is_numbered { " " } else { gap });
        let loaded = load(&text).map_err(|cause| TestCaseError::fail(format!("{cause}\n{text}")))?;
        if loaded.session.variant() == rules {
            prop_assert_eq!(loaded.session.move_names(), session.move_names(), "{}", text);
        } else {
            let notices: String = loaded.notices.iter().map(ToString::to_string).collect();
            prop_assert!(notices.ends_with(&session.move_names().join(" ")), "{}\n{}", notices, text);
        }
    }

    #[test]
    fn every_copy_is_written_and_reads_back(session in sessions()) {
        for style in [Style::Moves, Style::Grid, Style::Emoji] {
            let Some(text) = write(&session, style) else {
                prop_assert_eq!((style, session.moves_made()), (Style::Moves, 0));
                continue;
            };
            let read = load(&text).unwrap().session;
            prop_assert_eq!((read.variant(), read.view()), (session.variant(), session.view()));
        }
    }
}

#[test]
fn a_copy_looks_as_documented_and_holds_no_secret() {
    let copy = |session: &Session, style| write(session, style).unwrap();
    assert_eq!(copy(&after("connect-four", "4 4 5"), Style::Moves), "445");
    assert_eq!(copy(&after("tic-tac-toe", "b2 a1"), Style::Moves), "b2 a1");
    assert_eq!(copy(&after("tic-tac-toe", "b2 a1"), Style::Emoji), "⭕⬜⬜\n⬜❌⬜\n⬜⬜⬜");
    let o_began = load("X\nX,O,\n,,\n,,").unwrap().session;
    assert_eq!(copy(&o_began, Style::Grid), "X O .\n. . .\n. . .\nTo move (O)");
    assert_eq!(write(&o_began, Style::Moves), None);
    let flags = VariantFlags { classic: true, ..VariantFlags::default() };
    let classic = after("numerical", "").variant().with_flags(flags).unwrap();
    let classic = Session::start_new(GameConfig::new(classic, 1));
    assert_eq!(load(copy(&classic, Style::Grid)).unwrap().session.variant(), classic.variant());
    for style in [Style::Moves, Style::Grid, Style::Emoji] {
        assert_eq!(write(&after("memory", "a1"), style), None);
    }
}
