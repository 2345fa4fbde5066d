//! Connect Four: discs fall down seven columns, and four in a line wins.

use super::{
    Attempt, Cell, Game, Grid, Line, Move, Options, Player, Refusal, Rules, Setup, SetupError,
    Size, Status, Step, Threat, Token, View, lines,
};
use crate::rng::Rng;
use std::sync::LazyLock;

/// The board's shape.
pub const SIZE: Size = Size::new(6, 7);

static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| lines::lines_of(SIZE, 4));

/// The rules of Connect Four.
pub struct ConnectFour;

impl Rules for ConnectFour {
    fn id(&self) -> &'static str {
        "connect-four"
    }

    fn player_ids(&self) -> [&'static str; 2] {
        ["1", "2"]
    }

    fn setup(&self, _: Options, _: &mut Rng) -> Setup {
        Setup::new(Grid::filled(SIZE, None))
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Game>, SetupError> {
        let board = &setup.board;
        let floats = |&(cell, token): &(Cell, Option<Token>)| {
            token.is_some()
                && cell.row + 1 < board.size().rows
                && board[Cell::new(cell.row + 1, cell.col)].is_none()
        };
        if let Some((cell, _)) = board.iter().find(floats) {
            return Err(SetupError::Floating(cell));
        }
        setup.check_alternation(SIZE, Player::of_token)?;
        lines::check_one_winner(board, &LINES)?;
        Ok(Box::new(Position::new(board.clone(), setup.to_move)))
    }

    fn move_name(&self, played: Move) -> String {
        played.cell.counted().1.to_string()
    }

    fn parse_attempt(&self, text: &str) -> Option<Attempt> {
        let col = text.parse::<u8>().ok()?.checked_sub(1)?;
        Some(Attempt::dropping(Cell::new(0, col)))
    }

    fn notation(&self) -> &'static str {
        "a column from 1 to 7"
    }
}

#[derive(Debug)]
struct Position {
    board: Grid<Option<Token>>,
    status: Status,
}

impl Position {
    fn new(board: Grid<Option<Token>>, to_move: Player) -> Self {
        Self { status: lines::status_by_owner(&board, &LINES, to_move), board }
    }

    fn landing(&self, col: u8) -> Option<Cell> {
        (0..SIZE.rows).rev().map(|row| Cell::new(row, col)).find(|&cell| self.board[cell].is_none())
    }
}

impl Game for Position {
    fn status(&self) -> Status {
        self.status
    }

    fn view(&self) -> View {
        let legal = (0..SIZE.cols).filter_map(|col| self.landing(col)).map(Move::at);
        let won = lines::owned(&self.board, &LINES).map(|(_, line)| line.clone()).collect();
        View::open(&self.board, self.status, legal, won)
    }

    fn check(&self, attempt: Attempt) -> Result<Move, Refusal> {
        lines::mover(self.status, SIZE, attempt)?;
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
        let mut threats = lines::threats_by_owner(&self.board, &LINES, player);
        threats.retain(|threat| self.landing(threat.finish.cell.col) == Some(threat.finish.cell));
        threats
    }

    fn play(&self, accepted: Move) -> Step {
        let mover = self.status.to_move().expect("a checked move has a mover");
        let board = self.board.with(accepted.cell, Some(mover.token()));
        Step::placing(Self::new(board, mover.other()), accepted.cell, mover.token())
    }
}
