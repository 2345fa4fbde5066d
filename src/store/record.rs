//! One game as it is kept. Every total, streak and score is derived from these.

use super::StoreError;
use super::formats::document::Unknown;
use super::formats::saved_game;
use super::statistics::{Against, MemoryRecord, Verdict};
use crate::catalog::{self, GameInfo};
use crate::engine::Level;
use crate::games::{Ending, Player, Variant};
use crate::play::{Forfeit, GameConfig, Seat, Session};
use crate::text::{self, Message};
use crate::uid::Uid;
use serde::{Deserialize, Serialize};
use std::ops::Not;

/// Where a game began and what was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History {
    /// The variant's name.
    pub variant: String,
    /// Decides the deal and the computer's choices.
    pub seed: Uid,
    /// The board and the side to move, if the game did not begin as its variant and its seed say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<(String, String)>,
    /// The moves that stand, between spaces.
    pub moves: String,
    /// Those that Redo brings back.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reversed: String,
}

impl History {
    /// The names of the moves that stand.
    pub fn played(&self) -> impl Iterator<Item = &str> {
        self.moves.split_whitespace()
    }

    /// Whether its moves, with those taken back, begin with all that stand in `other`.
    pub fn contains(&self, other: &Self) -> bool {
        let mut own = self.played().chain(self.reversed.split_whitespace());
        self.has_start_of(other) && other.played().all(|name| own.next() == Some(name))
    }

    /// Whether both are of one variant and begin from one board.
    pub fn has_start_of(&self, other: &Self) -> bool {
        self.variant == other.variant && self.start == other.start
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    /// The winner's seat, or none for a tie.
    pub winner: Option<Player>,
    /// What ended it, where that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    /// Its figures, if it may be a record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub memory: Option<MemoryRecord>,
}

/// How a game against the computer ended with no help.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedResult {
    /// The computer's level.
    pub against: Level,
    /// The other side.
    pub side: Player,
    /// The winner's seat, or none for a tie.
    pub winner: Option<Player>,
}

