//! The games' pictures. Each draws a view and turns clicks and keys into attempts.
//!
//! A board knows no rules: it passes on illegal clicks too, so that the log can show them.

mod cells;
mod connect_four;
mod marks;
mod memory;
mod movement;
mod numerical;
mod tic_tac_toe;
mod tiles;

pub use connect_four::ConnectFour;
pub use marks::{Marks, outlook_color};
pub use memory::Memory;
pub use movement::Movement;
pub use numerical::Numerical;
pub use tic_tac_toe::TicTacToe;

use crate::games::{Attempt, Cell, Grid, Move, Player, Rules, Setup, View};
use crate::ui::{Rect, Ui, Vec2};
use serde::{Deserialize, Serialize};

/// The settings that change how boards look and respond, but not the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// A disc is placed by clicking its exact cell, not its column.
    pub exact_cell: bool,
    /// Cards show letters, not pictures.
    pub letters: bool,
    /// Matched cards stay visible.
    pub keep_matched: bool,
}

/// A move that is half made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PartialMove {
    /// The cell picked, while the digit is not.
    pub cell: Option<Cell>,
    /// The digit picked, while the cell is not.
    pub symbol: Option<char>,
}

/// What a click or key on a board asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Make this move.
    Try(Attempt),
    /// Hold this half of a move.
    Hold(PartialMove),
}

impl From<Move> for Request {
    fn from(chosen: Move) -> Self {
        Self::Try(chosen.into())
    }
}

/// All that a board draws from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// The position.
    pub view: &'a View,
    /// When each cell last changed.
    pub movement: &'a Movement,
    /// The player's settings.
    pub preferences: Preferences,
    /// Picks the pictures.
    pub seed: u64,
    /// The cell of the last move.
    pub last: Option<Cell>,
    /// What a hint or a review adds.
    pub marks: Marks<'a>,
    /// The half-made move.
    pub hand: PartialMove,
    /// Whether the cells are controls. If not, the board is only a picture.
    pub interactive: bool,
    /// Whether to show what a miniature leaves out, such as the digits still to be played.
    pub full_size: bool,
    /// The person to move, whose piece hovers under the pointer.
    pub mover: Option<Player>,
}

impl<'a> Scene<'a> {
    /// A picture of `view` with nothing moving.
    pub fn still(view: &'a View, preferences: Preferences) -> Self {
        static STILL: Movement = Movement::STILL;
        Self {
            view,
            movement: &STILL,
            preferences,
            seed: 0,
            last: None,
            marks: Marks::default(),
            hand: PartialMove::default(),
            interactive: false,
            full_size: false,
            mover: None,
        }
    }
}

/// A position to show: a starting board (rows between slashes, `.` for empty; or nothing for a new
/// game) and the moves made from it.
#[derive(Clone, Copy)]
pub struct Example(pub &'static str, pub &'static str);

impl Example {
    /// The position, reached through the real rules.
    pub fn view(self, rules: &dyn Rules) -> View {
        let rows = self
            .0
            .split('/')
            .map(|row| row.chars().map(|symbol| rules.token(&symbol.to_string())).collect());
        let new_game = || {
            rules.setup(Default::default(), &mut crate::rng::Rng::new(0, crate::rng::Stream::Deal))
        };
        let start = rules
            .start(&Grid::from_rows(rows.collect()).map_or_else(new_game, Setup::new))
            .expect("an example can be played");
        let end = self.1.split_whitespace().fold(start, |game, name| {
            let accepted = rules.parse_attempt(name).and_then(|attempt| game.check(attempt).ok());
            game.play(accepted.expect("an example's moves are legal")).game
        });
        end.view()
    }
}

/// One step of How to play.
pub struct Lesson {
    /// Its heading.
    pub title: &'static str,
    /// What it teaches.
    pub text: &'static str,
    /// Its picture.
    pub example: Example,
}

/// How one game is drawn and played on screen.
pub trait Board: Sync {
    /// Draws `scene` as large as fits `area`, and returns what the player asked for.
    fn show(&self, ui: &mut Ui, area: Rect, scene: &Scene) -> Option<Request>;

    /// Whether pieces wait beside the board, so that it wants more room than a square.
    fn has_tray(&self) -> bool {
        false
    }

    /// How long a piece takes to reach `cell`, which is when it sounds.
    fn impact(&self, _cell: Cell) -> f64 {
        0.0
    }

    /// Draws a side's emblem.
    fn badge(&self, ui: &mut Ui, center: Vec2, radius: f32, player: Player) {
        connect_four::disc(ui, center, radius, player, 1.0);
    }

    /// What the person to move should do next.
    fn prompt(&self, scene: &Scene) -> &'static str;

    /// The position on the welcome screen.
    fn cover(&self) -> Example;

    /// How to play.
    fn lessons(&self) -> &'static [Lesson];

    /// The keys that this game adds to those of every game.
    fn keys(&self) -> &'static str;
}
