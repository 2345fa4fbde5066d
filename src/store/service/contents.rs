//! All that is kept, within one transaction: the settings, the profiles and the archive.

use super::{Answer, Change, Query};
use crate::store::archive::{Archive, Summary};
use crate::store::formats::document::{self, Unknown};
use crate::store::transaction::{Found, Transaction};
use crate::store::{Page, Profile, ProfileFile, Settings, Storage, StoreError, settings};
use crate::text;
use crate::uid::Uid;
use std::io;

const SETTINGS_FILE: &str = "settings.json";
const SETTINGS_FORMAT: &str = "parlor-settings";
const PROFILES: &str = "profiles/";
const PROFILE_FORMAT: &str = "parlor-player";

/// What the screens show without asking.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// The settings that have been chosen, unless their file must be left alone.
    pub settings: Option<Unknown>,
    /// Every profile, deleted ones too.
    pub profiles: Vec<Profile>,
    /// What the games add up to.
    pub summary: Summary,
}

/// The files, read and ready to be changed.
pub struct Contents<'a, S> {
    /// The games.
    pub archive: Archive<'a, S>,
    pub(super) settings: Option<Unknown>,
    pub(super) profiles: Vec<Profile>,
    /// The files of profiles that must not be overwritten.
    left_alone: Vec<String>,
}

fn read_settings(text: &str) -> Result<Unknown, StoreError> {
    document::read::<Settings>(text, SETTINGS_FORMAT)?;
    document::read(text, SETTINGS_FORMAT).map(document::without_envelope)
}

fn read_profile(text: &str) -> Result<Profile, StoreError> {
    let profile: Profile = document::read(text, PROFILE_FORMAT)?;
    Ok(Profile { unknown: document::without_envelope(profile.unknown), ..profile })
}

fn profile_file(id: Uid) -> String {
    format!("{PROFILES}{id}.json")
}

impl<'a, S: Storage> Contents<'a, S> {
    /// Reads the files, and takes in whatever the first release has left among them.
    pub async fn open(mut files: Transaction<'a, S>, device: Uid) -> io::Result<Self> {
        let settings = match files.load(SETTINGS_FILE, read_settings).await {
            Found::Contents(settings) => Some(settings),
            Found::Nothing => Some(Unknown::new()),
            Found::LeftAlone => None,
        };
        let mut profiles = Vec::new();
        let mut left_alone = Vec::new();
        for name in files.list(PROFILES).await?.into_iter().filter(|name| name.ends_with(".json")) {
            match files.load(&name, read_profile).await {
                Found::Contents(profile) if profile_file(profile.id) == name => {
                    profiles.push(profile)
                }
                Found::Contents(_) | Found::Nothing => {}
                Found::LeftAlone => left_alone.push(name),
            }
        }
        let archive = Archive::open(files, device).await?;
        let mut contents = Self { archive, settings, profiles, left_alone };
        contents.migrate().await?;
        Ok(contents)
    }

    /// Makes `change`. Returns how many results a loaded profile has gained by it.
    pub async fn apply(&mut self, change: &Change) -> io::Result<u32> {
        match change {
            Change::SaveGame { record, kind } => self.archive.save(record, *kind).await?,
            Change::ReseatGame { id, seats, revision } => {
                self.archive.reseat(*id, seats, *revision).await?
            }
            Change::DeleteGame { id, revision } => self.archive.delete(*id, *revision).await?,
            Change::RestoreGame { record, revision } => {
                self.archive.restore(record, *revision).await?
            }
            Change::Settings(changed) => self.change_settings(changed)?,
            Change::Profile(profile)
                if self.stored(profile.id).is_some_and(|stored| stored.deleted) => {}
            Change::Profile(profile) => self.put_profile(profile)?,
            Change::DeleteProfile(id) => self.delete_profile(*id).await?,
            Change::Digest(digest) => self.put_digest(digest).await?,
            Change::Import(file) => {
                let before = self.games_played(file.profile.id).await?;
                self.put_profile(&file.profile)?;
                self.archive.merge(&file.records).await?;
                return Ok(self.games_played(file.profile.id).await?.saturating_sub(before));
            }
        }
        Ok(0)
    }

