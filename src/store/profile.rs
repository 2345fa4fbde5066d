//! Who a player is. Their results are in the archive.

use super::formats::document::Unknown;
use super::{Counts, Progress, StoreError};
use crate::play::{Name, Person};
use crate::text::{self, Describe, Message, is_control};
use crate::uid::Uid;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Not;

/// Refuses a name that is blank, or is longer than [`Profile::LONGEST_NAME`].
pub fn check_name(name: &str) -> Result<(), StoreError> {
    if name.trim().is_empty() {
        Err(StoreError::new(text::name_blank()))
    } else if name.chars().count() > Profile::LONGEST_NAME {
        Err(StoreError::new(text::name_too_long(Profile::LONGEST_NAME)))
    } else {
        Ok(())
    }
}

/// Whether a character takes no ink: a space, a filler, a joiner, a selector or a tag.
pub fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || is_control(character)
        || matches!(character,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{2800}'
            | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}')
}

/// Scores that the first release kept with no games behind them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct EarlierScores {
    /// By the series' name.
    pub series: BTreeMap<String, Counts>,
    /// By the number of cards.
    pub high_scores: BTreeMap<usize, u32>,
}

impl EarlierScores {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Keeps the greater of each score.
    pub fn absorb(&mut self, other: &Self) {
        for (name, &theirs) in &other.series {
            let ours = self.series.entry(name.clone()).or_default();
            if theirs.played > ours.played {
                *ours = theirs;
            }
        }
        for (&cards, &theirs) in &other.high_scores {
            let ours = self.high_scores.entry(cards).or_default();
            *ours = theirs.max(*ours);
        }
    }
}

/// One player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// Stays the same through renaming, saving and loading.
    pub id: Uid,
    /// What they are called.
    pub name: Name,
    /// Tells them from others here of the same name, counting from 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub namesake: Option<u32>,
    /// The name of the picture that they chose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// Grows when the name, the picture or a series changes, so that the later of two copies is known.
    #[serde(default)]
    pub revision: u64,
    /// How often each series has been started again, by its name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub series_resets: BTreeMap<String, u32>,
    /// Puzzles and daily challenges.
    #[serde(default, skip_serializing_if = "Progress::is_empty")]
    pub progress: Progress,
    /// What was scored before games were kept.
    #[serde(default, skip_serializing_if = "EarlierScores::is_empty")]
    pub earlier: EarlierScores,
    /// Whether only the fact of its deletion is left.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub deleted: bool,
    /// What a later release added.
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Profile {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 100;

    /// A profile that has done nothing.
    pub fn new(id: Uid, name: Name) -> Self {
        Self {
            id,
            name,
            namesake: None,
            picture: None,
            revision: 0,
            series_resets: BTreeMap::new(),
            progress: Progress::default(),
            earlier: EarlierScores::default(),
            deleted: false,
            unknown: Unknown::new(),
        }
    }

    /// Whether it has been given no name.
    pub fn is_unnamed(&self) -> bool {
        self.name.given().is_none()
    }

    /// Its name as lists show it, which tells namesakes apart.
    pub fn label(&self) -> Message {
        match self.namesake {
            Some(number) => text::namesake(self.name.describe(), number),
            None => self.name.describe(),
        }
    }

    /// This player in a seat.
    pub fn person(&self) -> Person {
        let name = match self.namesake {
            Some(_) => {
                Name::Given(self.label().english().chars().take(Self::LONGEST_NAME).collect())
            }
            None => self.name.clone(),
        };
        Person { name: Some(name), profile: Some(self.id) }
    }

    /// Adds what another copy of this profile has. Where they differ, the later revision wins.
    pub fn merge(&mut self, other: &Self) {
        let is_later = other.revision > self.revision
            || (other.revision == 0 && self.revision == 0 && !other.is_unnamed());
        if is_later {
            if other.name != self.name {
                self.namesake = None;
            }
            self.name = other.name.clone();
            self.picture.clone_from(&other.picture);
            self.series_resets.clone_from(&other.series_resets);
            self.revision = other.revision;
        }
        self.progress.absorb(&other.progress);
        self.earlier.absorb(&other.earlier);
        for (key, value) in &other.unknown {
            if is_later || !self.unknown.contains_key(key) {
                self.unknown.insert(key.clone(), value.clone());
            }
        }
    }

    /// A file name that shows the name but cannot be a path, a flag or a hidden file.
    pub fn file_name(&self) -> String {
        let tame = |character: char| {
            let is_unsafe = is_control(character) || r#"/\:*?"<>|."#.contains(character);
            if is_unsafe { '_' } else { character }
        };
        let name: String = self.label().english().chars().take(48).map(tame).collect();
        let stem = text::profile_file_name(name.trim_start_matches(['-', ' '])).english();
        format!("{stem}.json").trim_start().to_owned()
    }
}
