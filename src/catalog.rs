//! The one list of games. Nothing else in the program asks which game it has.

use crate::engine::{EngineKind, Expectation, Level};
use crate::games::connect_four::{self, ConnectFour};
use crate::games::memory::{self, Memory};
use crate::games::numerical::Numerical;
use crate::games::tic_tac_toe::{self, TicTacToe};
use crate::games::{Size, Variant};
use crate::order;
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
#[derive(Clone)]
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
    /// The names of the boards that its setup offers by picture, if it has more than one.
    boards: &'static [&'static str],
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

    /// The boards that its setup offers by picture.
    pub fn boards(&self) -> impl Iterator<Item = Variant> {
        self.boards.iter().filter_map(|name| self.standard.named(name))
    }

    /// The levels of its usual variant, weakest first.
    pub fn levels(&self) -> &'static [Level] {
        self.standard.levels()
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

    /// Whether it is played on another board than its game's usual one. Such a board has results,
    /// ratings and stars of its own, and no puzzles.
    pub fn is_other_board(&self) -> bool {
        let game = self.game();
        !game.boards.is_empty() && *self != game.standard
    }

    /// What its results are counted under. See [`results_key`].
    pub fn results_key(&self) -> String {
        if self.is_other_board() || self.deck().is_some() {
            results_key(self.game_id(), &self.name())
        } else {
            self.game_id().to_owned()
        }
    }

    /// Whether its [flags](crate::games::Rules::flags) spell it, which is all that version 1 of the formats has.
    pub fn is_spelt_by_flags(&self) -> bool {
        self.game().standard.with_flags(self.flags()).as_ref() == Ok(self)
    }

    /// Whether its setup offers `choice`. Only games that are over in a minute make a series.
    pub fn offers(&self, choice: Choice) -> bool {
        self.game().offers(choice) && !(choice == Choice::Series && self.is_other_board())
    }

    /// The levels that it offers, weakest first.
    pub fn levels(&self) -> &'static [Level] {
        if self.engine() == EngineKind::ConnectFour { &Level::LADDER } else { &Level::ALL }
    }

    /// `level` if it offers that, and else the nearest that it does.
    pub fn nearest_level(&self, level: Level) -> Level {
        if self.levels().contains(&level) { level } else { level.nearest_common() }
    }

    /// How strong `level` is at it, with Random at 200.
    pub fn rating(&self, level: Level) -> u16 {
        let level = self.nearest_level(level);
        let place = Level::ALL.iter().position(|&common| common == level);
        // `cargo tools levels --variant` measures these, Connect Four's on 8x7.
        let ratings = match self.engine() {
            EngineKind::AnySize => Some([200, 520, 1000, 1470, 2240]),
            EngineKind::Ultimate => Some([200, 640, 900, 1380, 2020]),
            _ => self.game().ratings,
        };
        ratings.zip(place).map_or(level.rating(), |(ratings, place)| ratings[place])
    }

    /// The weakest of its levels that is stronger than `level`.
    pub fn level_above(&self, level: Level) -> Option<Level> {
        self.levels().iter().copied().find(|&other| other > level)
    }

    /// The strongest of its levels that is weaker than `level`.
    pub fn level_below(&self, level: Level) -> Option<Level> {
        self.levels().iter().copied().rfind(|&other| other < level)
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
        boards: &["5x4", "6x5", "7x6", "8x7", "8x8", "9x7"],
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
        boards: &["3x3", "ultimate"],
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
        boards: &[],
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
        boards: &[],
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

/// What results are counted under: the game's id, and for another board than the usual one a space
/// and the variant's name, or the kind of its deck. Any of them may be one that this release does not have.
pub fn results_key(game: &str, variant: &str) -> String {
    let has_other_board =
        |info: &GameInfo| !info.boards.is_empty() && info.standard.name() != variant;
    if let Some(deck) = memory::deck_kind(variant) {
        format!("{game} {deck}")
    } else if find(game).is_some_and(has_other_board) {
        format!("{game} {variant}")
    } else {
        game.to_owned()
    }
}

/// The game's id in a [`results_key`], and the variant's name if it has one.
pub fn split_key(key: &str) -> (&str, Option<&str>) {
    match key.split_once(' ') {
        Some((game, variant)) if find(game).is_some() => (game, Some(variant)),
        _ => (key, None),
    }
}

/// The board with this [`results_key`].
pub fn find_board(key: &str) -> Option<Variant> {
    let (game, variant) = split_key(key);
    let standard = &find(game)?.standard;
    variant.map_or(Some(standard.clone()), |name| standard.named(name))
}

/// Every board but the usual ones, the largest first.
pub fn other_boards() -> Vec<Variant> {
    let mut boards = Vec::new();
    for game in GAMES {
        let sides = || connect_four::SIDES;
        let sizes = sides().flat_map(|rows| sides().map(move |cols| Size::new(rows, cols)));
        for board in sizes.filter_map(|size| game.standard.resized(size)).chain(game.boards()) {
            if board.is_other_board() && !boards.contains(&board) {
                boards.push(board);
            }
        }
    }
    order::sort_by_key(&mut boards, |board| usize::MAX - board.size().area());
    boards
}
