//! A page of the archive: one record a line, as JSON. A line that cannot be read is kept as it is.

use crate::store::Record;
use crate::uid::Uid;

/// Where the pages are.
pub const FOLDER: &str = "games/";

/// A page is rewritten with every move, so it is kept small.
pub const LINES: usize = 50;

const EXTENSION: &str = ".jsonl";

/// The file of the page with this number, from 1.
pub fn name(number: u32) -> String {
    format!("{FOLDER}{number:06}{EXTENSION}")
}

/// The number of the page in this file, if it is one.
pub fn number(file: &str) -> Option<u32> {
    let number = file.strip_prefix(FOLDER)?.strip_suffix(EXTENSION)?.parse().ok()?;
    (number > 0 && name(number) == file).then_some(number)
}

/// The lines that are not blank.
pub fn lines(page: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    page.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty())
}

/// A record's line.
pub fn line(record: &Record) -> Vec<u8> {
    serde_json::to_vec(record).expect("a record is plain data")
}

/// A line's record.
pub fn record(line: &[u8]) -> Option<Record> {
    serde_json::from_str(str::from_utf8(line).ok()?).ok()
}

/// The record on `line`, if it has this id. Other lines are told by their start, and are not parsed.
fn record_with(line: &[u8], id: &str) -> Option<Record> {
    let start = line.get(..line.len().min(32))?;
    if !start.windows(id.len()).any(|window| window == id.as_bytes()) {
        return None;
    }
    record(line)
}

/// The record with this id.
pub fn find(page: &[u8], id: Uid) -> Option<Record> {
    let id = id.to_string();
    lines(page).find_map(|line| record_with(line, &id))
}

/// Whether the last record has this id.
pub fn ends_with(page: &[u8], id: Uid) -> bool {
    lines(page).next_back().is_some_and(|line| record_with(line, &id.to_string()).is_some())
}

/// Whether there is no room for another record.
pub fn is_full(page: &[u8]) -> bool {
    lines(page).count() >= LINES
}

/// Adds a line at the end.
pub fn push(page: &mut Vec<u8>, line: &[u8]) {
    if page.last().is_some_and(|&byte| byte != b'\n') {
        page.push(b'\n');
    }
    page.extend(line);
    page.push(b'\n');
}

/// The page with `new`, or nothing, in place of the record with this id.
pub fn replaced(page: &[u8], id: Uid, new: Option<&Record>) -> Vec<u8> {
    let id = id.to_string();
    let mut changed = Vec::with_capacity(page.len());
    for old in lines(page) {
        if record_with(old, &id).is_none() {
            push(&mut changed, old);
        } else if let Some(new) = new {
            push(&mut changed, &line(new));
        }
    }
    changed
}
