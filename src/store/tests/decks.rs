//! Decks as spreadsheets save them.

use crate::games::{Deck, deck};
use crate::store::deck_file::{self, DeckTable};

const PAIRS: [[&str; 2]; 3] = [["café", "1,5"], ["say \"hi\"", "l'été"], ["5 + 7", "12 €"]];

fn read(bytes: &[u8]) -> Result<Deck, String> {
    DeckTable::read(bytes).and_then(|table| table.deck()).map_err(|error| error.to_string())
}

#[test]
fn a_deck_survives_the_ways_of_saving_it() {
    let commas = "café,\"1,5\"\n\"say \"\"hi\"\"\",l'été\n5 + 7,12 €\n";
    let semicolons = "café;1,5\n\"say \"\"hi\"\"\";l'été\n5 + 7;12 €\n";
    let tabs = "café\t1,5\nsay \"hi\"\tl'été\n5 + 7\t12 €";
    let texts = [
        commas.to_owned(),
        format!("\u{feff}Question,Answer\r\n{}", commas.replace('\n', "\r\n")),
        format!("sep=;\n{semicolons}"),
        format!("Week 3;\n;\n{semicolons};\n;\n"),
        semicolons.replace('\n', ";;\r"),
        format!("\t{}", tabs.replace('\n', "\t\n\n\t")),
        tabs.replace('\t', " = "),
        tabs.replace('\t', " - "),
    ];
    let mut files: Vec<Vec<u8>> = texts.map(String::into_bytes).into();
    files.push(format!("\u{feff}{tabs}").encode_utf16().flat_map(u16::to_le_bytes).collect());
    files.push(semicolons.chars().map(|c| if c == '€' { 0x80 } else { c as u8 }).collect());
    for file in files {
        assert_eq!(read(&file).unwrap().pairs(), PAIRS, "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn a_comma_in_a_typed_pair_is_text_and_a_sign_in_a_spreadsheets_cell_is_too() {
    let first = |written: &str| read(written.as_bytes()).unwrap().pairs()[0].clone();
    assert_eq!(first("un, une = a\nle, la = the"), ["un, une", "a"]);
    assert_eq!(first("1,5 + 1 = 2,5\n0,5 + 1 = 1,5"), ["1,5 + 1", "2,5"]);
    assert_eq!(first("5 + 7 = ?,12\n2 + 2 = ?,4"), ["5 + 7 = ?", "12"]);
}

#[test]
fn every_guess_is_told() {
    let table = DeckTable::read(b"Week 3\nSum,Makes\n1+1,2\n2+2,4\nb\xe9b\xe9,5").unwrap();
    assert_eq!((table.title.as_str(), table.has_header), ("Week 3", true));
    let notices: Vec<String> = table.notices.iter().map(ToString::to_string).collect();
    assert!(notices[0].contains("not in UTF-8"));
    assert!(notices[1].starts_with("Row 1 has no answer"));
    assert!(!DeckTable::read(b"cat,chat\ndog,chien\ncow,vache").unwrap().has_header);
}

#[test]
fn a_bad_deck_is_refused_with_its_row_and_cause() {
    let rows = |count: usize, width: usize| -> String {
        (0..count).map(|row| format!("a{row:0width$},b{row:0width$}\n")).collect()
    };
    for (file, cause) in [
        ("a,b\n\n\nc,\n".to_owned(), "row 4 needs both a card and an answer"),
        ("a,b\n\"c\nd\",e\n,f\n".to_owned(), "row 3 needs both"),
        ("a,b\nc,d,e\n".to_owned(), "row 2 has a third cell, \"e\""),
        (format!("a,b\nc,{}\n", "é".repeat(61)), "row 2 has a card of 61 characters"),
        ("a,b\nc,\u{1b}[2J\n".to_owned(), "row 2 holds a control character"),
        (rows(101, 1), "row 101 is past the limit"),
        (rows(60, 49), "at row 51 the text passes"),
        ("a,b\n".to_owned(), "at least 2 pairs"),
        ("a\nb\nc\n".to_owned(), "no row with two cells"),
    ] {
        let refusal = read(file.as_bytes()).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
    // The largest deck still fits the message that opens a room.
    let largest = read(rows(100, deck::TEXT_BYTES / 200 - 1).as_bytes()).unwrap();
    assert!(largest.name().len() + 1000 < crate::rooms::limits::MESSAGE_BYTES);
}

#[test]
fn an_export_holds_no_formula_and_comes_back_the_same() {
    let cards = [["=1+1", "@SUM(A1)"], ["-5", "+5"], ["'=x", "'tis"], ["Question", "a,\"b\";c"]];
    let deck = Deck::new("", cards.map(|pair| pair.map(str::to_owned)).into()).unwrap();
    let written = deck_file::write(&deck);
    let mut reader = csv::Reader::from_reader(written.as_bytes());
    for cell in
        reader.records().flat_map(|row| row.unwrap().iter().map(str::to_owned).collect::<Vec<_>>())
    {
        assert!(!cell.starts_with(['=', '+', '-', '@']), "{cell}");
    }
    assert_eq!(read(written.as_bytes()), Ok(deck));
}
