//! One language's file.

use super::pattern::Pattern;
use super::{English, Original, Purpose, check, pack};
use fluent_syntax::ast::{Entry, Message};
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// A language's messages, and what is wrong with its file.
#[derive(Default)]
pub struct Translation {
    /// The file's name without `.ftl`.
    pub code: String,
    /// What the language calls itself.
    pub name: String,
    /// Whether it is written from right to left.
    pub is_right_to_left: bool,
    /// Its plural rules.
    pub plurals: String,
    /// The pattern of each sound message, as a pack holds it, by id.
    pub patterns: HashMap<String, String>,
    /// A line for each fault. A message at fault is left out, so its English shows.
    pub faults: Vec<String>,
}

impl Translation {
    /// English itself.
    pub fn of_english(english: &English) -> Self {
        let entry = |one: &Original| (one.id.clone(), one.pattern.packed.clone());
        let patterns = english.originals.iter().map(entry).collect();
        let mut translation = Self { code: "en".to_owned(), patterns, ..Self::default() };
        translation.describe().expect("the English describes itself");
        translation
    }

    /// Reads a file. It fails only if the file does not say what language it is.
    pub fn read(file: &Path, english: &English) -> Result<Self, String> {
        let code = file.file_stem().unwrap_or_default().to_string_lossy();
        Self::parse(&code, &super::read(file)?, english)
            .map_err(|cause| format!("{}: {cause}", file.display()))
    }

    /// The same, from the file's text.
    pub fn parse(code: &str, text: &str, english: &English) -> Result<Self, String> {
        let (entries, faults) = super::parse(text);
        let mut translation = Self { code: code.to_owned(), faults, ..Self::default() };
        let mut seen = HashSet::new();
        let mut unchecked = Vec::new();
        for entry in &entries {
            let message = match entry {
                Entry::Message(message) => message,
                Entry::Term(term) => {
                    translation.faults.push(format!("-{}: terms may not be used", term.id.name));
                    continue;
                }
                _ => continue,
            };
            let id = &message.id.name;
            match compile(message, english) {
                _ if !seen.insert(id) => {
                    translation.faults.push(format!("{id}: it is there twice"))
                }
                Ok((original, pattern)) => {
                    translation.patterns.insert(id.clone(), pattern.packed.clone());
                    unchecked.push((original, pattern));
                }
                Err(cause) => translation.faults.push(format!("{id}: {cause}")),
            }
        }
        translation.describe()?;
        let forms = check::forms_of_counts(&translation.plurals)
            .ok_or("language-plurals is not a list of rules such as `one: n = 1; two: n = 2`")?;
        for (original, pattern) in unchecked {
            if let Err(cause) = check::check(&pattern, original, &forms) {
                translation.faults.push(format!("{}: {cause}", original.id));
                translation.patterns.remove(&original.id);
            }
        }
        Ok(translation)
    }

    fn describe(&mut self) -> Result<(), String> {
        let value = |id: &str| self.patterns.get(id).ok_or(format!("it lacks {id}"));
        self.name = value("language-name")?.clone();
        self.plurals = value("language-plurals")?.replace('\n', " ");
        self.is_right_to_left = match value("language-direction")?.as_str() {
            "ltr" => false,
            "rtl" => true,
            _ => return Err("language-direction is ltr or rtl".to_owned()),
        };
        Ok(())
    }

    /// A line for each fault, and then for each other message that it lacks.
    pub fn report(&self, english: &English) -> Vec<String> {
        let is_at_fault = |id: &str| {
            self.faults.iter().any(|fault| fault.split_once(':').is_some_and(|(own, _)| own == id))
        };
        let ids = english.originals.iter().filter(|one| one.purpose != Purpose::File);
        let missing =
            ids.filter(|one| !self.patterns.contains_key(&one.id) && !is_at_fault(&one.id));
        self.faults
            .iter()
            .cloned()
            .chain(missing.map(|one| format!("{}: missing", one.id)))
            .collect()
    }

    /// A pack of those of its messages that `is_wanted`.
    pub fn pack(&self, english: &English, is_wanted: impl Fn(&Original) -> bool) -> Vec<u8> {
        let mut bytes = Vec::new();
        for original in english.originals.iter().filter(|original| is_wanted(original)) {
            if let Some(pattern) = self.patterns.get(&original.id) {
                bytes.extend(pack::key(&original.id).to_le_bytes());
                bytes.extend(pattern.bytes().chain([0]));
            }
        }
        bytes
    }
}

fn compile<'a>(
    message: &Message<String>,
    english: &'a English,
) -> Result<(&'a Original, Pattern), String> {
    let original = english.find(&message.id.name).filter(|one| one.purpose != Purpose::File);
    let original = original.ok_or("the English has no such message, or no longer has it")?;
    if !message.attributes.is_empty() {
        return Err(
            "a line that begins with a full stop is an attribute, which is not used".to_owned()
        );
    }
    let value = message.value.as_ref().ok_or("it has no value")?;
    Ok((original, Pattern::new(value, &mut original.variables.clone())?))
}
