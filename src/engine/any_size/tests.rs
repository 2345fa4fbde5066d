use super::*;
use crate::engine::connect_four::{self, Resources, board::Board};
use crate::rng::{Rng, Stream};
use std::collections::HashMap;

/// Columns of discs, bottom first: 0 for the first player's, 1 for the second's.
type Columns = Vec<Vec<u8>>;

/// Whether the top disc of `column` is one of four in a line.
fn has_won(columns: &Columns, column: usize) -> bool {
    let (x, y) = (column as i32, columns[column].len() as i32 - 1);
    let at = |x: i32, y: i32| columns.get(x as usize).and_then(|discs| discs.get(y as usize));
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|(dx, dy)| {
        (-3..=0).any(|first| {
            (first..first + 4).all(|step| at(x + dx * step, y + dy * step) == at(x, y))
        })
    })
}

/// The plain reference, which shares no code with the solver: the best score of any move.
fn minimax(columns: &mut Columns, rows: usize, known: &mut HashMap<Columns, i32>) -> i32 {
    if let Some(&score) = known.get(columns) {
        return score;
    }
    let played: usize = columns.iter().map(Vec::len).sum();
    let winning = (columns.len() * rows + 1 - played) as i32 / 2;
    let mut scores = Vec::new();
    for column in 0..columns.len() {
        if columns[column].len() < rows {
            columns[column].push((played % 2) as u8);
            scores.push(if has_won(columns, column) {
                winning
            } else {
                -minimax(columns, rows, known)
            });
            columns[column].pop();
        }
    }
    let best = scores.into_iter().max().unwrap_or(0);
    known.insert(columns.clone(), best);
    best
}

/// A random game with `free` cells left, in which no move has allowed a win in one.
fn random_game(size: Size, free: usize, rng: &mut Rng) -> Vec<u8> {
    let (prover, mut game) = (Prover::<u128>::new(size, 0), Vec::new());
    while game.len() + free < size.area() {
        let node = prover.after(&game);
        let mut safe: Vec<u128> = node.safe_moves(&prover.shape).each().collect();
        rng.shuffle(&mut safe);
        // With many threats a large board would never fill.
        let is_early = game.len() + free + 12 < size.area() || free < 8;
        let threats =
            |cell| if is_early { node.threats_with(&prover.shape, cell).count() } else { 0 };
        match safe.into_iter().min_by_key(|&cell| threats(cell)) {
            Some(cell) => game.push((cell.first() / u128::STRIDE as usize) as u8),
            None => game.truncate(game.len().saturating_sub(2 + rng.below(size.area() / 2))),
        }
    }
    game
}

fn score(solver: &mut Solver, game: &[u8]) -> i32 {
    solver.score(game, Bounds::UNKNOWN, &Cancel::default()).unwrap()
}

#[test]
fn every_size_agrees_with_the_reference() {
    let mut rng = Rng::new(1, Stream::Games);
    for size in (4..=9).flat_map(|rows| (4..=9).map(move |cols| Size::new(rows, cols))) {
        // The usual solver, and 128 bits on the portable path with a table that overflows at once.
        let mut portable = Prover::new(size, 0);
        portable.path = search::portable;
        let mut solvers = [Solver::new(size, 1 << 20), Solver::Wide(Box::new(portable))];
        for free in [0, 3, 8, 9, 9, 10, 10, 11] {
            let game = random_game(size, free, &mut rng);
            let mut columns = vec![Vec::new(); usize::from(size.cols)];
            for (ply, &column) in game.iter().enumerate() {
                columns[usize::from(column)].push((ply % 2) as u8);
            }
            let expected = minimax(&mut columns, size.rows.into(), &mut HashMap::new());
            for solver in &mut solvers {
                let lower = rng.below(7) as i32 - 4;
                let clamped =
                    solver.score(&game, Bounds { lower, upper: lower + 1 }, &Cancel::default());
                assert_eq!(clamped, Ok(expected.clamp(lower, lower + 1)), "{size:?} {game:?}");
                assert_eq!(score(solver, &game), expected, "{size:?} {game:?}");
            }
        }
    }
}

#[test]
fn on_the_usual_board_it_agrees_with_that_boards_solver() {
    let (size, mut rng) = (Size::new(6, 7), Rng::new(2, Stream::Games));
    let (mut solver, mut tuned) =
        (Solver::new(size, 1 << 20), connect_four::Solver::new(Resources::default()));
    for _ in 0..40 {
        let game = random_game(size, 24, &mut rng);
        let digits: String = game.iter().map(|column| char::from(b'1' + column)).collect();
        let expected =
            tuned.score(Board::parse(&digits).unwrap(), Bounds::UNKNOWN, &Cancel::default());
        assert_eq!(Ok(score(&mut solver, &game)), expected, "{digits}");
    }
}

#[test]
fn the_small_boards_have_their_published_results() {
    for (cols, rows, ply) in
        published::RESULTS.into_iter().filter(|(cols, rows, _)| cols * rows <= 28)
    {
        assert_eq!(published::winning_ply(Size::new(rows, cols), 1 << 22), ply, "{cols}x{rows}");
    }
}

#[test]
fn the_smallest_board_has_its_published_count_of_positions() {
    let (cols, rows, count) = published::COUNTS[0];
    assert_eq!(published::count_positions(Size::new(rows, cols)), count);
}

#[test]
fn a_search_that_runs_out_of_budget_keeps_true_bounds_and_can_go_on() {
    let (mut prover, cancel) = (Prover::<u64>::new(Size::new(4, 6), 1 << 20), Cancel::default());
    let start = prover.after(&[]);
    let found = prover.narrow(&start, Bounds::UNKNOWN, 500, &cancel).unwrap();
    assert!(found.lower < found.upper && (found.lower..=found.upper).contains(&-1), "{found:?}");
    assert!((500..1000).contains(&prover.nodes));
    let found = prover.narrow(&start, Bounds::UNKNOWN, u64::MAX, &cancel);
    assert_eq!(found, Ok(Bounds { lower: -1, upper: -1 }));
}

#[test]
fn a_quick_win_on_the_largest_board_has_its_full_score() {
    let size = Size::new(9, 9);
    assert_eq!(score(&mut Solver::new(size, 1 << 20), &parse(size, "4455").unwrap()), 38);
}

#[test]
fn a_search_of_the_largest_board_can_be_cancelled() {
    let cancel = Cancel::default();
    cancel.press();
    assert_eq!(
        Solver::new(Size::new(9, 9), 1 << 20).score(&[], Bounds::UNKNOWN, &cancel),
        Err(Cancelled)
    );
}

#[test]
fn a_list_of_columns_that_is_no_position_names_its_bad_move() {
    let size = Size::new(4, 9);
    assert_eq!(parse(size, "191"), Ok(vec![0, 8, 0]));
    assert_eq!(parse(size, "10"), Err(BadMove::NotAColumn(2)));
    assert_eq!(parse(Size::new(4, 5), "6"), Err(BadMove::NotAColumn(1)));
    assert_eq!(parse(size, "99999"), Err(BadMove::FullColumn(5)));
    assert_eq!(parse(size, "9988776"), Err(BadMove::Wins(7)));
}
