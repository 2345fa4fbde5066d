//! The sentences of `assets/lessons`, as messages to translate.

use super::{English, pack};
use std::collections::HashSet;
use std::path::Path;

/// A Fluent file of the sentences in a file of lessons that `english` does not have yet.
pub fn as_fluent(file: &Path, lessons: &str, english: &English) -> String {
    let game = file.file_stem().unwrap_or_default().display();
    let mut fluent = format!(
        "### The lessons of {game}, for a child. \"You\" is the learner, and \"they\" the other side.\n\
         ### Left and right are the board's, which is never mirrored. A step's text has about four short lines.\n\n"
    );
    let mut seen = HashSet::new();
    let mut step = "";
    for line in lessons.lines().map(str::trim) {
        let (keyword, rest) = line.split_once(' ').unwrap_or((line, ""));
        let (note, sentence) = match (keyword, rest.split_once(": ")) {
            ("lesson", _) => {
                fluent += &format!("\n## Lesson {rest}\n\n");
                continue;
            }
            ("step", _) => {
                step = rest;
                continue;
            }
            ("title", _) => ("Its title, of about 22 letters at most".to_owned(), rest),
            ("chapter", _) => ("A chapter's title".to_owned(), rest),
            ("say", _) => (format!("The task, after the moves: {step}"), rest),
            ("hint", _) => ("Hint".to_owned(), rest),
            ("done", _) => ("Solved".to_owned(), rest),
            ("wrong", Some((moves, reply))) => (format!("After the wrong move {moves}"), reply),
            _ => continue,
        };
        let id = pack::lesson_id(sentence);
        if english.find(&id).is_none() && seen.insert(id.clone()) {
            let value: String = sentence.chars().map(escaped).collect();
            fluent += &format!("# {}\n{id} = {value}\n", note.trim_end());
        }
    }
    fluent
}

fn escaped(character: char) -> String {
    match character {
        '{' | '}' => format!("{{\"{character}\"}}"),
        _ => character.to_string(),
    }
}
