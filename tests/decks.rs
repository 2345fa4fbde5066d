//! Memory from a deck, in the terminal.

mod common;

use common::{Home, Outcome};
use serde_json::Value;
use std::collections::BTreeSet;

const CARDS: [&str; 4] = ["a1", "b1", "a2", "b2"];

/// Runs a command whose words are between spaces, beside a `deck.csv` that holds `deck`.
fn run(home: &Home, deck: &[u8], command: &str, input: &str) -> Outcome {
    std::fs::write(home.path("deck.csv"), deck).unwrap();
    home.run(&command.split(' ').collect::<Vec<_>>(), input)
}

/// What the cards of a deck of two pairs read.
fn texts(deck: &[u8], flags: &str) -> BTreeSet<String> {
    let turn = |(index, card): (usize, &str)| {
        let command = format!("show --game memory --deck deck.csv --moves {card} {flags}");
        let shown = run(&Home::new(), deck, &command, "").json();
        assert_eq!(shown["board"].as_array().unwrap().len(), 2);
        shown["board"][index / 2][index % 2].as_str().unwrap().to_owned()
    };
    CARDS.into_iter().enumerate().map(turn).collect()
}

#[test]
fn a_card_reads_as_it_was_written_however_the_file_was_saved() {
    let wanted = BTreeSet::from(["=1+1", "2", "größer, als", "more"].map(str::to_owned));
    for deck in [
        "=1+1,2\n\"größer, als\",more\n".as_bytes(),
        "\u{feff}Word;Answer\r\n=1+1;2\r\n;\r\ngrößer, als;more".as_bytes(),
        b"=1+1\t2\ngr\xf6\xdfer, als\tmore\n",
    ] {
        assert_eq!(texts(deck, "--json"), wanted);
    }
}

#[test]
fn a_guessed_header_is_said_and_a_flag_settles_it() {
    let deck = b"question,answer\nsun,Sonne\nmoon,Mond\n";
    let guessed = run(&Home::new(), deck, "show --game memory --deck deck.csv", "");
    assert!(guessed.err.contains("deck.csv: Row 1 was taken as a header"), "{}", guessed.err);
    let kept = run(&Home::new(), deck, "show --game memory --deck deck.csv --header no --json", "");
    assert_eq!((kept.json()["legal"].as_array().unwrap().len(), kept.err.as_str()), (6, ""));
    assert!(!texts(b"Wort,Sinn\nsun,Sonne\nmoon,Mond", "--header yes --json").contains("Wort"));
}

#[test]
fn a_bad_deck_is_refused_in_one_line_with_its_row_and_cause() {
    for (deck, flags, status, cause) in [
        ("a,b\nc,\ne,f", "memory", 1, "deck.csv: row 2 needs both"),
        ("a,b\nc,\x1b[2J", "memory", 1, "deck.csv: "),
        ("a,b\nc,d", "memory --size 4x4", 1, "no more than 4 cards"),
        ("a,b\nc,d", "tic-tac-toe", 2, "--deck does not apply"),
    ] {
        let outcome =
            run(&Home::new(), deck.as_bytes(), &format!("play {flags} --deck deck.csv"), "");
        assert_eq!((outcome.status, outcome.err.lines().count()), (status, 1), "{}", outcome.err);
        assert!(outcome.err.contains(cause) && !outcome.err.contains('\x1b'), "{}", outcome.err);
    }
}

#[test]
fn the_picture_keeps_its_columns_and_a_game_keeps_its_deck() {
    let (home, deck) = (Home::new(), "月亮,月光\n太阳,阳光\n".as_bytes());
    let out = run(&home, deck, "play memory --deck deck.csv --seed 1", "a1\n").out;
    let card = out.split_once("a1 is ").unwrap().1.split_once('.').unwrap().0;
    assert!(out.contains(&format!("    a     b\n 1  {card}  ?\n 2  ?     ?\n")), "{out}");
    assert!(run(&home, b"", "play --continue", "").out.contains(card));
    let other = run(&home, b"a,b\nc,d", "play --continue --deck deck.csv", "");
    assert!(other.status == 2 && other.err.contains("2x2-deck.own;"), "{}", other.err);
}

#[test]
fn parlor_bot_knows_which_cards_of_a_deck_match() {
    let bot = format!("bot:'{}' bot perfect --seed 1", env!("CARGO_BIN_EXE_parlor"));
    let flags = "--deck sums10 --games 3 --seed 1 --move-time 60 --save games --json".split(' ');
    let arguments: Vec<&str> =
        ["match", "memory", &bot, "random"].into_iter().chain(flags).collect();
    let home = Home::new();
    assert_eq!(home.run(&arguments, "").json()["first_wins"], 3);
    let review = home.run(&["review", "games/game-0001.json", "--json"], "").json();
    assert_eq!(review["variant"], "4x5-duel-deck.sums10");
    let mistakes: &Vec<Value> = review["mistakes"].as_array().unwrap();
    assert!(mistakes.iter().all(|mistake| mistake["player"] == "2"), "{review}");
}
