//! Every try at a puzzle, a lesson or a mistake of one's own, and what follows from them.

use super::{Day, Puzzle, RatingHistory};
use crate::catalog::{self, GameInfo};
use crate::order;
use crate::rng::mix;
use crate::uid::Uid;
use std::collections::HashSet;
use std::fmt;

/// The days until a mistake comes back, after it has been put right this many times in a row. After
/// that it has been learnt.
const INTERVALS: [Day; 5] = [1, 3, 7, 16, 35];
/// The next puzzle is one of this many that are nearest to the rating.
const NEAREST: usize = 12;

/// What was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// A puzzle. The figure is its rating then.
    Puzzle,
    /// A run of puzzles. The figure is how many were solved.
    Run,
    /// A whole lesson.
    Lesson,
    /// A position in which the player once went wrong. The figure is the local date.
    Mistake,
}

const KINDS: [(EntryKind, &str); 4] = [
    (EntryKind::Puzzle, "puzzle"),
    (EntryKind::Run, "run"),
    (EntryKind::Lesson, "lesson"),
    (EntryKind::Mistake, "mistake"),
];

/// One try. As text it starts with its time, so that sorted lines are in order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// When, in milliseconds since 1970.
    pub time: u64,
    /// What kind of thing was tried.
    pub kind: EntryKind,
    /// Of which game.
    pub game: &'static GameInfo,
    /// Which one.
    pub id: Uid,
    /// A number that depends on the kind.
    pub figure: u32,
    /// Whether it went right, with no help.
    pub is_solved: bool,
}

impl Entry {
    /// Reads a line, unless it is of a kind or a game that this release does not have.
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let time = words.next()?.parse().ok()?;
        let kind = words.next()?;
        Some(Self {
            time,
            kind: KINDS.iter().find(|(_, name)| *name == kind)?.0,
            game: catalog::find(words.next()?)?,
            id: Uid::parse(words.next()?)?,
            figure: words.next()?.parse().ok()?,
            is_solved: words.next()? == "solved",
        })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { time, game, id, figure, .. } = self;
        let kind = KINDS.iter().find(|(kind, _)| *kind == self.kind).map_or("", |(_, name)| name);
        let result = if self.is_solved { "solved" } else { "missed" };
        write!(f, "{time:013} {kind} {} {id} {figure} {result}", game.id())
    }
}

/// One player's tries, oldest first.
#[derive(Default)]
pub struct Log(Vec<Entry>);

impl Log {
    /// Reads sorted lines.
    pub fn parse<'a>(lines: impl Iterator<Item = &'a String>) -> Self {
        Self(lines.filter_map(|line| Entry::parse(line)).collect())
    }

    /// The tries of one kind in one game.
    pub fn entries(&self, kind: EntryKind, game: &GameInfo) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(move |entry| entry.kind == kind && entry.game == game)
    }

    /// Whether the lesson with this id has been finished.
    pub fn has_finished(&self, lesson: Uid) -> bool {
        self.0.iter().any(|entry| entry.kind == EntryKind::Lesson && entry.id == lesson)
    }

    /// The puzzle rating, in which only the first try at each puzzle counts.
    pub fn puzzle_rating(&self, game: &GameInfo) -> RatingHistory {
        let mut history = RatingHistory::default();
        let mut tried = HashSet::new();
        for entry in self.entries(EntryKind::Puzzle, game).filter(|entry| tried.insert(entry.id)) {
            history.add(entry.figure.min(u16::MAX.into()) as u16, Some(entry.is_solved));
        }
        history
    }

    /// The most puzzles solved in one run.
    pub fn best_run(&self, game: &GameInfo) -> u32 {
        self.entries(EntryKind::Run, game).map(|entry| entry.figure).max().unwrap_or(0)
    }

    /// One of `puzzles` that is rated near `rating`, picked by `seed`. Those that have been neither
    /// tried nor `solved` come first.
    pub fn pick(
        &self,
        mut puzzles: Vec<Puzzle>,
        solved: impl Fn(&Puzzle) -> bool,
        rating: u16,
        seed: u64,
    ) -> Option<Puzzle> {
        let tried: HashSet<Uid> = self.0.iter().map(|entry| entry.id).collect();
        let is_new = |puzzle: &Puzzle| !tried.contains(&puzzle.id()) && !solved(puzzle);
        if puzzles.iter().any(is_new) {
            puzzles.retain(is_new);
        }
        // Many share a rating, so the seed also decides between equals.
        order::sort_by_key(&mut puzzles, |puzzle| {
            (puzzle.rating.abs_diff(rating), mix(seed, puzzle.id().0))
        });
        puzzles.truncate(NEAREST);
        puzzles.get((mix(seed, 0) as usize).checked_rem(puzzles.len())?).copied()
    }

    /// The day on which the mistake with this id comes back, unless it has been learnt. Only the
    /// first try of a day counts.
    pub fn due_day(&self, mistake: Uid) -> Option<Day> {
        let (mut last_day, mut successes) = (None, 0);
        for entry in &self.0 {
            let is_of_it = entry.kind == EntryKind::Mistake && entry.id == mistake;
            if is_of_it && last_day != Some(entry.figure) {
                last_day = Some(entry.figure);
                successes = if entry.is_solved { successes + 1 } else { 0 };
            }
        }
        match last_day {
            Some(day) => Some(day.saturating_add(*INTERVALS.get(successes)?)),
            None => Some(0),
        }
    }
}
