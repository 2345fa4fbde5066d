//! Every game, in the order last played: pages of records, and a summary of them all.
//!
//! Starting up reads only the summary. A new game touches only the last page. Changing an old
//! result counts everything again.

mod merging;
mod pages;
mod search;
mod summary;

pub use search::{Filter, Page};
pub use summary::Summary;

use super::transaction::Transaction;
use super::{Record, Storage};
use crate::order;
use crate::play::{Person, Seat};
use crate::text;
use crate::uid::Uid;
use std::io;

/// How a game that is saved goes with what is stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveKind {
    /// No record has its id.
    New,
    /// It follows from what this copy last saved or read.
    Continued,
    /// It was opened from a file or a link, and takes the place of the stored game.
    Replay,
}

/// Whether the computer has another level or another side in `after` than in `before`.
pub fn changes_the_computer(before: &[Seat; 2], after: &[Seat; 2]) -> bool {
    before.iter().map(Seat::level).ne(after.iter().map(Seat::level))
}

/// The archive, within one transaction.
pub struct Archive<'a, S> {
    /// All the files.
    pub files: Transaction<'a, S>,
    summary: Summary,
    /// Whether the summary differs from its file.
    has_changed: bool,
    /// Whether the summary must be made again from the pages.
    needs_recount: bool,
}

impl<'a, S: Storage> Archive<'a, S> {
    /// Reads the summary, or makes it again if it cannot be read. `device` names a new archive.
    pub async fn open(mut files: Transaction<'a, S>, device: Uid) -> io::Result<Self> {
        let stored = files.read(Summary::FILE).await?.and_then(|bytes| Summary::read(&bytes));
        let is_missing = stored.is_none();
        let summary = stored.unwrap_or_else(|| Summary::new(device));
        let mut archive = Self { files, summary, has_changed: false, needs_recount: false };
        if is_missing {
            archive.recount().await?;
        }
        Ok(archive)
    }

    /// Brings the summary and its file up to date, and returns it.
    pub async fn summarize(&mut self) -> io::Result<&Summary> {
        if self.needs_recount {
            self.recount().await?;
        }
        if std::mem::take(&mut self.has_changed) {
            self.files.write(Summary::FILE, self.summary.write()?);
        }
        Ok(&self.summary)
    }

    /// The record with this id, and its page.
    async fn locate(&mut self, id: Uid) -> io::Result<Option<(u32, Record)>> {
        let last = self.summary.last_page;
        if let Some(record) = pages::find(&self.page(last).await?, id) {
            return Ok(Some((last, record)));
        }
        for number in self.pages_before(last).await? {
            if let Some(record) = pages::find(&self.page(number).await?, id) {
                return Ok(Some((number, record)));
            }
        }
        Ok(None)
    }

    /// The record with this id, which may say that it has been deleted.
    pub async fn find(&mut self, id: Uid) -> io::Result<Option<Record>> {
        Ok(self.locate(id).await?.map(|(_, record)| record))
    }

    /// Keeps a game as it now stands.
    pub async fn save(&mut self, record: &Record, kind: SaveKind) -> io::Result<()> {
        self.check_last_page().await?;
        let found = if kind == SaveKind::New { None } else { self.locate(record.id).await? };
        let Some((number, old)) = found else {
            self.summary.add(record);
            return self.append(record).await;
        };
        let (new, displaced) = merging::played_on(&old, record.clone(), kind);
        let is_last =
            number == self.summary.last_page && pages::ends_with(&self.page(number).await?, old.id);
        let has_same_ending = old.result.is_some() && new.history == old.history;
        if has_same_ending || new == old {
            return self.replace(number, &old, &new).await;
        }
        let page = pages::replaced(&self.page(number).await?, old.id, None);
        self.write_page(number, page);
        if let Some(displaced) = &displaced {
            self.remove_earlier_positions(&new).await?;
            if self.locate(displaced.id).await?.is_none() {
                self.append(displaced).await?;
            }
            self.needs_recount = true;
        }
        self.summary.forget_unfinished(&old);
        if old.ended().is_none() {
            self.summary.add(&new);
        } else if is_last && old.ended() == new.ended() {
            self.summary.add_unfinished(&new);
        } else {
            self.needs_recount = true;
        }
        self.needs_recount |= self.summary.has_lost_track();
        self.append(&new).await
    }

    /// Two copies that take turns set each other's line aside. Only its latest position is kept.
    async fn remove_earlier_positions(&mut self, record: &Record) -> io::Result<()> {
        for id in merging::ids_set_aside(record) {
            if let Some((number, aside)) = self.locate(id).await?
                && aside.ended().is_none()
                && record.contains(&aside)
            {
                let page = pages::replaced(&self.page(number).await?, id, None);
                self.write_page(number, page);
            }
        }
        Ok(())
    }

