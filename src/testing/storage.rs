//! Files in memory.

use crate::store::{Disk, Listed, Storage};
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Files in memory, as storage or as a disk. Its clones share them, as two running copies would.
#[derive(Clone, Default)]
pub struct InMemoryStorage {
    /// The files.
    pub files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// How many more changes succeed before the disk is full, if it is to fill.
    pub changes_left: Rc<Cell<Option<usize>>>,
    /// Milliseconds since the pretend clock started.
    pub clock: Rc<Cell<u64>>,
}

impl InMemoryStorage {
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

impl Storage for InMemoryStorage {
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

impl Disk for InMemoryStorage {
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
