//! The little that is remembered of a game's review.

use super::{Consult, Review, Severity};
use crate::engine::{Idea, Value};
use crate::games::Player;
use crate::play::Session;
use crate::uid::Uid;
use serde::{Deserialize, Serialize};

/// A move that was a mistake or a blunder.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    /// Who made it.
    pub player: Player,
    /// The idea that it overlooked.
    pub idea: Option<Idea>,
    /// The least that another try must be worth.
    pub threshold: Value,
}

/// One game's accuracies and mistakes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    /// Names the moves that it is of.
    pub key: Uid,
    /// Each side's.
    pub accuracy: [Option<u32>; 2],
    /// In the order made.
    pub mistakes: Vec<Mistake>,
}

impl Digest {
    /// Raise this whenever costs, thresholds or ideas change, so that stored digests are made again.
    pub const METHOD: u32 = 1;

    /// Works on `review` of `session`, and gives its digest once that needs nothing more.
    pub fn of(key: Uid, session: &Session, review: &mut Review, consult: Consult) -> Option<Self> {
        review.fill(session, consult);
        if !review.is_complete() {
            return None;
        }
        let mut mistakes = Vec::new();
        for index in 0..review.judgements().len() {
            let severity = review.judgements()[index].as_ref().map(|one| one.severity());
            if severity < Some(Severity::Mistake) {
                continue;
            }
            if !review.explain(session, index, consult) {
                return None;
            }
            let judgement = review.judgements()[index].as_ref()?;
            let (player, idea) = (judgement.player, judgement.idea());
            mistakes.push(Mistake { index, player, idea, threshold: judgement.threshold() });
        }
        Some(Self { key, accuracy: Player::BOTH.map(|player| review.accuracy(player)), mistakes })
    }
}
