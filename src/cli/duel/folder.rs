//! Keeping a match's games, one file each.

use crate::cli::{Failure, files};
use crate::platform::machine::FileSystem;
use crate::play::Session;
use crate::store::{Disk, Form, StoreError};
use crate::text;
use std::path::{Path, PathBuf};

/// The folder that `--save` names.
pub struct Folder<'a>(&'a Path);

impl<'a> Folder<'a> {
    /// Makes the folder if need be, and refuses one in which any of so many `games` would replace a file.
    pub fn open(path: &'a Path, games: u32) -> Result<Self, Failure> {
        let folder = Self(path);
        std::fs::create_dir_all(path).map_err(|error| files::refusal(path, &error.into()))?;
        match (1..=games).map(|number| folder.file(number)).find(|file| file.exists()) {
            Some(file) => Err(files::refusal(&file, &StoreError::new(text::match_file_exists()))),
            None => Ok(folder),
        }
    }

    /// Writes the game with this number, from 1.
    pub fn save(&self, number: u32, session: &Session) -> Result<(), Failure> {
        let file = self.file(number);
        let written =
            Form::Json.write(session).and_then(|text| Ok(FileSystem.write(&file, &text)?));
        written.map_err(|error| files::refusal(&file, &error))
    }

    fn file(&self, number: u32) -> PathBuf {
        self.0.join(format!("game-{number:04}.json"))
    }
}
