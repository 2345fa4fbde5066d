//! Which position a training sets next, and what is kept of each try at it.

use crate::catalog::GameInfo;
use crate::coach::{EntryKind, Goal, Lesson, Puzzle, Step};
use crate::games::Move;
use crate::play::Session;
use crate::store::UserData;
use crate::uid::Uid;
use crate::window::training::Training;

/// The rating of a run's first puzzle, and how much higher each next one is.
const RUN_RATINGS: (u16, u16) = (200, 60);

/// Where a position comes from.
pub enum Source {
    /// A puzzle.
    Puzzle(Puzzle),
    /// The step with this index of a lesson.
    Lesson(Lesson, usize),
    /// A game, in which this move was made.
    Game(Move),
}

/// One position to solve.
pub struct Exercise {
    /// The position.
    pub session: Session,
    /// What is asked.
    pub goal: Goal,
    /// Where it comes from.
    pub source: Source,
}

impl Exercise {
    /// The one that `training` is at, which it then remembers. There is none while the puzzles and
    /// lessons have yet to be downloaded, or if they no longer have it.
    pub fn of(training: &mut Training, data: &UserData, seed: u64) -> Option<Self> {
        let progress = data.progress();
        let find =
            |puzzles: &[Puzzle], id| puzzles.iter().copied().find(|one| Some(one.id()) == id);
        let puzzle = match training {
            Training::Daily(day) => Puzzle::daily(*day)?,
            Training::Puzzles { game, idea, current } => {
                let mut puzzles = Puzzle::all(game)?;
                puzzles.retain(|puzzle| idea.is_none() || puzzle.idea == *idea);
                let puzzle = find(&puzzles, *current).or_else(|| {
                    let log = progress.log();
                    let rating = log.puzzle_rating(game).rating.value();
                    log.pick(puzzles, |puzzle| progress.has_solved(puzzle), rating, seed)
                })?;
                *current = Some(puzzle.id());
                puzzle
            }
            Training::Run { game, solved, current } => {
                let puzzles = Puzzle::all(game)?;
                let rating = RUN_RATINGS.0 + RUN_RATINGS.1 * solved.len().min(100) as u16;
                let puzzle = find(&puzzles, *current).or_else(|| {
                    let is_solved = |puzzle: &Puzzle| solved.contains(&puzzle.id());
                    crate::coach::Log::default().pick(puzzles, is_solved, rating, seed)
                })?;
                *current = Some(puzzle.id());
                puzzle
            }
            Training::Lesson { game, id, step } => return Self::of_lesson(game, *id, *step),
            Training::Retry { mistakes, current } => {
                let mistake = &mistakes[*current];
                return Some(Self {
                    session: mistake.session.branch(mistake.index, mistake.session.id()),
                    goal: Goal::Reach(mistake.threshold),
                    source: Source::Game(mistake.session.standing_moves()[mistake.index].played),
                });
            }
        };
        Some(Self { session: puzzle.session(), goal: puzzle.goal, source: Source::Puzzle(puzzle) })
    }

    fn of_lesson(game: &'static GameInfo, id: Uid, index: usize) -> Option<Self> {
        let lesson = Lesson::all(game)?.into_iter().find(|lesson| lesson.id() == id)?;
        let step = lesson.steps.get(index)?;
        let (session, goal) = (step.session(game), step.goal());
        Some(Self { session, goal, source: Source::Lesson(lesson, index) })
    }

    /// Its step, if it is of a lesson.
    pub fn step(&self) -> Option<&Step> {
        if let Source::Lesson(lesson, index) = &self.source {
            lesson.steps.get(*index)
        } else {
            None
        }
    }

    /// Its lesson, if it is that lesson's last step.
    pub fn ends_lesson(&self) -> Option<&Lesson> {
        match &self.source {
            Source::Lesson(lesson, index) if index + 1 == lesson.steps.len() => Some(lesson),
            _ => None,
        }
    }

    /// Keeps a wrong try, or a look at the answer.
    pub fn note_miss(&self, training: &Training, data: &mut UserData) {
        match training {
            Training::Run { .. } => note_run(training, data),
            _ => self.note_attempt(training, data, false),
        }
    }

    /// Keeps its solution. A puzzle or a mistake counts only if the answer was not shown.
    pub fn note_solved(&self, training: &mut Training, data: &mut UserData, was_shown: bool) {
        if let Some(lesson) = self.ends_lesson() {
            data.note_attempt(EntryKind::Lesson, lesson.game, lesson.id(), 0, true);
        }
        if was_shown {
            return;
        }
        self.note_attempt(training, data, true);
        match (&mut *training, &self.source) {
            (Training::Run { game, solved, current }, _) => {
                solved.extend(current.take());
                // A new best is kept at once, because the window may be closed at any time.
                if solved.len() as u32 > data.progress().log().best_run(game) {
                    note_run(training, data);
                }
            }
            // A puzzle that was left open for days mends no streak.
            (&mut Training::Daily(day), Source::Puzzle(puzzle))
                if day.saturating_add(1) >= data.today() =>
            {
                data.note_solved(puzzle.id(), Some(day));
            }
            (_, Source::Puzzle(puzzle)) => data.note_solved(puzzle.id(), None),
            _ => {}
        }
    }

    fn note_attempt(&self, training: &Training, data: &mut UserData, is_solved: bool) {
        let game = self.session.game();
        match (training, &self.source) {
            (Training::Puzzles { .. } | Training::Daily(_), Source::Puzzle(puzzle)) => {
                let rating = puzzle.rating.into();
                data.note_attempt(EntryKind::Puzzle, game, puzzle.id(), rating, is_solved);
            }
            (Training::Retry { mistakes, current }, _) => {
                if let Some(id) = mistakes[*current].id {
                    data.note_attempt(EntryKind::Mistake, game, id, data.today(), is_solved);
                }
            }
            _ => {}
        }
    }

    /// What follows it in `training`, if anything does.
    pub fn next(&self, training: &Training) -> Option<Training> {
        let mut next = training.clone();
        match &mut next {
            Training::Daily(_) => return None,
            Training::Puzzles { current, .. } | Training::Run { current, .. } => *current = None,
            Training::Lesson { game, id, .. } if self.ends_lesson().is_some() => {
                let lessons = Lesson::all(game)?;
                let mut later = lessons.iter().skip_while(|lesson| lesson.id() != *id);
                return later.nth(1).map(Training::lesson);
            }
            Training::Lesson { step, .. } => *step += 1,
            Training::Retry { mistakes, current } if *current + 1 < mistakes.len() => *current += 1,
            Training::Retry { .. } => return None,
        }
        Some(next)
    }

    /// The puzzles on what its lesson teaches, if it is the last step and there are any.
    pub fn practice(&self) -> Option<Training> {
        let Lesson { game, ideas, .. } = self.ends_lesson()?;
        let idea =
            Puzzle::all(game)?.iter().filter_map(|one| one.idea).find(|one| ideas.contains(one))?;
        Some(Training::Puzzles { game, idea: Some(idea), current: None })
    }
}

/// Keeps the length of `training`, if it is a run.
fn note_run(training: &Training, data: &mut UserData) {
    if let Training::Run { game, solved, .. } = training {
        data.note_attempt(EntryKind::Run, game, Uid(0), solved.len() as u32, false);
    }
}
