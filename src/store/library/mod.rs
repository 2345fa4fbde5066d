//! Everything that Parlor keeps by itself.
//!
//! A change is made in memory and then written. Whatever cannot be written waits and is tried again
//! with the next change, so a full disk stops nothing. Each write happens under the storage's lock
//! and merges with what the file holds, so two running copies keep each other's results.

mod learning;
mod people;
mod rounds;

use rounds::Unfinished;

use super::scores::{Change, Scores};
use super::vault::GuardedStorage;
use super::{Profile, Settings, Storage, StoreError, document};
use crate::rng::{Rng, Stream};
use crate::uid::Uid;
use std::collections::BTreeMap;

const SETTINGS: (&str, &str) = ("settings.json", "parlor-settings");
const SCORES: (&str, &str) = ("scores.json", "parlor-scores");

/// What has yet to reach the storage.
#[derive(Default)]
struct Backlog {
    scores: Vec<Change>,
    /// Profiles that have changed, each with whether its name has.
    profiles: BTreeMap<Uid, bool>,
    /// Autosaves of finished games, and deleted profiles.
    removals: Vec<String>,
}

/// Settings, scores, profiles and unfinished games.
pub struct UserData {
    /// The settings. [`UserData::save_settings`] writes them.
    pub settings: Settings,
    /// The settings as last read, written or given up on.
    known_settings: Settings,
    settings_are_unsaved: bool,
    scores: Scores,
    profiles: Vec<Profile>,
    /// Newest first.
    rounds: Vec<Unfinished>,
    /// The autosave of the game in hand.
    in_hand: Option<String>,
    backlog: Backlog,
    trouble: Option<StoreError>,
    vault: GuardedStorage,
    ids: Rng,
}

impl UserData {
    /// Reads `storage`, and finishes whatever a crash interrupted. `seed` must differ in every run.
    pub fn open(storage: Box<dyn Storage>, seed: u64) -> Self {
        let mut vault = GuardedStorage::new(storage);
        let lock = vault.storage.lock();
        let settings: Settings =
            vault.load(SETTINGS.0, read_settings).ok().flatten().unwrap_or_default();
        drop(lock);
        let mut data = Self {
            known_settings: settings.clone(),
            settings,
            settings_are_unsaved: false,
            scores: Scores::default(),
            profiles: Vec::new(),
            rounds: Vec::new(),
            in_hand: None,
            backlog: Backlog::default(),
            trouble: None,
            vault,
            ids: Rng::new(seed, Stream::Ids),
        };
        data.refresh();
        data
    }

    /// Takes in what another running copy has written. No game may be in hand.
    pub fn refresh(&mut self) {
        self.in_hand = None;
        let lock = self.vault.storage.lock();
        if let Ok(scores) = self.merged_scores() {
            self.scores = scores;
        }
        self.read_profiles();
        let found_results = self.read_rounds();
        drop(lock);
        if found_results {
            self.flush();
        }
    }

    /// Takes the system's preferences as the defaults, unless settings have been saved.
    #[allow(dead_code, reason = "only the web page and the Android activity need it")]
    pub fn follow_system(&mut self, theme: usize, reduce_motion: bool) {
        if self.vault.storage.read(SETTINGS.0).is_ok_and(|saved| saved.is_none()) {
            (self.settings.theme, self.settings.reduce_motion) = (theme, reduce_motion);
            self.known_settings = self.settings.clone();
        }
    }

    /// The series score and the high scores.
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Starts the series from nought.
    pub fn reset_series(&mut self) {
        self.change_scores(Change::ResetSeries);
        self.flush();
    }

    /// Writes the settings if they have changed.
    pub fn save_settings(&mut self) {
        if self.settings != self.known_settings {
            self.flush();
        }
    }

    /// A sentence that says why the last change could not be saved, if it could not.
    pub fn trouble(&self) -> Option<String> {
        self.trouble.as_ref().map(|fault| format!("Cannot save: {fault}."))
    }

    /// Sentences about files that could not be read. Each is given once.
    pub fn take_reports(&mut self) -> Vec<String> {
        std::mem::take(&mut self.vault.reports)
    }

    /// An id that nothing else has.
    pub fn new_id(&mut self) -> Uid {
        Uid(self.ids.next_u64())
    }

    fn change_scores(&mut self, change: Change) {
        self.scores.apply(&change);
        self.backlog.scores.push(change);
    }

    /// Writes the backlog. A finished game's autosave goes first and is removed last, so that a crash
    /// in between leaves it to be counted at the next start.
    fn flush(&mut self) {
        self.settings_are_unsaved |= self.settings != self.known_settings;
        self.known_settings = self.settings.clone();
        let written = self.vault.storage.lock().map_err(StoreError::from).and_then(|_lock| {
            // One file that cannot be written does not hold up the others.
            let results = self.write_rounds().and(self.write_profiles()).and(self.write_scores());
            results.and_then(|()| self.remove_files()).and(self.write_settings())
        });
        self.trouble = written.err();
    }

    fn merged_scores(&mut self) -> Result<Scores, StoreError> {
        let mut scores: Scores =
            self.vault.load(SCORES.0, read_scores)?.unwrap_or_else(|| self.scores.clone());
        self.backlog.scores.iter().for_each(|change| scores.apply(change));
        Ok(scores)
    }

    fn write_scores(&mut self) -> Result<(), StoreError> {
        if !self.backlog.scores.is_empty() {
            self.scores = self.merged_scores()?;
            self.vault.save(SCORES.0, &document::write(&self.scores, SCORES.1)?)?;
            self.backlog.scores.clear();
        }
        Ok(())
    }

    fn write_settings(&mut self) -> Result<(), StoreError> {
        if self.settings_are_unsaved {
            self.vault.load(SETTINGS.0, read_settings)?;
            self.vault.save(SETTINGS.0, &document::write(&self.settings, SETTINGS.1)?)?;
            self.settings_are_unsaved = false;
        }
        Ok(())
    }

    fn remove_files(&mut self) -> Result<(), StoreError> {
        while let Some(name) = self.backlog.removals.last() {
            self.vault.storage.remove(name)?;
            self.backlog.removals.pop();
        }
        Ok(())
    }
}

fn read_settings(text: &str) -> Result<Settings, StoreError> {
    document::read(text, SETTINGS.1)
}

fn read_scores(text: &str) -> Result<Scores, StoreError> {
    document::read(text, SCORES.1)
}

#[cfg(any(test, feature = "tools"))]
impl Default for UserData {
    /// An empty library in memory.
    fn default() -> Self {
        Self::open(Box::new(crate::testing::InMemoryStorage::default()), 0)
    }
}
