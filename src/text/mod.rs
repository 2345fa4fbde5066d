//! Every sentence that a person reads: a typed message in, words out.
//!
//! The words are in `assets/locales`. The build turns each Fluent message into a function of this
//! module: `hint-line = Hint: { $advice }` becomes `text::hint_line(advice)`.

mod advice;
mod date;
mod decks;
mod games;
mod language;
mod message;
mod opponents;
mod outside;
mod pack;
mod play;
mod plural;
mod solver;
#[cfg(any(test, feature = "tools"))]
pub mod source;
#[cfg(test)]
mod tests;

pub use advice::{advice, explain, fault, legend, move_in_sentence, slip, value_brief, verdict};
pub use date::calendar_date;
pub use games::{results_short_title, results_title, side_name};
pub use language::{Language, in_language, language, set_language};
pub use message::{Argument, Message};
pub use outside::{is_control, printable, quoted};
pub use play::{
    clock, detailed_log_line, detailed_log_line_with, headline, headline_with, player_name,
};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A value of the core that can be put into words.
pub trait Describe {
    /// The words for it.
    fn describe(&self) -> Message;
}
