//! Severities, accuracy and the moves that matter.

use super::*;
use crate::engine::Idea;
use crate::text;

fn reviewed(moves: &str) -> Review {
    let mut session = start("connect-four", false, [Level::Easy; 2], 0);
    session.replay(moves.split(' ')).unwrap();
    let (mut review, mut engine) = (Review::new(&session), engine());
    let consult = &mut |request: EngineRequest| Some(request.answer_now(&mut engine));
    review.fill(&session, consult);
    for index in 0..session.moves_made() {
        assert!(review.explain(&session, index, consult));
    }
    review
}

fn judgement(game: &GameInfo, before: Value, after: Value) -> Judgement {
    Judgement {
        player: Player::First,
        played: Move::at(crate::games::Cell::new(0, 0)),
        before,
        after,
        best: Vec::new(),
        better: None,
        had_choice: true,
        is_estimate: false,
        expectation: game.expectation,
        merit: None,
        explanation: None,
    }
}

/// Every value that a move can have, worst first.
fn values() -> Vec<Value> {
    let losses = (2..=42).step_by(2).map(Value::loss);
    losses.chain([Value::DRAW]).chain((1..42).rev().step_by(2).map(Value::win)).collect()
}

#[test]
fn among_estimates_a_retry_must_beat_the_move_and_a_win_of_unknown_distance_is_no_fault() {
    let among = |before, after| Judgement {
        is_estimate: true,
        expectation: crate::engine::Expectation::AMONG_ESTIMATES,
        ..judgement(&crate::catalog::GAMES[0], before, after)
    };
    let mistake = among(Value::estimate(300), Value::estimate(100));
    assert!(mistake.threshold() > mistake.after && mistake.threshold() <= mistake.before);
    assert_eq!(among(Value::win(9), Value::ANY_WIN).severity(), Severity::None);
}

#[test]
fn ignoring_three_in_a_column_is_the_moment_that_mattered_even_in_a_lost_game() {
    let review = reviewed("4 1 4 7 4 1 4");
    let ignored = review.judgements()[5].as_ref().unwrap();
    assert_eq!(ignored.mark(), Mark::Good);
    assert_eq!(ignored.severity(), Severity::Blunder);
    assert_eq!(ignored.idea(), Some(Idea::MissedBlock));
    assert_eq!(review.costliest(&[Player::Second]), Some(5));
    assert!(review.accuracy(Player::Second) < Some(70));

    let review = reviewed("1 4 5 4 6 4 7 4");
    assert_eq!(review.deciding_move(Some(Player::Second)), Some(6));
}

#[test]
fn the_rules_of_severity_hold_for_every_pair_of_values() {
    let values = values();
    for game in GAMES.iter().filter(|game| game.is_solved()) {
        for (count, &before) in values.iter().enumerate() {
            let mut last_cost = u32::MAX;
            for &after in &values[..=count] {
                let judged = judgement(game, before, after);
                let context = format!("{game:?} {before:?} {after:?}");
                assert!(judged.cost() <= last_cost, "{context}");
                last_cost = judged.cost();
                assert_eq!(judged.cost() == 0, after == before, "{context}");
                if after == Value::loss(2) && before >= Value::loss(6) {
                    assert!(judged.severity() >= Severity::Mistake, "{context}");
                }
                if before == Value::win(1) && after != before {
                    assert!(judged.severity() >= Severity::Inaccuracy, "{context}");
                }
                if judged.severity() > Severity::None {
                    assert!(after < judged.threshold(), "{context}");
                    assert!(judged.threshold() <= before, "{context}");
                }
            }
        }
    }
}

#[test]
fn an_opening_move_that_loses_in_18_is_a_small_matter() {
    for before in [Value::win(41), Value::win(37), Value::DRAW] {
        let judged = judgement(game("connect-four"), before, Value::loss(36));
        assert_eq!(judged.severity(), Severity::Inaccuracy);
    }
}

#[test]
fn the_better_move_that_is_named_is_the_most_central() {
    let review = reviewed("7 3");
    let judged = review.judgements()[1].as_ref().unwrap();
    assert_eq!(judged.idea(), Some(Idea::Centre));
    assert_eq!(judged.better.unwrap().cell.col, 3);
}

#[test]
fn a_lost_position_is_not_called_best() {
    let review = reviewed("4 4 3 3 5 2 6");
    let verdict = |index: usize| text::verdict(review.judgements()[index].as_ref().unwrap());
    assert_eq!([1, 5].map(verdict), [text::verdict_longest(), text::verdict_no_defence()]);
}

#[test]
fn against_perfect_accuracy_rises_with_the_level_and_the_longest_defence_has_100() {
    let mut engine = engine();
    let means = Level::ALL.map(|level| {
        let games = if level <= Level::Easy { 30 } else { 6 };
        trial::accuracy(game("connect-four"), level, games, &mut engine)
    });
    assert!(means[0] < 60.0, "{means:?}");
    assert!(means.is_sorted_by(|weaker, stronger| weaker < stronger), "{means:?}");
    assert_eq!(means[4], 100.0);
}

#[test]
fn eight_in_ten_of_the_moves_that_a_review_opens_on_have_a_named_idea() {
    let (named, all) =
        trial::named_ideas(game("connect-four"), 30, Severity::Inaccuracy, &mut engine());
    assert!(all >= 30, "{all}");
    assert!(10 * named >= 8 * all, "{named} of {all}");
}

#[test]
fn variations_are_listed_after_the_move_that_they_replace() {
    let column = |col| Move::at(crate::games::Cell::new(0, col));
    let mut tree = Variations::new([0, 1, 2].into_iter().map(column), 1);
    assert_eq!(tree.next_move(), Some(column(1)));
    tree.play(column(5));
    tree.play(column(6));
    let end = tree.current();
    let listed = tree.list();
    let written: Vec<_> = listed
        .iter()
        .map(|one| (one.played.cell.col, one.index, one.depth, one.starts_line))
        .collect();
    let expected =
        [(0, 0, 0, false), (1, 1, 0, false), (5, 1, 1, true), (6, 2, 1, false), (2, 2, 0, true)];
    assert_eq!(written, expected);

    assert_eq!(tree.go_to(0), []);
    assert_eq!(tree.previous(), None);
    for col in [0, 5, 6] {
        assert_eq!(tree.next_move(), Some(column(col)));
        tree.play(column(col));
    }
    assert_eq!((tree.current(), tree.list()), (end, listed));
}
