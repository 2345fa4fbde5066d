//! Tic-Tac-Toe: three marks in a line wins.

use super::ultimate::Ultimate;
use super::{
    Attempt, Grid, Line, Move, Player, Position, PositionRules, Refusal, Rules, Setup, SetupError,
    Size, Status, Step, Threat, Token, Variant, VariantFlags, View, lines,
};
use crate::rng::Rng;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// The board's shape.
pub const SIZE: Size = Size::new(3, 3);

/// The eight lines of a three-by-three board.
pub static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| lines::lines_of(SIZE, 3));

/// The rules of Tic-Tac-Toe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TicTacToe;

impl Rules for TicTacToe {
    fn game_id(&self) -> &'static str {
        "tic-tac-toe"
    }

    fn name(&self) -> String {
        "3x3".to_owned()
    }

    fn named(&self, name: &str) -> Option<Variant> {
        let variants = [Variant::TicTacToe(Self), Variant::Ultimate(Ultimate)];
        variants.into_iter().find(|variant| variant.name() == name)
    }

    fn with_flags(&self, _: VariantFlags) -> Result<Variant, SetupError> {
        Ok(Variant::TicTacToe(Self))
    }

    fn player_id(&self, player: Player) -> &'static str {
        player.choose("X", "O")
    }

    fn setup(&self, _: &mut Rng) -> Setup {
        Setup::new(Grid::filled(SIZE, None))
    }

    fn start(&self, setup: &Setup) -> Result<Position, SetupError> {
        setup.check_alternation(SIZE, Player::of_token)?;
        lines::check_one_winner(&setup.board, &LINES)?;
        Ok(Position::TicTacToe(Board::new(setup.board.clone(), setup.to_move)))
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
        Self { status: lines::status_by_owner(&board, &LINES, to_move), board }
    }
}

impl PositionRules for Board {
    fn status(&self) -> Status {
        self.status
    }

    fn view(&self) -> View {
        let won = lines::owned(&self.board, &LINES).map(|(_, line)| line.clone()).collect();
        View::open(&self.board, self.status, lines::free_cells(&self.board).map(Move::at), won)
    }

    fn check(&self, attempt: Attempt) -> Result<Move, Refusal> {
        let letter = lines::mover(self.status, SIZE, attempt)?.choose('X', 'O');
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
        Step::placing(
            Position::TicTacToe(Self::new(board, mover.other())),
            accepted.cell,
            mover.token(),
        )
    }
}
