//! A player's name and results.
//!
//! A profile is a set of results, each with its round's id, and every total is derived. So two
//! copies of one profile merge without counting anything twice.

use super::{Counts, Progress, StoreError, document};
use crate::catalog;
use crate::engine::Level;
use crate::games::Player;
use crate::play::Session;
use crate::text::{is_control, quoted};
use crate::uid::Uid;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};

/// The names of profiles that have been given none.
pub const UNNAMED: [&str; 2] = ["Player one", "Player two"];

/// The format's name.
pub const FORMAT: &str = "parlor-profile";

/// Refuses a name that is blank or longer than [`Profile::LONGEST_NAME`].
pub fn check_name(name: &str) -> Result<(), StoreError> {
    if name.trim().is_empty() {
        Err(StoreError::new(crate::text::name_blank()))
    } else if name.chars().count() > Profile::LONGEST_NAME {
        Err(StoreError::new(crate::text::name_too_long(Profile::LONGEST_NAME)))
    } else {
        Ok(())
    }
}

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// A win, or a game of Memory finished alone.
    Win,
    /// A loss.
    Loss,
    /// A tie.
    Tie,
}

/// Who was on the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Against {
    /// The player was alone.
    Nobody,
    /// Another person.
    Human,
    /// The computer.
    #[serde(untagged)]
    Computer(Level),
}

/// A game of Memory that may be a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemoryRecord {
    /// How many cards.
    pub cards: usize,
    /// The score.
    pub score: u32,
    /// Cards turned.
    pub moves: u32,
}

impl MemoryRecord {
    /// The feat of a finished game that may set a record.
    pub fn of(session: &Session) -> Option<Self> {
        Some(Self {
            cards: session.view().filled(),
            score: session.record_score()?,
            moves: session.view().tally?.moves,
        })
    }
}

/// One finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// The round's id.
    pub round: Uid,
    /// When it ended, in milliseconds since 1970.
    pub time: u64,
    /// The game's id.
    pub game: String,
    /// The opponent.
    pub against: Against,
    /// How it ended.
    pub outcome: Outcome,
    /// Whether the player had help.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    /// Its figures, if it may be a record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub memory: Option<MemoryRecord>,
}

impl GameResult {
    /// `player`'s result in a finished session.
    pub fn of(session: &Session, player: Player, time: u64) -> Self {
        let opponent =
            session.seat(player.other()).level().map_or(Against::Human, Against::Computer);
        Self {
            round: session.id(),
            time,
            game: session.game().id().to_owned(),
            against: if session.players().len() == 1 { Against::Nobody } else { opponent },
            outcome: match session.status() {
                status if status.winner() == Some(player) => Outcome::Win,
                status if status.winner().is_some() => Outcome::Loss,
                _ => Outcome::Tie,
            },
            assisted: session.is_assisted(),
            memory: MemoryRecord::of(session),
        }
    }
}

/// One player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// Stays the same through renaming, saving and loading.
    pub id: Uid,
    /// Any text.
    pub name: String,
    /// Puzzles and daily challenges.
    pub progress: Progress,
    /// Oldest first, each round once.
    results: Vec<GameResult>,
}

#[derive(Serialize, Deserialize)]
struct SavedProfile {
    id: Uid,
    name: String,
    /// For people and other programs to read.
    totals: BTreeMap<String, Counts>,
    results: Vec<GameResult>,
    #[serde(default, skip_serializing_if = "Progress::is_empty")]
    progress: Progress,
}

impl Profile {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 100;

    /// A profile with no results.
    pub fn new(id: Uid, name: String) -> Self {
        Self { id, name, progress: Progress::default(), results: Vec::new() }
    }

    /// Whether it still has the name that Parlor gave it.
    pub fn is_unnamed(&self) -> bool {
        UNNAMED.contains(&self.name.as_str())
    }

    /// The results, oldest first.
    pub fn results(&self) -> &[GameResult] {
        &self.results
    }

    /// Adds those of `results` whose rounds it lacks, and returns how many that was.
    pub fn absorb(&mut self, results: impl IntoIterator<Item = GameResult>) -> usize {
        let before = self.results.len();
        let mut known: HashSet<Uid> = self.results.iter().map(|result| result.round).collect();
        self.results.extend(results.into_iter().filter(|result| known.insert(result.round)));
        self.results.sort_by_key(|result| result.time);
        self.results.len() - before
    }

    /// Adds what another copy of this profile has, and returns how many results were new.
    pub fn merge(&mut self, other: &Self) -> usize {
        self.progress.absorb(&other.progress);
        self.absorb(other.results.iter().cloned())
    }

    /// A file name that shows the name but cannot be a path, a flag or a hidden file.
    pub fn file_name(&self) -> String {
        let tame = |character: char| {
            if is_control(character) || r#"/\:*?"<>|."#.contains(character) {
                '_'
            } else {
                character
            }
        };
        let name: String = self.name.chars().take(48).map(tame).collect();
        format!("{} profile.json", name.trim_start_matches(['-', ' '])).trim_start().to_owned()
    }

    /// Wins, losses, ties and games played, by game id.
    pub fn totals(&self) -> BTreeMap<String, Counts> {
        let mut totals = BTreeMap::<_, Counts>::new();
        self.results
            .iter()
            .for_each(|result| totals.entry(result.game.clone()).or_default().add(result.outcome));
        totals
    }

    /// The profile as a file.
    pub fn write(&self) -> Result<String, StoreError> {
        document::write(
            &SavedProfile {
                id: self.id,
                name: self.name.clone(),
                totals: self.totals(),
                results: self.results.clone(),
                progress: self.progress.clone(),
            },
            FORMAT,
        )
    }

    /// Reads a profile's file.
    pub(super) fn read(text: &str) -> Result<Self, StoreError> {
        let saved: SavedProfile = document::read(text, FORMAT)?;
        check_name(&saved.name)?;
        if let Some(result) = saved
            .results
            .iter()
            .find(|result| catalog::find(&result.game).is_none_or(|game| game.id() != result.game))
        {
            return Err(StoreError::new(format!(
                "result {}: there is no game called {}",
                result.round,
                quoted(&result.game)
            )));
        }
        let mut profile = Self { progress: saved.progress, ..Self::new(saved.id, saved.name) };
        profile.absorb(saved.results);
        let totals = profile.totals();
        match totals
            .keys()
            .chain(saved.totals.keys())
            .find(|&game| totals.get(game) != saved.totals.get(game))
        {
            Some(game) => Err(StoreError::new(format!(
                "its totals for {} do not agree with its results",
                quoted(game)
            ))),
            None => Ok(profile),
        }
    }
}
