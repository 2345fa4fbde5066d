//! A player's learning: puzzles, daily challenges and the level that suits.

use super::UserData;
use crate::catalog::GameInfo;
use crate::coach::{self, Day, Digest, Entry, EntryKind};
use crate::engine::Level;
use crate::games::Player;
use crate::play::Session;
use crate::store::service::Change;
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

    /// Notes the first person's try at the thing with this `id`.
    pub fn note_attempt(
        &mut self,
        kind: EntryKind,
        game: &'static GameInfo,
        id: Uid,
        figure: u32,
        is_solved: bool,
    ) {
        let now = self.clock.now();
        self.revise_progress(|progress| {
            // Tries stay in order, even if the clock has been put back.
            let latest =
                progress.attempts.last().and_then(|line| line.split(' ').next()?.parse().ok());
            let time = latest.map_or(now, |latest: u64| now.max(latest.saturating_add(1)));
            let entry = Entry { time, kind, game, id, figure, is_solved };
            progress.attempts.insert(entry.to_string());
        });
    }

    /// Notes that the first person has solved a puzzle, which was `day`'s if given.
    pub fn note_solved(&mut self, puzzle: Uid, day: Option<Day>) {
        self.revise_progress(|progress| {
            progress.puzzles.insert(puzzle);
            progress.daily_puzzles.extend(day);
        });
    }

    fn revise_progress(&mut self, revise: impl FnOnce(&mut Progress)) {
        if let Some(mut profile) = self.person(0).profile.and_then(|id| self.profile(id)).cloned() {
            revise(&mut profile.progress);
            self.put_profile(profile);
        }
    }

    /// Keeps the digest of a review.
    pub fn note_digest(&mut self, digest: Digest) {
        self.change(Change::Digest(digest));
    }

    /// Notes a daily deal that has been cleared with no help.
    pub(super) fn note_daily_deal(&mut self, session: &Session) {
        if !session.status().is_over() || !session.config().counts || session.is_assisted() {
            return;
        }
        if let Some(day) = coach::day_of_deal(session, self.today())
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
        let variant = session.variant();
        let run =
            self.statistics(session.seat(player).profile()?).runs.get(&variant.results_key())?;
        if run.against != Against::Computer(level)
            || run.length == 0
            || !run.length.is_multiple_of(RUN)
        {
            return None;
        }
        match run.verdict {
            Verdict::Win => variant.level_above(level),
            Verdict::Loss => variant.level_below(level),
            Verdict::Tie => None,
        }
    }
}
