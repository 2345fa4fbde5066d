//! The games' pictures. Each draws a view and turns clicks and keys into attempts.
//!
//! A board knows no rules: it passes on illegal clicks too, so that the log can show them.

mod cells;
mod connect_four;
mod guides;
mod marks;
mod memory;
mod movement;
mod numerical;
mod sums;
mod threats;
mod tic_tac_toe;
mod tiles;
mod ultimate;

pub use connect_four::ConnectFour;
pub use guides::Pointer;
pub use marks::Marks;
pub use memory::Memory;
pub use movement::Movement;
pub use numerical::Numerical;
pub use threats::ThreatMark;
pub use tic_tac_toe::TicTacToe;
pub use ultimate::Ultimate;

use crate::games::{Attempt, Cell, Move, Player, Token, Variant, VariantFlags, View};
pub use crate::play::PartialMove;
use crate::play::{GameConfig, Session};
pub use crate::store::Preferences;
use crate::text::Message;
use crate::ui::{Rect, Ui, Vec2};

/// How each game is drawn, and each board that is not drawn as its game is, by [`Variant::results_key`].
static BOARDS: [(&str, &dyn Board); 5] = [
    ("connect-four", &ConnectFour),
    ("tic-tac-toe", &TicTacToe),
    ("tic-tac-toe ultimate", &Ultimate),
    ("numerical", &Numerical),
    ("memory", &Memory),
];

fn listed(key: &str) -> Option<&'static dyn Board> {
    BOARDS.iter().find(|(listed, _)| *listed == key).map(|&(_, board)| board)
}

impl Variant {
    /// How it is drawn and played on screen.
    pub fn board(&self) -> &'static dyn Board {
        let found = listed(&self.results_key()).or_else(|| listed(self.game_id()));
        found.expect("every game has a board")
    }

    /// The position that stands for it on the welcome screen and in a setup.
    pub fn cover(&self) -> View {
        self.board().cover_of(self)
    }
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
    pub partial: PartialMove,
    /// What the hand of a first game points at.
    pub pointer: Option<Pointer>,
    /// The side of whoever is called player one, who does not always start.
    pub player_one: Player,
    /// Whether the rows and columns show their numbers.
    pub is_numbered: bool,
    /// Whether the rows are numbered from the bottom, as odd and even threats are counted.
    pub counts_rows_upwards: bool,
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
            partial: PartialMove::default(),
            pointer: None,
            player_one: Player::First,
            is_numbered: false,
            counts_rows_upwards: false,
            interactive: false,
            full_size: false,
            mover: None,
        }
    }
}

/// A position to show.
#[derive(Clone, Copy)]
pub struct Example {
    /// The starting board: rows between slashes, `.` for empty; or nothing for a new game.
    board: &'static str,
    /// The moves made from it.
    moves: &'static str,
}

impl Example {
    /// A new game after `moves`.
    fn after(moves: &'static str) -> Self {
        Self { board: "", moves }
    }

    /// The position, reached through the real rules. It is one of the examples of `variant`'s board.
    pub fn view(self, variant: &Variant) -> View {
        let has_own_examples = variant.is_other_board() && listed(&variant.results_key()).is_some();
        let rules = if has_own_examples { variant } else { &variant.game().standard };
        let config = GameConfig::from_rows(rules.clone(), VariantFlags::default(), self.board);
        let mut session = Session::start(config).expect("an example can be played");
        session.replay(self.moves.split_whitespace()).expect("an example's moves are legal");
        session.view().clone()
    }
}

/// One step of How to play.
pub struct Lesson {
    /// Its heading.
    pub title: Message,
    /// What it teaches.
    pub text: Message,
    /// Its picture.
    pub example: Example,
}

impl dyn Board {
    /// Draws `scene` as large as fits `area`, and returns what the player asked for.
    pub fn show(&self, ui: &mut Ui, area: Rect, scene: &Scene) -> Option<Request> {
        ui.unmirrored(area, |ui, area| self.show_unmirrored(ui, area, scene))
    }
}

/// How one game is drawn and played on screen.
pub trait Board: Sync {
    /// The work of `show`. A board has the same left and right in every language.
    fn show_unmirrored(&self, ui: &mut Ui, area: Rect, scene: &Scene) -> Option<Request>;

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

    /// Draws the card with `token` in small, in a game of cards, and returns its name.
    fn card(&self, _ui: &mut Ui, _rect: Rect, _scene: &Scene, _token: Token) -> Option<Message> {
        None
    }

    /// The sum that won, in a game of sums.
    fn winning_sum(&self, _view: &View) -> Option<Message> {
        None
    }

    /// What the person to move should do next.
    fn prompt(&self, scene: &Scene) -> Message;

    /// The position on the welcome screen.
    fn cover(&self) -> Example;

    /// The same on `variant`'s own board, where that may have any size.
    fn cover_of(&self, variant: &Variant) -> View {
        self.cover().view(variant)
    }

    /// How to play.
    fn lessons(&self) -> Vec<Lesson>;

    /// The keys that this game adds to those of every game.
    fn keys(&self) -> Message;
}
