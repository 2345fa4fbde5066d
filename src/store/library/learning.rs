//! What the library knows of a player's learning: puzzles, daily challenges and the level that suits.

use super::UserData;
use crate::catalog::GameInfo;
use crate::coach::{Day, Puzzle};
use crate::engine::Level;
use crate::play::Session;
use crate::store::profile::{Against, GameResult};
use crate::store::{Outcome, Progress};
use crate::uid::Uid;
use std::sync::LazyLock;

/// After this many wins or losses in a row, and each multiple of it, another level is offered.
const RUN: usize = 3;

impl UserData {
    /// The local date.
    pub fn today(&self) -> Day {
        let storage = &self.vault.storage;
        (storage.now().saturating_add_signed(i64::from(storage.utc_offset()) * 1000) / 86_400_000)
            as Day
    }

    /// What the first person at the table has done.
    pub fn progress(&self) -> &Progress {
        static NONE: LazyLock<Progress> = LazyLock::new(Progress::default);
        self.chosen(0).map_or(&NONE, |profile| &profile.progress)
    }

    /// The puzzle of this grade to do after the one with id `after`: an unsolved one while there are any.
    pub fn next_puzzle(
        &self,
        game: &'static GameInfo,
        grade: usize,
        after: Option<Uid>,
    ) -> Option<Puzzle> {
        let mut puzzles: Vec<Puzzle> =
            Puzzle::all(game).filter(|puzzle| puzzle.grade == grade).collect();
        let passed = puzzles
            .iter()
            .position(|puzzle| Some(puzzle.id()) == after)
            .map_or(0, |index| index + 1);
        puzzles.rotate_left(passed);
        puzzles.into_iter().min_by_key(|puzzle| self.progress().puzzles.contains(&puzzle.id()))
    }

    /// Notes that the first person has solved a puzzle, which was `day`'s if given.
    pub fn note_solved(&mut self, puzzle: Uid, day: Option<Day>) {
        if let Some(mut profile) = self.person(0).profile.and_then(|id| self.profile(id)).cloned() {
            profile.progress.puzzles.insert(puzzle);
            profile.progress.daily_puzzles.extend(day);
            self.put_profile(profile, false);
            self.flush();
        }
    }

    /// The day whose deal `session` is, if that is today or, for a game that ran past midnight, yesterday.
    pub(super) fn day_of(&self, session: &Session) -> Option<Day> {
        let today = self.today();
        (today.saturating_sub(1)..=today).find(|&day| {
            crate::coach::daily_deal(day).is_some_and(|deal| deal.setup == session.config().setup)
        })
    }

    /// The level to offer the person in `session`, after a run of wins or losses against this one.
    pub fn suggested_level(&self, session: &Session) -> Option<Level> {
        let player = session.person_at_the_controls()?;
        let (level, profile) = (
            session.seat(player.other()).level()?,
            self.profile(session.seat(player).person()?.profile?)?,
        );
        let latest =
            profile.results().iter().rev().filter(|result| result.game == session.game().id());
        let outcome = latest.clone().next()?.outcome;
        let is_alike = |result: &&GameResult| {
            result.against == Against::Computer(level)
                && result.outcome == outcome
                && !(result.assisted && outcome == Outcome::Win)
        };
        let run = latest.take_while(is_alike).count();
        let steps = [Some(1), Some(-1), None][outcome as usize]?;
        level.offset(steps).filter(|_| run > 0 && run.is_multiple_of(RUN))
    }
}
