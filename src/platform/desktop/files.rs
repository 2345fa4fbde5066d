//! The data folder and the player's own files.

use crate::store::{Disk, LARGEST_FILE, Listed, Storage};
use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

/// Another copy holds the lock for milliseconds. One that has been suspended must not hang this one.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

/// Reads a file, stopping just past the size limit.
fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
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
fn write_atomically(path: &Path, draft: &Path, text: &str) -> io::Result<()> {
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
pub struct DataFolder(pub PathBuf);

impl Storage for DataFolder {
    fn names(&self) -> io::Result<Vec<String>> {
        fs::read_dir(&self.0)?
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
            .collect()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(read_bounded(&self.0.join(name)))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        // Writers hold the lock, so one draft serves all and a crash leaves no litter.
        write_atomically(&self.0.join(name), &self.0.join("draft.tmp"), text)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.0.join(name), self.0.join(new_name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.0.join(name))).map(drop)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(&self.0)?;
        let (file, start) = (
            File::options().create(true).append(true).read(true).open(self.0.join("lock"))?,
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

    fn now(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as u64)
    }
}

/// The file system.
pub struct FileSystem;

impl Disk for FileSystem {
    fn home(&self) -> PathBuf {
        dirs::document_dir()
            .or_else(dirs::home_dir)
            .filter(|folder| folder.is_dir())
            .or_else(|| std::env::current_dir().ok())
            .unwrap_or_default()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Listed>> {
        fs::read_dir(folder)?
            .map(|entry| {
                entry.map(|entry| Listed { is_file: !entry.path().is_dir(), path: entry.path() })
            })
            .collect()
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        read_bounded(path)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        // Through a link, not over it.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        write_atomically(
            &path,
            &path.with_file_name(format!(".parlor-{:x}.tmp", super::fresh_seed())),
            text,
        )
    }

    fn is_taken(&self, path: &Path) -> bool {
        fs::metadata(path).is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0)
    }
}
