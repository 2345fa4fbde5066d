//! What the drill screen says.

use super::exercise::{Exercise, Source};
use super::solving::{Miss, Solving};
use crate::coach::{Day, EntryKind, Goal, Puzzle};
use crate::engine::{Outlook, Value};
use crate::store::UserData;
use crate::text::{self, Describe, Message};
use crate::window::training::Training;

/// The screen's title.
pub fn title(training: &Training, exercise: Option<&Exercise>) -> Message {
    match (training, exercise.map(|exercise| &exercise.source)) {
        (_, Some(Source::Lesson(lesson, _))) => Message::of_lesson(lesson.title),
        (Training::Lesson { .. }, _) => text::action_learn(),
        (Training::Daily(_), _) => text::daily_puzzle(),
        (Training::Puzzles { idea: Some(idea), .. }, _) => idea.describe(),
        (Training::Puzzles { .. }, _) => text::learn_puzzles(),
        (Training::Run { solved, .. }, _) => text::run_title(solved.len()),
        (Training::Retry { mistakes, current }, _) => {
            text::retry_title(current + 1, mistakes.len())
        }
    }
}

/// What is asked, as a headline.
pub fn goal(exercise: &Exercise, goal: Goal) -> Message {
    match (&exercise.source, goal) {
        (Source::Game(_), _) => text::goal_better(),
        (_, Goal::WinIn(moves)) => text::goal_win_in(moves.into()),
        (Source::Puzzle(_), _) => text::goal_only_defence(),
        _ => text::goal_your_move(),
    }
}

/// What is said under it, until a try has gone wrong.
pub fn prompt(exercise: &Exercise, solving: &Solving) -> Message {
    match &exercise.source {
        _ if solving.goal != exercise.goal => text::drill_go_on(),
        Source::Lesson(lesson, index) => Message::of_lesson(lesson.steps[*index].prompt),
        Source::Puzzle(Puzzle { goal: Goal::WinIn(_), .. }) => text::drill_puzzle_prompt(),
        Source::Puzzle(_) => text::drill_defence_prompt(),
        Source::Game(played) => {
            text::drill_retry_prompt(text::move_in_sentence(exercise.session.variant(), *played))
        }
    }
}

/// The reply to a wrong try. It gives away no win that was missed.
pub fn reply(exercise: &Exercise, goal: Goal, miss: &Miss) -> Message {
    let variant = exercise.session.variant();
    let name = text::move_in_sentence(variant.clone(), miss.played);
    let fault = miss.explanation.as_ref().filter(|explanation| explanation.missed_win.is_empty());
    match (exercise.step(), fault, goal) {
        (Some(step), ..) if miss.is_first_move || goal == Goal::Pair => {
            Message::of_lesson(step.reply(&variant.move_name(miss.played)))
        }
        (_, Some(fault), _) if fault.finding.is_some() => text::fault(fault, name),
        (.., Goal::WinIn(moves)) => {
            let missed = text::missed_win_in(name, moves.into());
            match miss.explanation.as_ref().and_then(|explanation| explanation.value) {
                Some(value) => text::two_sentences(missed, shortfall(value)),
                None => missed,
            }
        }
        (_, Some(fault), _) => text::fault(fault, name),
        (.., Goal::Reach(Value::DRAW)) if miss.explanation.is_some() => text::missed_draw(name),
        _ => text::missed_better(name),
    }
}

/// What a wrong move does instead of winning in time.
fn shortfall(value: Value) -> Message {
    match value.outlook() {
        Outlook::Win => text::shortfall_slower(value.moves() as usize),
        Outlook::Draw => text::shortfall_draw(),
        Outlook::Loss => text::shortfall_loss(value.moves() as usize),
    }
}

/// What is said of a solution. `rating` is the puzzle rating from before the position was set.
pub fn praise(exercise: &Exercise, training: &Training, data: &UserData, rating: u16) -> Message {
    let puzzle = match &exercise.source {
        Source::Lesson(lesson, index) => return Message::of_lesson(lesson.steps[*index].praise),
        Source::Game(_) => return comeback(training, data),
        Source::Puzzle(puzzle) => puzzle,
    };
    let now = data.progress().log().puzzle_rating(puzzle.game).rating.value();
    let result = match training {
        Training::Daily(_) => text::daily_streak(data.progress().streak(data.today())),
        _ if now > rating => text::rating_rose(now, now - rating),
        _ if now < rating => text::rating_fell(now, rating - now),
        _ => text::drill_well_done(),
    };
    match puzzle.idea {
        Some(idea) => text::two_sentences(text::drill_idea(idea.describe()), result),
        None => result,
    }
}

/// When the mistake that has just been put right comes back, if it is one that does.
fn comeback(training: &Training, data: &UserData) -> Message {
    let Training::Retry { mistakes, current } = training else { return text::drill_well_done() };
    let Some(id) = mistakes[*current].id else { return text::drill_well_done() };
    match data.progress().log().due_day(id) {
        Some(day) => text::mistake_comes_back(day.saturating_sub(data.today()) as usize),
        None => text::mistake_learnt(),
    }
}

/// How `day`'s puzzle went, to send to a friend. It has a square for each try, and names no move.
pub fn daily_result(puzzle: &Puzzle, day: Day, data: &UserData, site: &str) -> String {
    let log = data.progress().log();
    let tries = log.entries(EntryKind::Puzzle, puzzle.game);
    let today = tries.filter(|entry| entry.id == puzzle.id() && data.day_at(entry.time) >= day);
    let misses = today.take_while(|entry| !entry.is_solved).count();
    let heading = text::daily_share(text::calendar_date(day), misses + 1);
    let squares = "🟥".repeat(misses.min(9)) + "🟩";
    let streak = text::daily_streak(data.progress().streak(data.today()));
    // Only an address that a browser opens is of use to someone who has no Parlor.
    let address = if site.starts_with("http") { site } else { "" };
    format!("{heading}\n{squares}\n{streak}\n{address}").trim_end().to_owned()
}
