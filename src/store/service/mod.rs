//! Carries out requests against the storage, away from the frame.
//!
//! A change that cannot be written waits, and is made again on top of the files for every later
//! request. So a full disk stops nothing, and answers always include it.

mod contents;
mod digests;
mod migration;
mod opening;

pub use contents::Snapshot;
pub use opening::Opened;

use super::archive::SaveKind;
use super::formats::document::Unknown;
use super::transaction::Transaction;
use super::{Filter, Loaded, Page, Profile, ProfileFile, Record, Storage, StoreError, Ticket};
use crate::coach::Digest;
use crate::play::Seat;
use crate::text::Message;
use crate::uid::Uid;
use contents::Contents;
use std::io::{self, ErrorKind};

/// How often a transaction is run when other copies keep writing in the middle of it.
const MOST_ATTEMPTS: usize = 8;

/// Something to keep. Making one twice does no harm.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A game as it now stands.
    SaveGame { record: Record, kind: SaveKind },
    /// Other people played this game.
    ReseatGame { id: Uid, seats: [Seat; 2], revision: u64 },
    /// This game is deleted.
    DeleteGame { id: Uid, revision: u64 },
    /// This game is not deleted after all.
    RestoreGame { record: Record, revision: u64 },
    /// These settings have these values.
    Settings(Unknown),
    /// A profile is new or has changed. A deleted one stays deleted.
    Profile(Profile),
    /// A profile is deleted, with the games that no other profile played.
    DeleteProfile(Uid),
    /// A profile is loaded from a file.
    Import(Box<ProfileFile>),
    /// A game has been reviewed.
    Digest(Digest),
}

/// Something to find out.
#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    /// The game with this id, as [`Answer::Games`].
    Game(Uid),
    /// A part of the list of games, as [`Answer::Games`].
    Games { filter: Filter, skip: usize, limit: usize },
    /// How a game from a file or a link goes with what is stored, as [`Answer::Opened`].
    Open(Box<Loaded>),
    /// The file of the profile with this id, as [`Answer::File`].
    Export(Uid),
    /// The latest finished games of the profile with this id, as [`Answer::Reviewed`].
    Reviewed(Uid),
}

/// What was found out.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// Records, newest first.
    Games(Page),
    /// The game to play.
    Opened(Box<Opened>),
    /// A file's text.
    File(String),
    /// How many results a loaded profile has gained.
    Imported(u32),
    /// Records, newest first, and the digests of the games that have been reviewed.
    Reviewed(Vec<Record>, Vec<Digest>),
}

/// Changes to make, and then a question.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    pub(super) ticket: Ticket,
    pub(super) changes: Vec<Change>,
    pub(super) query: Option<Query>,
}

/// What came of a request.
#[derive(Clone, Debug)]
pub struct Reply {
    pub(super) ticket: Ticket,
    /// What is kept, with the changes that wait; or why it cannot be read.
    pub(super) snapshot: Result<Snapshot, StoreError>,
    pub(super) answer: Option<Result<Answer, StoreError>>,
    /// Why changes are waiting, if any are.
    pub(super) trouble: Option<StoreError>,
    /// Files that could not be read. Each is reported once.
    pub(super) reports: Vec<Message>,
}

/// A storage, and the changes that have yet to reach it.
pub struct Store<S> {
    storage: S,
    /// Names the archive if this copy is the one to make it.
    device: Uid,
    waiting: Vec<Change>,
    reported: Vec<Message>,
}

/// One run of a transaction that could read the files.
struct Run {
    snapshot: Snapshot,
    answer: Option<Result<Answer, StoreError>>,
    reports: Vec<Message>,
    saved: io::Result<()>,
    /// Whether the storage could be had, but refused a write.
    is_refused: bool,
}

impl<S: Storage> Store<S> {
    /// A store over `storage`. `seed` must differ in every run.
    pub fn new(storage: S, seed: u64) -> Self {
        Self { storage, device: Uid(seed), waiting: Vec::new(), reported: Vec::new() }
    }

    /// The storage.
    pub fn storage(&mut self) -> &mut S {
        &mut self.storage
    }