    /// Changes who played a game. A change to the computer's part counts as help.
    pub async fn reseat(&mut self, id: Uid, seats: &[Seat; 2], revision: u64) -> io::Result<()> {
        self.edit(id, revision, |old| {
            let mut new = old.clone();
            if !old.deleted {
                let reseat = |record: &mut Record| {
                    if changes_the_computer(&record.seats, seats) {
                        record.first_result = record.rated_result();
                        record.assisted = true;
                    }
                    record.seats = seats.clone();
                };
                reseat(&mut new);
                if let Some(ended) = &mut new.reopened {
                    reseat(ended);
                }
            }
            new
        })
        .await
    }

    /// Deletes a game, and remembers that, so that loading an older copy of a profile does not bring it back.
    pub async fn delete(&mut self, id: Uid, revision: u64) -> io::Result<()> {
        self.edit(id, revision, |old| {
            let nameless =
                |seat: &Seat| Seat::Person(Person { name: None, profile: seat.profile() });
            Record {
                deleted: true,
                started: old.started,
                ..Record::blank(id, &old.game, old.seats.each_ref().map(nameless), old.time)
            }
        })
        .await
    }

    /// Puts a deleted game back in its place.
    pub async fn restore(&mut self, record: &Record, revision: u64) -> io::Result<()> {
        self.edit(record.id, revision, |old| if old.deleted { record.clone() } else { old.clone() })
            .await
    }

    async fn edit(
        &mut self,
        id: Uid,
        revision: u64,
        edit: impl FnOnce(&Record) -> Record,
    ) -> io::Result<()> {
        self.check_last_page().await?;
        let Some((number, old)) = self.locate(id).await? else { return Ok(()) };
        let new = Record { revision: revision.max(old.revision.saturating_add(1)), ..edit(&old) };
        self.replace(number, &old, &new).await
    }

    /// Changes a record where it stands.
    async fn replace(&mut self, number: u32, old: &Record, new: &Record) -> io::Result<()> {
        if *old != (Record { revision: old.revision, ..new.clone() }) {
            let page = pages::replaced(&self.page(number).await?, old.id, Some(new));
            self.write_page(number, page);
            self.needs_recount = true;
        }
        Ok(())
    }

    async fn append(&mut self, record: &Record) -> io::Result<()> {
        let mut page = self.page(self.summary.last_page).await?;
        if pages::is_full(&page) {
            self.summary.last_page += 1;
            page = self.page(self.summary.last_page).await?;
            self.needs_recount |= !page.is_empty();
        }
        pages::push(&mut page, &pages::line(record));
        self.write_page(self.summary.last_page, page);
        Ok(())
    }

    async fn page(&mut self, number: u32) -> io::Result<Vec<u8>> {
        Ok(self.files.read(&pages::name(number)).await?.unwrap_or_default())
    }

    fn write_page(&mut self, number: u32, page: Vec<u8>) {
        if number == self.summary.last_page {
            self.summary.last_page_bytes = page.len();
        }
        self.has_changed = true;
        if page.is_empty() {
            self.files.remove(&pages::name(number));
        } else {
            self.files.write(&pages::name(number), page);
        }
    }

    /// Counts again if the summary is of other pages than these, as after a backup has been put back.
    async fn check_last_page(&mut self) -> io::Result<()> {
        if self.page(self.summary.last_page).await?.len() != self.summary.last_page_bytes {
            self.recount().await?;
        }
        Ok(())
    }

    async fn page_numbers(&mut self) -> io::Result<Vec<u32>> {
        let names = self.files.list(pages::FOLDER).await?;
        let mut numbers: Vec<u32> = names.iter().filter_map(|name| pages::number(name)).collect();
        order::sort_by_key(&mut numbers, |&number| number);
        Ok(numbers)
    }

    /// The numbers of the pages before this one, the nearest first.
    async fn pages_before(&mut self, page: u32) -> io::Result<Vec<u32>> {
        Ok(self.page_numbers().await?.into_iter().filter(|&number| number < page).rev().collect())
    }

    async fn recount(&mut self) -> io::Result<()> {
        let mut summary = Summary::new(self.summary.device);
        for number in self.page_numbers().await? {
            let page = self.page(number).await?;
            for line in pages::lines(&page) {
                match pages::record(line) {
                    Some(record) => summary.add(&record),
                    None => self.files.reports.push(text::page_damaged(pages::name(number))),
                }
            }
            summary.last_page = number;
            summary.last_page_bytes = page.len();
        }
        self.summary = summary;
        self.has_changed = true;
        self.needs_recount = false;
        Ok(())
    }
}
