//! Turns the English messages into one typed function each. `src/text` includes the result.
//!
//! A message that nothing calls is dead code, which the lints refuse.

use crate::locale::{English, Original, Purpose};
use crate::pack;
use std::fmt::Write;

/// The source of every message's function.
pub fn generate(english: &English) -> String {
    let is_called = |original: &&Original| {
        matches!(original.purpose, Purpose::Screen | Purpose::Terminal | Purpose::File)
    };
    english.originals.iter().filter(is_called).map(function).collect()
}

fn function(original: &Original) -> String {
    let mut parameters = String::new();
    let mut arguments = String::new();
    for name in &original.variables {
        let kind = if original.pattern.counts(name) { "usize" } else { "impl Into<Argument>" };
        let _ = write!(parameters, "r#{name}: {kind}, ");
        let _ = write!(arguments, "r#{name}.into(), ");
    }
    let id = &original.id;
    format!(
        "/// The message `{id}`.\npub fn r#{}({parameters}) -> Message {{ \
         Message::new({}, [{arguments}]) }}\n",
        id.replace('-', "_"),
        pack::key(id),
    )
}