    /// Answers `query`.
    pub async fn answer(&mut self, query: &Query) -> Result<Answer, StoreError> {
        Ok(match query {
            Query::Game(id) => {
                let found = self.archive.find(*id).await?.filter(|record| !record.deleted);
                Answer::Games(Page { records: found.into_iter().collect(), has_more: false })
            }
            Query::Games { filter, skip, limit } => {
                Answer::Games(self.archive.list(filter, *skip, *limit).await?)
            }
            Query::Open(loaded) => {
                Answer::Opened(Box::new(self.open_game((**loaded).clone()).await?))
            }
            Query::Export(id) => Answer::File(self.export(*id).await?.write()?),
            Query::Reviewed(id) => {
                Answer::Reviewed(self.latest_games(*id).await?, self.digests().await?)
            }
        })
    }

    /// What is kept, now.
    pub async fn snapshot(&mut self) -> io::Result<Snapshot> {
        let summary = self.archive.summarize().await?.clone();
        Ok(Snapshot { settings: self.settings.clone(), profiles: self.profiles.clone(), summary })
    }

    /// Adds a profile, or merges it with the one that has its id.
    pub(super) fn put_profile(&mut self, profile: &Profile) -> io::Result<()> {
        let mut merged =
            self.stored(profile.id).filter(|stored| !stored.deleted).unwrap_or(profile).clone();
        merged.merge(profile);
        let is_taken = |number: Option<u32>| {
            let mut others =
                self.profiles.iter().filter(|other| other.id != merged.id && !other.deleted);
            others.any(|other| other.name == merged.name && other.namesake == number)
        };
        if is_taken(merged.namesake) {
            merged.namesake = (2..).find(|&number| !is_taken(Some(number)));
        }
        self.write_profile(merged)
    }

    /// Whether the profile with this id has a file that must not be overwritten.
    pub(super) fn is_left_alone(&self, id: Uid) -> bool {
        self.left_alone.contains(&profile_file(id))
    }

    fn stored(&self, id: Uid) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.id == id)
    }

    fn write_profile(&mut self, profile: Profile) -> io::Result<()> {
        if self.stored(profile.id) != Some(&profile) && !self.is_left_alone(profile.id) {
            self.archive
                .files
                .write(&profile_file(profile.id), document::write(&profile, PROFILE_FORMAT)?);
        }
        self.profiles.retain(|other| other.id != profile.id);
        self.profiles.push(profile);
        Ok(())
    }

    async fn delete_profile(&mut self, id: Uid) -> io::Result<()> {
        self.write_profile(Profile {
            deleted: true,
            ..Profile::new(id, crate::play::Name::Unnamed(1))
        })?;
        let others: Vec<Uid> =
            self.profiles.iter().filter(|other| !other.deleted).map(|other| other.id).collect();
        self.archive.remove_games_of(id, &others).await
    }

    fn change_settings(&mut self, changed: &Unknown) -> io::Result<()> {
        if let Some(chosen) = &mut self.settings {
            settings::overlay(chosen, changed);
            self.archive.files.write(SETTINGS_FILE, document::write(chosen, SETTINGS_FORMAT)?);
        }
        Ok(())
    }

    async fn games_played(&mut self, id: Uid) -> io::Result<u32> {
        if self.stored(id).is_none_or(|profile| profile.deleted) {
            return Ok(0);
        }
        let summary = self.archive.summarize().await?;
        Ok(summary.people.get(&id).map_or(0, |statistics| statistics.overall().played))
    }

    async fn export(&mut self, id: Uid) -> Result<ProfileFile, StoreError> {
        let profile = self.stored(id).filter(|profile| !profile.deleted).cloned();
        let profile = profile.ok_or_else(|| StoreError::new(text::profile_is_deleted()))?;
        let mut records = Vec::new();
        self.archive
            .scan(|record| {
                let has_played = record.ended().is_some_and(|ended| ended.side_of(id).is_some());
                if has_played || record.side_of(id).is_some() {
                    records.push(record);
                }
                true
            })
            .await?;
        records.reverse();
        Ok(ProfileFile { profile, records })
    }
}
