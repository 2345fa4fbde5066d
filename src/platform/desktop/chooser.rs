//! The system's file chooser. Each function here blocks until it has closed.

use crate::platform::pixels::{PICTURE_NAME, Pixels};
use crate::text;
use crate::window::PlatformEvent;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// With no chooser installed, rfd answers as if cancelled, but sooner than any person could.
const TOO_QUICK: Duration = Duration::from_millis(700);

/// Asks where to save under `name`, or else which file to open.
pub fn choose(name: Option<String>) -> PlatformEvent {
    let (dialog, start) = (rfd::FileDialog::new(), Instant::now());
    let path = match name {
        Some(name) => dialog
            .set_title(text::system_chooser_save().to_string())
            .set_file_name(name)
            .save_file(),
        None => dialog.set_title(text::system_chooser_open().to_string()).pick_file(),
    };
    if path.is_none() && start.elapsed() < TOO_QUICK {
        PlatformEvent::NoChooser
    } else {
        PlatformEvent::Chosen(path)
    }
}

/// Saves a picture where the player says, or with no chooser among their pictures. Cancel gives `None`.
pub fn save_picture(pixels: &Pixels) -> Option<PlatformEvent> {
    let png = pixels.to_png();
    let outcome = match choose(Some(PICTURE_NAME.to_owned())) {
        PlatformEvent::Chosen(path) => fs::write(path?, png),
        _ => write_beside_others(&pictures_folder(), &png),
    };
    Some(PlatformEvent::Exported(outcome.map_err(Into::into)))
}

fn pictures_folder() -> PathBuf {
    let folders = [dirs::picture_dir(), dirs::home_dir()];
    folders.into_iter().flatten().find(|folder| folder.is_dir()).unwrap_or_default()
}

/// Writes `parlor.png`, or `parlor-2.png` if that is taken, and so on.
fn write_beside_others(folder: &Path, png: &[u8]) -> io::Result<()> {
    let mut name = PICTURE_NAME.to_owned();
    let mut number = 1;
    loop {
        match File::create_new(folder.join(&name)) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            file => return file?.write_all(png),
        }
        name = PICTURE_NAME.replace('.', &format!("-{number}."));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_picture_does_not_replace_the_first() {
        let folder = tempfile::tempdir().unwrap();
        write_beside_others(folder.path(), b"first").unwrap();
        write_beside_others(folder.path(), b"second").unwrap();
        assert_eq!(fs::read(folder.path().join("parlor.png")).unwrap(), b"first");
        assert_eq!(fs::read(folder.path().join("parlor-2.png")).unwrap(), b"second");
    }
}
