//! The engine as sessions use it, against plain minimax through the rules.

use super::*;
use crate::catalog::{self, GAMES};
use crate::engine::connect_four::{Resources, book};
use crate::engine::reasons::{self, Point};
use crate::engine::{Answer, Engine, Level, Outlook, Task, Value};
use crate::rng::{Rng, Stream};
use crate::rules::{Cell, Options, memory};
use std::collections::{HashMap, HashSet};

fn engine() -> Engine {
    Engine::new(Resources::default(), book::EMBEDDED)
}

fn start(game: &str, classic: bool, levels: [Level; 2], seed: u64) -> Session {
    let round = Round::new(
        catalog::find(game).unwrap(),
        Options { classic, solo: false, ..Options::default() },
        seed,
    );
    Session::start(Round { seats: levels.map(Seat::Computer), ..round }).unwrap()
}

fn played_out(mut session: Session, engine: &mut Engine) -> Session {
    while session.let_computer_move(engine) {}
    session
}

fn values(session: &Session, moves: usize, engine: &mut Engine) -> Vec<(Move, Value)> {
    let Answer::Values(values) = session.ask_after(moves, Task::Values).answer_now(engine) else {
        panic!("no values")
    };
    values
}

/// Each move's value by looking `plies` ahead through the rules alone; a later end counts as a draw.
fn plain_values(
    game: &dyn Game,
    plies: i32,
    known: &mut HashMap<(View, i32), Value>,
) -> Vec<(Move, Value)> {
    let rate = |legal: Move| {
        let next = game.play(legal).game;
        let key = (next.view(), plies);
        let value = match next.status() {
            Status::Won(_) => Value::win(1),
            Status::Playing(_) if plies > 1 => known.get(&key).copied().unwrap_or_else(|| {
                let reply = plain_values(&*next, plies - 1, known)
                    .into_iter()
                    .map(|(_, value)| value)
                    .max()
                    .unwrap();
                [Value::win(reply.plies() + 1), Value::DRAW, Value::loss(reply.plies() + 1)]
                    [reply.outlook() as usize]
            }),
            _ => Value::DRAW,
        };
        known.insert(key, value);
        (legal, value)
    };
    game.view().legal.into_iter().map(rate).collect()
}

/// Calls `visit` once for each unfinished position of Tic-Tac-Toe.
fn each_position(
    session: &mut Session,
    seen: &mut HashSet<View>,
    visit: &mut dyn FnMut(&mut Session),
) {
    let Some(mover) = session.status().to_move().filter(|_| seen.insert(session.view().clone()))
    else {
        return;
    };
    visit(session);
    for legal in session.view().legal.clone() {
        session.submit(mover, legal.into()).unwrap();
        each_position(session, seen, visit);
        session.reverse();
    }
}

#[test]
fn in_every_tic_tac_toe_position_perfect_and_the_review_agree_with_plain_minimax() {
    let (mut engine, mut known, mut seen) = (engine(), HashMap::new(), HashSet::new());
    each_position(
        &mut start("tic-tac-toe", false, [Level::Perfect; 2], 0),
        &mut seen,
        &mut |session| {
            let (moves, mover) = (session.moves_made(), session.status().to_move().unwrap());
            let expected = plain_values(session.position(), 9 - moves as i32, &mut known);
            let before = expected.iter().map(|&(_, value)| value).max().unwrap();
            let best: Vec<Move> = expected
                .iter()
                .filter(|&&(_, value)| value == before)
                .map(|&(legal, _)| legal)
                .collect();
            let mut traps = |legal: Move| {
                let replies = plain_values(
                    &*session.position().play(legal).game,
                    8 - moves as i32,
                    &mut known,
                );
                replies
                    .iter()
                    .filter(|(_, value)| before == Value::DRAW && *value < Value::DRAW)
                    .count()
            };
            let Answer::Reply(chosen) = session.question().unwrap().answer_now(&mut engine) else {
                panic!("no reply")
            };
            assert!(
                best.contains(&chosen)
                    && Some(traps(chosen)) == best.iter().map(|&legal| traps(legal)).max()
            );

            for (played, after) in expected {
                session.submit(mover, played.into()).unwrap();
                let mut review = Review::new(session);
                while review.judgements()[moves].is_none() {
                    review.take(session, review.question(session).unwrap().answer_now(&mut engine));
                }
                let judgement = review.judgements()[moves].clone().unwrap();
                assert_eq!(
                    (judgement.before, judgement.after, &judgement.best, judgement.player),
                    (before, after, &best, mover)
                );
                assert_eq!(judgement.mark() == Mark::Mistake, before.outlook() != after.outlook());
                session.reverse();
            }
        },
    );
    assert_eq!(seen.len(), 4520);
}

