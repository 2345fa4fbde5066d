//! Files and a clock in memory.

use crate::store::{Clock, Disk, Listed, Settings, Storage, Store, UserData, Writes};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// How the storage treats a commit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Health {
    /// It is made.
    #[default]
    Sound,
    /// It is refused.
    #[cfg_attr(not(test), allow(dead_code, reason = "only tests fill the disk"))]
    Full,
}

/// Files in memory, as storage or as a disk. Its clones share them, as two running copies would.
#[derive(Clone, Default)]
pub struct InMemoryStorage {
    /// The files.
    pub files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// What becomes of commits.
    pub health: Rc<Cell<Health>>,
    /// Milliseconds since the pretend clock started. Each look at it takes a second.
    pub clock: Rc<Cell<u64>>,
    /// The files that the latest transaction read.
    pub reads: Rc<RefCell<Vec<String>>>,
}

impl InMemoryStorage {
    /// Starts a copy of Parlor on these files.
    pub fn start(&self, seed: u64) -> (UserData, Store<Self>) {
        let mut data = UserData::new(Box::new(self.clone()), Settings::default(), seed);
        let mut store = Store::new(self.clone(), seed);
        data.sync(&mut store);
        (data, store)
    }

    /// Adds a file.
    pub fn put(&self, name: &str, text: &str) {
        self.files.borrow_mut().insert(name.to_owned(), text.into());
    }

    fn check_room(&self) -> io::Result<()> {
        match self.health.get() {
            Health::Sound => Ok(()),
            Health::Full => Err(io::Error::other("No space left on device")),
        }
    }
}

impl Storage for InMemoryStorage {
    async fn begin(&mut self) -> io::Result<()> {
        self.reads.borrow_mut().clear();
        Ok(())
    }

    async fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let is_inside =
            |name: &&String| name.strip_prefix(folder).is_some_and(|rest| !rest.contains('/'));
        Ok(self.files.borrow().keys().filter(is_inside).cloned().collect())
    }

    async fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.reads.borrow_mut().push(name.to_owned());
        Ok(self.files.borrow().get(name).cloned())
    }

    async fn commit(&mut self, writes: &Writes) -> io::Result<()> {
        self.check_room()?;
        let mut files = self.files.borrow_mut();
        for (name, bytes) in writes {
            match bytes {
                Some(bytes) => files.insert(name.clone(), bytes.clone()),
                None => files.remove(name),
            };
        }
        Ok(())
    }

    fn end(&mut self) {}
}

impl Clock for InMemoryStorage {
    fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1000) + 1_800_000_000_000
    }

    fn utc_offset(&self) -> i32 {
        0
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
        let mut listing: Vec<Listed> =
            self.files.borrow().keys().cloned().filter_map(child).collect();
        listing.dedup();
        Ok(listing)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.files
            .borrow()
            .get(&*path.to_string_lossy())
            .cloned()
            .ok_or(io::Error::other("No such file or directory"))
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        self.check_room()?;
        self.put(&path.to_string_lossy(), text);
        Ok(())
    }

    fn is_taken(&self, path: &Path) -> bool {
        Disk::read(self, path).is_ok()
    }
}
