//! Why a file cannot be read or written.

use crate::words::printable;
use std::{fmt, io};

/// The cause of a refusal, with its place where it has one. It displays as a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreError {
    cause: String,
    /// Whether the file is sound but comes from a newer Parlor, and so must be left alone.
    pub is_newer: bool,
}

impl StoreError {
    /// A fault of the whole file.
    pub fn new(cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), is_newer: false }
    }

    /// A fault at a row and column, counted from 1 as a spreadsheet shows the file.
    pub fn at(row: usize, column: usize, cause: impl fmt::Display) -> Self {
        Self::new(format!("row {row}, column {column}: {cause}"))
    }

    /// Refuses `size` bytes if that is past `limit`.
    pub fn check_size(size: usize, limit: usize) -> Result<(), Self> {
        if size > limit {
            Err(Self::new(format!("it is larger than the limit of {} MB", limit >> 20)))
        } else {
            Ok(())
        }
    }

    /// The whole message, which names the file.
    pub fn about(&self, file: &str) -> String {
        printable(&format!(
            "{}: {self}",
            if super::link::is_link(file) { "The link" } else { file }
        ))
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        let text = error.to_string();
        Self::new(text.split(" (os error").next().unwrap_or(&text))
    }
}
