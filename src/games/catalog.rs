//! The one list of games. Nothing else in the program asks which game it has.

use crate::engine::{EngineKind, Level};
use crate::games::{self, Rules, Size};
use crate::window::boards::{self, Board};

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

/// How a game's board is written as CSV.
pub struct CsvForm {
    /// The board's size.
    pub size: Size,
    /// What row 1 says when each player has moved last, if there is such a row.
    pub letters: Option<[&'static str; 2]>,
    /// Whether row 1 may say that the second player started.
    pub either_starts: bool,
    /// An empty cell.
    pub empty: &'static str,
    /// What a cell may hold, for errors.
    pub symbols: &'static str,
}

/// Everything about one game.
pub struct GameInfo {
    /// Its name.
    pub title: &'static str,
    /// Its name where there is little room.
    pub short_title: &'static str,
    /// Its aim, in a few words.
    pub tagline: &'static str,
    /// What each side is called, where that says more than the seat does.
    pub sides: Option<[&'static str; 2]>,
    /// Its rules.
    pub rules: &'static dyn Rules,
    /// Its picture.
    pub board: &'static dyn Board,
    /// How the computer thinks about it.
    pub method: EngineKind,
    /// What its setup offers.
    pub choices: &'static [Choice],
    /// The computer's level until the player picks one.
    pub level: Level,
    /// Its puzzles, one a line, as `cargo tools puzzles` writes them.
    pub puzzles: &'static str,
    /// Its CSV form, if it has one.
    pub csv: Option<CsvForm>,
}

impl GameInfo {
    /// Its name on the command line and in files.
    pub fn id(&self) -> &'static str {
        self.rules.id()
    }

    /// Whether its moves have exact values.
    pub fn has_values(&self) -> bool {
        self.method != EngineKind::Recall
    }

    /// Whether its setup offers `choice`.
    pub fn offers(&self, choice: Choice) -> bool {
        self.choices.contains(&choice)
    }
}

/// Every game, in the order of the welcome screen.
pub static GAMES: &[GameInfo] = &[
    GameInfo {
        title: "Connect Four",
        short_title: "Connect Four",
        tagline: "Four discs in a line",
        sides: None,
        rules: &games::connect_four::ConnectFour,
        board: &boards::ConnectFour,
        method: EngineKind::ConnectFour,
        puzzles: include_str!("../../assets/puzzles/connect-four.txt"),
        choices: &[Choice::Placement],
        csv: Some(CsvForm {
            size: games::connect_four::SIZE,
            letters: None,
            either_starts: false,
            empty: "0",
            symbols: "0, 1 or 2",
        }),
        level: Level::Easy,
    },
    GameInfo {
        title: "Tic-Tac-Toe",
        short_title: "Tic-Tac-Toe",
        tagline: "Three marks in a line",
        sides: Some(["X", "O"]),
        rules: &games::tic_tac_toe::TicTacToe,
        board: &boards::TicTacToe,
        method: EngineKind::Minimax,
        puzzles: "",
        choices: &[Choice::Series],
        csv: Some(CsvForm {
            size: games::tic_tac_toe::SIZE,
            letters: Some(["X", "O"]),
            either_starts: true,
            empty: "",
            symbols: "X or O",
        }),
        level: Level::Random,
    },
    GameInfo {
        title: "Numerical Tic-Tac-Toe",
        short_title: "Numerical",
        tagline: "Make a line add up to 15",
        sides: Some(["Odd", "Even"]),
        rules: &games::numerical::Numerical,
        board: &boards::Numerical,
        method: EngineKind::Numerical,
        puzzles: include_str!("../../assets/puzzles/numerical.txt"),
        choices: &[Choice::Digits],
        csv: Some(CsvForm {
            size: games::tic_tac_toe::SIZE,
            letters: Some(["O", "E"]),
            either_starts: false,
            empty: "",
            symbols: "a digit",
        }),
        level: Level::Easy,
    },
    GameInfo {
        title: "Memory",
        short_title: "Memory",
        tagline: "Find all the pairs",
        sides: None,
        rules: &games::memory::Memory,
        board: &boards::Memory,
        method: EngineKind::Recall,
        puzzles: "",
        choices: &[Choice::Solo, Choice::Cards, Choice::Faces, Choice::Matched],
        csv: None,
        level: Level::Easy,
    },
];

/// The game with this id.
pub fn find(id: &str) -> Option<&'static GameInfo> {
    GAMES.iter().find(|game| game.id().eq_ignore_ascii_case(id))
}
