//! The data folder, and the system's clock.
//!
//! A commit writes each file as a draft, and then a list of them. From the moment that the list is
//! in place the commit has happened: whoever next takes the lock finishes the renaming.

use super::files::{check_is_file, refusal, write_atomically, write_draft};
use crate::store::{Clock, Storage, Writes};
use crate::text;
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

/// Another copy holds the lock for milliseconds. One that has been suspended must not hang this one.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);

const COMMIT: &str = "commit.json";
const DRAFTS: &str = "drafts";

/// A number that differs on every call and in every run.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(SystemTime::now())
}

/// The system's time, with a function that gives its offset from UTC in seconds.
pub struct SystemClock(pub fn() -> i32);

impl Clock for SystemClock {
    fn now(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as u64)
    }

    fn utc_offset(&self) -> i32 {
        (self.0)()
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// Each file of a commit by its name, with whether it has a draft or is removed.
type CommitList = Vec<(String, bool)>;

/// A folder that holds Parlor's own files. It is made when first needed.
pub struct DataFolder {
    path: PathBuf,
    lock: Option<File>,
    /// Whether to wait for the lock. After one wait in vain there are no more, until it has been had again.
    is_patient: bool,
}

impl DataFolder {
    /// The folder at `path`.
    pub fn new(path: PathBuf) -> Self {
        Self { path, lock: None, is_patient: true }
    }

    /// Has the next transaction wait for the lock, because it is the last.
    pub fn be_patient(&mut self) {
        self.is_patient = true;
    }

    fn take_lock(&mut self) -> io::Result<()> {
        fs::create_dir_all(self.path.join(DRAFTS))?;
        let file =
            File::options().create(true).append(true).read(true).open(self.path.join("lock"))?;
        let start = Instant::now();
        // A file system with no locks is still better than not saving.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if !self.is_patient || start.elapsed() > LOCK_PATIENCE {
                self.is_patient = false;
                return Err(refusal(text::folder_locked()));
            }
            std::thread::sleep(Duration::from_micros(200));
        }
        self.is_patient = true;
        self.lock = Some(file);
        Ok(())
    }

    fn draft(&self, index: usize) -> PathBuf {
        self.path.join(DRAFTS).join(index.to_string())
    }

    fn write_drafts(&self, writes: &Writes) -> io::Result<()> {
        for (index, (name, bytes)) in writes.iter().enumerate() {
            let path = self.path.join(name);
            if let (Some(bytes), Some(folder)) = (bytes, path.parent()) {
                fs::create_dir_all(folder)?;
                write_draft(&path, &self.draft(index), bytes)?;
            }
        }
        let list: CommitList =
            writes.iter().map(|(name, bytes)| (name.clone(), bytes.is_some())).collect();
        write_atomically(
            &self.path.join(COMMIT),
            &self.draft(list.len()),
            &serde_json::to_vec(&list)?,
        )
    }

    /// Puts the drafts of the listed commit in place, if there is one. It may have been begun before.
    fn finish_commit(&self) -> io::Result<()> {
        let Some(bytes) = unless_missing(fs::read(self.path.join(COMMIT)))? else { return Ok(()) };
        let list: CommitList = serde_json::from_slice(&bytes).unwrap_or_default();
        let is_inside = |name: &str| {
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
        };
        for (index, (name, has_draft)) in
            list.iter().enumerate().filter(|(_, (name, _))| is_inside(name))
        {
            let path = self.path.join(name);
            unless_missing(if *has_draft {
                fs::rename(self.draft(index), path)
            } else {
                fs::remove_file(path)
            })?;
        }
        fs::remove_file(self.path.join(COMMIT))
    }
}

impl Storage for DataFolder {
    async fn begin(&mut self) -> io::Result<()> {
        self.take_lock()?;
        self.finish_commit()
    }

    async fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in unless_missing(fs::read_dir(self.path.join(folder)))?.into_iter().flatten() {
            names.push(format!("{folder}{}", entry?.file_name().to_string_lossy()));
        }
        Ok(names)
    }

    async fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.path.join(name);
        let Some(metadata) = unless_missing(fs::metadata(&path))? else { return Ok(None) };
        check_is_file(&metadata)?;
        unless_missing(fs::read(path))
    }

    async fn commit(&mut self, writes: &Writes) -> io::Result<()> {
        if let Err(error) = self.write_drafts(writes) {
            // On a full disk the drafts would keep it full.
            let _ = fs::remove_dir_all(self.path.join(DRAFTS));
            return Err(error);
        }
        // The commit has happened. If this fails, the next transaction tries again and reports it.
        let _ = self.finish_commit();
        Ok(())
    }

    fn end(&mut self) {
        self.lock = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::without_waiting;

    #[test]
    fn a_kill_after_any_step_of_a_commit_leaves_all_of_it_or_none() {
        let writes = Writes::from([
            ("games/a".to_owned(), Some(b"new".to_vec())),
            ("old".to_owned(), None),
            ("summary".to_owned(), Some(b"new".to_vec())),
        ]);
        for steps in 0..4 {
            let home = tempfile::tempdir().unwrap();
            let mut killed = DataFolder::new(home.path().to_owned());
            fs::write(home.path().join("old"), "old").unwrap();
            without_waiting(killed.begin()).unwrap();
            killed.write_drafts(&writes).unwrap();
            match steps {
                0 => fs::remove_file(home.path().join(COMMIT)).unwrap(),
                1 => {}
                _ => fs::rename(killed.draft(0), home.path().join("games/a")).unwrap(),
            }
            if steps == 3 {
                fs::remove_file(home.path().join("old")).unwrap();
            }
            drop(killed);

            let mut next = DataFolder::new(home.path().to_owned());
            without_waiting(next.begin()).unwrap();
            let found = ["games/a", "old", "summary"]
                .map(|name| without_waiting(next.read(name)).unwrap().is_some());
            assert_eq!(found, if steps == 0 { [false, true, false] } else { [true, false, true] });
        }
    }
}
