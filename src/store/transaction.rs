//! Changes to the storage that are made together. It never destroys what it cannot read.

use super::formats::decode;
use super::{Storage, StoreError, Writes};
use crate::order;
use crate::text::{self, Message};
use std::io;

/// What became of reading a file.
pub enum Found<T> {
    /// Its contents.
    Contents(T),
    /// There is no such file, or it was damaged and has been set aside.
    Nothing,
    /// It comes from a later release or cannot be read, and must not be overwritten.
    LeftAlone,
}

/// The files as they will be once the changes so far are committed.
pub struct Transaction<'a, S> {
    storage: &'a mut S,
    writes: Writes,
    /// What the player should be told about files that could not be read.
    pub reports: Vec<Message>,
}

impl<'a, S: Storage> Transaction<'a, S> {
    /// With nothing changed.
    pub fn new(storage: &'a mut S) -> Self {
        Self { storage, writes: Writes::new(), reports: Vec::new() }
    }

    /// The names of the files in `folder`, in order.
    pub async fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = self.storage.list(folder).await?;
        let is_inside =
            |name: &&String| name.strip_prefix(folder).is_some_and(|rest| !rest.contains('/'));
        names.extend(self.writes.keys().filter(is_inside).cloned());
        names.retain(|name| self.writes.get(name) != Some(&None));
        order::sort_by_key(&mut names, String::clone);
        names.dedup();
        Ok(names)
    }

    /// A file's bytes, if it exists.
    pub async fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match self.writes.get(name) {
            Some(bytes) => Ok(bytes.clone()),
            None => self.storage.read(name).await,
        }
    }

    /// Reads a file with `parse`. A damaged one is set aside, and one from a later release is left alone.
    pub async fn load<T>(
        &mut self,
        name: &str,
        parse: fn(&str) -> Result<T, StoreError>,
    ) -> Found<T> {
        let bytes = match self.read(name).await {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Found::Nothing,
            Err(error) => return self.leave_alone(name, &error.into()),
        };
        match decode::text(&bytes).and_then(|text| parse(&text)) {
            Ok(contents) => Found::Contents(contents),
            Err(error) if error.is_newer => self.leave_alone(name, &error),
            Err(error) => match self.set_aside(name, bytes).await {
                Ok(new_name) => {
                    self.reports.push(text::file_set_aside(error.about(name), new_name));
                    Found::Nothing
                }
                Err(_) => self.leave_alone(name, &error),
            },
        }
    }

    /// Replaces a file.
    pub fn write(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.writes.insert(name.to_owned(), Some(bytes.into()));
    }

    /// Removes a file.
    pub fn remove(&mut self, name: &str) {
        self.writes.insert(name.to_owned(), None);
    }

    /// Whether anything has been changed.
    pub fn has_writes(&self) -> bool {
        !self.writes.is_empty()
    }

    /// Makes the changes.
    pub async fn commit(&mut self) -> io::Result<()> {
        self.storage.commit(&self.writes).await
    }

    async fn set_aside(&mut self, name: &str, bytes: Vec<u8>) -> io::Result<String> {
        let mut number = 1;
        let new_name = loop {
            let candidate = format!("{name}.damaged-{number}");
            if self.read(&candidate).await?.is_none() {
                break candidate;
            }
            number += 1;
        };
        self.write(&new_name, bytes);
        self.remove(name);
        Ok(new_name)
    }

    fn leave_alone<T>(&mut self, name: &str, error: &StoreError) -> Found<T> {
        self.reports.push(text::file_left_alone(error.about(name)));
        Found::LeftAlone
    }
}
