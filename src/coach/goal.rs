//! What a puzzle, a lesson's step or a second try asks for.

use super::Consult;
use crate::engine::recall::{Recall, Sighting};
use crate::engine::{Level, Task, Value};
use crate::games::{Move, View};
use crate::play::{Pairing, Session};

/// What makes a move right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win in this many moves, against the longest defence.
    WinIn(u8),
    /// Make one move that is worth at least this.
    Reach(Value),
    /// Make a pair from the cards that have been shown.
    Pair,
    /// Turn a card that has not been shown.
    NewCard,
    /// Make a move that leaves the opponent only the small board with this index.
    Send(u8),
    /// Win a small board.
    TakeBoard,
}

impl Goal {
    /// Make one move that does not lose.
    pub const HOLD: Self = Self::Reach(Value::DRAW);

    /// Reads it as the files of lessons and puzzles write it.
    pub fn parse(text: &str) -> Option<Self> {
        let (word, number) = text.split_once(' ').unwrap_or((text, ""));
        Some(match (word, number.parse::<u8>()) {
            ("win", Ok(moves @ 1..)) => Self::WinIn(moves),
            ("send", Ok(number @ 1..)) => Self::Send(number - 1),
            ("survive", Ok(moves)) => Self::Reach(Value::loss(2 * i32::from(moves) + 2)),
            _ => match text {
                "keep" => Self::Reach(Value::ANY_WIN),
                "hold" => Self::HOLD,
                "take" => Self::TakeBoard,
                "pair" => Self::Pair,
                "new" => Self::NewCard,
                _ => return None,
            },
        })
    }

    /// The right moves in `session` after `moves`, once `consult` has answered.
    pub fn right_moves(
        self,
        session: &Session,
        moves: usize,
        consult: Consult,
    ) -> Option<Vec<Move>> {
        let threshold = match self {
            Self::WinIn(moves) => Value::win(2 * i32::from(moves) - 1),
            Self::Reach(value) => value,
            Self::Send(_) | Self::TakeBoard => {
                let position = session.position_after(moves);
                let before = position.view();
                let is_right =
                    |&one: &Move| self.is_met(&before, &position.play(one).position.view());
                return Some(before.legal.iter().copied().filter(is_right).collect());
            }
            Self::Pair | Self::NewCard => {
                let view = session.position_after(moves).view();
                let seen: Vec<Sighting> = session.seen().take(moves).collect();
                let recall = Recall::new(&view, &seen, Level::Perfect, 0);
                let cards =
                    if self == Self::Pair { recall.sure_cards() } else { recall.new_cards() };
                return Some(cards.into_iter().map(Move::at).collect());
            }
        };
        Some(consult(session.ask_after(moves, Task::Reaching(threshold)))?.into_moves())
    }

    /// Whether a move between these views does what it asks of the small boards.
    fn is_met(self, before: &View, after: &View) -> bool {
        let won = |view: &View| {
            view.small_boards.iter().filter_map(|board| board.outcome?.winner).count()
        };
        match self {
            Self::Send(index) => after
                .small_boards
                .get(usize::from(index))
                .is_some_and(|board| after.legal.iter().all(|reply| board.contains(reply.cell))),
            _ => won(after) > won(before),
        }
    }

    /// What is left to do in `session`, whose last move was right.
    pub fn rest(self, session: &Session) -> Option<Self> {
        let pairing = session.standing_moves().last().and_then(|made| made.pairing);
        match self {
            _ if session.status().is_over() => None,
            Self::WinIn(moves) => Some(Self::WinIn(moves - 1)),
            Self::Pair if pairing != Some(Pairing::Match) => Some(self),
            _ => None,
        }
    }
}
