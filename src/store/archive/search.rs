//! Finding records by what they hold.

use super::{Archive, pages};
use crate::store::{Record, Storage, Verdict};
use crate::uid::Uid;
use std::io;

/// Which games to list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// Only of the game with this id.
    pub game: Option<&'static str>,
    /// Only on the board with this [`crate::catalog::results_key`].
    pub board: Option<String>,
    /// Only those that one of these profiles played, unless it is empty.
    pub profiles: Vec<Uid>,
    /// Only finished games, each as it last ended; or only unfinished ones.
    pub finished: Option<bool>,
    /// Only those that ended so for one of `profiles`.
    pub verdict: Option<Verdict>,
}

impl Filter {
    /// What is listed of `record`, if anything.
    fn apply<'a>(&self, record: &'a Record) -> Option<&'a Record> {
        let shown = match self.finished {
            _ if record.deleted => return None,
            Some(true) => record.ended()?,
            Some(false) if !record.is_unfinished() => return None,
            _ => record,
        };
        let fits = |&profile: &Uid| {
            let side = shown.side_of(profile);
            side.is_some_and(|side| self.verdict.is_none() || shown.verdict(side) == self.verdict)
        };
        let is_game = self.game.is_none_or(|game| game == shown.game)
            && self.board.as_ref().is_none_or(|key| *key == shown.results_key());
        (is_game && (self.profiles.is_empty() || self.profiles.iter().any(fits))).then_some(shown)
    }
}

/// A part of a list of games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// Newest first.
    pub records: Vec<Record>,
    /// Whether there are older ones.
    pub has_more: bool,
}

impl<S: Storage> Archive<'_, S> {
    /// Up to `limit` of the games that `filter` lets through, after the newest `skip` of them.
    pub async fn list(
        &mut self,
        filter: &Filter,
        mut skip: usize,
        limit: usize,
    ) -> io::Result<Page> {
        let mut listed = Page::default();
        self.scan(|record| {
            let Some(shown) = filter.apply(&record) else { return true };
            if skip > 0 {
                skip -= 1;
            } else if listed.records.len() < limit {
                listed.records.push(shown.clone());
            } else {
                listed.has_more = true;
            }
            !listed.has_more
        })
        .await?;
        Ok(listed)
    }

    /// Hands each record to `visit`, newest first, for as long as it returns true.
    pub async fn scan(&mut self, mut visit: impl FnMut(Record) -> bool) -> io::Result<()> {
        self.check_last_page().await?;
        let last = self.summary.last_page;
        for number in [last].into_iter().chain(self.pages_before(last).await?) {
            let page = self.page(number).await?;
            if !pages::lines(&page).rev().filter_map(pages::record).all(&mut visit) {
                break;
            }
        }
        Ok(())
    }
}
