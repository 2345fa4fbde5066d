//! Ultimate Tic-Tac-Toe: nine small boards, and three of them in a line wins.
//!
//! The cell played names the small board that the other player must play in. A player who is sent to
//! a won or full board moves anywhere, and a drawn board counts for nobody.

use super::tic_tac_toe::{self, LINES, TicTacToe};
use super::{
    Attempt, Cell, Ending, Grid, Move, Outcome, Player, Position, PositionRules, Refusal, Rules,
    Setup, SetupError, Size, SmallBoard, Status, Step, Threat, Token, Variant, VariantFlags, View,
    lines,
};
use crate::rng::Rng;
use serde::{Deserialize, Serialize};

/// The whole board's shape.
pub const SIZE: Size = Size::new(9, 9);

/// The rules of Ultimate Tic-Tac-Toe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ultimate;

impl Rules for Ultimate {
    fn game_id(&self) -> &'static str {
        TicTacToe.game_id()
    }

    fn name(&self) -> String {
        "ultimate".to_owned()
    }

    fn named(&self, name: &str) -> Option<Variant> {
        TicTacToe.named(name)
    }

    fn with_flags(&self, _: VariantFlags) -> Result<Variant, SetupError> {
        Ok(Variant::Ultimate(Self))
    }

    fn player_id(&self, player: Player) -> &'static str {
        TicTacToe.player_id(player)
    }

    fn setup(&self, _: &mut Rng) -> Setup {
        Setup::new(Grid::filled(SIZE, None))
    }

    fn start(&self, setup: &Setup) -> Result<Position, SetupError> {
        setup.check_alternation(SIZE, Player::of_token)?;
        for place in tic_tac_toe::SIZE.cells() {
            lines::check_one_winner(&marks_of(&setup.board, place), &LINES)?;
        }
        let outcomes =
            Grid::from_fn(tic_tac_toe::SIZE, |place| outcome_of(&marks_of(&setup.board, place)));
        lines::check_one_winner(&owners(&outcomes), &LINES)?;
        Ok(Position::Ultimate(Board::new(setup.board.clone(), outcomes, setup.to_move, None)))
    }
}

/// The place, among the nine, of the small board that holds `cell`.
pub fn place_of(cell: Cell) -> Cell {
    Cell::new(cell.row / 3, cell.col / 3)
}

/// The place of the small board that a move in `cell` names.
pub fn place_named_by(cell: Cell) -> Cell {
    Cell::new(cell.row % 3, cell.col % 3)
}

/// The cell `inner` of the small board at `place`.
pub fn cell_at(place: Cell, inner: Cell) -> Cell {
    Cell::new(3 * place.row + inner.row, 3 * place.col + inner.col)
}

/// The place to which `mover`'s mark in `cell` would send the other player, unless to any open one.
pub fn destination(view: &View, cell: Cell, mover: Player) -> Option<Cell> {
    let named = place_named_by(cell);
    let marks = Grid::from_fn(tic_tac_toe::SIZE, |inner| match cell_at(named, inner) {
        played if played == cell => Some(mover.token()),
        other => view.board[other].shown(),
    });
    outcome_of(&marks).is_none().then_some(named)
}

fn middle_of(place: Cell) -> Cell {
    cell_at(place, Cell::new(1, 1))
}

fn marks_of(board: &Grid<Option<Token>>, place: Cell) -> Grid<Option<Token>> {
    Grid::from_fn(tic_tac_toe::SIZE, |inner| board[cell_at(place, inner)])
}

fn outcome_of(marks: &Grid<Option<Token>>) -> Option<Outcome> {
    lines::status_by_owner(marks, &LINES, Player::First).outcome()
}

/// Who has won each small board.
fn owners(outcomes: &Grid<Option<Outcome>>) -> Grid<Option<Token>> {
    outcomes.map(|outcome| outcome.and_then(|outcome| outcome.winner).map(Player::token))
}

