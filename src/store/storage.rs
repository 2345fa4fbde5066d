//! What a platform provides for keeping things.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};

/// Parlor's own named files: a data folder, a browser's storage or an app's private folder.
pub trait Storage {
    /// The names of all files.
    fn names(&self) -> io::Result<Vec<String>>;

    /// A file's bytes, if it exists. A file past the size limit may be cut just after it.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file atomically: after any crash it is wholly old or wholly new.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// Gives a file another name.
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;

    /// Deletes a file, if it exists.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Keeps other running copies from changing anything until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>>;

    /// The time, in milliseconds since 1970.
    fn now(&self) -> u64;

    /// How many seconds the local time is ahead of UTC.
    fn utc_offset(&self) -> i32;
}

/// A file or folder in a listing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Listed {
    /// Whether it is a file. Folders sort first.
    pub is_file: bool,
    /// Its path.
    pub path: PathBuf,
}

/// The player's own files, on a platform that has paths.
pub trait Disk {
    /// Where a file chooser starts.
    fn home(&self) -> PathBuf;

    /// What a folder holds.
    fn list(&self, folder: &Path) -> io::Result<Vec<Listed>>;

    /// A file's bytes. A file past the size limit may be cut just after it.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// Replaces a file atomically.
    fn write(&self, path: &Path, text: &str) -> io::Result<()>;

    /// Whether writing to `path` would destroy anything.
    fn is_taken(&self, path: &Path) -> bool;
}
