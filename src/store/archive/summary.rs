//! What all the records add up to. It is only a cache: without its file it is made again.

use crate::store::formats::document;
use crate::store::{Record, Statistics};
use crate::uid::Uid;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io;

const FORMAT: &str = "parlor-summary";

/// How many unfinished games of each kind are at hand without reading a page.
const LATEST: usize = 4;

/// The unfinished games of one kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Unfinished {
    /// How many there are.
    pub count: usize,
    /// The last played, newest first.
    pub latest: Vec<Record>,
}

/// The figures that the screens show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// Names this archive, so that two copies that start together make the same first profiles.
    pub device: Uid,
    /// The number of the page that new records go to.
    pub last_page: u32,
    /// That page's size, by which a summary of other pages is noticed.
    pub last_page_bytes: usize,
    /// Each profile's figures.
    pub people: BTreeMap<Uid, Statistics>,
    /// Memory's best score, by the number of cards.
    pub high_scores: BTreeMap<usize, u32>,
    /// By game id.
    pub unfinished: BTreeMap<String, Unfinished>,
}

impl Summary {
    /// Its file's name.
    pub const FILE: &str = "summary.json";

    /// Of no records.
    pub fn new(device: Uid) -> Self {
        Self {
            device,
            last_page: 1,
            last_page_bytes: 0,
            people: BTreeMap::new(),
            high_scores: BTreeMap::new(),
            unfinished: BTreeMap::new(),
        }
    }

    /// Reads its file, unless that is damaged or another release's.
    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        let summary: Self = document::read(str::from_utf8(bytes).ok()?, FORMAT).ok()?;
        (1..u32::MAX >> 8).contains(&summary.last_page).then_some(summary)
    }

    /// Its file's text.
    pub(super) fn write(&self) -> io::Result<String> {
        document::write(self, FORMAT)
    }

    /// Counts a record that comes after all the others.
    pub(super) fn add(&mut self, record: &Record) {
        self.add_unfinished(record);
        let Some(ended) = record.ended().filter(|ended| !ended.practice) else { return };
        for profile in ended.profiles() {
            if let Some(side) = ended.side_of(profile) {
                self.people.entry(profile).or_default().add(ended, side);
            }
        }
        if let Some(memory) = ended.result.and_then(|result| result.memory) {
            let best = self.high_scores.entry(memory.cards).or_default();
            *best = memory.score.max(*best);
        }
    }

    /// Lists `record` first among the unfinished games, if it is one.
    pub(super) fn add_unfinished(&mut self, record: &Record) {
        if record.is_unfinished() {
            let unfinished = self.unfinished.entry(record.game.clone()).or_default();
            unfinished.count += 1;
            unfinished.latest.insert(0, record.clone());
            unfinished.latest.truncate(LATEST);
        }
    }

    /// Takes `record` off the unfinished games, if it is one.
    pub(super) fn forget_unfinished(&mut self, record: &Record) {
        if record.is_unfinished()
            && let Some(unfinished) = self.unfinished.get_mut(&record.game)
        {
            unfinished.count = unfinished.count.saturating_sub(1);
            unfinished.latest.retain(|other| other.id != record.id);
        }
    }

    /// Whether some game has unfinished records of which none is at hand.
    pub(super) fn has_lost_track(&self) -> bool {
        self.unfinished
            .values()
            .any(|unfinished| unfinished.count > 0 && unfinished.latest.is_empty())
    }
}
