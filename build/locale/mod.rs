//! Reads and checks the files of `assets/locales`. The build script, the tests and
//! `cargo tools language` share it, and `docs/translating.md` describes the files.

mod check;
mod english;
mod lessons;
mod pattern;
mod translation;

pub use english::{English, Original, Purpose};
pub use translation::Translation;

use super::{pack, plural};
use fluent_syntax::ast::Entry;
use std::fs;
use std::path::{Path, PathBuf};

/// The files in `folder` with this extension, in the order of their names.
pub fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, String> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|own| own == extension));
    files.sort();
    Ok(files)
}

fn read(file: &Path) -> Result<String, String> {
    let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// The entries of a Fluent file, and a line for each part that is not Fluent.
fn parse(text: &str) -> (Vec<Entry<String>>, Vec<String>) {
    let (resource, errors) = match fluent_syntax::parser::parse(text.to_owned()) {
        Ok(resource) => (resource, Vec::new()),
        Err(outcome) => outcome,
    };
    let describe = |error: &fluent_syntax::parser::ParserError| {
        let line = text.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count() + 1;
        format!("line {line}: {error}")
    };
    (resource.body, errors.iter().map(describe).collect())
}