/// One game, finished or not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Stays the same through saves and links. It is the first key, by which its line is found.
    pub id: Uid,
    /// Grows with every change, so that the later of two copies is known.
    pub revision: u64,
    /// When it began, in milliseconds since 1970.
    pub started: u64,
    /// When its last move was made.
    pub time: u64,
    /// The game's id, which may be one that this release does not have.
    pub game: String,
    /// Who sat where. In a result with no history, the order says nothing of who started.
    pub seats: [Seat; 2],
    /// Whether only the first seat played.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub solo: bool,
    /// In a series, how often its players' score had been reset.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series: Option<u32>,
    /// Whether it is left out of statistics and scores.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub practice: bool,
    /// Whether the players had help.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub assisted: bool,
    /// Its moves. The first release kept none of a finished game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub history: Option<History>,
    /// How it ended, once it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<GameResult>,
    /// How it was lost away from the board, if it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// The game as it ended before it was reopened. That counts until it ends again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reopened: Option<Box<Record>>,
    /// How it first ended, with no help, if it has been changed since. The rating keeps this result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_result: Option<RatedResult>,
    /// Whether only the fact of its deletion is left.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub deleted: bool,
    /// The unknown keys of the file that it came from.
    #[serde(default, skip_serializing_if = "Unknown::is_empty")]
    pub carried: Unknown,
    /// The keys that a later release gave the record itself.
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Record {
    /// A record with no history and no result.
    pub(super) fn blank(id: Uid, game: &str, seats: [Seat; 2], time: u64) -> Self {
        Self {
            id,
            revision: time,
            started: time,
            time,
            game: game.to_owned(),
            seats,
            solo: false,
            series: None,
            practice: false,
            assisted: false,
            history: None,
            result: None,
            forfeit: None,
            reopened: None,
            first_result: None,
            deleted: false,
            carried: Unknown::new(),
            unknown: Unknown::new(),
        }
    }

    /// `session` as it stands at `time`.
    pub fn of(session: &Session, time: u64) -> Self {
        let config = session.config();
        let variant = &config.variant;
        let start = (!config.has_usual_start()).then(|| {
            let turn = variant.player_id(config.setup.to_move).to_owned();
            (saved_game::board_line(&config.setup, variant), turn)
        });
        let history = History {
            variant: variant.name(),
            seed: Uid(config.seed),
            start,
            moves: session.move_names().join(" "),
            reversed: session.reversed_names().join(" "),
        };
        let result = session.is_finished().then(|| GameResult {
            winner: session.winner(),
            ending: session.status().outcome().map(|outcome| outcome.ending),
            memory: MemoryRecord::of(session),
        });
        Self {
            solo: variant.is_solo(),
            series: config.series.then_some(0),
            practice: !config.counts,
            assisted: session.is_assisted(),
            history: Some(history),
            result,
            forfeit: session.forfeit(),
            carried: config.unknown.clone(),
            ..Self::blank(config.id, variant.game_id(), config.seats.clone(), time)
        }
    }

    /// The game itself, replayed through the rules. An error says why this release cannot.
    pub fn session(&self) -> Result<Session, StoreError> {
        let history =
            self.history.as_ref().ok_or_else(|| StoreError::new(text::record_has_no_moves()))?;
        let variant =
            saved_game::find_variant(saved_game::find_game(&self.game)?, &history.variant)?;
        let mut config = GameConfig {
            id: self.id,
            seats: self.seats.clone(),
            series: self.series.is_some(),
            counts: !self.practice,
            unknown: self.carried.clone(),
            ..GameConfig::new(variant.clone(), history.seed.0)
        };
        if let Some((board, turn)) = &history.start {
            config.setup = saved_game::setup_from_line(board, turn, &variant)?;
        }
        let mut session = Session::start(config).map_err(StoreError::of)?;
        session
            .restore(history.played(), history.reversed.split_whitespace())
            .map_err(StoreError::of)?;
        if self.assisted {
            session.mark_assisted();
        }
        if let Some(forfeit) = self.forfeit {
            session.end_by(forfeit);
        }
        Ok(session)
    }

    /// Its game, if this release has it.
    pub fn info(&self) -> Option<&'static GameInfo> {
        catalog::find(&self.game)
    }

    /// Its variant, if this release has it. A result with no moves is of the usual one.
    pub fn variant(&self) -> Option<Variant> {
        let standard = &self.info()?.standard;
        self.history
            .as_ref()
            .map_or(Some(standard.clone()), |history| standard.named(&history.variant))
    }

    /// What its result is counted under. See [`catalog::results_key`].
    pub fn results_key(&self) -> String {
        match &self.history {
            Some(history) => catalog::results_key(&self.game, &history.variant),
            None => self.game.clone(),
        }
    }

    /// Whether it was played on another board than its game's usual one.
    pub fn is_on_other_board(&self) -> bool {
        self.results_key() != self.game
    }

    /// Whether it can be continued.
    pub fn is_unfinished(&self) -> bool {
        self.result.is_none() && !self.deleted
    }

    /// The game as it last ended, if it ever has.
    pub fn ended(&self) -> Option<&Self> {
        if self.result.is_some() { Some(self) } else { self.reopened.as_deref() }
    }

    /// The result that a rating counts: that of a game from the usual start, as it ended with no help.
    pub fn rated_result(&self) -> Option<RatedResult> {
        let is_from_a_board = self.history.as_ref().is_some_and(|history| history.start.is_some());
        if self.practice || is_from_a_board {
            return None;
        } else if self.assisted {
            return self.first_result;
        }
        let winner = self.result?.winner;
        self.players().iter().find_map(|&side| match self.against(side) {
            Against::Computer(against) => Some(RatedResult { against, side, winner }),
            Against::Human | Against::Nobody => None,
        })
    }

    /// Names the position after this many moves, whichever game reached it.
    pub fn key_after(&self, moves: usize) -> Uid {
        let key = Uid(0).derive(&self.game);
        let Some(history) = &self.history else { return key };
        let start = history.start.iter().flat_map(|(board, turn)| [board.as_str(), turn]);
        let parts = [history.variant.as_str()].into_iter().chain(start);
        parts
            .chain(history.played().take(moves))
            .fold(key, |key, part| key.derive(" ").derive(part))
    }

    /// The sides that took part.
    pub fn players(&self) -> &'static [Player] {
        if self.solo { &[Player::First] } else { &Player::BOTH }
    }

    /// What a side is called.
    pub fn name(&self, player: Player) -> Message {
        text::player_name(&self.seats, player)
    }

    /// The profiles that played.
    pub fn profiles(&self) -> impl Iterator<Item = Uid> {
        self.players().iter().filter_map(|player| self.seats[player.index()].profile())
    }

    /// The side that a profile played.
    pub fn side_of(&self, profile: Uid) -> Option<Player> {
        let is_theirs = |player: &Player| self.seats[player.index()].profile() == Some(profile);
        self.players().iter().copied().find(is_theirs)
    }

    /// How it ended for `player`, if it has.
    pub fn verdict(&self, player: Player) -> Option<Verdict> {
        Some(match self.result?.winner {
            Some(winner) if winner == player => Verdict::Win,
            Some(_) => Verdict::Loss,
            None => Verdict::Tie,
        })
    }

    /// Who was on the other side from `player`.
    pub fn against(&self, player: Player) -> Against {
        match self.seats[player.other().index()].level() {
            _ if self.solo => Against::Nobody,
            Some(level) => Against::Computer(level),
            None => Against::Human,
        }
    }

    /// Whether all the moves that stand in `other` are among its own.
    pub(super) fn contains(&self, other: &Self) -> bool {
        match (&self.history, &other.history) {
            (Some(own), Some(theirs)) => self.game == other.game && own.contains(theirs),
            _ => false,
        }
    }

    /// Its id where other people's game already has its own.
    pub(super) fn id_for_its_people(&self) -> Uid {
        self.id.derive(&self.profiles().map(String::from).collect::<String>())
    }

    /// How many moves stand.
    pub fn moves_made(&self) -> usize {
        self.history.as_ref().map_or(0, |history| history.played().count())
    }
}
