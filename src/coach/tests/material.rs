//! Every lesson and every puzzle, proved with the solver.

use super::*;
use crate::engine::{Idea, ideas};
use std::collections::HashSet;

/// Whether `goal`, if it is a win, is the fastest there is.
fn is_fastest(session: &Session, goal: Goal, engine: &mut Engine) -> bool {
    match goal {
        Goal::WinIn(moves @ 2..) => right_moves(session, Goal::WinIn(moves - 1), engine).is_empty(),
        _ => true,
    }
}

#[test]
fn every_lesson_step_has_exactly_its_stated_answer_and_all_its_words() {
    let mut engine = engine();
    for (game, least) in GAMES.iter().zip([20, 5, 5, 3]) {
        let lessons = Lesson::all(game).unwrap();
        assert!(lessons.len() >= least);
        assert_eq!(lessons.iter().map(Lesson::id).collect::<HashSet<_>>().len(), lessons.len());
        for lesson in lessons {
            assert!((2..=5).contains(&lesson.steps.len()), "{}", lesson.name);
            assert!(![lesson.title, lesson.chapter].contains(&""), "{}", lesson.name);
            for step in &lesson.steps {
                let context = format!("{game:?} {}: {}", lesson.name, step.moves);
                let session = step.session(game);
                let names = |moves: &[Move]| -> HashSet<String> {
                    moves.iter().map(|&one| session.variant().move_name(one)).collect()
                };
                let right = names(&right_moves(&session, step.goal(), &mut engine));
                assert_eq!(right, step.answer.split(' ').map(str::to_owned).collect(), "{context}");
                assert!(is_fastest(&session, step.goal(), &mut engine), "{context}");
                let wrong = &names(&session.position().view().legal) - &right;
                assert!(!wrong.is_empty(), "{context}");
                for name in step.replies.iter().flat_map(|(names, _)| names.split(' ')) {
                    assert!(wrong.contains(name), "{context}: {name}");
                }
                assert!(![step.prompt, step.hint, step.praise].contains(&""), "{context}");
            }
        }
    }
}

#[test]
fn every_kind_of_mistake_has_a_lesson_in_its_own_game() {
    use Idea::*;
    let only_with_digits = [LeavesDigit, Zugzwang, UnsafeBlock];
    let everywhere = [WinInOne, MissedBlock, TwoThreats, ForcingRun];
    for (id, ideas) in [
        ("connect-four", &HashSet::from(Idea::ALL) - &only_with_digits.into()),
        ("tic-tac-toe", everywhere.into()),
        ("numerical", everywhere.into_iter().chain(only_with_digits).collect()),
    ] {
        let lessons = Lesson::all(game(id)).unwrap().into_iter();
        assert_eq!(lessons.flat_map(|lesson| lesson.ideas).collect::<HashSet<_>>(), ideas, "{id}");
    }
}

#[test]
fn a_line_of_a_lesson_that_makes_no_sense_is_named() {
    for (file, line) in [
        ("title Lost", 1),
        ("lesson a\n\n# Fine\ngoal hold", 4),
        ("lesson a\nstep 4\ngoal win", 3),
        ("lesson a\nteaches juggling", 2),
        ("lesson a\nstep\nwrong with no colon", 3),
    ] {
        assert_eq!(Lesson::parse(&GAMES[0], file).unwrap_err(), line, "{file}");
    }
}

#[test]
fn every_puzzle_has_exactly_one_right_first_move_and_its_stated_idea() {
    let mut engine = engine();
    for (id, least) in [("connect-four", 2000), ("numerical", 200), ("tic-tac-toe", 150)] {
        let puzzles = Puzzle::all(game(id)).unwrap();
        let file = super::super::material::file(&format!("puzzles/{id}.txt")).unwrap();
        assert_eq!(puzzles.len(), file.lines().count());
        assert!(puzzles.iter().all(|puzzle| puzzle.idea.is_some()), "{id}");
        assert_eq!(puzzles.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), puzzles.len());
        assert!(puzzles.len() >= least, "{id} has {}", puzzles.len());
        let defences = puzzles.iter().filter(|puzzle| puzzle.goal == Goal::HOLD).count();
        assert!((least / 10..least).contains(&defences), "{id} has {defences}");
        for puzzle in puzzles {
            let session = puzzle.session();
            assert_eq!(right_moves(&session, puzzle.goal, &mut engine).len(), 1, "{puzzle:?}");
            assert!(is_fastest(&session, puzzle.goal, &mut engine), "{puzzle:?}");
            let mut ask = |task| session.ask(task).answer_now(&mut engine);
            if puzzle.goal == Goal::HOLD {
                let mut legal = session.view().legal.iter();
                let refutes =
                    |&one| ask(Task::Explain(one)).into_explanation().idea() == puzzle.idea;
                assert!(legal.any(refutes), "{puzzle:?}");
            } else {
                let found =
                    ideas::of_win(session.position(), &ask(Task::Line(usize::MAX)).into_moves());
                assert_eq!(found.map(|found| found.idea), puzzle.idea, "{puzzle:?}");
            }
        }
    }
}

#[test]
fn each_days_puzzle_is_the_one_that_the_first_release_set() {
    let days: Vec<Puzzle> = (0..270).map(|day| Puzzle::daily(day).unwrap()).collect();
    // That release went through its puzzles in the order of their ids.
    assert!(days.is_sorted_by(|one, next| one.first_id() < next.first_id()));
    assert_eq!(Puzzle::daily(270 * 77 + 5), Some(days[5]));
}
