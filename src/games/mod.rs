//! The rules of the games, free of drawing and I/O.
//!
//! Every game is played on a grid, so they share one vocabulary ([`Attempt`], [`Move`], [`CellChange`],
//! [`View`]) and the rest of the program holds any of them as a `dyn Game`.

pub mod catalog;
pub mod connect_four;
mod grid;
mod lines;
pub mod memory;
mod moves;
pub mod numerical;
mod player;
mod refusal;
mod setup;
#[cfg(test)]
mod tests;
pub mod tic_tac_toe;
mod view;

pub use grid::{Cell, Grid, Size};
pub use lines::{Line, Threat, lines_of};
pub use moves::{Attempt, CellChange, Move, Token};
pub use player::{Player, Status};
pub use refusal::Refusal;
pub use setup::{Options, Setup, SetupError};
pub use view::{Face, Tally, View};

use crate::rng::Rng;
use std::fmt::Debug;

/// What is true of a game whatever the position: its names, notation and beginning.
pub trait Rules: Sync {
    /// The name on the command line and in files.
    fn id(&self) -> &'static str;

    /// The players' names on the command line and in files.
    fn player_ids(&self) -> [&'static str; 2];

    /// The beginning of a new game.
    fn setup(&self, options: Options, rng: &mut Rng) -> Setup;

    /// The game that begins at `setup`, if that position can be played.
    fn start(&self, setup: &Setup) -> Result<Box<dyn Game>, SetupError>;

    /// How a token is written.
    fn symbol(&self, token: Token) -> String {
        self.player_ids()[usize::from(token != 0)].to_owned()
    }

    /// The token that `symbol` stands for, in either case.
    fn token(&self, symbol: &str) -> Option<Token> {
        (0..2).find(|&token| self.symbol(token).eq_ignore_ascii_case(symbol))
    }

    /// Whose piece a token is.
    fn owner(&self, token: Token) -> Player {
        Player::of_token(token)
    }

    /// How a move is written.
    fn move_name(&self, played: Move) -> String {
        played.cell.to_string()
    }

    /// Reads a move as [`Rules::move_name`] writes it.
    fn parse_attempt(&self, text: &str) -> Option<Attempt> {
        Cell::parse(text).map(Attempt::at)
    }

    /// How to write a move, for help and errors.
    fn notation(&self) -> &'static str {
        "a column letter and a row number, such as b2"
    }
}

/// A position. It never changes: a move gives a new one, so history is a list of them.
pub trait Game: Debug {
    /// Whose turn it is, or how the game ended.
    fn status(&self) -> Status;

    /// All that the players may know.
    fn view(&self) -> View;

    /// The move that `attempt` means, or why there is none.
    fn check(&self, attempt: Attempt) -> Result<Move, Refusal>;

    /// Plays a move that [`Game::check`] gave.
    fn play(&self, accepted: Move) -> Step;

    /// The lines that `player` could complete at once, if it were that player's turn.
    fn threats(&self, _player: Player) -> Vec<Threat> {
        Vec::new()
    }

    /// Puts away what was only on show, such as two cards that differ. This is not a move, and the
    /// next move does it anyway, so a front end may take as long over it as it likes.
    fn settle(&self) -> Option<Step> {
        None
    }
}

/// A new position, and what changed on the way to it.
pub struct Step {
    /// The position reached.
    pub game: Box<dyn Game>,
    /// Each cell that changed, in order.
    pub events: Vec<CellChange>,
}

impl Step {
    /// The step of a game whose moves put one token on one cell.
    fn placing(game: impl Game + 'static, cell: Cell, token: Token) -> Self {
        Self { game: Box::new(game), events: vec![CellChange::Shown(cell, token)] }
    }
}
