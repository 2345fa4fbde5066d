//! The digests of the games that have been reviewed. It is only a cache: what is lost is reviewed again.

use super::contents::Contents;
use crate::catalog::GAMES;
use crate::coach::Digest;
use crate::store::formats::document;
use crate::store::{Insights, Record, Storage};
use crate::uid::Uid;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io;

const FILE: &str = "reviews.json";
const FORMAT: &str = "parlor-reviews";
/// The oldest are dropped past this many.
const MOST: usize = 2000;

#[derive(Default, Serialize, Deserialize)]
struct Digests {
    /// The [`Digest::METHOD`] that made them.
    method: u32,
    games: Vec<Digest>,
}

impl<S: Storage> Contents<'_, S> {
    /// The games that `profile`'s insights rest on, newest first.
    pub(super) async fn latest_games(&mut self, profile: Uid) -> io::Result<Vec<Record>> {
        let mut records = Vec::new();
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        let visit = |record: Record| {
            if let Some(ended) = record.ended()
                && !ended.practice
                && ended.history.is_some()
                && ended.side_of(profile).is_some()
                && ended.info().is_some()
                && let count = counts.entry(ended.results_key()).or_default()
                && *count < Insights::GAMES
            {
                *count += 1;
                records.push(ended.clone());
            }
            GAMES
                .iter()
                .any(|game| counts.get(game.id()).is_none_or(|&count| count < Insights::GAMES))
        };
        self.archive.scan(visit).await?;
        Ok(records)
    }

    /// Every digest, oldest first. A file that cannot be understood, or is of another method, has none.
    pub(super) async fn digests(&mut self) -> io::Result<Vec<Digest>> {
        let bytes = self.archive.files.read(FILE).await?.unwrap_or_default();
        let read = document::read::<Digests>(str::from_utf8(&bytes).unwrap_or_default(), FORMAT);
        let Digests { method, games } = read.unwrap_or_default();
        Ok(if method == Digest::METHOD { games } else { Vec::new() })
    }

    /// Keeps `digest`, in place of any of the same moves.
    pub(super) async fn put_digest(&mut self, digest: &Digest) -> io::Result<()> {
        let mut games = self.digests().await?;
        games.retain(|other| other.key != digest.key);
        games.push(digest.clone());
        games.drain(..games.len().saturating_sub(MOST));
        self.archive
            .files
            .write(FILE, document::write(&Digests { method: Digest::METHOD, games }, FORMAT)?);
        Ok(())
    }
}
