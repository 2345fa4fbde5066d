use super::game::Game;
use super::*;
use crate::engine::connect_four::{Book, Resources};
use crate::engine::{Engine, EngineKind, Explanation, Idea, Outlook, Query, final_value};
use crate::games::ultimate;
use crate::rng::Stream;
use std::collections::HashMap;

const ULTIMATE: Variant = Variant::Ultimate(ultimate::Ultimate);

fn columns(cols: u8, rows: u8) -> Variant {
    Variant::ConnectFour(ConnectFour::on(Size::new(rows, cols)).unwrap())
}

fn start(variant: &Variant) -> Position {
    variant.start(&variant.setup(&mut Rng::new(0, Stream::Games))).unwrap()
}

/// Every unfinished position of a random game that passes over a win while it can.
fn random_game(variant: &Variant, rng: &mut Rng) -> Vec<Position> {
    let next = |position: &Position| {
        let mut legal = position.view().legal;
        rng.shuffle(&mut legal);
        legal
            .into_iter()
            .map(|one| position.play(one).position)
            .find(|next| !next.status().is_over())
    };
    std::iter::successors(Some(start(variant)), next).collect()
}

fn after_columns(variant: &Variant, digits: &str) -> Position {
    digits.bytes().fold(start(variant), |position, digit| {
        position.play(in_column(&position, digit - b'0')).position
    })
}

fn in_column(position: &Position, number: u8) -> Move {
    position.view().legal.into_iter().find(|legal| legal.cell.col + 1 == number).unwrap()
}

fn ask(position: &Position, task: Task, seed: u64) -> Answer {
    let kind = if matches!(position, Position::Ultimate(_)) {
        EngineKind::Ultimate
    } else {
        EngineKind::AnySize
    };
    let query = Query::Open(kind, position.clone());
    let request = EngineRequest { query, moves_made: 0, last_move: None, seed, task };
    request.answer_now(&mut Engine::new(Resources::default(), Book::default()))
}

fn values(position: &Position) -> Vec<(Move, Value)> {
    let Answer::Values(values) = ask(position, Task::Values, 0) else { panic!("no values") };
    values
}

/// The plain reference: each move's value by trying every move through the rules.
fn minimax(position: &Position, known: &mut HashMap<Position, Value>) -> Vec<(Move, Value)> {
    let rate = |legal: Move| {
        let next = position.play(legal).position;
        let value = final_value(position.status().to_move(), next.status())
            .or_else(|| known.get(&next).copied());
        let value = value.unwrap_or_else(|| {
            minimax(&next, known).into_iter().map(|(_, value)| value).max().unwrap().of_move_here()
        });
        known.insert(next, value);
        (legal, value)
    };
    position.view().legal.into_iter().map(rate).collect()
}

/// The free cells that can still be played.
fn open_cells(position: &Position) -> usize {
    let view = position.view();
    let is_closed = |cell| {
        view.small_boards.iter().any(|small| {
            small.outcome.is_some() && ultimate::place_of(small.corner) == ultimate::place_of(cell)
        })
    };
    view.board.iter().filter(|(cell, face)| face.shown().is_none() && !is_closed(*cell)).count()
}

/// Positions near the end of random games, each with the reference's values.
fn endings(variant: &Variant, count: usize, cells: usize) -> Vec<(Position, Vec<(Move, Value)>)> {
    let mut rng = Rng::new(1, Stream::Games);
    let ending = || {
        random_game(variant, &mut rng).into_iter().find(|position| open_cells(position) <= cells)
    };
    let solved = |position: Position| (position.clone(), minimax(&position, &mut HashMap::new()));
    std::iter::repeat_with(ending).take(50 * count).flatten().take(count).map(solved).collect()
}

#[test]
fn near_the_end_every_value_is_exact_and_the_top_level_keeps_the_best() {
    for (variant, count, cells) in
        [(ULTIMATE, 25, 8), (columns(7, 5), 12, 10), (columns(9, 4), 8, 9), (columns(5, 4), 8, 10)]
    {
        let endings = endings(&variant, count, cells);
        assert_eq!(endings.len(), count);
        for (position, expected) in endings {
            assert_eq!(values(&position), expected, "{position:?}");
            let best = expected.iter().map(|(_, value)| *value).max().unwrap();
            let Answer::Reply(reply) = ask(&position, Task::Reply(Level::Perfect), 0) else {
                panic!("no reply")
            };
            assert!(expected.contains(&(reply, best)), "{position:?}");
        }
    }
}

#[test]
fn what_a_small_budget_or_the_playouts_prove_is_true() {
    let (mut proofs, cancel) = (0, Cancel::default());
    for variant in [ULTIMATE, columns(7, 5)] {
        for (position, expected) in endings(&variant, 20, 8) {
            let effort = Effort {
                nodes: 0,
                playouts: Playouts { even: 40, chosen: 80 },
                is_choosing: false,
            };
            let survey =
                thinker_for(&position).survey(&position, position.view().legal, effort, 0, &cancel);
            for ((_, found), (_, expected)) in survey.unwrap().values().into_iter().zip(expected) {
                if found.has_distance() {
                    assert_eq!(found, expected, "{position:?}");
                } else if !found.is_estimate() {
                    assert_eq!(found.outlook(), expected.outlook(), "{position:?}");
                    proofs += 1;
                }
            }
        }
    }
    assert!(proofs > 20, "{proofs}");
}

