use super::connect_four::ConnectFour;
use super::memory::{self, Memory};
use super::numerical::Numerical;
use super::tic_tac_toe::TicTacToe;
use super::*;
use crate::rng::{Rng, Stream};
use std::collections::{HashMap, HashSet};

const NUMERICAL: Numerical = Numerical::STANDARD;

fn won(winner: Player, ending: Ending) -> Status {
    Status::Over(Outcome { winner: Some(winner), ending })
}

fn new_game(rules: &dyn Rules, flags: VariantFlags) -> Position {
    let variant = rules.with_flags(flags).unwrap();
    variant.start(&variant.setup(&mut Rng::new(0, Stream::Deal))).unwrap()
}

fn check(rules: &dyn Rules, game: &Position, name: &str) -> Result<Move, Refusal> {
    game.check(rules.parse_attempt(name).unwrap())
}

fn play_on(rules: &dyn Rules, start: Position, moves: &str) -> Position {
    moves
        .split_whitespace()
        .fold(start, |game, name| game.play(check(rules, &game, name).unwrap()).position)
}

fn after(rules: &dyn Rules, moves: &str) -> Position {
    play_on(rules, new_game(rules, VariantFlags::default()), moves)
}

/// Memory dealt as ABC over ABC.
fn memory_after(solo: bool, moves: &str) -> Position {
    let deal = Grid::from_fn(Size::new(2, 3), |cell| Some(cell.col));
    let variant = Memory::STANDARD.named(if solo { "2x3" } else { "2x3-duel" }).unwrap();
    play_on(&*variant, variant.start(&Setup::new(deal)).unwrap(), moves)
}

#[test]
fn a_variant_has_one_name_and_is_found_by_it() {
    for (rules, known, unknown) in [
        (
            &ConnectFour::STANDARD as &dyn Rules,
            &["7x6", "6x7", "4x4", "9x9"][..],
            &["3x4", "10x7", "07x6", ""][..],
        ),
        (&TicTacToe, &["3x3"], &["hexagonal"]),
        (&NUMERICAL, &["0-9", "1-9"], &["2-9"]),
        (&Memory::STANDARD, &["4x5", "4x4-14cards-duel"], &["3x3", "4x5-20cards", "4x5-8cards"]),
    ] {
        for name in known {
            let variant = rules.named(name).unwrap();
            assert_eq!(variant.name(), *name);
            assert_eq!(variant.with_flags(variant.flags()).as_ref(), Ok(&variant));
        }
        for name in unknown {
            assert_eq!(rules.named(name), None, "{name}");
        }
    }
}

#[test]
fn tic_tac_toe_has_the_known_positions_and_games() {
    fn walk(game: &Position, seen: &mut HashSet<Grid<Face>>, ends: &mut HashMap<Status, u32>) {
        let view = game.view();
        if view.status.is_over() {
            *ends.entry(view.status).or_default() += 1;
        }
        view.legal.iter().for_each(|&legal| walk(&game.play(legal).position, seen, ends));
        seen.insert(view.board);
    }
    let (mut seen, mut ends) = (HashSet::new(), HashMap::new());
    walk(&after(&TicTacToe, ""), &mut seen, &mut ends);
    assert_eq!(seen.len(), 5478);
    let results = [
        won(Player::First, Ending::Line),
        won(Player::Second, Ending::Line),
        Status::Over(Outcome { winner: None, ending: Ending::FullBoard }),
    ];
    assert_eq!(results.map(|end| ends[&end]), [131_184, 77_904, 46_080]);

    let least_image = |board: &Grid<Face>| {
        let image = |way: u8| {
            let flip = |at: u8, bit: u8| if way & bit == 0 { at } else { 2 - at };
            let source = |c: Cell| if way & 4 == 0 { (c.row, c.col) } else { (c.col, c.row) };
            board
                .size()
                .cells()
                .map(source)
                .map(|(row, col)| board[Cell::new(flip(row, 1), flip(col, 2))].shown())
                .collect::<Vec<_>>()
        };
        (0..8).map(image).min()
    };
    assert_eq!(seen.iter().map(least_image).collect::<HashSet<_>>().len(), 765);
}

#[test]
fn connect_four_has_the_known_positions_at_each_ply() {
    let mut ply = vec![after(&ConnectFour::STANDARD, "")];
    let mut counts = vec![1];
    for _ in 0..8 {
        let children = ply
            .iter()
            .flat_map(|game| game.view().legal.into_iter().map(|legal| game.play(legal).position));
        ply = children
            .map(|game| (game.view().board, game))
            .collect::<HashMap<_, _>>()
            .into_values()
            .collect();
        counts.push(ply.len());
    }
    assert_eq!(counts, [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184_275]);
}

#[test]
fn a_win_on_the_last_cell_is_a_win() {
    assert_eq!(
        after(&TicTacToe, "a1 b1 c1 a2 b2 c2 b3 a3 c3").status(),
        won(Player::First, Ending::Line)
    );
    let mut rng = Rng::new(1, Stream::Opponent);
    let full_and_won = (0..20_000).find_map(|_| {
        let mut game = after(&ConnectFour::STANDARD, "");
        while let Some(legal) = rng.pick(&game.view().legal) {
            game = game.play(legal).position;
        }
        Some(game.view()).filter(|view| view.filled() == 42 && !view.lines.is_empty())
    });
    assert_eq!(full_and_won.unwrap().status, won(Player::Second, Ending::Line));
}

