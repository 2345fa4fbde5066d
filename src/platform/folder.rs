//! The data folder, and reading and writing files safely.

use crate::store::{LARGEST_FILE, Storage};
use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

/// Another copy holds the lock for milliseconds. One that has been suspended must not hang this one.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

/// A number that differs on every call and in every run.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(SystemTime::now())
}

/// Reads a file, stopping just past the size limit.
pub fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe or a terminal could wait for ever.
    check_is_file(&fs::metadata(path)?)?;
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn check_is_file(metadata: &fs::Metadata) -> io::Result<()> {
    match metadata.file_type() {
        kind if kind.is_file() => Ok(()),
        kind if kind.is_dir() => Err(io::Error::other("it is a folder, not a file")),
        _ => Err(io::Error::other("it is a device or a pipe, not a file")),
    }
}

/// Writes `text` to `draft`, gets it onto the disk, and only then puts it in `path`'s place.
pub fn write_atomically(path: &Path, draft: &Path, text: &str) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    existing.iter().try_for_each(check_is_file)?;
    let permissions = existing.map(|metadata| metadata.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("the file is read-only"));
    }
    let written = File::create(draft).and_then(|mut file| {
        permissions.into_iter().try_for_each(|permissions| file.set_permissions(permissions))?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        drop(file);
        fs::rename(draft, path)
    });
    // The first error is the one to report.
    written.inspect_err(|_| drop(fs::remove_file(draft)))
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// A folder that holds Parlor's own files. It is made when first needed.
pub struct DataFolder {
    /// Where it is.
    pub path: PathBuf,
    /// How many seconds the local time is ahead of UTC.
    pub utc_offset: fn() -> i32,
}

impl Storage for DataFolder {
    fn names(&self) -> io::Result<Vec<String>> {
        fs::read_dir(&self.path)?
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
            .collect()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(read_bounded(&self.path.join(name)))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        // Writers hold the lock, so one draft serves all and a crash leaves no litter.
        write_atomically(&self.path.join(name), &self.path.join("draft.tmp"), text)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.path.join(name), self.path.join(new_name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.path.join(name))).map(drop)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(&self.path)?;
        let (file, start) = (
            File::options().create(true).append(true).read(true).open(self.path.join("lock"))?,
            Instant::now(),
        );
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if start.elapsed() < LOCK_PATIENCE => {
                    std::thread::sleep(Duration::from_micros(500))
                }
                Err(TryLockError::WouldBlock) => {
                    return Err(io::Error::other(
                        "another copy of Parlor has the data folder locked",
                    ));
                }
                // A file system with no locks is still better than not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
    }

    fn utc_offset(&self) -> i32 {
        (self.utc_offset)()
    }

    fn now(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as u64)
    }
}
