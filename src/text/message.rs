//! A message with its arguments, and how it becomes words.

use super::pack::{self, ARGUMENT, CHOICE, END, SELECT, THEN};
use super::{Language, in_language, language};
use std::fmt;

/// The key of text that is not translated.
const VERBATIM: u32 = 0;

/// Something to say. It displays as words of the [language in use](language), but compares and hashes
/// by its key and its arguments, so it can name a control whatever the wording.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Message {
    key: u32,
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
    pub(super) fn new<const N: usize>(key: u32, arguments: [Argument; N]) -> Self {
        Self { key, arguments: arguments.into() }
    }

    /// Text that is the same in every language: a name, a number or the system's own words.
    pub fn verbatim(text: impl Into<Argument>) -> Self {
        Self::new(VERBATIM, [text.into()])
    }

    /// The sentence of `assets/lessons` whose English is this.
    pub fn of_lesson(english: &str) -> Self {
        Self::new(pack::key(&pack::lesson_id(english)), [english.into()])
    }

    /// Whether it takes no argument, and so holds no text of a player's.
    pub fn is_fixed(&self) -> bool {
        self.arguments.is_empty()
    }

    /// Its words in English, for JSON, a file or the wire.
    pub fn english(&self) -> String {
        in_language(Language::english(), || self.to_string())
    }

    /// Its words for drawing, with Unicode's isolates around any argument that could reorder them.
    pub fn isolated(&self) -> String {
        self.words(true)
    }

    fn words(&self, isolates: bool) -> String {
        let mut writer = Writer { words: String::new(), language: language(), isolates };
        match (self.key, &self.arguments[..]) {
            (VERBATIM, [Argument::Text(text)]) => return text.clone(),
            _ => writer.message(self),
        }
        writer.words
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(false))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.words(false).fmt(f)
    }
}

struct Writer {
    words: String,
    language: &'static Language,
    isolates: bool,
}

impl Writer {
    fn message(&mut self, message: &Message) {
        let languages = [self.language, Language::english()];
        let found = languages.into_iter().find_map(|one| Some((one, one.pattern(message.key)?)));
        match (found, message.arguments.first()) {
            (Some((language, pattern)), _) => self.pattern(pattern, language, &message.arguments),
            // Verbatim text, or a lesson's English.
            (None, Some(argument)) => self.argument(argument),
            (None, None) => {}
        }
    }

    fn pattern(&mut self, mut rest: &str, language: &Language, arguments: &[Argument]) {
        while let Some(mark) = rest.find([ARGUMENT, SELECT]) {
            self.words += &rest[..mark];
            let is_selection = rest[mark..].starts_with(SELECT);
            let mut after = rest[mark + 1..].chars();
            let place = after.next().and_then(|digit| digit.to_digit(10));
            let Some(argument) = place.and_then(|place| arguments.get(place as usize)) else {
                return;
            };
            rest = after.as_str();
            if is_selection {
                let choices = take_choices(&mut rest);
                self.pattern(argument.choose(&choices, language), language, arguments);
            } else {
                self.argument(argument);
            }
        }
        self.words += rest;
    }

    fn argument(&mut self, argument: &Argument) {
        match argument {
            Argument::Text(text) if self.needs_isolating(text) => {
                self.words.extend(["\u{2068}", text, "\u{2069}"]);
            }
            Argument::Text(text) => self.words += text,
            Argument::Number(number) => self.words += &number.to_string(),
            Argument::Message(message) => self.message(message),
        }
    }

    fn needs_isolating(&self, text: &str) -> bool {
        let runs_leftwards = |character| matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
        self.isolates
            && !text.is_empty()
            && (self.language.is_right_to_left() || text.contains(runs_leftwards))
    }
}

/// Cuts a selection from the start of `rest`, and returns each choice's name and pattern.
fn take_choices<'a>(rest: &mut &'a str) -> Vec<(&'a str, &'a str)> {
    let pattern = std::mem::take(rest);
    let mut choices = Vec::new();
    let (mut start, mut depth) = (0, 0);
    for (place, byte) in pattern.bytes().enumerate() {
        match (char::from(byte), depth) {
            (SELECT, _) => depth += 1,
            (END, 1..) => depth -= 1,
            (mark @ (CHOICE | END), 0) => {
                choices.extend(pattern[start..place].split_once(THEN));
                start = place + 1;
                if mark == END {
                    *rest = &pattern[start..];
                    break;
                }
            }
            _ => {}
        }
    }
    choices
}

impl Argument {
    /// The pattern for this very value, or else for its plural form, or else the last.
    fn choose<'a>(&self, choices: &[(&str, &'a str)], language: &Language) -> &'a str {
        let named = |wanted: &str| choices.iter().find(|(name, _)| *name == wanted);
        let counted = |number: u64| named(language.plural_form(number));
        let chosen = match self {
            Self::Text(text) => named(text).or_else(|| counted(text.parse().ok()?)),
            Self::Number(number) => named(&number.to_string()).or_else(|| counted(*number)),
            Self::Message(_) => None,
        };
        chosen.or(choices.last()).map_or("", |(_, pattern)| pattern)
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
