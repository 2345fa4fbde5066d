//! The one list of games. Nothing else in the program asks which game it has.

use crate::engine::{EngineKind, Expectation, Level};
use crate::games::connect_four::{self, ConnectFour};
use crate::games::memory::Memory;
use crate::games::numerical::Numerical;
use crate::games::tic_tac_toe::{self, TicTacToe};
use crate::games::{Size, Variant};
use std::fmt;

/// A choice that a game's setup offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Playing alone, which is then the default.
    Solo,
    /// A series with a running score against the computer, which is then the default.
    Series,
    /// Dropping a disc, or clicking its exact cell.
    Placement,
    /// The digits 0 to 9, or 1 to 9.
    Digits,
    /// How many cards.
    Cards,
    /// Pictures or letters.
    Faces,
    /// Whether matched cards stay.
    Matched,
}

/// How a game's board is written as CSV and as other grids.
pub struct CsvForm {
    /// The board's size.
    pub size: Size,
    /// What row 1 says when each player has moved last, if there is such a row.
    pub letters: Option<[&'static str; 2]>,
    /// Whether row 1 may say that the second player started.
    pub either_starts: bool,
    /// An empty cell.
    pub empty: &'static str,
    /// How many cells a winning line has.
    pub line: u8,
    /// An empty cell as an emoji.
    pub emoji_blank: &'static str,
    /// Each side's emoji, in a game where a side's pieces are all alike.
    pub emoji_pieces: Option<[&'static str; 2]>,
}

/// Everything about one game.
pub struct GameInfo {
    /// Its usual variant, through which the others are reached.
    pub standard: Variant,
    /// Whether its sides have names that say more than the seats do.
    pub has_named_sides: bool,
    /// Whether some of a position is secret.
    pub has_hidden_cards: bool,
    /// How the computer thinks about its usual variant.
    pub engine: EngineKind,
    /// What its exact values are worth in practice.
    pub expectation: Expectation,
    /// What its setup offers.
    pub choices: &'static [Choice],
    /// The computer's level until the player picks one.
    pub level: Level,
    /// The ratings of [`Level::ALL`], as `cargo tools levels` measures them, unless it has the ladder.
    ratings: Option<[u16; 5]>,
    /// Its CSV form, if it has one.
    pub csv: Option<CsvForm>,
}

impl GameInfo {
    /// Its name on the command line and in files.
    pub fn id(&self) -> &'static str {
        self.standard.game_id()
    }

    /// Whether its moves have exact values.
    pub fn is_solved(&self) -> bool {
        self.engine != EngineKind::Recall
    }

    /// Whether its pieces fall, so that a threat's row is odd or even and that matters.
    pub fn has_parity(&self) -> bool {
        self.standard.moves_are_columns()
    }

    /// The levels that it offers, weakest first.
    pub fn levels(&self) -> &'static [Level] {
        if self.engine == EngineKind::ConnectFour { &Level::LADDER } else { &Level::ALL }
    }

    /// How strong `level` is at it, with Random at 200.
    pub fn rating(&self, level: Level) -> u16 {
        let place = Level::ALL.iter().position(|&common| common == level.nearest_common());
        self.ratings.zip(place).map_or(level.rating(), |(ratings, place)| ratings[place])
    }

    /// The weakest of its levels that is stronger than `level`.
    pub fn level_above(&self, level: Level) -> Option<Level> {
        self.levels().iter().copied().find(|&other| other > level)
    }

    /// The strongest of its levels that is weaker than `level`.
    pub fn level_below(&self, level: Level) -> Option<Level> {
        self.levels().iter().copied().rfind(|&other| other < level)
    }

    /// Whether its setup offers `choice`.
    pub fn offers(&self, choice: Choice) -> bool {
        self.choices.contains(&choice)
    }
}

impl PartialEq for GameInfo {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl fmt::Debug for GameInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl Variant {
    /// The game that this is a variant of.
    pub fn game(&self) -> &'static GameInfo {
        find(self.game_id()).expect("every game is in the catalog")
    }

    /// How the computer thinks about it.
    pub fn engine(&self) -> EngineKind {
        match self {
            Self::ConnectFour(rules) if *rules != ConnectFour::STANDARD => EngineKind::AnySize,
            Self::Ultimate(_) => EngineKind::Ultimate,
            _ => self.game().engine,
        }
    }
}

/// Every game, in the order of the welcome screen.
pub static GAMES: &[GameInfo] = &[
    GameInfo {
        standard: Variant::ConnectFour(ConnectFour::STANDARD),
        has_named_sides: false,
        has_hidden_cards: false,
        engine: EngineKind::ConnectFour,
        expectation: Expectation { near: 1.0, far: 0.5, plies: 14.0 },
        ratings: None,
        choices: &[Choice::Placement],
        csv: Some(CsvForm {
            size: connect_four::SIZE,
            letters: None,
            either_starts: false,
            empty: "0",
            line: 4,
            emoji_blank: "⚪",
            emoji_pieces: Some(["🔴", "🟡"]),
        }),
        level: Level::Easy,
    },
    GameInfo {
        standard: Variant::TicTacToe(TicTacToe),
        has_named_sides: true,
        has_hidden_cards: false,
        engine: EngineKind::Minimax,
        expectation: Expectation { near: 1.0, far: 0.51, plies: 4.0 },
        ratings: Some([200, 430, 680, 780, 820]),
        choices: &[Choice::Series],
        csv: Some(CsvForm {
            size: tic_tac_toe::SIZE,
            letters: Some(["X", "O"]),
            either_starts: true,
            empty: "",
            line: 3,
            emoji_blank: "⬜",
            emoji_pieces: Some(["❌", "⭕"]),
        }),
        level: Level::Random,
    },
    GameInfo {
        standard: Variant::Numerical(Numerical::STANDARD),
        has_named_sides: true,
        has_hidden_cards: false,
        engine: EngineKind::Numerical,
        expectation: Expectation { near: 1.0, far: 0.66, plies: 1.0 },
        ratings: Some([200, 500, 690, 840, 890]),
        choices: &[Choice::Digits],
        csv: Some(CsvForm {
            size: tic_tac_toe::SIZE,
            letters: Some(["O", "E"]),
            either_starts: false,
            empty: "",
            line: 3,
            emoji_blank: "⬜",
            emoji_pieces: None,
        }),
        level: Level::Easy,
    },
    GameInfo {
        standard: Variant::Memory(Memory::STANDARD),
        has_named_sides: false,
        has_hidden_cards: true,
        engine: EngineKind::Recall,
        expectation: Expectation::NONE,
        ratings: Some([200, 630, 1040, 1340, 1580]),
        choices: &[Choice::Solo, Choice::Cards, Choice::Faces, Choice::Matched],
        csv: None,
        level: Level::Easy,
    },
];

/// The game with this id.
pub fn find(id: &str) -> Option<&'static GameInfo> {
    GAMES.iter().find(|game| game.id().eq_ignore_ascii_case(id))
}
