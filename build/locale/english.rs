//! The English, which says what messages there are.

use super::pattern::Pattern;
use super::{lessons, pack};
use fluent_syntax::ast::{Entry, Message, Resource};
use std::collections::HashMap;
use std::path::Path;

/// The files, and the beginnings of ids in other files, whose messages no browser shows.
const TERMINAL_FILES: [&str; 3] = ["arena.ftl", "library.ftl", "terminal.ftl"];
const TERMINAL_IDS: [&str; 3] = ["help-", "serve-", "solve-"];

/// What a message is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It describes the language itself.
    Language,
    /// The web page shows it, around the game.
    Site,
    /// The window may show it.
    Screen,
    /// Only the terminal, the server or the library says it.
    Terminal,
    /// It is a lesson's.
    Lesson,
    /// It is part of a file's format, and is never translated.
    File,
}

/// An English message.
pub struct Original {
    /// Its id.
    pub id: String,
    /// What it is for.
    pub purpose: Purpose,
    /// Its variables, in the order of its function's parameters.
    pub variables: Vec<String>,
    /// Its value.
    pub pattern: Pattern,
}

/// Every English message, the lessons' included.
#[derive(Default)]
pub struct English {
    /// In the order of their files.
    pub originals: Vec<Original>,
    /// Each one's place in `originals`, by its key.
    places: HashMap<u32, usize>,
    /// The messages and comments as they were written.
    entries: Vec<Entry<String>>,
}

impl English {
    /// Reads `locales/en` and `lessons` in the folder `assets`.
    pub fn read(assets: &Path) -> Result<Self, String> {
        let mut english = Self::default();
        let mut files = super::files(&assets.join("locales/en"), "ftl")?;
        files.sort_by_key(|file| !file.ends_with("language.ftl"));
        for file in files {
            let is_terminal = TERMINAL_FILES.iter().any(|name| file.ends_with(name));
            let usual = if is_terminal { Purpose::Terminal } else { Purpose::Screen };
            let usual = if file.ends_with("site.ftl") { Purpose::Site } else { usual };
            english.add_file(&file, &super::read(&file)?, usual)?;
        }
        for file in super::files(&assets.join("lessons"), "txt")? {
            let text = lessons::as_fluent(&file, &super::read(&file)?, &english);
            english.add_file(&file, &text, Purpose::Lesson)?;
        }
        Ok(english)
    }

    fn add_file(&mut self, file: &Path, text: &str, usual: Purpose) -> Result<(), String> {
        let failure = |cause: &str| format!("{}: {cause}", file.display());
        let (entries, errors) = super::parse(text);
        if let Some(error) = errors.first() {
            return Err(failure(error));
        }
        for entry in &entries {
            if let Entry::Message(message) = entry {
                let id = &message.id.name;
                self.add(message, usual).map_err(|cause| failure(&format!("{id}: {cause}")))?;
            }
        }
        self.entries.extend(entries);
        Ok(())
    }

    fn add(&mut self, message: &Message<String>, usual: Purpose) -> Result<(), String> {
        let id = message.id.name.clone();
        let declared = declared(message);
        let mut variables = declared.clone();
        let pattern =
            Pattern::new(message.value.as_ref().ok_or("it has no value")?, &mut variables)?;
        if variables.len() > 1 && variables != declared {
            return Err("list all its variables in a comment above it, as `# $a, $b`".to_owned());
        }
        if let Some(unused) = declared.iter().find(|name| !pattern.variables.contains(*name)) {
            return Err(format!("${unused} is listed but not used"));
        }
        if let Some(place) = self.places.insert(pack::key(&id), self.originals.len()) {
            return Err(format!("it has the same key as {}", self.originals[place].id));
        }
        let purpose = match id.as_str() {
            "language-name" | "language-direction" | "language-plurals" => Purpose::Language,
            _ if id.starts_with("written-") => Purpose::File,
            _ if TERMINAL_IDS.iter().any(|start| id.starts_with(start)) => Purpose::Terminal,
            _ => usual,
        };
        self.originals.push(Original { id, purpose, variables, pattern });
        Ok(())
    }

    /// The message with this id.
    pub fn find(&self, id: &str) -> Option<&Original> {
        let original = &self.originals[*self.places.get(&pack::key(id))?];
        (original.id == id).then_some(original)
    }

    /// One Fluent file of the messages to translate that `is_wanted`, with the comments on them.
    pub fn template(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        let is_translated =
            |id: &str| self.find(id).is_some_and(|one| one.purpose != Purpose::File);
        let mut body = Vec::new();
        let (mut file_heading, mut group_heading) = (None, None);
        for entry in &self.entries {
            match entry {
                Entry::ResourceComment(_) => (file_heading, group_heading) = (Some(entry), None),
                Entry::GroupComment(_) => group_heading = Some(entry),
                Entry::Message(Message { id, .. })
                    if is_wanted(&id.name) && is_translated(&id.name) =>
                {
                    let kept = [file_heading.take(), group_heading.take(), Some(entry)];
                    body.extend(kept.into_iter().flatten().cloned());
                }
                _ => {}
            }
        }
        fluent_syntax::serializer::serialize(&Resource { body })
    }
}

/// The variables that a comment such as `# $name, $row` lists. They fix the order of the parameters,
/// so that rewording a sentence cannot swap two of them.
fn declared(message: &Message<String>) -> Vec<String> {
    let is_variable = |word: &str| word.starts_with('$') && !word.contains(' ');
    let lines = message.comment.iter().flat_map(|comment| &comment.content);
    lines
        .filter(|line| line.split(", ").all(is_variable))
        .flat_map(|line| line.split(", "))
        .map(|name| name.trim_start_matches('$').to_owned())
        .collect()
}
