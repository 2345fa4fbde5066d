//! Which language a command speaks.

use crate::platform::machine;
use crate::text::{self, Language};
use std::ffi::OsString;
use std::io::{self, IsTerminal};

/// Reads the value of `--lang`.
pub fn parse(code: &str) -> Result<&'static Language, String> {
    Language::find(code).ok_or_else(|| {
        let codes: Vec<&str> = Language::all().iter().map(Language::code).collect();
        text::bad_language(codes.join(" ")).to_string()
    })
}

/// The language of the sentences. It is needed for the help, so before `words` are parsed.
pub fn of(words: &[OsString]) -> &'static Language {
    let words: Vec<&str> = words.iter().filter_map(|word| word.to_str()).collect();
    let named = words.iter().enumerate().find_map(|(index, &word)| match word {
        "--lang" => words.get(index + 1).copied(),
        _ => word.strip_prefix("--lang="),
    });
    match named.and_then(Language::find) {
        Some(language) => language,
        None if io::stdout().is_terminal() => machine::language(),
        None => Language::english(),
    }
}

/// Moves a leading `--lang` behind the word after it. Before a subcommand, clap would take it for the window's.
pub fn put_behind_command(words: &mut Vec<OsString>) {
    let length = match words.get(1).and_then(|word| word.to_str()) {
        Some("--lang") => 2,
        Some(word) if word.starts_with("--lang=") => 1,
        _ => return,
    };
    if words.get(length + 1).is_some_and(|command| command == "help") {
        // That command takes no flag.
        words.drain(1..=length);
    } else if let Some(flag_and_command) = words.get_mut(1..length + 2) {
        flag_and_command.rotate_right(1);
    }
}