#[test]
fn the_compact_form_of_ultimate_follows_the_rules() {
    let (game, mut rng) = (Ultimate::new(0), Rng::new(2, Stream::Games));
    for _ in 0..30 {
        let (mut position, mut state) = (start(&ULTIMATE), game.state(&start(&ULTIMATE)));
        while let Some(mover) = position.status().to_move() {
            let legal = position.view().legal;
            let all = legal.iter().fold(0, |moves, &one| moves | 1 << game.code(one));
            let expected =
                if position.threats(mover).is_empty() { Ok(all) } else { Err(game::WIN) };
            assert_eq!([game.moves(&state), game.moves(&game.state(&position))], [expected; 2]);
            let played = rng.pick(&legal).unwrap();
            (position, state) =
                (position.play(played).position, game.play(&state, game.code(played)));
        }
        if position.status().winner().is_none() {
            assert_eq!(game.moves(&state), Err(game::DRAW));
        }
    }
}

#[test]
fn every_level_above_random_takes_a_win_in_one() {
    let mut rng = Rng::new(3, Stream::Games);
    for variant in [ULTIMATE, columns(8, 7), columns(9, 9), columns(6, 5)] {
        let can_win = |position: &Position| {
            !position.threats(position.status().to_move().unwrap()).is_empty()
        };
        let games = std::iter::repeat_with(|| random_game(&variant, &mut rng));
        for (position, seed) in games.filter_map(|game| game.into_iter().find(can_win)).zip(0..6) {
            for level in Level::LADDER.into_iter().skip(1) {
                let Answer::Reply(reply) = ask(&position, Task::Reply(level), seed) else {
                    panic!("no reply")
                };
                assert!(
                    position.play(reply).position.status().winner().is_some(),
                    "{level:?} {position:?}"
                );
            }
        }
    }
}

#[test]
fn an_opening_has_estimates_that_no_seed_changes_and_that_favour_the_middle() {
    let position = start(&columns(9, 7));
    let values = values(&position);
    assert!(values.iter().all(|(_, value)| value.is_estimate()));
    assert!(values[4].1 > values[0].1.max(values[8].1));
    assert_eq!(ask(&position, Task::Values, 7), Answer::Values(values));
}

#[test]
fn a_quick_win_on_a_large_board_is_proven_among_estimates_and_explained() {
    let position = after_columns(&columns(9, 7), "4455");
    let Answer::Assessed(assessment) = ask(&position, Task::Assess, 0) else {
        panic!("not assessed")
    };
    assert_eq!((assessment.value, assessment.is_exact), (Value::win(3), true));
    assert_eq!(assessment.best, [3, 6].map(|column| in_column(&position, column)));
    let explanation = ask(&position, Task::Explain(in_column(&position, 9)), 0).into_explanation();
    assert_eq!((explanation.idea(), explanation.missed_win.len()), (Some(Idea::OpenThree), 3));
    assert!(explanation.value.unwrap().is_estimate());
}

#[test]
fn an_estimate_is_explained_by_no_forced_line() {
    let position = start(&ULTIMATE);
    let (worst, value) = values(&position).into_iter().min_by_key(|(_, value)| *value).unwrap();
    let explanation = ask(&position, Task::Explain(worst), 0).into_explanation();
    assert_eq!(explanation.punishment.len(), 1);
    let plain = Explanation {
        value: Some(value),
        punishment: explanation.punishment.clone(),
        ..Explanation::default()
    };
    assert_eq!(explanation, plain);
}

#[test]
fn a_small_board_is_exact_from_its_first_move() {
    assert!(
        !is_estimated(&columns(6, 4))
            && !is_estimated(&columns(7, 6))
            && is_estimated(&columns(8, 7))
    );
    let values = values(&start(&columns(6, 4)));
    assert!(values.iter().all(|(_, value)| value.outlook() == Outlook::Loss));
    assert_eq!(values.iter().map(|(_, value)| *value).max(), Some(Value::loss(24)));
}

#[test]
fn a_request_can_be_cancelled() {
    let (position, cancel) = (start(&ULTIMATE), Cancel::default());
    cancel.press();
    assert!(
        thinker_for(&position)
            .survey(&position, position.view().legal, ANALYSIS, 0, &cancel)
            .is_err()
    );
}

#[test]
fn an_exact_value_is_written_as_the_first_release_wrote_it_and_an_estimate_comes_back() {
    let values =
        [Value::win(3), Value::DRAW, Value::loss(2), Value::estimate(0), Value::estimate(620)];
    let written = serde_json::to_string(&values).unwrap();
    assert_eq!(written, "[97,0,-98,1000,1620]");
    assert_eq!(serde_json::from_str::<[Value; 5]>(&written).unwrap(), values);
}
