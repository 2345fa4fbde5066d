//! Judging each move of a game. It is a pure function of the engine's answers.

use super::{Consult, Judgement, Mark, Severity};
use crate::engine::{
    Answer, Assessment, Expectation, Task, Value, final_value, nearest_the_middle, reasons,
};
use crate::games::Player;
use crate::play::Session;

/// Accuracy falls to about a third with each mean cost of this size.
const COST_SCALE: f64 = 14.0;

/// The review of the moves that stand. It fills in from the last move backwards, because each
/// position's proof leaves in the table much that the one before it needs.
pub struct Review {
    /// For each move, its judgement once it is known.
    judgements: Vec<Option<Judgement>>,
    /// The earliest position whose value is known, with the value of the move that led to it.
    known: Option<(usize, Value)>,
    /// Whether that value has nothing left to prove.
    is_known_exactly: bool,
}

impl Review {
    /// A review of `session` with nothing judged yet.
    pub fn new(session: &Session) -> Self {
        let moves = session.moves_made();
        let last_mover = session.moves().take(moves).last().map(|(player, _)| player);
        Self {
            judgements: vec![None; moves],
            is_known_exactly: true,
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

    /// Judges moves for as long as `consult` has answers.
    pub fn fill(&mut self, session: &Session, consult: Consult) {
        while let Some(index) = self.wanted()
            && let Some(answer) = consult(session.ask_after(index, Task::Assess))
        {
            match answer {
                Answer::Assessed(assessment) => self.take(session, index, assessment),
                _ => self.known = Some((0, Value::DRAW)),
            }
        }
    }

    fn take(&mut self, session: &Session, index: usize, assessment: Assessment) {
        let Assessment { value, mut best, is_exact, estimates } = assessment;
        let was_exact = std::mem::replace(&mut self.is_known_exactly, is_exact);
        let later = self.known.replace((index, value.of_move_here()));
        let (Some((_, after)), Some((player, played))) = (later, session.moves().nth(index)) else {
            return;
        };
        let own = estimates.iter().find(|(legal, _)| *legal == played);
        // The next position's proof counts for more than this one's estimate of the move.
        let is_proven = was_exact && after.has_distance();
        let value = if is_proven { value.max(after) } else { value };
        let after = own.filter(|_| !is_proven).map_or(after, |&(_, value)| value);
        if after == value && !best.contains(&played) {
            best = vec![played];
        }
        let position = session.position_after(index);
        let view = position.view();
        let better = nearest_the_middle(&best, view.board.size()).filter(|_| after != value);
        self.judgements[index] = Some(Judgement {
            player,
            played,
            before: value,
            after,
            had_choice: best.len() < view.legal.len(),
            better,
            best,
            is_estimate: !is_exact || after.is_estimate(),
            expectation: if own.is_some() {
                Expectation::AMONG_ESTIMATES
            } else {
                session.game().expectation
            },
            merit: if after == value { reasons::merit(position, played) } else { None },
            explanation: None,
        });
    }

    /// Has the move with `index` explained, if it has been judged and is at least an inaccuracy.
    /// Returns whether it needs nothing more.
    pub fn explain(&mut self, session: &Session, index: usize, consult: Consult) -> bool {
        let Some(judgement) = &mut self.judgements[index] else { return false };
        if judgement.severity() == Severity::None || judgement.explanation.is_some() {
            return true;
        }
        let answer = consult(session.ask_after(index, Task::Explain(judgement.played)));
        judgement.explanation = answer.map(Answer::into_explanation);
        judgement.explanation.is_some()
    }

    /// For each move, its judgement once it is known.
    pub fn judgements(&self) -> &[Option<Judgement>] {
        &self.judgements
    }

    /// The moves that have been judged, each with the number of moves before it.
    pub fn judged(&self) -> impl DoubleEndedIterator<Item = (usize, &Judgement)> {
        let numbered = self.judgements.iter().enumerate();
        numbered.filter_map(|(index, judgement)| Some((index, judgement.as_ref()?)))
    }

    /// Whether every move has been judged.
    pub fn is_complete(&self) -> bool {
        self.wanted().is_none()
    }

    /// Whether any judgement rests on estimates, as the accuracies and the deciding move then do.
    pub fn has_estimates(&self) -> bool {
        self.judged().any(|(_, judgement)| judgement.is_estimate)
    }

    /// From 0 to 100 by the mean cost of `player`'s moves, once the review is complete and if there
    /// are any. A move with no worse choice is left out.
    pub fn accuracy(&self, player: Player) -> Option<u32> {
        let own = || self.judged().map(|(_, one)| one).filter(|one| one.player == player);
        if !self.is_complete() || own().next().is_none() {
            return None;
        }
        let choices = own().filter(|judgement| judgement.had_choice).count().max(1);
        let mean = f64::from(own().map(Judgement::cost).sum::<u32>()) / choices as f64;
        Some((100.0 * (-mean / COST_SCALE).exp()) as u32)
    }

    /// The costliest move of `players`, if it is at least an inaccuracy. Of equals, the last.
    pub fn costliest(&self, players: &[Player]) -> Option<usize> {
        self.costliest_from(0, players)
    }

    /// The move that decided the game: the loser's costliest since the game was last not lost. With
    /// no winner, either side's.
    pub fn deciding_move(&self, winner: Option<Player>) -> Option<usize> {
        let Some(loser) = winner.map(Player::other) else { return self.costliest(&Player::BOTH) };
        let mut own = self.judged().filter(|(_, judgement)| judgement.player == loser);
        let last_chance = own.rfind(|(_, judgement)| judgement.mark() == Mark::Mistake);
        self.costliest_from(last_chance.map_or(0, |(index, _)| index), &[loser])
    }

    fn costliest_from(&self, first: usize, players: &[Player]) -> Option<usize> {
        let counts = |&(index, judgement): &(usize, &Judgement)| {
            index >= first
                && players.contains(&judgement.player)
                && judgement.severity() > Severity::None
        };
        let costliest = self.judged().filter(counts).max_by_key(|(_, judgement)| judgement.cost());
        costliest.map(|(index, _)| index)
    }
}
