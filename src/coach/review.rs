//! Judging each move of a game. It is a pure function of exact values.

use crate::engine::reasons::{self, Reason};
use crate::engine::{Answer, Assessment, EngineRequest, Outlook, Task, Value, final_value};
use crate::games::{Move, Player};
use crate::play::Session;
use serde::Serialize;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// No move was better.
    Best,
    /// The game was lost anyway, but another move held out longer.
    Good,
    /// It still wins, but another move won sooner.
    Slower,
    /// It threw away a win or a draw.
    Mistake,
}

/// One move, judged.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// Who made it.
    pub player: Player,
    /// The move.
    pub played: Move,
    /// The player's value before it.
    pub before: Value,
    /// The move's own value.
    pub after: Value,
    /// The moves that were best.
    pub best: Vec<Move>,
    /// What speaks for a best move or against another, if anything plain does.
    pub reason: Option<Reason>,
}

impl Judgement {
    /// How good the move was.
    pub fn mark(&self) -> Mark {
        match self.after.outlook() {
            _ if self.after == self.before => Mark::Best,
            outlook if outlook != self.before.outlook() => Mark::Mistake,
            Outlook::Win => Mark::Slower,
            _ => Mark::Good,
        }
    }

    /// A move that was better than the one played, if there was one.
    pub fn better(&self) -> Option<Move> {
        if self.mark() == Mark::Best {
            return None;
        }
        self.best.get(self.best.len() / 2).copied()
    }

    /// Its share of the accuracy figure, from 0 to 100.
    fn points(&self) -> u32 {
        match (self.mark(), self.before.outlook(), self.after.outlook()) {
            (Mark::Best, ..) => 100,
            (Mark::Good | Mark::Slower, ..) => 80,
            (Mark::Mistake, Outlook::Win, Outlook::Draw) => 30,
            (Mark::Mistake, ..) => 0,
        }
    }
}

/// The review of the moves that stand. It fills in from the last move backwards, because each
/// position's proof leaves in the table much that the one before it needs.
pub struct Review {
    /// For each move, its judgement once it is known.
    judgements: Vec<Option<Judgement>>,
    /// The earliest position whose value is known, with the value of the move that led to it.
    known: Option<(usize, Value)>,
}

impl Review {
    /// A review of `session` with nothing judged yet.
    pub fn new(session: &Session) -> Self {
        let moves = session.moves_made();
        let last_mover = session.moves().take(moves).last().map(|(player, _)| player);
        Self {
            judgements: vec![None; moves],
            known: final_value(last_mover, session.status()).map(|value| (moves, value)),
        }
    }

    fn wanted(&self) -> Option<usize> {
        match self.known {
            Some((known, _)) => known.checked_sub(1),
            None if self.judgements.is_empty() => None,
            None => Some(self.judgements.len()),
        }
    }

    /// What to ask next, until the review is complete.
    pub fn question(&self, session: &Session) -> Option<EngineRequest> {
        self.wanted().map(|moves| session.ask_after(moves, Task::Assess))
    }

    /// Takes the answer to [`Review::question`].
    pub fn take(&mut self, session: &Session, answer: Answer) {
        let (Some(index), Answer::Assessed(Assessment { value, best })) = (self.wanted(), answer)
        else {
            self.known = Some((0, Value::DRAW));
            return;
        };
        if let Some(((_, after), (player, played))) =
            self.known.replace((index, value.of_move_here())).zip(session.moves().nth(index))
        {
            let game = session.position_after(index);
            let reason = if after == value {
                reasons::merit(game, played)
            } else {
                reasons::fault(game, played)
            };
            self.judgements[index] =
                Some(Judgement { player, played, before: value, after, best, reason });
        }
    }

    /// For each move, its judgement once it is known.
    pub fn judgements(&self) -> &[Option<Judgement>] {
        &self.judgements
    }

    /// Whether every move has been judged.
    pub fn is_complete(&self) -> bool {
        self.wanted().is_none()
    }

    /// The mean points of `player`'s moves, once the review is complete and if there are any.
    pub fn accuracy(&self, player: Player) -> Option<u32> {
        if !self.is_complete() {
            return None;
        }
        let points: Vec<u32> = self
            .judgements
            .iter()
            .flatten()
            .filter(|judgement| judgement.player == player)
            .map(Judgement::points)
            .collect();
        points.iter().sum::<u32>().checked_div(points.len() as u32)
    }
}
