//! Numerical Tic-Tac-Toe: whoever completes a line of three digits that sum to 15 wins.

use super::tic_tac_toe::{LINES, SIZE};
use super::{
    Attempt, Cell, Grid, Line, Move, Player, Position, PositionRules, Refusal, Rules, Setup,
    SetupError, Status, Step, Threat, Token, Variant, VariantFlags, View, lines,
};
use crate::rng::Rng;
use serde::{Deserialize, Serialize};

/// The sum that wins.
pub const TARGET: u8 = 15;

/// The player who places `digit`.
pub fn owner(digit: Token) -> Player {
    if digit % 2 == 1 { Player::First } else { Player::Second }
}

/// The rules of Numerical Tic-Tac-Toe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Numerical {
    /// Whether the digits are 1 to 9, and not 0 to 9.
    classic: bool,
}

impl Numerical {
    /// With the digits 0 to 9.
    pub const STANDARD: Self = Self { classic: false };
}

impl Rules for Numerical {
    fn game_id(&self) -> &'static str {
        "numerical"
    }

    fn name(&self) -> String {
        if self.classic { "1-9" } else { "0-9" }.to_owned()
    }

    fn named(&self, name: &str) -> Option<Variant> {
        let both = [false, true].map(|classic| Variant::Numerical(Self { classic }));
        both.into_iter().find(|variant| variant.name() == name)
    }

    fn with_flags(&self, flags: VariantFlags) -> Result<Variant, SetupError> {
        Ok(Variant::Numerical(Self { classic: flags.classic }))
    }

    fn flags(&self) -> VariantFlags {
        VariantFlags { classic: self.classic, ..VariantFlags::default() }
    }

    fn player_id(&self, player: Player) -> &'static str {
        player.choose("odd", "even")
    }

    fn setup(&self, _: &mut Rng) -> Setup {
        Setup::new(Grid::filled(SIZE, None))
    }

    fn start(&self, setup: &Setup) -> Result<Position, SetupError> {
        let mut seen = Vec::new();
        for (cell, digit) in setup.board.iter().filter_map(|(cell, digit)| Some((cell, digit?))) {
            if seen.contains(&digit) {
                return Err(SetupError::DigitTwice(cell, digit));
            } else if self.classic && digit == 0 {
                return Err(SetupError::Zero(cell));
            }
            seen.push(digit);
        }
        let [odd, even] = setup.counts(owner);
        if even > odd || (even == odd && setup.to_move == Player::Second) {
            return Err(SetupError::EvenAhead);
        }
        setup.check_alternation(SIZE, owner)?;
        Ok(Position::Numerical(Board::new(setup.board.clone(), setup.to_move, self.classic)))
    }

    fn symbol(&self, token: Token) -> String {
        token.to_string()
    }

    fn token(&self, symbol: &str) -> Option<Token> {
        (0..10).find(|&digit| self.symbol(digit) == symbol)
    }

    fn owner(&self, token: Token) -> Player {
        owner(token)
    }

    fn move_name(&self, played: Move) -> String {
        format!("{}={}", played.cell, played.digit.unwrap_or_default())
    }

    fn parse_attempt(&self, text: &str) -> Option<Attempt> {
        match text.split_once('=') {
            Some((cell, digit)) => {
                Some(Attempt::writing(Cell::parse(cell.trim())?, digit.trim().parse().ok()?))
            }
            None => Cell::parse(text).map(Attempt::at),
        }
    }
}

/// A position.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    board: Grid<Option<Token>>,
    status: Status,
    classic: bool,
}

impl Board {
    fn new(board: Grid<Option<Token>>, to_move: Player, classic: bool) -> Self {
        let winner = winning_lines(&board).next().map(|_| to_move.other());
        Self { status: lines::status(&board, winner, to_move), board, classic }
    }

    fn is_used(&self, digit: u8) -> bool {
        self.board.values().contains(&Some(digit))
    }
}

fn winning_lines(board: &Grid<Option<Token>>) -> impl Iterator<Item = &'static Line> {
    // Summing options gives `None` for a line with an empty cell.
    LINES
        .iter()
        .filter(|line| line.iter().map(|&cell| board[cell]).sum::<Option<u8>>() == Some(TARGET))
}

impl PositionRules for Board {
    fn status(&self) -> Status {
        self.status
    }

    fn view(&self) -> View {
        let digits_left: Vec<u8> =
            (u8::from(self.classic)..10).filter(|&digit| !self.is_used(digit)).collect();
        let own = digits_left.iter().filter(|&&digit| Some(owner(digit)) == self.status.to_move());
        let legal = lines::free_cells(&self.board)
            .flat_map(|cell| own.clone().map(move |&digit| Move { cell, digit: Some(digit) }));
        let view = View::open(
            &self.board,
            self.status,
            legal,
            winning_lines(&self.board).cloned().collect(),
        );
        View { digits_left, ..view }
    }

    fn check(&self, attempt: Attempt) -> Result<Move, Refusal> {
        let mover = lines::mover(self.status, SIZE, attempt)?;
        if self.board[attempt.cell].is_some() {
            return Err(Refusal::Taken);
        }
        let digit =
            attempt.symbol.and_then(|symbol| symbol.to_digit(10)).ok_or(Refusal::NoDigit)? as u8;
        if self.classic && digit == 0 {
            Err(Refusal::NoZero)
        } else if owner(digit) != mover {
            Err(Refusal::WrongParity(mover))
        } else if self.is_used(digit) {
            Err(Refusal::DigitUsed(digit))
        } else {
            Ok(Move { cell: attempt.cell, digit: Some(digit) })
        }
    }

    fn threats(&self, player: Player) -> Vec<Threat> {
        let threat = |(cell, line): (Cell, &Line)| {
            let digit =
                TARGET.checked_sub(line.iter().filter_map(|&cell| self.board[cell]).sum())?;
            let is_left = (u8::from(self.classic)..10).contains(&digit) && !self.is_used(digit);
            (is_left && owner(digit) == player)
                .then(|| Threat { finish: Move { cell, digit: Some(digit) }, line: line.clone() })
        };
        lines::nearly_full(&self.board, &LINES).filter_map(threat).collect()
    }

    fn play(&self, accepted: Move) -> Step {
        let digit = accepted.digit.expect("a checked move has a digit");
        let board = self.board.with(accepted.cell, Some(digit));
        Step::placing(
            Position::Numerical(Self::new(board, owner(digit).other(), self.classic)),
            accepted.cell,
            digit,
        )
    }
}