#[test]
fn numerical_is_a_draw_and_its_classic_form_is_won_only_from_an_edge() {
    let mut engine = engine();
    let mut opening =
        |classic| values(&start("numerical", classic, [Level::Perfect; 2], 0), 0, &mut engine);
    assert_eq!(opening(false).iter().map(|&(_, value)| value).max(), Some(Value::DRAW));
    for (Move { cell, digit }, value) in opening(true) {
        assert_eq!(
            value.outlook() == Outlook::Win,
            (cell.row + cell.col) % 2 == 1 && digit != Some(5),
            "{cell} {digit:?}"
        );
    }
}

#[test]
fn the_solvers_agree_with_plain_minimax_and_their_bars_with_their_values() {
    let mut engine = engine();
    for (game, level, games, least_ply, last_ply) in
        [("numerical", Level::Medium, 40, 4, 9), ("connect-four", Level::Hard, 30, 32, 42)]
    {
        let mut checked = 0;
        for seed in 0..games {
            let (session, mut known) = (
                played_out(start(game, seed % 2 == 0, [level; 2], seed), &mut engine),
                HashMap::new(),
            );
            for moves in least_ply..session.moves_made() {
                let expected = plain_values(
                    session.position_after(moves),
                    last_ply - moves as i32,
                    &mut known,
                );
                assert_eq!(values(&session, moves, &mut engine), expected, "{game} {seed} {moves}");
                for bar in (1..12)
                    .flat_map(|plies| [Value::win(plies), Value::loss(plies)])
                    .chain([Value::DRAW, Value::ANY_WIN])
                {
                    let reaching = expected
                        .iter()
                        .filter(|&&(_, value)| value >= bar)
                        .map(|&(legal, _)| legal)
                        .collect();
                    assert_eq!(
                        session.ask_after(moves, Task::Reaching(bar)).answer_now(&mut engine),
                        Answer::Moves(reaching),
                        "{game} {seed} {moves} {bar:?}"
                    );
                }
                checked += 1;
            }
        }
        assert!(checked > 30, "{game}: {checked}");
    }
}

#[test]
fn a_review_agrees_with_the_values_of_sampled_games() {
    let mut engine = engine();
    for (game, seeds) in [("numerical", 0..20), ("connect-four", 1..3)] {
        for seed in seeds {
            let session =
                played_out(start(game, false, [Level::Easy, Level::Medium], seed), &mut engine);
            let mut review = Review::new(&session);
            while let Some(question) = review.question(&session) {
                review.take(&session, question.answer_now(&mut engine));
            }
            for (moves, judgement) in
                review.judgements().iter().map(|judgement| judgement.as_ref().unwrap()).enumerate()
            {
                let values = values(&session, moves, &mut engine);
                assert!(values.contains(&(judgement.played, judgement.after)));
                assert!(values.iter().all(|(legal, value)| *value <= judgement.before
                    && judgement.best.contains(legal) == (*value == judgement.before)));
            }
        }
    }
}

fn winning_moves(game: &dyn Game) -> Vec<Move> {
    game.view()
        .legal
        .into_iter()
        .filter(|&legal| game.play(legal).game.status().winner().is_some())
        .collect()
}

#[test]
fn every_level_above_random_takes_a_win_in_one_and_games_vary() {
    let mut engine = engine();
    for game in ["connect-four", "tic-tac-toe", "numerical"] {
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Perfect] {
            let mut games = HashSet::new();
            for seed in 0..if level == Level::Perfect { 6 } else { 30 } {
                let session =
                    played_out(start(game, false, [level, Level::Random], seed), &mut engine);
                let missed = (0..session.moves_made() - 1)
                    .step_by(2)
                    .find(|&moves| !winning_moves(session.position_after(moves)).is_empty());
                assert_eq!(missed, None, "{game} {level:?} {seed}");
                games.insert(session.moves().step_by(2).take(3).collect::<Vec<_>>());
            }
            assert!(games.len() > 2, "{game} {level:?}");
        }
    }
}

