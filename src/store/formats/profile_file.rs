//! A profile with its games, as a file to carry to another device.
//!
//! `totals` and `results` are for people, other programs and the first release. `games` has the records.

use super::document::{self, Unknown};
use crate::engine::Level;
use crate::games::Player;
use crate::order;
use crate::play::{Name, Seat};
use crate::store::profile::check_name;
use crate::store::record::GameResult;
use crate::store::statistics::MemoryRecord;
use crate::store::{Against, Counts, Profile, Record, Statistics, StoreError, Verdict};
use crate::text::{self, quoted};
use crate::uid::Uid;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};
use std::ops::Not;

/// The format's name.
pub const FORMAT: &str = "parlor-profile";

/// How version 1 spells a profile that has been given no name.
const UNNAMED: [(u8, &str); 2] = [(1, "Player one"), (2, "Player two")];

/// One finished game, as one player saw it.
#[derive(Serialize, Deserialize)]
struct SavedResult {
    round: Uid,
    time: u64,
    game: String,
    against: Against,
    outcome: Verdict,
    #[serde(default, skip_serializing_if = "Not::not")]
    assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    memory: Option<MemoryRecord>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl SavedResult {
    fn of(record: &Record, profile: Uid) -> Option<Self> {
        let ended = record.ended().filter(|ended| !ended.practice)?;
        let side = ended.side_of(profile)?;
        Some(Self {
            round: record.id,
            time: ended.time,
            game: ended.game.clone(),
            against: ended.against(side),
            outcome: ended.verdict(side)?,
            assisted: ended.assisted,
            memory: ended.result?.memory,
            unknown: if ended.history.is_none() { ended.carried.clone() } else { Unknown::new() },
        })
    }

    /// A record with no moves, and with `profile` in the first seat.
    fn into_record(self, profile: &Profile) -> Record {
        let opponent = match self.against {
            Against::Computer(level) => Seat::Computer(level),
            Against::Human | Against::Nobody => Seat::Friend,
        };
        let winner = match self.outcome {
            Verdict::Win => Some(Player::First),
            Verdict::Loss => Some(Player::Second),
            Verdict::Tie => None,
        };
        Record {
            solo: self.against == Against::Nobody,
            assisted: self.assisted,
            result: Some(GameResult { winner, ending: None, memory: self.memory }),
            carried: self.unknown,
            ..Record::blank(
                self.round,
                &self.game,
                [Seat::Person(profile.person()), opponent],
                self.time,
            )
        }
    }
}

#[derive(Serialize, Deserialize)]
struct SavedProfile {
    #[serde(flatten)]
    profile: Profile,
    totals: BTreeMap<String, Counts>,
    results: Vec<SavedResult>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    games: Vec<Record>,
}

/// Whether a record says more than a result can.
fn is_whole(record: &Record) -> bool {
    record.history.is_some() || record.deleted
}

/// A profile, and the games that it played or deleted.
#[derive(Clone, Debug, PartialEq)]
pub struct ProfileFile {
    /// Who they are.
    pub profile: Profile,
    /// Oldest first.
    pub records: Vec<Record>,
}

impl ProfileFile {
    /// What its games add up to.
    pub fn statistics(&self) -> Statistics {
        let mut statistics = Statistics::default();
        for ended in self.records.iter().filter_map(Record::ended).filter(|ended| !ended.practice) {
            if let Some(side) = ended.side_of(self.profile.id) {
                statistics.add(ended, side);
            }
        }
        statistics
    }

    /// The file's text.
    pub fn write(&self) -> Result<String, StoreError> {
        let mut profile = Profile { namesake: None, ..self.profile.clone() };
        if let Some((_, name)) =
            UNNAMED.iter().find(|(number, _)| profile.name == Name::Unnamed(*number))
        {
            profile.name = Name::Given((*name).to_owned());
        }
        let saved = SavedProfile {
            totals: self.statistics().totals(),
            results: self
                .records
                .iter()
                .filter_map(|record| SavedResult::of(record, profile.id))
                .collect(),
            games: self.records.iter().filter(|record| is_whole(record)).cloned().collect(),
            profile,
        };
        let ended = self.records.iter().filter_map(Record::ended);
        // The first release would count another board's results as the usual one's.
        let fits_first_version = self.records.iter().chain(ended).all(|record| {
            let needs_ladder =
                record.seats.iter().filter_map(Seat::level).any(Level::is_ladder_only);
            !needs_ladder && !record.is_on_other_board()
        });
        Ok(document::write_in_oldest_version(&saved, FORMAT, fits_first_version)?)
    }

    /// Reads a file's text.
    pub(in crate::store) fn read(text: &str) -> Result<Self, StoreError> {
        let SavedProfile { mut profile, totals, results, mut games } =
            document::read(text, FORMAT)?;
        let name = profile.name.given().unwrap_or_default();
        check_name(name)?;
        if let Some(&(number, _)) = UNNAMED.iter().find(|(_, unnamed)| *unnamed == name) {
            profile.name = Name::Unnamed(number);
        }
        profile.unknown = document::without_envelope(profile.unknown);
        profile.namesake = None;
        profile.deleted = false;

        let mut ids = HashSet::new();
        games.retain(|record| is_whole(record) && ids.insert(record.id));
        let without_moves = results.into_iter().filter(|result| ids.insert(result.round));
        games.extend(without_moves.map(|result| result.into_record(&profile)));
        order::sort_by_key(&mut games, |record| record.time);
        let file = Self { profile, records: games };
        let counted = file.statistics().totals();
        match counted
            .keys()
            .chain(totals.keys())
            .find(|&game| counted.get(game) != totals.get(game))
        {
            Some(game) => Err(StoreError::new(text::totals_disagree(quoted(game)))),
            None => Ok(file),
        }
    }
}
