//! Connect Four: discs fall down columns, and four in a line wins.

use super::{
    Attempt, Cell, Grid, Line, Move, Player, Position, PositionRules, Refusal, Rules, Setup,
    SetupError, Size, Status, Step, Threat, Token, Variant, VariantFlags, View, lines,
};
use crate::rng::Rng;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use std::sync::OnceLock;

/// The usual board's shape.
pub const SIZE: Size = Size::new(6, 7);

/// How many rows, and how many columns, a board may have.
pub const SIDES: RangeInclusive<u8> = 4..=9;

/// Every line of four on a board of `size`.
fn lines_on(size: Size) -> &'static [Line] {
    static LINES: [[OnceLock<Vec<Line>>; 10]; 10] = [const { [const { OnceLock::new() }; 10] }; 10];
    LINES[usize::from(size.rows)][usize::from(size.cols)].get_or_init(|| lines::lines_of(size, 4))
}

/// The rules of Connect Four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConnectFour {
    size: Size,
}

impl ConnectFour {
    /// Seven columns and six rows.
    pub const STANDARD: Self = Self { size: SIZE };

    /// The game on a board of `size`, if each side is one of [`SIDES`].
    pub fn on(size: Size) -> Option<Self> {
        (SIDES.contains(&size.rows) && SIDES.contains(&size.cols)).then_some(Self { size })
    }

    /// The board's shape.
    pub fn size(self) -> Size {
        self.size
    }
}

impl Rules for ConnectFour {
    fn game_id(&self) -> &'static str {
        "connect-four"
    }

    /// Columns first, as its players write it.
    fn name(&self) -> String {
        format!("{}x{}", self.size.cols, self.size.rows)
    }

    fn named(&self, name: &str) -> Option<Variant> {
        let written = Size::parse(name)?;
        let rules = Self::on(Size::new(written.cols, written.rows))?;
        (rules.name() == name).then_some(Variant::ConnectFour(rules))
    }

    fn with_flags(&self, _: VariantFlags) -> Result<Variant, SetupError> {
        Ok(Variant::ConnectFour(*self))
    }

    fn resized(&self, size: Size) -> Option<Variant> {
        Self::on(size).map(Variant::ConnectFour)
    }

    fn setup(&self, _: &mut Rng) -> Setup {
        Setup::new(Grid::filled(self.size, None))
    }

    fn start(&self, setup: &Setup) -> Result<Position, SetupError> {
        let board = &setup.board;
        let floats = |&(cell, token): &(Cell, Option<Token>)| {
            token.is_some()
                && cell.row + 1 < board.size().rows
                && board[Cell::new(cell.row + 1, cell.col)].is_none()
        };
        if let Some((cell, _)) = board.iter().find(floats) {
            return Err(SetupError::Floating(cell));
        }
        setup.check_alternation(self.size, Player::of_token)?;
        lines::check_one_winner(board, lines_on(self.size))?;
        Ok(Position::ConnectFour(Board::new(board.clone(), setup.to_move)))
    }

    fn move_name(&self, played: Move) -> String {
        played.cell.counted().1.to_string()
    }

    fn parse_attempt(&self, text: &str) -> Option<Attempt> {
        let col = text.parse::<u8>().ok()?.checked_sub(1)?;
        Some(Attempt::dropping(Cell::new(0, col)))
    }

    fn moves_are_columns(&self) -> bool {
        true
    }
}

/// A position.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    board: Grid<Option<Token>>,
    status: Status,
}

impl Board {
    fn new(board: Grid<Option<Token>>, to_move: Player) -> Self {
        Self { status: lines::status_by_owner(&board, lines_on(board.size()), to_move), board }
    }

    fn landing(&self, col: u8) -> Option<Cell> {
        (0..self.board.size().rows)
            .rev()
            .map(|row| Cell::new(row, col))
            .find(|&cell| self.board[cell].is_none())
    }
}

impl PositionRules for Board {
    fn status(&self) -> Status {
        self.status
    }

    fn view(&self) -> View {
        let legal = (0..self.board.size().cols).filter_map(|col| self.landing(col)).map(Move::at);
        let won = lines::owned(&self.board, lines_on(self.board.size()))
            .map(|(_, line)| line.clone())
            .collect();
        View::open(&self.board, self.status, legal, won)
    }

    fn check(&self, attempt: Attempt) -> Result<Move, Refusal> {
        lines::mover(self.status, self.board.size(), attempt)?;
        if attempt.symbol.is_some() {
            return Err(Refusal::NeedlessSymbol);
        }
        if !attempt.drop && self.board[attempt.cell].is_some() {
            return Err(Refusal::Taken);
        }
        let landing = self.landing(attempt.cell.col).ok_or(Refusal::ColumnFull)?;
        if attempt.drop || attempt.cell == landing {
            Ok(Move::at(landing))
        } else {
            Err(Refusal::Floating)
        }
    }

    fn threats(&self, player: Player) -> Vec<Threat> {
        let mut threats = self.standing_threats(player);
        threats.retain(|threat| self.landing(threat.finish.cell.col) == Some(threat.finish.cell));
        threats
    }

    fn standing_threats(&self, player: Player) -> Vec<Threat> {
        lines::threats_by_owner(&self.board, lines_on(self.board.size()), player)
    }

    fn play(&self, accepted: Move) -> Step {
        let mover = self.status.to_move().expect("a checked move has a mover");
        let board = self.board.with(accepted.cell, Some(mover.token()));
        Step::placing(
            Position::ConnectFour(Self::new(board, mover.other())),
            accepted.cell,
            mover.token(),
        )
    }
}
