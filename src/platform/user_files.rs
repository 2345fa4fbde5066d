//! The player's own files.

use super::files::{read_bounded, write_atomically};
use crate::store::{Disk, Listed};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// `path`, with the home folder in place of a leading `~`, as a shell would have it.
pub fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), dirs::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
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
            &path.with_file_name(format!(".parlor-{:x}.tmp", super::folder::fresh_seed())),
            text.as_bytes(),
        )
    }

    fn is_taken(&self, path: &Path) -> bool {
        fs::metadata(path).is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0)
    }
}
