//! Reasons, puzzles and Memory's mistakes.

use super::*;
use crate::catalog;
use crate::engine::Level;
use crate::engine::reasons::{self, Point};
use crate::engine::{Answer, Task, Value};
use crate::games::{Cell, memory};
use crate::games::{Player, Position, VariantFlags};
use crate::play::tests::{engine, played_out, start, winning_moves};
use crate::play::{GameConfig, Seat, Session};
use crate::rng::{Rng, Stream};
use std::collections::HashSet;

#[test]
fn every_stated_reason_is_true_of_the_board() {
    let (mut engine, mut points) = (engine(), HashSet::new());
    for (game, seed) in ["connect-four", "tic-tac-toe", "numerical"]
        .into_iter()
        .flat_map(|game| (0..25).map(move |seed| (game, seed)))
    {
        let session = played_out(start(game, seed % 2 == 0, [Level::Easy; 2], seed), &mut engine);
        for game in (0..session.moves_made()).map(|moves| session.position_after(moves)) {
            let mover = game.status().to_move().unwrap();
            // Whether `player` would have three of this line's cells, or digits that one of theirs brings to 15.
            let is_threat = |game: &Position, player: Player, line: &Vec<Cell>| {
                let (view, tokens): (_, Vec<u8>) = (
                    game.view(),
                    line.iter().filter_map(|&cell| game.view().board[cell].shown()).collect(),
                );
                let completes = |digit: &u8| {
                    tokens.iter().sum::<u8>() + digit == 15
                        && session.variant().owner(*digit) == player
                };
                tokens.len() + 1 == line.len()
                    && if view.digits_left.is_empty() {
                        tokens.iter().all(|&token| token == player.token())
                    } else {
                        view.digits_left.iter().any(completes)
                    }
            };
            for played in game.view().legal {
                let next = game.play(played).position;
                let replies = winning_moves(&next);
                for reason in
                    reasons::merit(game, played).into_iter().chain(reasons::fault(game, played))
                {
                    let forks = |game: &Position, player| {
                        let cells: HashSet<_> = reason
                            .lines
                            .iter()
                            .flatten()
                            .filter(|&&cell| {
                                game.view().legal.iter().any(|legal| legal.cell == cell)
                            })
                            .collect();
                        cells.len() > 1
                            && reason.lines.iter().all(|line| is_threat(game, player, line))
                            && winning_moves(game).is_empty()
                    };
                    let is_true = match reason.point {
                        Point::WinsNow => next.view().lines == reason.lines,
                        Point::Blocks => reason.lines.iter().all(|line| {
                            line.contains(&played.cell) && is_threat(game, mover.other(), line)
                        }),
                        Point::TwoThreats => forks(&next, mover),
                        Point::MissesWin => {
                            !winning_moves(game).is_empty() && next.status().winner().is_none()
                        }
                        Point::PlaysUnder => replies.iter().any(|reply| {
                            (reply.cell.row + 1, reply.cell.col)
                                == (played.cell.row, played.cell.col)
                        }),
                        Point::LeavesDigit(digit) => {
                            replies.iter().any(|reply| reply.digit == Some(digit))
                        }
                        Point::FailsToBlock => {
                            replies.iter().any(|reply| game.view().legal.contains(reply))
                        }
                        Point::AllowsTwoThreats => next
                            .view()
                            .legal
                            .into_iter()
                            .any(|reply| forks(&next.play(reply).position, mover.other())),
                        Point::KnownPair | Point::NewCard => false,
                    };
                    assert!(is_true, "{reason:?} of {played:?} in {game:?}");
                    points.insert(std::mem::discriminant(&reason.point));
                }
            }
        }
    }
    assert_eq!(points.len(), 8);
}

#[test]
fn every_puzzle_has_exactly_one_fastest_first_move() {
    let mut engine = engine();
    for (game, least, longest) in [("connect-four", 300, 7), ("numerical", 100, 4)] {
        let puzzles: Vec<Puzzle> = Puzzle::all(catalog::find(game).unwrap()).collect();
        assert!(puzzles.iter().map(Puzzle::id).collect::<HashSet<_>>().len() >= least);
        assert_eq!(
            puzzles.iter().map(|puzzle| puzzle.value.moves()).collect::<HashSet<_>>(),
            (2..=longest).collect()
        );
        for puzzle in puzzles {
            let (session, plies) = (puzzle.session(), puzzle.value.plies());
            let mut winners = |plies| match session
                .ask(Task::Reaching(Value::win(plies)))
                .answer_now(&mut engine)
            {
                Answer::Moves(moves) => moves.len(),
                other => panic!("{other:?}"),
            };
            assert_eq!((winners(plies - 2), winners(plies)), (0, 1), "{}", puzzle.id());
        }
    }
    let week: HashSet<_> = (20_000..20_007).map(|day| Puzzle::daily(day).unwrap().id()).collect();
    assert_eq!(week.len(), 7);
}

#[test]
fn a_perfect_memory_makes_no_avoidable_mistake_and_never_peeks() {
    let (mut engine, mut rng) = (engine(), Rng::new(1, Stream::Games));
    for seed in 0..100 {
        let cards = 4 + 2 * rng.below(if seed < 5 { 49 } else { 12 });
        let config = GameConfig::new(
            catalog::find("memory")
                .unwrap()
                .standard
                .with_flags(VariantFlags {
                    cards,
                    size: memory::size_for(cards),
                    solo: seed % 2 == 0,
                    classic: false,
                })
                .unwrap(),
            seed,
        );
        let session =
            Session::start(GameConfig { seats: [Level::Perfect; 2].map(Seat::Computer), ..config })
                .unwrap();
        let session = played_out(session, &mut engine);
        assert_eq!((session.slips(), session.played_perfectly().slips()), (Vec::new(), Vec::new()));
        assert!((cards..2 * cards).contains(&session.par()));
    }
    let [a, mut b] = [1, 2].map(|seed| start("memory", false, [Level::Perfect; 2], seed));
    b.reseed(1);
    assert_eq!(a.ask(Task::Reply(Level::Perfect)), b.ask(Task::Reply(Level::Perfect)));
}

#[test]
fn slips_are_a_known_pair_passed_over_and_a_known_card_turned_for_nothing() {
    let deal = crate::games::Grid::from_fn(crate::games::Size::new(2, 4), |cell| Some(cell.col));
    let setup = crate::games::Setup::new(deal);
    let mut session = Session::start(GameConfig::from_setup(
        catalog::find("memory").unwrap().standard.named("2x4").unwrap(),
        setup,
        0,
    ))
    .unwrap();
    session.replay("a1 b1 c1 b1 a2 d1".split(' ')).unwrap();
    let found: Vec<_> = session.slips().iter().map(|slip| (slip.index, slip.passed_over)).collect();
    assert_eq!((found, session.par()), (vec![(3, None), (5, Some(Cell::new(0, 0)))], 12));
}
