//! Takes in the files of the first release: `profile-ID.json`, `round-ID.json` and `scores.json`.
//!
//! They are removed by the commit that writes what replaces them, so a kill loses nothing. Records
//! merge by id, so taking in a file twice counts nothing twice.

use super::contents::Contents;
use crate::catalog::{Choice, GAMES};
use crate::play::{Name, Seat};
use crate::store::formats::{document, saved_game};
use crate::store::profile::EarlierScores;
use crate::store::statistics::series_name;
use crate::store::transaction::Found;
use crate::store::{Counts, Profile, ProfileFile, Record, Settings, Storage, StoreError};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::io;

const SCORES: &str = "scores.json";

#[derive(Deserialize)]
struct Series {
    person: u32,
    computer: u32,
    draws: u32,
}

/// The scores that belonged to the device.
#[derive(Deserialize)]
struct Scores {
    series: Series,
    high_scores: BTreeMap<usize, u32>,
}

fn read_scores(text: &str) -> Result<Scores, StoreError> {
    document::read(text, "parlor-scores")
}

fn read_autosave(text: &str) -> Result<Record, StoreError> {
    let (session, time) = saved_game::read(text)?;
    Ok(Record::of(&session, time.unwrap_or(0)))
}

impl<S: Storage> Contents<'_, S> {
    /// Moves what the first release stored into the archive and the profiles.
    pub(super) async fn migrate(&mut self) -> io::Result<()> {
        let names = self.archive.files.list("").await?;
        let with_prefix = |prefix: &'static str| {
            names.iter().filter(move |name| name.starts_with(prefix) && name.ends_with(".json"))
        };
        let mut records = Vec::new();
        for name in with_prefix("round-") {
            if let Found::Contents(record) = self.archive.files.load(name, read_autosave).await {
                records.push(record);
                self.archive.files.remove(name);
            }
        }
        for name in with_prefix("profile-") {
            if let Found::Contents(file) = self.archive.files.load(name, ProfileFile::read).await
                && !self.is_left_alone(file.profile.id)
            {
                self.put_profile(&file.profile)?;
                records.extend(file.records);
                self.archive.files.remove(name);
            }
        }
        if !records.is_empty() {
            self.archive.merge(&records).await?;
        }
        if names.iter().any(|name| name == SCORES)
            && let Found::Contents(scores) = self.archive.files.load(SCORES, read_scores).await
        {
            self.give_scores_an_owner(scores).await?;
            self.archive.files.remove(SCORES);
        }
        Ok(())
    }

    /// The series goes to the first person at the table, against the level that is set up. So does
    /// a high score whose game is gone.
    async fn give_scores_an_owner(&mut self, scores: Scores) -> io::Result<()> {
        let settings = Settings::default().with(&self.settings.clone().unwrap_or_default());
        let summary = self.archive.summarize().await?;
        let mut earlier =
            EarlierScores { high_scores: scores.high_scores, ..EarlierScores::default() };
        earlier.high_scores.retain(|cards, score| summary.high_scores.get(cards) < Some(&*score));
        let Series { person: wins, computer: losses, draws: ties } = scores.series;
        let played = wins.saturating_add(losses).saturating_add(ties);
        for game in GAMES.iter().filter(|game| played > 0 && game.offers(Choice::Series)) {
            let level = settings.seating(game).opponent().unwrap_or(game.level);
            let name = series_name(game.id(), &Seat::Computer(level));
            earlier.series.extend(name.map(|name| (name, Counts { wins, losses, ties, played })));
        }
        if earlier == EarlierScores::default() {
            return Ok(());
        }
        let living = || self.profiles.iter().filter(|profile| !profile.deleted);
        let chosen =
            living().find(|profile| Some(profile.id) == settings.people[0]).or(living().next());
        let spare = Profile::new(summary.device.derive(SCORES), Name::Unnamed(1));
        let mut owner = chosen.cloned().unwrap_or(spare);
        owner.earlier.absorb(&earlier);
        self.put_profile(&owner)
    }
}
