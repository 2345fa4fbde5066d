//! A message with its arguments, and how it becomes words.

use std::fmt;
use std::hash::{Hash, Hasher};

/// A piece of a Fluent pattern.
#[derive(Debug)]
pub(super) enum Part {
    /// Words.
    Text(&'static str),
    /// The argument at this index.
    Argument(u8),
    /// The choice whose key fits the argument at this index, or else the last.
    Select(u8, &'static [(&'static str, &'static [Part])]),
}

/// One message of the Fluent files.
#[derive(Debug)]
pub(super) struct Template {
    /// The hash of its key.
    pub key: u32,
    /// Its English pattern.
    pub parts: &'static [Part],
}

impl PartialEq for Template {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Template {}

impl Hash for Template {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

/// Something to say. It displays as words, but compares and hashes by its key and its arguments, so
/// it can name a control whatever the wording.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    template: &'static Template,
    arguments: Vec<Argument>,
}

/// What fills a message's variable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// A player's own text, a move's name, or an id that picks a choice.
    Text(String),
    /// A number.
    Number(u64),
    /// Another message.
    Message(Message),
}

impl Message {
    pub(super) fn new<const N: usize>(
        template: &'static Template,
        arguments: [Argument; N],
    ) -> Self {
        Self { template, arguments: arguments.into() }
    }

    /// Text that is the same in every language: a name, a number or the system's own words.
    pub fn verbatim(text: impl Into<Argument>) -> Self {
        Self::new(&Template { key: 0, parts: &[Part::Argument(0)] }, [text.into()])
    }

    fn write(&self, parts: &[Part], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for part in parts {
            match *part {
                Part::Text(text) => f.write_str(text)?,
                Part::Argument(index) => match &self.arguments[usize::from(index)] {
                    Argument::Text(text) => f.write_str(text)?,
                    Argument::Number(number) => write!(f, "{number}")?,
                    Argument::Message(message) => write!(f, "{message}")?,
                },
                Part::Select(index, choices) => {
                    let argument = &self.arguments[usize::from(index)];
                    let fitting = choices.iter().find(|(key, _)| argument.fits(key));
                    if let Some((_, parts)) = fitting.or(choices.last()) {
                        self.write(parts, f)?;
                    }
                }
            }
        }
        Ok(())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(self.template.parts, f)
    }
}

impl Argument {
    fn fits(&self, key: &str) -> bool {
        match self {
            Self::Text(text) => text == key,
            Self::Number(number) => key.parse() == Ok(*number) || (key == "one" && *number == 1),
            Self::Message(_) => false,
        }
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<&Message> for Argument {
    fn from(message: &Message) -> Self {
        Self::Message(message.clone())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

macro_rules! from_number {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as u64)
            }
        }
    )*};
}

from_number!(u8, u16, u32, u64, usize);

#[cfg(test)]
mod tests {
    use crate::text;

    #[test]
    fn a_count_picks_its_plural_and_an_id_its_choice() {
        assert_eq!(text::wins_in_moves(1).to_string(), "wins in 1 move");
        assert_eq!(text::wins_in_moves(2).to_string(), "wins in 2 moves");
        assert_eq!(text::game_title("numerical").to_string(), "Numerical Tic-Tac-Toe");
        assert_eq!(text::game_title("chess").to_string(), "chess");
    }

    #[test]
    fn a_name_that_looks_like_a_pattern_stays_text() {
        assert_eq!(text::wins("{ $name } %s").to_string(), "{ $name } %s wins!");
    }
}
