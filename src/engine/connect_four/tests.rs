use super::board::{Board, each};
use super::search::{self, Node};
use super::*;
use crate::rng::{Rng, Stream};
use std::collections::{HashMap, HashSet};

/// Random moves that leave the game undecided for at least two more plies.
fn random_moves(plies: usize, rng: &mut Rng) -> String {
    let mut step = |(moves, node): (String, Node), _| {
        let cell = rng.pick(&each(node.moves).collect::<Vec<_>>())?;
        Some((
            format!("{moves}{}", cell.trailing_zeros() / 8 + 1),
            Node::new(node.board.with(cell)).ok()?,
        ))
    };
    let start = (String::new(), Node::new(Board::default()).unwrap());
    std::iter::repeat_with(|| (0..plies).try_fold(start.clone(), &mut step))
        .flatten()
        .next()
        .unwrap()
        .0
}

fn score(solver: &mut Solver, board: Board) -> i32 {
    solver.score(board, Bounds::UNKNOWN, &Cancel::default()).unwrap()
}

/// The tuned path, the portable path, two threads, and a table that overflows at once.
fn solvers() -> [Solver<'static>; 4] {
    let (usual, mut portable) = (Resources::default(), Solver::new(Resources::default()));
    portable.path = search::portable;
    [
        Solver::new(usual),
        portable,
        Solver::new(Resources { threads: 2, ..usual }),
        Solver::new(Resources { table_bytes: 0, ..usual }),
    ]
}

#[test]
fn every_path_agrees_with_the_reference() {
    let (mut rng, mut solvers) = (Rng::new(1, Stream::Games), solvers());
    for round in 0..400 {
        let moves = random_moves(if round < 12 { 25 } else { 28 + round % 12 }, &mut rng);
        let (board, expected) = (Board::parse(&moves).unwrap(), reference::score(&moves));
        for solver in &mut solvers {
            let lower = rng.below(9) as i32 - 5;
            assert_eq!(
                solver.score(board, Bounds { lower, upper: lower + 1 }, &Cancel::default()),
                Ok(expected.clamp(lower, lower + 1)),
                "{moves}"
            );
            assert_eq!(score(solver, board), expected, "{moves}");
        }
    }
}

#[test]
fn on_deep_positions_the_paths_agree_and_a_score_is_its_best_childs() {
    let (mut rng, mut solvers) = (Rng::new(2, Stream::Games), solvers());
    for round in 0..40 {
        let board = Board::parse(&random_moves(15 + round % 8, &mut rng)).unwrap();
        let mut fresh = Solver::new(Resources::default());
        let expected = each(board.playable())
            .map(|cell| -score(&mut fresh, board.with(cell).mirrored()))
            .max()
            .unwrap();
        assert_eq!(
            solvers.each_mut().map(|solver| score(solver, board)),
            [expected; 4],
            "{board:?}"
        );
    }
    assert_eq!(solvers[0].nodes, solvers[1].nodes, "both paths order the moves alike");
}

#[test]
fn a_cancelled_search_stops_and_leaves_nothing_wrong_behind() {
    let (mut solver, cancel) =
        (Solver::new(Resources { threads: 2, ..Resources::default() }), Cancel::default());
    let board = Board::parse(&random_moves(16, &mut Rng::new(3, Stream::Games))).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            std::thread::sleep(std::time::Duration::from_millis(30));
            cancel.press();
        });
        assert_eq!(solver.score(Board::default(), Bounds::UNKNOWN, &cancel), Err(Cancelled));
    });
    assert_eq!(score(&mut solver, board), score(&mut Solver::new(Resources::default()), board));
}

#[test]
fn the_book_has_every_position_up_to_eight_plies_and_agrees_with_itself() {
    assert!(include_bytes!("../../../assets/connect-four/book.bin").len() <= 1_500_000);
    let mut boards = HashSet::from([Board::default()]);
    for _ in 0..8 {
        let children = |board: Board| {
            each(board.playable() & !board.winning_moves()).map(move |cell| board.with(cell))
        };
        for &board in &boards {
            let best = children(board)
                .map(|child| -book::EMBEDDED.score(child).expect("it is in the book"))
                .max();
            assert_eq!(book::EMBEDDED.score(board), Node::new(board).err().or(best), "{board:?}");
        }
        boards = boards.into_iter().flat_map(children).collect();
    }
    let first_moves = ["1", "2", "3", "4", "5", "6", "7"]
        .map(|column| -book::EMBEDDED.score(Board::parse(column).unwrap()).unwrap());
    assert_eq!(first_moves, [-2, -1, 0, 1, 0, -1, -2]);
}

#[test]
fn a_sample_of_the_book_is_solved_again() {
    let (mut rng, mut solver) = (Rng::new(4, Stream::Games), Solver::new(Resources::default()));
    let deep: Vec<_> = book::EMBEDDED.entries().filter(|(board, _)| board.ply() >= 8).collect();
    for _ in 0..24 {
        let (board, expected) = rng.pick(&deep).unwrap();
        assert_eq!(score(&mut solver, board), expected, "{board:?}");
    }
}

#[test]
fn a_packed_book_has_what_was_put_in_and_nothing_else() {
    let (mut rng, mut scores) = (Rng::new(5, Stream::Games), HashMap::new());
    let mut any_board = |round: usize| Board::parse(&random_moves(round % 20, &mut rng)).unwrap();
    let unmirrored = |board: Board| board.min(board.mirrored());
    for round in 0..3000 {
        scores.insert(unmirrored(any_board(round)), round as i32 % 37 - 18);
    }
    let packed = Book::new(book::pack(scores.clone()).leak());
    scores.retain(|board, _| board.ply() <= book::DEEPEST);
    let entries = packed.entries().map(|(board, score)| (unmirrored(board), score));
    assert_eq!(entries.collect::<HashMap<_, _>>(), scores);
    for board in scores.keys().copied().chain((0..3000).map(any_board)) {
        let expected = scores.get(&unmirrored(board)).copied();
        assert_eq!([board, board.mirrored()].map(|board| packed.score(board)), [expected; 2]);
    }
}

#[test]
fn a_damaged_book_is_read_without_a_panic() {
    let mut rng = Rng::new(6, Stream::Games);
    let entries: Vec<_> = book::EMBEDDED.entries().step_by(1000).collect();
    for _ in 0..300 {
        let mut bytes = book::pack(entries.clone());
        for _ in 0..8 {
            let place = rng.below(bytes.len());
            bytes[place] = rng.pick(&[0, 1, 0x80, 0xff]).unwrap();
        }
        bytes.truncate(rng.below(2 * bytes.len()));
        let damaged = Book::new(bytes.leak());
        let found = entries.iter().filter_map(|&(board, _)| damaged.score(board));
        assert!(found.count() <= 2 * damaged.entries().count());
    }
}

#[test]
fn a_bad_list_of_columns_names_its_move() {
    let fault = |moves| Board::parse(moves).unwrap_err();
    assert_eq!(fault("448"), board::BadMove::NotAColumn(3));
    assert_eq!(fault("1111111"), board::BadMove::FullColumn(7));
    assert_eq!(fault("1212121"), board::BadMove::Wins(7));
}
