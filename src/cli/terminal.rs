//! Where a command writes. Outside text stays text in all of it.

use crate::store::UserData;
use crate::text::{Language, in_language, is_control, printable};
use std::fmt::Display;
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

/// Standard output and standard error.
pub struct Terminal<'a> {
    /// For results.
    pub out: &'a mut dyn Write,
    /// For notices and progress.
    pub notices: &'a mut dyn Write,
    /// The language of the notices, which stays when the results are for a program.
    pub language: &'static Language,
    /// Whether to use colour.
    pub color: bool,
    /// Whether a person is typing, and wants a prompt.
    pub interactive: bool,
}

impl Terminal<'_> {
    /// Writes one line to standard output.
    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.out, "{}", printable(&line.to_string()))
    }

    /// Writes one line to standard error.
    pub fn notify(&mut self, notice: impl Display) {
        let notice = in_language(self.language, || notice.to_string());
        // A notice that cannot be written must not stop the command.
        let _ = writeln!(self.notices, "parlor: {}", printable(&notice));
    }

    /// Says which stored files could not be read.
    pub fn notify_reports(&mut self, data: &mut UserData) {
        for report in data.take_reports() {
            self.notify(report);
        }
    }

    /// Writes one line of JSON, with the characters that could steer a terminal escaped.
    pub fn print_json(&mut self, value: &serde_json::Value) -> io::Result<()> {
        let mut line = String::new();
        for character in value.to_string().chars() {
            if is_control(character) {
                line += &format!("\\u{:04x}", u32::from(character));
            } else {
                line.push(character);
            }
        }
        writeln!(self.out, "{line}")
    }
}

/// The spaces that make `text` at least this many columns wide. A Chinese character takes two.
pub fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width()))
}
