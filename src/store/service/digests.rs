//! The digests of the games that have been reviewed. It is only a cache: what is lost is reviewed again.

use super::contents::Contents;
use crate::coach::Digest;
use crate::store::Storage;
use crate::store::formats::document;
use serde::{Deserialize, Serialize};
use std::io;

const FILE: &str = "reviews.json";
const FORMAT: &str = "parlor-reviews";
/// The oldest are dropped past this many.
const MOST: usize = 1500;

#[derive(Default, Serialize, Deserialize)]
struct Digests {
    games: Vec<Digest>,
}

impl<S: Storage> Contents<'_, S> {
    /// Every digest, oldest first. A file that cannot be understood has none.
    pub(super) async fn digests(&mut self) -> io::Result<Vec<Digest>> {
        let bytes = self.archive.files.read(FILE).await?.unwrap_or_default();
        let read = document::read::<Digests>(str::from_utf8(&bytes).unwrap_or_default(), FORMAT);
        Ok(read.unwrap_or_default().games)
    }

    /// Keeps `digest`, in place of any of the same moves.
    pub(super) async fn put_digest(&mut self, digest: &Digest) -> io::Result<()> {
        let mut games = self.digests().await?;
        games.retain(|other| other.key != digest.key);
        games.push(digest.clone());
        games.drain(..games.len().saturating_sub(MOST));
        self.archive.files.write(FILE, document::write(&Digests { games }, FORMAT)?);
        Ok(())
    }
}
