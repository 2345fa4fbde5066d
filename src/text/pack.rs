//! The form in which the program holds a language's words. The build script shares this file.
//!
//! A pack is a run of messages, each its [`key`] in four bytes, its pattern in UTF-8, and a zero.
//! A pattern is text with the marks below in it.

/// Stands for an argument. The next character is its place, as a digit.
pub const ARGUMENT: char = '\u{1}';
/// Begins a selection. The next character is the place of the argument that selects.
pub const SELECT: char = '\u{2}';
/// Begins one choice of a selection, with its name. The default is the last.
pub const CHOICE: char = '\u{3}';
/// Ends a choice's name, and begins its pattern.
pub const THEN: char = '\u{4}';
/// Ends a selection.
pub const END: char = '\u{5}';

/// What a message's id is known by, so that the program need not carry the ids. It is FNV-1a.
pub fn key(id: &str) -> u32 {
    id.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The id of a lesson's sentence. It comes from the English, so a translation follows its sentence
/// when steps move, and is dropped when the sentence changes.
pub fn lesson_id(english: &str) -> String {
    format!("lesson-{:08x}", key(english))
}
