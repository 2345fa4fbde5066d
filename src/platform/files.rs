//! Reading and writing one file safely.

use crate::store::size_limit;
use crate::text::{self, Message};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// An error with our own words.
pub fn refusal(cause: Message) -> io::Error {
    io::Error::other(cause.to_string())
}

/// Reads a file, stopping just past its size limit.
pub fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe or a terminal could wait for ever.
    check_is_file(&fs::metadata(path)?)?;
    read_limited(File::open(path)?)
}

/// Reads a stream, stopping just past the size limit of what it holds.
pub fn read_limited(mut stream: impl Read) -> io::Result<Vec<u8>> {
    const START: u64 = 4096;
    let mut bytes = Vec::new();
    if stream.by_ref().take(START).read_to_end(&mut bytes)? as u64 == START {
        stream.take(size_limit(&bytes) as u64 + 1 - START).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// Refuses a folder, a device or a pipe.
pub fn check_is_file(metadata: &fs::Metadata) -> io::Result<()> {
    match metadata.file_type() {
        kind if kind.is_file() => Ok(()),
        kind if kind.is_dir() => Err(refusal(text::file_is_a_folder())),
        _ => Err(refusal(text::file_is_a_device())),
    }
}

/// Writes `bytes` to `draft` and gets them onto the disk, if `draft` could then take `path`'s place.
pub fn write_draft(path: &Path, draft: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if let Some(metadata) = &existing {
        check_is_file(metadata)?;
        if metadata.permissions().readonly() {
            return Err(refusal(text::file_read_only()));
        }
    }
    let written = File::create(draft).and_then(|mut file| {
        if let Some(metadata) = existing {
            file.set_permissions(metadata.permissions())?;
        }
        file.write_all(bytes)?;
        file.sync_all()
    });
    // The first error is the one to report.
    written.inspect_err(|_| drop(fs::remove_file(draft)))
}

/// Replaces a file through `draft`, so that after any crash it is wholly old or wholly new.
pub fn write_atomically(path: &Path, draft: &Path, bytes: &[u8]) -> io::Result<()> {
    write_draft(path, draft, bytes)?;
    fs::rename(draft, path).inspect_err(|_| drop(fs::remove_file(draft)))
}
