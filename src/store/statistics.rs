//! What one person's games add up to.

use super::Record;
use crate::catalog::{self, GAMES, GameInfo};
use crate::coach::RatingHistory;
use crate::engine::Level;
use crate::games::Player;
use crate::order;
use crate::play::{Seat, Session};
use crate::text::{self, Describe, Message};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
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

impl Against {
    /// Its words in the results that are counted under `key`.
    pub fn title_in(self, key: &str) -> Message {
        match (self, catalog::find_board(key)) {
            (Self::Nobody, _) => text::against_nobody(),
            (Self::Human, _) => text::against_people(),
            (Self::Computer(level), Some(board)) if board.is_other_board() => {
                text::against_level(level.title_at(&board))
            }
            (Self::Computer(level), _) => text::against_level(level.describe()),
        }
    }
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
    /// The figures of a finished game that may set a record.
    pub fn of(session: &Session) -> Option<Self> {
        // Scores are kept by the number of cards, and a deck's would not compare with pictures'.
        if session.view().deck.is_some() {
            return None;
        }
        Some(Self {
            cards: session.view().filled(),
            score: session.record_score()?,
            moves: session.view().tally?.moves,
        })
    }
}

/// Games by how they ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// Games won.
    pub wins: u32,
    /// Games lost.
    pub losses: u32,
    /// Games tied.
    pub ties: u32,
    /// All of them.
    pub played: u32,
}

impl Counts {
    /// Counts one more game.
    pub fn add(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Win => self.wins += 1,
            Verdict::Loss => self.losses += 1,
            Verdict::Tie => self.ties += 1,
        }
        self.played += 1;
    }

    /// Both together.
    pub fn plus(self, other: Self) -> Self {
        Self {
            wins: self.wins.saturating_add(other.wins),
            losses: self.losses.saturating_add(other.losses),
            ties: self.ties.saturating_add(other.ties),
            played: self.played.saturating_add(other.played),
        }
    }
}

impl Describe for Counts {
    fn describe(&self) -> Message {
        text::counts(self.played, self.wins, self.losses, self.ties)
    }
}

/// The latest games of one kind that all ended alike against one opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// The opponent.
    pub against: Against,
    /// How each ended.
    pub verdict: Verdict,
    /// How many there were. A win with help ends a run.
    pub length: usize,
}

/// Names a person's series on the board with this `key` against `opponent`, if they can have one.
pub fn series_name(key: &str, opponent: &Seat) -> Option<String> {
    match opponent.level() {
        Some(level) => Some(format!("{key} {}", level.id())),
        None => Some(format!("{key} {}", opponent.profile()?)),
    }
}

/// One person's figures. The maps are by [`catalog::results_key`] unless they say otherwise.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    /// The counts against each opponent.
    pub games: BTreeMap<String, BTreeMap<Against, Counts>>,
    /// The same, of the games played with no help.
    pub unaided: BTreeMap<String, BTreeMap<Against, Counts>>,
    /// Wins in a row up to now. Games played alone, and wins with help, neither extend nor end a streak.
    pub streak: u32,
    /// The most wins in a row.
    pub best_streak: u32,
    /// The best score and the fewest moves, by the number of cards.
    pub records: BTreeMap<usize, MemoryRecord>,
    /// How the latest games ended, oldest first.
    pub recent: Vec<Verdict>,
    /// The current run.
    pub runs: BTreeMap<String, Run>,
    /// The scores of each series by its name, and then by how often it had been reset.
    pub series: BTreeMap<String, BTreeMap<u32, Counts>>,
    /// The rating against the computer.
    pub ratings: BTreeMap<String, RatingHistory>,
}

impl Statistics {
    /// How many games `recent` holds.
    pub const RECENT: usize = 24;

    /// Counts a finished game in which this person was `player`. Games must come in the order played.
    pub fn add(&mut self, record: &Record, player: Player) {
        let Some(verdict) = record.verdict(player) else { return };
        let against = record.against(player);
        let key = record.results_key();
        self.games.entry(key.clone()).or_default().entry(against).or_default().add(verdict);
        if !record.assisted {
            self.unaided.entry(key.clone()).or_default().entry(against).or_default().add(verdict);
        }
        if let Some(rated) = record.rated_result()
            && rated.side == player
            && let Some(board) = catalog::find_board(&key)
        {
            let has_won = rated.winner.map(|winner| winner == player);
            let rating = self.ratings.entry(key.clone()).or_default();
            rating.add(board.rating(rated.against), has_won);
        }
        self.recent.push(verdict);
        if self.recent.len() > Self::RECENT {
            self.recent.remove(0);
        }

        let is_helped_win = record.assisted && verdict == Verdict::Win;
        if against != Against::Nobody && !is_helped_win {
            self.streak = if verdict == Verdict::Win { self.streak + 1 } else { 0 };
            self.best_streak = self.best_streak.max(self.streak);
        }
        let length = match self.runs.get(&key) {
            _ if is_helped_win => 0,
            Some(run) if run.against == against && run.verdict == verdict => run.length + 1,
            _ => 1,
        };
        self.runs.insert(key.clone(), Run { against, verdict, length });

        if let Some(new) = record.result.and_then(|result| result.memory) {
            let best = self.records.entry(new.cards).or_insert(new);
            best.score = best.score.max(new.score);
            best.moves = best.moves.min(new.moves);
        }
        if (record.series.is_some() || against == Against::Human)
            && let Some(name) = series_name(&key, &record.seats[player.other().index()])
        {
            self.series
                .entry(name)
                .or_default()
                .entry(record.series.unwrap_or(0))
                .or_default()
                .add(verdict);
        }
    }

    /// The counts of each game, by its id, on all boards and against all opponents.
    pub fn totals(&self) -> BTreeMap<String, Counts> {
        let mut totals: BTreeMap<String, Counts> = BTreeMap::new();
        for (key, rows) in &self.games {
            let total = totals.entry(catalog::split_key(key).0.to_owned()).or_default();
            *total = rows.values().copied().fold(*total, Counts::plus);
        }
        totals
    }

    /// All games together.
    pub fn overall(&self) -> Counts {
        self.totals().into_values().fold(Counts::default(), Counts::plus)
    }

    /// Each board that has been played, by its key, with its counts against each opponent. Games
    /// that this release does not have come last.
    pub fn by_game(&self) -> Vec<(&String, &BTreeMap<Against, Counts>)> {
        let place = |id: &str| GAMES.iter().map(GameInfo::id).position(|known| known == id);
        let mut games: Vec<_> = self.games.iter().collect();
        order::sort_by_key(&mut games, |(key, _)| {
            place(catalog::split_key(key).0).unwrap_or(usize::MAX)
        });
        games
    }
}
