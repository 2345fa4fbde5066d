//! A game's moves, and the board that they give.

use crate::engine::connect_four::board::{self, AREA, Board};
use crate::text;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

/// A side.
///
/// ```
/// # use parlor::connect_four::{Player, Position, Status};
/// assert_eq!(Position::new().status(), Status::ToMove(Player::First));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Who drops the first disc.
    First,
    /// Who drops the second.
    Second,
}

/// Whose turn it is, or how the game ended.
///
/// ```
/// # use parlor::connect_four::{Player, Position, Status};
/// let position: Position = "1212121".parse()?;
/// assert_eq!(position.status(), Status::Won(Player::First));
/// # Ok::<(), parlor::connect_four::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The game goes on with this player's move.
    ToMove(Player),
    /// This player has four in a line.
    Won(Player),
    /// The board is full, with no line.
    Draw,
}

/// Why a move cannot be made, with its number in the game, from 1.
///
/// ```
/// # use parlor::connect_four::{IllegalMove, Position};
/// let error = "4444444".parse::<Position>().unwrap_err();
/// assert_eq!(error, IllegalMove::FullColumn(7));
/// assert_eq!(error.to_string(), "move 7 is in a full column");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// It is not a column from 1 to 7.
    NotAColumn(usize),
    /// Its column has no room.
    FullColumn(usize),
    /// The game ended before it.
    GameOver(usize),
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotAColumn(number) => text::library_not_a_column(number).fmt(f),
            Self::FullColumn(number) => text::library_full_column(number).fmt(f),
            Self::GameOver(number) => text::library_game_over(number).fmt(f),
        }
    }
}

impl std::error::Error for IllegalMove {}

/// A game so far. It is parsed from, and displayed as, the columns played.
///
/// Two positions are equal if they have the same discs, in whatever order those were played.
///
/// ```
/// use parlor::connect_four::Position;
///
/// let position: Position = "4453".parse()?;
/// assert_eq!(position.to_string(), "4453");
/// assert_eq!(position, "5344".parse()?);
/// # Ok::<(), parlor::connect_four::IllegalMove>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position {
    /// The solver is given it only while nobody has won.
    pub(super) board: Board,
    is_won: bool,
    columns: [u8; AREA as usize],
}

impl Position {
    /// The empty board.
    ///
    /// ```
    /// # use parlor::connect_four::Position;
    /// assert_eq!("".parse(), Ok(Position::new()));
    /// ```
    pub fn new() -> Self {
        Self { board: Board::default(), is_won: false, columns: [0; AREA as usize] }
    }

    /// Drops the mover's disc in `column`.
    ///
    /// # Errors
    ///
    /// If the move is illegal. The position is then unchanged.
    ///
    /// ```
    /// # use parlor::connect_four::{IllegalMove, Position};
    /// let mut position = Position::new();
    /// assert_eq!(position.play(4), Ok(()));
    /// assert_eq!(position.play(8), Err(IllegalMove::NotAColumn(2)));
    /// assert_eq!(position.to_string(), "4");
    /// ```
    pub fn play(&mut self, column: u8) -> Result<(), IllegalMove> {
        let made = self.moves().len();
        if !matches!(self.status(), Status::ToMove(_)) {
            return Err(IllegalMove::GameOver(made + 1));
        }
        if !(1..=7).contains(&column) {
            return Err(IllegalMove::NotAColumn(made + 1));
        }
        let cell = self.board.playable() & board::column(column - 1);
        if cell == 0 {
            return Err(IllegalMove::FullColumn(made + 1));
        }
        self.is_won = cell & self.board.winning_moves() != 0;
        self.board = self.board.with(cell);
        self.columns[made] = column;
        Ok(())
    }

    /// Whose turn it is, or how the game ended.
    ///
    /// ```
    /// # use parlor::connect_four::{Player, Position, Status};
    /// assert_eq!("4".parse::<Position>()?.status(), Status::ToMove(Player::Second));
    /// # Ok::<(), parlor::connect_four::IllegalMove>(())
    /// ```
    pub fn status(&self) -> Status {
        match self.moves().len() {
            made if self.is_won => Status::Won(player_after(made - 1)),
            made if made == self.columns.len() => Status::Draw,
            made => Status::ToMove(player_after(made)),
        }
    }

    /// The columns played, oldest first.
    ///
    /// ```
    /// # use parlor::connect_four::Position;
    /// assert_eq!("4453".parse::<Position>()?.moves(), [4, 4, 5, 3]);
    /// # Ok::<(), parlor::connect_four::IllegalMove>(())
    /// ```
    pub fn moves(&self) -> &[u8] {
        &self.columns[..self.board.ply() as usize]
    }

    /// The columns that can be played, from the left. A finished game has none.
    ///
    /// ```
    /// # use parlor::connect_four::Position;
    /// assert!("444444".parse::<Position>()?.legal_moves().eq([1, 2, 3, 5, 6, 7]));
    /// # Ok::<(), parlor::connect_four::IllegalMove>(())
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = u8> + use<> {
        let position = *self;
        (1..=7).filter(move |&column| position.after(column).is_some())
    }

    /// Whose disc is in a cell. `None` if the cell is empty or off the board.
    ///
    /// ```
    /// # use parlor::connect_four::{Player, Position};
    /// let position: Position = "44".parse()?;
    /// assert_eq!(position.disc(4, 2), Some(Player::Second));
    /// assert_eq!(position.disc(4, 3), None);
    /// # Ok::<(), parlor::connect_four::IllegalMove>(())
    /// ```
    pub fn disc(&self, column: u8, row: u8) -> Option<Player> {
        let mut dropped = self.moves().iter().enumerate().filter(|&(_, &played)| played == column);
        dropped.nth(usize::from(row).checked_sub(1)?).map(|(made, _)| player_after(made))
    }

    /// The position after a move, if it is legal.
    pub(super) fn after(mut self, column: u8) -> Option<Self> {
        self.play(column).ok().map(|()| self)
    }
}

/// Who moves after this many moves.
fn player_after(moves: usize) -> Player {
    if moves.is_multiple_of(2) { Player::First } else { Player::Second }
}

impl Default for Position {
    fn default() -> Self {
        Self::new()
    }
}

impl FromStr for Position {
    type Err = IllegalMove;

    fn from_str(columns: &str) -> Result<Self, IllegalMove> {
        let mut position = Self::new();
        columns.bytes().try_for_each(|digit| position.play(digit.wrapping_sub(b'0')))?;
        Ok(position)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.moves().iter().map(|column| char::from(b'0' + column)).collect::<String>())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.to_string()).finish()
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.board.hash(state);
    }
}
