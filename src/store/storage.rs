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

#[cfg(any(test, feature = "tools"))]
pub use in_memory::MemoryStorage;

#[cfg(any(test, feature = "tools"))]
mod in_memory {
    use super::*;
    use std::cell::{Cell, RefCell};
    use std::collections::BTreeMap;
    use std::rc::Rc;

    /// Files in memory, as storage or as a disk. Its clones share them, as two running copies would.
    #[derive(Clone, Default)]
    pub struct MemoryStorage {
        /// The files.
        pub files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
        /// How many more changes succeed before the disk is full, if it is to fill.
        pub changes_left: Rc<Cell<Option<usize>>>,
        /// Milliseconds since the pretend clock started.
        pub clock: Rc<Cell<u64>>,
    }

    impl MemoryStorage {
        fn change(&self, change: impl FnOnce(&mut BTreeMap<String, Vec<u8>>)) -> io::Result<()> {
            let left = self
                .changes_left
                .get()
                .map(|left| left.checked_sub(1).ok_or(io::Error::other("No space left on device")));
            self.changes_left.set(left.transpose()?);
            change(&mut self.files.borrow_mut());
            Ok(())
        }
    }

    impl Storage for MemoryStorage {
        fn names(&self) -> io::Result<Vec<String>> {
            Ok(self.files.borrow().keys().cloned().collect())
        }

        fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
            Ok(self.files.borrow().get(name).cloned())
        }

        fn write(&self, name: &str, text: &str) -> io::Result<()> {
            self.change(|files| drop(files.insert(name.to_owned(), text.into())))
        }

        fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
            self.change(|files| {
                drop(files.remove(name).map(|bytes| files.insert(new_name.to_owned(), bytes)))
            })
        }

        fn remove(&self, name: &str) -> io::Result<()> {
            self.change(|files| drop(files.remove(name)))
        }

        fn lock(&self) -> io::Result<Box<dyn Any>> {
            Ok(Box::new(()))
        }

        fn utc_offset(&self) -> i32 {
            0
        }

        fn now(&self) -> u64 {
            self.clock.replace(self.clock.get() + 1000) + 1_800_000_000_000
        }
    }

    impl Disk for MemoryStorage {
        fn home(&self) -> PathBuf {
            "/home".into()
        }

        fn list(&self, folder: &Path) -> io::Result<Vec<Listed>> {
            let child = |name: String| {
                let path = folder.join(Path::new(&name).strip_prefix(folder).ok()?.iter().next()?);
                Some(Listed { is_file: path == Path::new(&name), path })
            };
            let mut listing: Vec<Listed> = self.names()?.into_iter().filter_map(child).collect();
            listing.dedup();
            Ok(listing)
        }

        fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
            Storage::read(self, &path.to_string_lossy())?
                .ok_or(io::Error::other("No such file or directory"))
        }

        fn write(&self, path: &Path, text: &str) -> io::Result<()> {
            Storage::write(self, &path.to_string_lossy(), text)
        }

        fn is_taken(&self, path: &Path) -> bool {
            Disk::read(self, path).is_ok()
        }
    }
}