#[test]
fn five_in_a_row_marks_every_line() {
    let view = after(&ConnectFour::STANDARD, "1 1 2 2 4 4 5 5 3").view();
    assert_eq!((view.status, view.lines.len()), (won(Player::First, Ending::Line), 2));
    assert_eq!(view.lines.concat().into_iter().collect::<HashSet<_>>().len(), 5);
}

#[test]
fn connect_four_names_each_refusal() {
    let game = after(&ConnectFour::STANDARD, "1 1 1 1 1 1");
    assert_eq!(check(&ConnectFour::STANDARD, &game, "1"), Err(Refusal::ColumnFull));
    assert_eq!(
        check(&ConnectFour::STANDARD, &game, "8"),
        Err(Refusal::OffBoard(connect_four::SIZE))
    );
    assert_eq!(game.check(Attempt::at(Cell::new(5, 0))), Err(Refusal::Taken));
    assert_eq!(game.check(Attempt::at(Cell::new(4, 1))), Err(Refusal::Floating));
    assert_eq!(game.check(Attempt::at(Cell::new(5, 1))), Ok(Move::at(Cell::new(5, 1))));
}

#[test]
fn numerical_needs_three_filled_cells_and_zero_is_a_digit() {
    assert_eq!(after(&NUMERICAL, "a1=9 b1=6").status(), Status::Playing(Player::First));
    assert_eq!(
        after(&NUMERICAL, "a1=9 b1=6 a3=1 c1=0").status(),
        won(Player::Second, Ending::Line)
    );
}

#[test]
fn numerical_names_each_refusal() {
    let game = after(&NUMERICAL, "a1=9 b1=6");
    let refusal = |name| check(&NUMERICAL, &game, name).unwrap_err();
    assert_eq!(refusal("a1=1"), Refusal::Taken);
    assert_eq!(refusal("b2=2"), Refusal::WrongParity(Player::First));
    assert_eq!(refusal("b2=9"), Refusal::DigitUsed(9));
    assert_eq!(refusal("b2=x"), Refusal::NoDigit);
    assert_eq!(refusal("b2"), Refusal::NoDigit);
    let classic = play_on(
        &NUMERICAL,
        new_game(&NUMERICAL, VariantFlags { classic: true, ..VariantFlags::default() }),
        "a1=1",
    );
    assert_eq!(check(&NUMERICAL, &classic, "b2=0"), Err(Refusal::NoZero));
    assert_eq!(classic.view().digits_left, [2, 3, 4, 5, 6, 7, 8, 9]);
}

#[test]
fn a_run_of_matches_scores_more() {
    let score = |moves| memory_after(true, moves).view().tally.unwrap().scores[0];
    assert_eq!(score(""), 0);
    assert_eq!(score("a1 a2 b1 b2 c1 c2"), 60);
    assert_eq!(score("a1 a2 b1 c1 b2 b1 c1 c2"), 40);
}

#[test]
fn a_third_card_turns_back_the_miss_and_announces_each_card() {
    let step = memory_after(true, "a1 b1").play(Move::at(Cell::new(0, 2)));
    let [a1, b1, c1] = [0, 1, 2].map(|col| Cell::new(0, col));
    assert_eq!(
        step.changes,
        [CellChange::Hidden(a1, 0), CellChange::Hidden(b1, 1), CellChange::Shown(c1, 2)]
    );
    assert_eq!(step.position.view().tally.unwrap().moves, 3);
}

#[test]
fn a_match_earns_another_turn_and_a_miss_passes_it() {
    assert_eq!(memory_after(false, "a1 a2").status(), Status::Playing(Player::First));
    assert_eq!(memory_after(false, "a1 b1").status(), Status::Playing(Player::Second));
    assert_eq!(
        memory_after(false, "a1 a2 b1 c1 b2 b1 c1 c2").status(),
        won(Player::Second, Ending::AllPairs)
    );
}

#[test]
fn every_arrangement_of_a_four_card_deal_comes_up_equally_often() {
    let options = VariantFlags { size: Size::new(2, 2), cards: 4, ..VariantFlags::default() };
    let mut counts = HashMap::new();
    for seed in 0..12_000 {
        *counts
            .entry(
                Memory::STANDARD
                    .with_flags(options)
                    .unwrap()
                    .setup(&mut Rng::new(seed, Stream::Deal))
                    .board,
            )
            .or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 6);
    assert!(counts.values().all(|count| (1850..2150).contains(count)), "{counts:?}");
}

#[test]
fn every_even_number_of_cards_has_a_nearly_square_board() {
    assert_eq!(memory::size_for(20), Size::new(4, 5));
    for cards in memory::CARDS.step_by(2) {
        let size = memory::size_for(cards);
        assert!(size.cols >= size.rows && size.cols <= size.rows + 2, "{cards}: {size:?}");
        assert_eq!(
            new_game(&Memory::STANDARD, VariantFlags { size, cards, ..VariantFlags::default() })
                .view()
                .legal
                .len(),
            cards
        );
    }
}

#[test]
fn cell_names_round_trip_and_nonsense_is_no_cell() {
    for cell in Size::new(100, 100).cells() {
        assert_eq!(Cell::parse(&cell.to_string()), Some(cell));
    }
    for text in ["", "a", "1", "a0", "é1", "a1b", "zzzz1", "a999", "a-1"] {
        assert_eq!(Cell::parse(text), None, "{text}");
    }
}
