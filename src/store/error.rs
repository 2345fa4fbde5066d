//! Why a file cannot be read or written.

use crate::text::{self, Argument, Describe, Message, printable};
use std::{fmt, io};

/// The cause of a refusal, with its place where it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreError {
    cause: Message,
    /// Whether the file is sound but comes from a newer Parlor, and so must be left alone.
    pub is_newer: bool,
}

impl StoreError {
    /// An error of the whole file: a message, or the system's own words.
    pub fn new(cause: impl Into<Argument>) -> Self {
        Self { cause: Message::verbatim(cause), is_newer: false }
    }

    /// The error that one of the core's values describes.
    pub fn of(cause: impl Describe) -> Self {
        Self::new(cause.describe())
    }

    /// A file that a later release wrote.
    pub fn newer(cause: Message) -> Self {
        Self { cause, is_newer: true }
    }

    /// An error at a row and column, counted from 1 as a spreadsheet shows the file.
    pub fn at(row: usize, column: usize, cause: impl Into<Argument>) -> Self {
        Self::new(text::at_row_and_column(row, column, cause))
    }

    /// Refuses `size` bytes if that is past `limit`.
    pub fn check_size(size: usize, limit: usize) -> Result<(), Self> {
        if size > limit { Err(Self::new(text::too_large(limit >> 20))) } else { Ok(()) }
    }

    /// The whole message, which names the file.
    pub fn about(&self, file: &str) -> Message {
        if super::link::is_link(file) {
            text::about_file(text::the_link(), &self.cause)
        } else {
            text::about_file(printable(file), &self.cause)
        }
    }
}

impl Describe for StoreError {
    fn describe(&self) -> Message {
        self.cause.clone()
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause.fmt(f)
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        let text = error.to_string();
        Self::new(printable(text.split(" (os error").next().unwrap_or(&text)))
    }
}
