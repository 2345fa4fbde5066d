//! A player's learning: puzzles, daily challenges and the level that suits.

use super::UserData;
use crate::catalog::GameInfo;
use crate::coach::{self, Day, Puzzle};
use crate::engine::Level;
use crate::games::Player;
use crate::play::Session;
use crate::store::{Against, Progress, Verdict};
use crate::uid::Uid;
use std::sync::LazyLock;

/// After this many wins or losses in a row, and each multiple of it, another level is offered.
const RUN: usize = 3;

const MILLISECONDS_A_DAY: u64 = 86_400_000;

impl UserData {
    /// The local date.
    pub fn today(&self) -> Day {
        self.day_at(self.clock.now())
    }

    /// The local date at a time in milliseconds since 1970.
    pub fn day_at(&self, time: u64) -> Day {
        (time.saturating_add_signed(i64::from(self.clock.utc_offset()) * 1000) / MILLISECONDS_A_DAY)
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
            self.put_profile(profile);
        }
    }

    /// Notes a cleared daily deal: today's or, for a game that ran past midnight, yesterday's.
    pub(super) fn note_daily_deal(&mut self, session: &Session) {
        if !session.status().is_over() || !session.config().counts {
            return;
        }
        let today = self.today();
        let is_dealt = |&day: &Day| {
            coach::daily_deal(day).is_some_and(|deal| deal.setup == session.config().setup)
        };
        if let Some(day) = (today.saturating_sub(1)..=today).find(is_dealt)
            && let Some(mut profile) =
                session.seat(Player::First).profile().and_then(|id| self.profile(id)).cloned()
        {
            profile.progress.daily_deals.insert(day);
            self.put_profile(profile);
        }
    }

    /// The level to offer the person in `session`, after a run of wins or losses against this one.
    pub fn suggested_level(&self, session: &Session) -> Option<Level> {
        let player = session.person_at_the_controls()?;
        let level = session.seat(player.other()).level()?;
        let run = self.statistics(session.seat(player).profile()?).runs.get(session.game().id())?;
        if run.against != Against::Computer(level)
            || run.length == 0
            || !run.length.is_multiple_of(RUN)
        {
            return None;
        }
        match run.verdict {
            Verdict::Win => session.game().level_above(level),
            Verdict::Loss => session.game().level_below(level),
            Verdict::Tie => None,
        }
    }
}
