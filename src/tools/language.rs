//! `cargo tools language`: what a translator runs. It reads the files each time.

use crate::testing::audit;
use crate::text::Language;
use crate::text::source::{self, Translation};
use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// What to do.
#[derive(clap::Subcommand)]
pub enum Task {
    /// Print all the English as one file to translate
    Template,
    /// List what is missing or wrong in translations
    Check {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Print the English of the messages that a translation lacks or has wrong
    Missing { file: PathBuf },
    /// List the text that is cut, overlaps or has no font, on every screen
    Audit {
        #[arg(required = true, value_parser = load)]
        files: Vec<&'static Language>,
    },
}

/// The language in the file at `path`, or else the one with this code.
pub fn load(path: &str) -> Result<&'static Language, String> {
    match Language::find(path).filter(|_| !path.ends_with(".ftl")) {
        Some(language) => Ok(language),
        None => Translation::read(Path::new(path), source::english()).map(source::language),
    }
}

/// Does `task`.
pub fn run(task: Task) -> Result<(), Box<dyn Error>> {
    let english = source::english();
    let mut out = io::stdout().lock();
    match task {
        Task::Template => write!(out, "{}", english.template(|_| true))?,
        Task::Missing { file } => {
            let translation = Translation::read(&file, english)?;
            write!(out, "{}", english.template(|id| !translation.patterns.contains_key(id)))?;
        }
        Task::Audit { files } => {
            let faults =
                [audit::faults_in_lessons(&files), audit::faults_in_languages(&files)].concat();
            faults.iter().try_for_each(|fault| writeln!(out, "{fault}"))?;
            if !faults.is_empty() {
                return Err(format!("faults: {}", faults.len()).into());
            }
        }
        Task::Check { files } => {
            let mut count = 0;
            for file in files {
                for line in Translation::read(&file, english)?.report(english) {
                    writeln!(out, "{}: {line}", file.display())?;
                    count += 1;
                }
            }
            if count > 0 {
                return Err(format!("messages missing or wrong: {count}").into());
            }
            writeln!(out, "Nothing is missing or wrong.")?;
        }
    }
    Ok(())
}