/// A position.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    board: Grid<Option<Token>>,
    /// How each small board has ended.
    outcomes: Grid<Option<Outcome>>,
    /// The open small board that the mover must play in.
    sent_to: Option<Cell>,
    status: Status,
}

impl Board {
    fn new(
        board: Grid<Option<Token>>,
        outcomes: Grid<Option<Outcome>>,
        to_move: Player,
        named: Option<Cell>,
    ) -> Self {
        let winner = lines::owned(&owners(&outcomes), &LINES).next().map(|(player, _)| player);
        let status = match winner {
            Some(_) => Status::Over(Outcome { winner, ending: Ending::Line }),
            None if outcomes.values().contains(&None) => Status::Playing(to_move),
            None => Status::Over(Outcome { winner, ending: Ending::FullBoard }),
        };
        let sent_to = named.filter(|&place| outcomes[place].is_none());
        Self { board, outcomes, sent_to, status }
    }

    fn may_play_in(&self, place: Cell) -> bool {
        self.outcomes[place].is_none() && self.sent_to.is_none_or(|sent_to| sent_to == place)
    }
}

impl PositionRules for Board {
    fn status(&self) -> Status {
        self.status
    }

    /// A winning line runs through the middles of its three small boards.
    fn view(&self) -> View {
        let legal = lines::free_cells(&self.board).filter(|&cell| self.may_play_in(place_of(cell)));
        let won = lines::owned(&owners(&self.outcomes), &LINES)
            .map(|(_, line)| line.iter().copied().map(middle_of).collect())
            .collect();
        let small_boards = self.outcomes.iter().map(|(place, outcome)| SmallBoard {
            corner: cell_at(place, Cell::new(0, 0)),
            size: tic_tac_toe::SIZE,
            outcome,
        });
        View {
            small_boards: small_boards.collect(),
            ..View::open(&self.board, self.status, legal.map(Move::at), won)
        }
    }

    fn check(&self, attempt: Attempt) -> Result<Move, Refusal> {
        let letter = lines::mover(self.status, SIZE, attempt)?.choose('X', 'O');
        let place = place_of(attempt.cell);
        if self.board[attempt.cell].is_some() {
            Err(Refusal::Taken)
        } else if let Some(sent_to) = self.sent_to.filter(|&sent_to| sent_to != place) {
            Err(Refusal::SentElsewhere(sent_to))
        } else if self.outcomes[place].is_some() {
            Err(Refusal::BoardClosed)
        } else if attempt.symbol.is_some_and(|typed| !typed.eq_ignore_ascii_case(&letter)) {
            Err(Refusal::WrongLetter(letter))
        } else {
            Ok(Move::at(attempt.cell))
        }
    }

    fn threats(&self, player: Player) -> Vec<Threat> {
        let mut threats = self.standing_threats(player);
        threats.retain(|threat| self.may_play_in(place_of(threat.finish.cell)));
        threats
    }

    /// The small lines that would win a small board, and with it the game.
    fn standing_threats(&self, player: Player) -> Vec<Threat> {
        let deciding = lines::threats_by_owner(&owners(&self.outcomes), &LINES, player);
        let mut threats = Vec::new();
        for (place, outcome) in self.outcomes.iter() {
            if outcome.is_some() || !deciding.iter().any(|threat| threat.finish.cell == place) {
                continue;
            }
            for small in lines::threats_by_owner(&marks_of(&self.board, place), &LINES, player) {
                threats.push(Threat {
                    finish: Move::at(cell_at(place, small.finish.cell)),
                    line: small.line.iter().map(|&inner| cell_at(place, inner)).collect(),
                });
            }
        }
        threats
    }

    fn play(&self, Move { cell, .. }: Move) -> Step {
        let mover = self.status.to_move().expect("a checked move has a mover");
        let board = self.board.with(cell, Some(mover.token()));
        let place = place_of(cell);
        let outcomes = self.outcomes.with(place, outcome_of(&marks_of(&board, place)));
        let next = Self::new(board, outcomes, mover.other(), Some(place_named_by(cell)));
        Step::placing(Position::Ultimate(next), cell, mover.token())
    }
}