#[test]
fn an_answer_does_not_depend_on_the_machine_or_on_earlier_questions() {
    let mut seasoned = Engine::new(Resources { table_bytes: 1 << 20, threads: 2 }, book::EMBEDDED);
    for game in GAMES {
        let game_of = |engine: &mut Engine| {
            played_out(start(game.id(), false, [Level::Hard, Level::Medium], 7), engine)
                .moves()
                .collect::<Vec<_>>()
        };
        assert_eq!(
            [game_of(&mut seasoned), game_of(&mut seasoned)],
            [(); 2].map(|()| game_of(&mut engine()))
        );
    }
}

#[test]
fn each_level_outscores_the_one_below() {
    let mut engine = engine();
    for game in GAMES {
        // Connect Four's Perfect takes too long for this many games; `cargo tools levels` has it.
        let (levels, games) = if game.id() == "connect-four" {
            (&Level::ALL[..4], 100)
        } else {
            (&Level::ALL[..], 300)
        };
        let mut score = |level: Level| {
            let points = |seed: u64| {
                let (seat, mut levels) = (Player::BOTH[seed as usize % 2], [Level::Medium; 2]);
                levels[seat.index()] = level;
                played_out(start(game.id(), false, levels, seed), &mut engine)
                    .status()
                    .winner()
                    .map_or(1, |winner| 2 * u32::from(winner == seat))
            };
            (0..games).map(points).sum::<u32>()
        };
        let scores: Vec<u32> = levels.iter().map(|&level| score(level)).collect();
        assert!(scores.is_sorted_by(|a, b| a < b), "{}: {scores:?}", game.id());
    }
}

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
            let is_threat = |game: &dyn Game, player: Player, line: &Vec<Cell>| {
                let (view, tokens): (_, Vec<u8>) = (
                    game.view(),
                    line.iter().filter_map(|&cell| game.view().board[cell].shown()).collect(),
                );
                let completes = |digit: &u8| {
                    tokens.iter().sum::<u8>() + digit == 15
                        && session.game().rules.owner(*digit) == player
                };
                tokens.len() + 1 == line.len()
                    && if view.digits_left.is_empty() {
                        tokens.iter().all(|&token| token == player.token())
                    } else {
                        view.digits_left.iter().any(completes)
                    }
            };
            for played in game.view().legal {
                let next = game.play(played).game;
                let replies = winning_moves(&*next);
                for reason in
                    reasons::merit(game, played).into_iter().chain(reasons::fault(game, played))
                {
                    let forks = |game: &dyn Game, player| {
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
                        Point::TwoThreats => forks(&*next, mover),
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
                            .any(|reply| forks(&*next.play(reply).game, mover.other())),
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
        let round = Round::new(
            catalog::find("memory").unwrap(),
            Options { cards, size: memory::size_for(cards), solo: seed % 2 == 0, classic: false },
            seed,
        );
        let session =
            Session::start(Round { seats: [Level::Perfect; 2].map(Seat::Computer), ..round })
                .unwrap();
        let session = played_out(session, &mut engine);
        assert_eq!((session.slips(), session.played_perfectly().slips()), (Vec::new(), Vec::new()));
        assert!((cards..2 * cards).contains(&session.par()));
    }
    let [a, mut b] = [1, 2].map(|seed| start("memory", false, [Level::Perfect; 2], seed));
    b.reseed(1);
    assert_eq!(a.question(), b.question());
}

#[test]
fn slips_are_a_known_pair_passed_over_and_a_known_card_turned_for_nothing() {
    let deal = crate::rules::Grid::from_fn(crate::rules::Size::new(2, 4), |cell| Some(cell.col));
    let setup = crate::rules::Setup { solo: true, ..crate::rules::Setup::new(deal) };
    let mut session =
        Session::start(Round::from_setup(catalog::find("memory").unwrap(), setup, 0)).unwrap();
    session.replay("a1 b1 c1 b1 a2 d1".split(' ')).unwrap();
    let found: Vec<_> = session.slips().iter().map(|slip| (slip.index, slip.passed_over)).collect();
    assert_eq!((found, session.par()), (vec![(3, None), (5, Some(Cell::new(0, 0)))], 12));
}