    /// Carries out `request`, and tries again whatever has been waiting.
    pub async fn handle(&mut self, request: Request) -> Reply {
        let Request { ticket, changes, query } = request;
        let reports_import = matches!(changes.last(), Some(Change::Import(_)));
        for change in changes {
            self.queue(change);
        }
        let mut attempts = 0;
        let run = loop {
            let run = self.run(query.as_ref(), reports_import).await;
            self.storage.end();
            attempts += 1;
            let error = run.as_ref().ok().and_then(|run| run.saved.as_ref().err());
            if attempts == MOST_ATTEMPTS
                || error.is_none_or(|error| error.kind() != ErrorKind::Interrupted)
            {
                break run;
            }
        };
        match run {
            Ok(Run { snapshot, answer, reports, saved, is_refused }) => {
                if is_refused {
                    self.save_all_but_settings().await;
                }
                let trouble = self.settle(saved.map_err(StoreError::from));
                Reply {
                    ticket,
                    snapshot: Ok(snapshot),
                    answer,
                    trouble,
                    reports: self.unreported(reports),
                }
            }
            Err(error) => {
                let error = StoreError::from(error);
                let answer = (query.is_some() || reports_import).then(|| Err(error.clone()));
                let trouble = self.settle(Err(error.clone()));
                Reply { ticket, snapshot: Err(error), answer, trouble, reports: Vec::new() }
            }
        }
    }

    /// The same, for a storage that never makes its caller wait for another task.
    pub fn handle_now(&mut self, request: Request) -> Reply {
        super::without_waiting(self.handle(request))
    }

    /// Whether any change has yet to be written.
    pub fn has_unsaved_changes(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Adds a change. A save that only adds moves to the one before takes its place.
    fn queue(&mut self, change: Change) {
        if let Change::SaveGame { record: new, .. } = &change
            && let Some(Change::SaveGame { record: old, .. }) = self.waiting.last_mut()
            && old.id == new.id
            && old.is_unfinished()
            && old.history.as_ref().is_some_and(|history| history.reversed.is_empty())
            && new.contains(old)
        {
            *old = Record { started: old.started, ..new.clone() };
        } else {
            self.waiting.push(change);
        }
    }

    async fn run(&mut self, query: Option<&Query>, reports_import: bool) -> io::Result<Run> {
        let locked = self.storage.begin().await;
        let mut contents = Contents::open(Transaction::new(&mut self.storage), self.device).await?;
        let mut gained = 0;
        for change in &self.waiting {
            gained = contents.apply(change).await?;
        }
        let answer = match query {
            Some(query) => Some(contents.answer(query).await),
            None => reports_import.then_some(Ok(Answer::Imported(gained))),
        };
        let snapshot = contents.snapshot().await?;
        let files = &mut contents.archive.files;
        let is_locked = locked.is_ok();
        let saved = match locked {
            Ok(()) if files.has_writes() => files.commit().await,
            other => other,
        };
        let is_refused = is_locked && saved.is_err();
        let reports = std::mem::take(&mut files.reports);
        Ok(Run { snapshot, answer, reports, saved, is_refused })
    }

    /// A settings file that cannot be written must not hold up the games.
    async fn save_all_but_settings(&mut self) {
        let (settings, others): (Vec<Change>, Vec<Change>) =
            self.waiting.drain(..).partition(|change| matches!(change, Change::Settings(_)));
        self.waiting = others;
        if !settings.is_empty() && !self.waiting.is_empty() {
            if self.run(None, false).await.is_ok_and(|run| run.saved.is_ok()) {
                self.waiting.clear();
            }
            self.storage.end();
        }
        self.waiting.extend(settings);
    }

    /// Forgets the changes if they were saved. Returns why any still wait.
    fn settle(&mut self, saved: Result<(), StoreError>) -> Option<StoreError> {
        if saved.is_ok() {
            self.waiting.clear();
        }
        if self.waiting.is_empty() { None } else { saved.err() }
    }

    fn unreported(&mut self, reports: Vec<Message>) -> Vec<Message> {
        let known = self.reported.len();
        for report in reports {
            if !self.reported.contains(&report) {
                self.reported.push(report);
            }
        }
        self.reported[known..].to_vec()
    }
}
