//! Storage that never destroys what it cannot read.

use super::{Storage, StoreError, decode};

/// Reads a file's text.
pub type Parse<T> = fn(&str) -> Result<T, StoreError>;

/// A [`Storage`], and what the player has yet to be told about it.
pub struct GuardedStorage {
    /// The files.
    pub storage: Box<dyn Storage>,
    /// Files that were set aside or left alone, each as a sentence.
    pub reports: Vec<String>,
    reported: Vec<String>,
}

impl GuardedStorage {
    /// Guards `storage`.
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, reports: Vec::new(), reported: Vec::new() }
    }

    /// A file's contents, or `None` if there is no such file now: a damaged one is set aside.
    /// An error means that a file is there which must not be overwritten.
    pub fn load<T>(&mut self, name: &str, parse: Parse<T>) -> Result<Option<T>, StoreError> {
        let parsed = match self.storage.read(name) {
            Ok(bytes) => bytes.map(|bytes| parse(&decode::text(&bytes)?)).transpose(),
            Err(error) => return self.leave_alone(name, error.into()),
        };
        match parsed {
            Ok(contents) => Ok(contents),
            Err(fault) if fault.is_newer => self.leave_alone(name, fault),
            Err(fault) => match self.set_aside(name) {
                Ok(new_name) => {
                    self.reports.push(format!(
                        "{}. It is damaged, and was set aside as {new_name}.",
                        fault.about(name)
                    ));
                    Ok(None)
                }
                Err(_) => self.leave_alone(name, fault),
            },
        }
    }

    /// Writes `text`, unless that is what the file holds already.
    pub fn save(&mut self, name: &str, text: &str) -> Result<(), StoreError> {
        if self.storage.read(name)?.as_deref() != Some(text.as_bytes()) {
            self.storage.write(name, text)?;
        }
        Ok(())
    }

    /// The names of the JSON files that start with `prefix`.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        // A folder that cannot be listed cannot be saved to either, and that is reported.
        let mut names = self.storage.names().unwrap_or_default();
        names.retain(|name| name.starts_with(prefix) && name.ends_with(".json"));
        names.sort();
        names
    }

    fn set_aside(&self, name: &str) -> Result<String, StoreError> {
        let taken = self.storage.names()?;
        let new_name = (1..)
            .map(|number| format!("{name}.damaged-{number}"))
            .find(|new_name| !taken.contains(new_name))
            .expect("numbers do not run out");
        self.storage.rename(name, &new_name)?;
        Ok(new_name)
    }

    fn leave_alone<T>(&mut self, name: &str, fault: StoreError) -> Result<T, StoreError> {
        if !self.reported.iter().any(|reported| reported == name) {
            self.reported.push(name.to_owned());
            self.reports.push(format!("{}. It was left alone.", fault.about(name)));
        }
        Err(StoreError::new(format!("{name} cannot be read")))
    }
}
