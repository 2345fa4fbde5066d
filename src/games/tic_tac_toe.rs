//! Tic-Tac-Toe: three marks in a line wins.

use super::{
    Attempt, Game, Grid, Line, Move, Options, Player, Refusal, Rules, Setup, SetupError, Size,
    Status, Step, Threat, Token, View, lines,
};
use crate::rng::Rng;
use std::sync::LazyLock;

/// The board's shape.
pub const SIZE: Size = Size::new(3, 3);

/// The eight lines of a three-by-three board.
pub static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| lines::lines_of(SIZE, 3));

/// The rules of Tic-Tac-Toe.
pub struct TicTacToe;

impl Rules for TicTacToe {
    fn id(&self) -> &'static str {
        "tic-tac-toe"
    }

    fn player_ids(&self) -> [&'static str; 2] {
        ["X", "O"]
    }

    fn setup(&self, _: Options, _: &mut Rng) -> Setup {
        Setup::new(Grid::filled(SIZE, None))
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Game>, SetupError> {
        setup.check_alternation(SIZE, Player::of_token)?;
        lines::check_one_winner(&setup.board, &LINES)?;
        Ok(Box::new(Position::new(setup.board.clone(), setup.to_move)))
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
}

impl Game for Position {
    fn status(&self) -> Status {
        self.status
    }

    fn view(&self) -> View {
        let won = lines::owned(&self.board, &LINES).map(|(_, line)| line.clone()).collect();
        View::open(&self.board, self.status, lines::free_cells(&self.board).map(Move::at), won)
    }

    fn check(&self, attempt: Attempt) -> Result<Move, Refusal> {
        let letter = ['X', 'O'][lines::mover(self.status, SIZE, attempt)?.index()];
        if self.board[attempt.cell].is_some() {
            Err(Refusal::Taken)
        } else if attempt.symbol.is_some_and(|typed| !typed.eq_ignore_ascii_case(&letter)) {
            Err(Refusal::WrongLetter(letter))
        } else {
            Ok(Move::at(attempt.cell))
        }
    }

    fn threats(&self, player: Player) -> Vec<Threat> {
        lines::threats_by_owner(&self.board, &LINES, player)
    }

    fn play(&self, accepted: Move) -> Step {
        let mover = self.status.to_move().expect("a checked move has a mover");
        let board = self.board.with(accepted.cell, Some(mover.token()));
        Step::placing(Self::new(board, mover.other()), accepted.cell, mover.token())
    }
}
