//! What one person's latest games say about their play.

use super::{Counts, Record};
use crate::catalog::GameInfo;
use crate::coach::Digest;
use crate::engine::{Idea, Value};
use crate::games::{Player, Variant};
use crate::order;
use crate::uid::Uid;

/// An opening is named by this many moves.
const OPENING_MOVES: usize = 2;

/// A position in which the person went wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnMistake {
    /// Names it. If it is made again in a later game it gets a new id, and has to be learnt afresh.
    pub id: Uid,
    /// Names the position, whichever game it came up in.
    position: Uid,
    /// The game.
    pub record: Record,
    /// How many moves came before it.
    pub index: usize,
    /// The least that another try must be worth.
    pub threshold: Value,
}

/// One person's figures on one board.
#[derive(Debug, Default, PartialEq)]
pub struct Insights {
    /// Their accuracy in each game with no help, oldest first.
    pub accuracies: Vec<u16>,
    /// Their results when they started, and when the other side did.
    pub by_start: [Counts; 2],
    /// Their results by the game's first moves and whether they started, the commonest first.
    pub openings: Vec<((String, bool), Counts)>,
    /// How often each idea was overlooked, the commonest first.
    pub ideas: Vec<(Idea, u32)>,
    /// Newest first, each position once.
    pub mistakes: Vec<OwnMistake>,
}

impl Insights {
    /// They rest on up to this many of a person's latest games on each board.
    pub const GAMES: usize = 200;

    /// Of `profile` on `board`, from finished `records`, newest first, and whatever `digests` there are.
    pub fn of(profile: Uid, board: &Variant, records: &[Record], digests: &[Digest]) -> Self {
        let mut insights = Self::default();
        let wanted = board.results_key();
        for record in records.iter().filter(|record| record.results_key() == wanted) {
            let Some(side) = record.side_of(profile) else { continue };
            insights.add_result(record, side);
            let key = record.key_after(record.moves_made());
            if let Some(digest) = digests.iter().find(|digest| digest.key == key) {
                insights.add_review(record, side, digest);
            }
        }
        insights.accuracies.reverse();
        order::sort_by_key(&mut insights.openings, |(_, counts)| u32::MAX - counts.played);
        order::sort_by_key(&mut insights.ideas, |(_, count)| u32::MAX - count);
        insights
    }

    fn add_result(&mut self, record: &Record, side: Player) {
        let (Some(history), Some(verdict)) = (&record.history, record.verdict(side)) else {
            return;
        };
        if record.solo || history.start.is_some() {
            return;
        }
        self.by_start[side.index()].add(verdict);
        if record.info().is_some_and(GameInfo::is_solved) {
            let moves: Vec<&str> = history.played().take(OPENING_MOVES).collect();
            entry(&mut self.openings, (moves.join(", "), side == Player::First)).add(verdict);
        }
    }

    fn add_review(&mut self, record: &Record, side: Player, digest: &Digest) {
        if !record.assisted {
            self.accuracies.extend(digest.accuracy[side.index()].map(|percent| percent as u16));
        }
        for mistake in digest.mistakes.iter().filter(|mistake| mistake.player == side) {
            if let Some(idea) = mistake.idea {
                *entry(&mut self.ideas, idea) += 1;
            }
            let position = record.key_after(mistake.index);
            let id = position.derive(&String::from(record.id));
            let is_known = self.mistakes.iter().any(|known| known.position == position);
            if !is_known && mistake.index < record.moves_made() {
                let (index, threshold) = (mistake.index, mistake.threshold);
                self.mistakes.push(OwnMistake {
                    id,
                    position,
                    record: record.clone(),
                    index,
                    threshold,
                });
            }
        }
    }
}

/// The value under `key`, which is added if it is not there.
fn entry<K: PartialEq, V: Default>(entries: &mut Vec<(K, V)>, key: K) -> &mut V {
    let place = entries.iter().position(|(other, _)| *other == key).unwrap_or(entries.len());
    if place == entries.len() {
        entries.push((key, V::default()));
    }
    &mut entries[place].1
}
