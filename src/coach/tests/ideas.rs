//! Every stated reason and idea, held against the board and the solver.

use super::*;
use crate::engine::reasons::{self, Point};
use crate::engine::{Explanation, Idea};
use crate::games::{Cell, Line, Position, lines_of};
use crate::play::tests::winning_moves;
use std::collections::HashSet;

/// The cell with which `player` would complete `line`, found by looking at the board alone.
fn finishing_cell(position: &Position, player: Player, line: &Line) -> Option<Cell> {
    let view = position.view();
    let tokens: Vec<u8> = line.iter().filter_map(|&cell| view.board[cell].shown()).collect();
    let completes = |&digit: &u8| {
        tokens.iter().sum::<u8>() + digit == 15 && (digit % 2 == 1) == (player == Player::First)
    };
    let is_threat = if matches!(position, Position::Numerical(_)) {
        view.digits_left.iter().any(completes)
    } else {
        tokens.iter().all(|&token| token == player.token())
    };
    let free = line.iter().copied().find(|&cell| view.board[cell].shown().is_none());
    free.filter(|_| is_threat && tokens.len() + 1 == line.len())
}

fn is_playable(position: &Position, cell: Cell) -> bool {
    position.view().legal.iter().any(|legal| legal.cell == cell)
}

/// The playable cells on which `player` would complete one of `lines`.
fn playable_wins(position: &Position, player: Player, lines: &[Line]) -> HashSet<Cell> {
    let cells = lines.iter().filter_map(|line| finishing_cell(position, player, line));
    cells.filter(|&cell| is_playable(position, cell)).collect()
}

fn all_lines(position: &Position) -> Vec<Line> {
    let size = position.view().board.size();
    lines_of(size, size.rows.min(4))
}

fn above(cell: Cell) -> Cell {
    Cell::new(cell.row.wrapping_sub(1), cell.col)
}

/// The positions along `line` from `start`. The solver confirms that each of its last moves is best.
fn follow(start: &Session, line: &[Move], engine: &mut Engine) -> Vec<Position> {
    let mut session = start.clone();
    let mut positions = vec![session.position().clone()];
    for (index, &played) in line.iter().enumerate() {
        if line.len() - index <= 13 {
            let Answer::Assessed(assessment) = session.ask(Task::Assess).answer_now(engine) else {
                panic!("the game is over before its line is");
            };
            assert!(assessment.best.contains(&played));
        }
        assert!(session.view().legal.contains(&played));
        session.make_moves([played]);
        positions.push(session.position().clone());
    }
    positions
}

/// Whether `idea` is true of a win along `line`, through `positions`.
fn is_true_of_win(idea: Idea, lines: &[Line], line: &[Move], positions: &[Position]) -> bool {
    let winner = positions[0].status().to_move().unwrap();
    let won = positions[line.len()].view();
    assert_eq!(won.status.winner(), Some(winner));
    let last = line[line.len() - 1].cell;
    let Some(cornered) = line.len().checked_sub(2).map(|index| &positions[index]) else {
        return idea == Idea::WinInOne && lines.iter().any(|line| won.lines.contains(line));
    };
    let everywhere = all_lines(cornered);
    let threatened = playable_wins(cornered, winner, lines);
    let allows_a_win = |&any: &Move| !winning_moves(&cornered.play(any).position).is_empty();
    let every_move_loses = cornered.view().legal.iter().all(allows_a_win);
    let has_no_safe_move =
        every_move_loses && playable_wins(cornered, winner, &everywhere).is_empty();
    let stands = lines.iter().all(|line| finishing_cell(cornered, winner, line) == Some(last));
    let height = won.board.size().rows - last.row;
    match idea {
        Idea::TwoThreats => threatened.len() > 1,
        Idea::OpenThree => threatened.iter().any(|one| {
            let is_four_away = |other: &Cell| {
                matches!((one.row.abs_diff(other.row), one.col.abs_diff(other.col)), (0 | 4, 4))
            };
            threatened.iter().any(is_four_away)
        }),
        Idea::StackedThreats => {
            threatened.iter().map(|&cell| above(cell)).eq([last])
                && lines.iter().any(|line| finishing_cell(cornered, winner, line) == Some(last))
        }
        Idea::ForcingRun => {
            let mut after_own = positions[1..line.len()].iter().step_by(2);
            line.len() >= 5
                && after_own.all(|one| !playable_wins(one, winner, &everywhere).is_empty())
        }
        Idea::OddThreat => has_no_safe_move && stands && height % 2 == 1,
        Idea::EvenThreat => has_no_safe_move && stands && height.is_multiple_of(2),
        Idea::Zugzwang => has_no_safe_move,
        Idea::UnsafeBlock => {
            playable_wins(cornered, winner, &everywhere).len() == 1 && every_move_loses
        }
        _ => false,
    }
}

