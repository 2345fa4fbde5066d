//! What a platform provides for keeping things.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::task::{Context, Poll, Waker};

/// Files by name, each with its new bytes, or none to remove it.
pub type Writes = BTreeMap<String, Option<Vec<u8>>>;

/// Parlor's own files: a data folder, a browser's database or an app's private folder. A name may
/// have one folder in it. It is asynchronous because a browser's database is.
pub trait Storage {
    /// Starts a transaction. After an error the files can still be read, but not changed.
    async fn begin(&mut self) -> io::Result<()>;

    /// The names of the files in `folder`, which is empty for the top or ends in a slash.
    async fn list(&mut self, folder: &str) -> io::Result<Vec<String>>;

    /// A file's bytes, if it exists.
    async fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Makes all of `writes`, or none, whenever the program is killed. An error means none. [`io::ErrorKind::Interrupted`]
    /// means that another copy has written since the transaction began, and it must be run again.
    async fn commit(&mut self, writes: &Writes) -> io::Result<()>;

    /// Ends the transaction.
    fn end(&mut self);
}

/// The result of a future that never has to wait, as those of files and of memory do not.
pub fn without_waiting<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("this storage answers at once"),
    }
}

/// The date and time.
pub trait Clock {
    /// Milliseconds since 1970.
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
