//! Exact values and the review, against plain minimax through the rules.

use super::*;
use crate::coach::{Mark, Review};
use crate::engine::{Answer, Outlook, Task, Value};
use crate::games::{Status, View};
use std::collections::{HashMap, HashSet};

fn values(session: &Session, moves: usize, engine: &mut Engine) -> Vec<(Move, Value)> {
    let Answer::Values(values) = session.ask_after(moves, Task::Values).answer_now(engine) else {
        panic!("no values")
    };
    values
}

/// Each move's value by looking `plies` ahead through the rules alone; a later end counts as a draw.
fn plain_values(
    game: &Position,
    plies: i32,
    known: &mut HashMap<(View, i32), Value>,
) -> Vec<(Move, Value)> {
    let rate = |legal: Move| {
        let next = game.play(legal).position;
        let key = (next.view(), plies);
        let value = match next.status() {
            status if status.winner().is_some() => Value::win(1),
            Status::Playing(_) if plies > 1 => known.get(&key).copied().unwrap_or_else(|| {
                let reply = plain_values(&next, plies - 1, known)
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
                    &session.position().play(legal).position,
                    8 - moves as i32,
                    &mut known,
                );
                replies
                    .iter()
                    .filter(|(_, value)| before == Value::DRAW && *value < Value::DRAW)
                    .count()
            };
            let Answer::Reply(chosen) =
                session.ask(Task::Reply(Level::Perfect)).answer_now(&mut engine)
            else {
                panic!("no reply")
            };
            assert!(
                best.contains(&chosen)
                    && Some(traps(chosen)) == best.iter().map(|&legal| traps(legal)).max()
            );

            for (played, after) in expected {
                session.submit(mover, played.into()).unwrap();
                let mut review = Review::new(session);
                review.fill(session, &mut |request| {
                    (request.moves_made >= moves).then(|| request.answer_now(&mut engine))
                });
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
                for threshold in (1..12)
                    .flat_map(|plies| [Value::win(plies), Value::loss(plies)])
                    .chain([Value::DRAW, Value::ANY_WIN])
                {
                    let reaching = expected
                        .iter()
                        .filter(|&&(_, value)| value >= threshold)
                        .map(|&(legal, _)| legal)
                        .collect();
                    assert_eq!(
                        session.ask_after(moves, Task::Reaching(threshold)).answer_now(&mut engine),
                        Answer::Moves(reaching),
                        "{game} {seed} {moves} {threshold:?}"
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
            review.fill(&session, &mut |request| Some(request.answer_now(&mut engine)));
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

#[test]
fn values_come_a_few_at_a_time_and_each_result_before_any_distance() {
    let mut engine = Engine::new(Default::default(), Default::default());
    let mut session =
        Session::start_new(GameConfig::new(crate::catalog::GAMES[0].standard.clone(), 0));
    session.replay("4 4 4 4 4 1 2 6".split(' ')).unwrap();
    let mut controller = Controller::new(session.clone(), Pace::default(), 0.0);
    controller.handle(Command::ShowValues(true), 0.0);
    let mut stages = Vec::new();
    while let Some(request) = controller.request() {
        assert!(!controller.has_all_values());
        controller.handle(Command::Answer(request.answer_now(&mut engine)), 0.0);
        stages.push(controller.values().to_vec());
    }
    let exact = values(&session, 8, &mut engine);
    assert_eq!(stages.last(), Some(&exact));
    assert!(stages.len() > 2, "{stages:?}");
    for stage in stages {
        for (found, exact) in stage.iter().zip(&exact) {
            assert_eq!((found.0, found.1.outlook()), (exact.0, exact.1.outlook()));
            assert!(stage.len() == 7 || !found.1.has_distance());
        }
    }
}