fn is_true(
    session: &Session,
    played: Move,
    explanation: &Explanation,
    engine: &mut Engine,
) -> bool {
    let Explanation { value, finding, punishment, missed_win } = explanation;
    let (position, mover) = (session.position(), session.status().to_move().unwrap());
    let mut next = session.clone();
    next.make_moves([played]);
    let punished = follow(&next, punishment, engine);
    if value.is_some_and(|value| value < Value::DRAW) {
        assert_eq!(punished[punishment.len()].status().winner(), Some(mover.other()));
        assert_eq!(*value, Some(Value::loss(punishment.len() as i32 + 1)));
    }
    let Some(finding) = finding else { return true };
    let (idea, lines) = (finding.idea, &finding.lines);
    if idea == Idea::Centre {
        let through = |cell| all_lines(position).iter().filter(|line| line.contains(&cell)).count();
        let Answer::Assessed(best) = session.ask(Task::Assess).answer_now(engine) else {
            return false;
        };
        let is_richer =
            |best: &Move| best.cell.col == 3 && through(best.cell) > through(played.cell);
        return best.best.iter().any(is_richer);
    }
    assert!(!lines.is_empty());
    if !missed_win.is_empty() {
        assert_ne!(missed_win[0], played);
        return is_true_of_win(idea, lines, missed_win, &follow(session, missed_win, engine));
    }
    let reply = punishment[0];
    let wins_at_once = punished[1].status().winner().is_some();
    let was_open = playable_wins(position, mover.other(), lines).contains(&reply.cell);
    match idea {
        Idea::MissedBlock => wins_at_once && was_open,
        Idea::UnderThreat => wins_at_once && reply.cell == above(played.cell),
        Idea::LeavesDigit => {
            wins_at_once
                && reply.digit.is_some()
                && lines.iter().any(|line| line.contains(&played.cell))
        }
        Idea::SpoiltThreat => {
            reply.cell == above(played.cell)
                && !is_playable(position, reply.cell)
                && lines
                    .iter()
                    .all(|line| finishing_cell(position, mover, line) == Some(reply.cell))
        }
        _ => is_true_of_win(idea, lines, punishment, &punished),
    }
}

/// Every position of some seeded games. Connect Four's opening is slow to solve, so it has only one.
fn positions(engine: &mut Engine) -> Vec<Session> {
    let mut positions = vec![start("connect-four", false, [Level::Easy; 2], 0)];
    for (game, first, levels, games) in [
        ("connect-four", 14, [Level::Medium, Level::Hard], 24),
        ("connect-four", 12, [Level::Easy, Level::Medium], 8),
        ("tic-tac-toe", 0, [Level::Easy; 2], 10),
        ("numerical", 2, [Level::Medium; 2], 10),
    ] {
        for seed in 0..games {
            let session = played_out(start(game, seed % 2 == 0, levels, seed), engine);
            positions.extend(
                (first..session.moves_made()).map(|moves| session.branch(moves, session.id())),
            );
        }
    }
    positions
}

#[test]
fn every_stated_idea_is_true_of_the_board_and_its_line_is_best_play() {
    let (mut engine, mut stated) = (engine(), HashSet::new());
    for session in positions(&mut engine) {
        for &played in &session.view().legal {
            let answer = session.ask(Task::Explain(played)).answer_now(&mut engine);
            let explanation = answer.into_explanation();
            let moves = session.move_names().join(" ");
            assert!(
                is_true(&session, played, &explanation, &mut engine),
                "{moves}, {played:?}: {explanation:?}"
            );
            stated.extend(explanation.idea());
        }
    }
    assert_eq!(stated, HashSet::from(Idea::ALL));
}

#[test]
fn every_stated_merit_is_true_of_the_board() {
    let mut stated = HashSet::new();
    for session in positions(&mut engine()) {
        let (position, mover) = (session.position(), session.status().to_move().unwrap());
        for &played in &session.view().legal {
            let Some(reason) = reasons::merit(position, played) else { continue };
            let next = position.play(played).position;
            let is_true = match reason.point {
                Point::WinsNow => next.view().lines == reason.lines,
                Point::Blocks => {
                    playable_wins(position, mover.other(), &reason.lines) == [played.cell].into()
                }
                Point::TwoThreats => {
                    playable_wins(&next, mover, &reason.lines).len() > 1
                        && winning_moves(&next).is_empty()
                }
                Point::KnownPair | Point::NewCard => false,
            };
            assert!(is_true, "{reason:?} of {played:?} in {position:?}");
            stated.insert(reason.point);
        }
    }
    assert_eq!(stated.len(), 3);
}

#[test]
fn an_ideas_id_is_its_name_in_json() {
    for idea in Idea::ALL {
        assert_eq!(serde_json::to_value(idea).unwrap(), idea.id());
    }
}
