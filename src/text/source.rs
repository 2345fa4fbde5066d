//! Languages made from their files at run time, for the tests and the maintainers' commands.

#[path = "../../build/locale/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the build script uses the rest")]
mod locale;

pub use locale::{English, Translation};

use super::{Language, pack, plural};
use std::path::Path;
use std::sync::LazyLock;

/// The pseudo-language's letters for A to Z and a to z. None is ASCII, and every typeface has them.
#[cfg(all(test, feature = "window"))]
const ACCENTED: &str = "ÅßÇÐÉÞĜĤÎĴĶĻŴÑÖÞØŘŠŢÛŲŴ×ÝŽåþçðéťĝĥîĵķļŵñöþøřšţûųŵ×ýž";

/// The English as it is in this checkout now.
pub fn english() -> &'static English {
    static ENGLISH: LazyLock<English> = LazyLock::new(|| {
        let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
        English::read(&assets).expect("the build has read the English")
    });
    &ENGLISH
}

/// The language that `translation` makes.
pub fn language(translation: Translation) -> &'static Language {
    let pack = translation.pack(english(), |_| true).leak();
    let Translation { code, name, is_right_to_left, plurals, .. } = translation;
    let language = Language::new(code.leak(), name.leak(), is_right_to_left, plurals.leak(), pack);
    Box::leak(Box::new(language))
}

/// A pseudo-language: English with an accent on every letter, so that any ASCII word on a screen has
/// come some other way than through a message.
#[cfg(all(test, feature = "window"))]
pub fn pretend() -> &'static Language {
    let mut translation = Translation::of_english(english());
    for (id, pattern) in &mut translation.patterns {
        if english().find(id).is_some_and(|original| original.purpose != locale::Purpose::File) {
            *pattern = accented(pattern);
        }
    }
    language(Translation { code: "en-XA".to_owned(), ..translation })
}

#[cfg(all(test, feature = "window"))]
fn accented(pattern: &str) -> String {
    let mut is_in_name = false;
    let accent = |character: char| {
        is_in_name = character == pack::CHOICE || (is_in_name && character != pack::THEN);
        let place = ('A'..='Z').chain('a'..='z').position(|letter| letter == character);
        match place {
            Some(place) if !is_in_name => ACCENTED.chars().nth(place).unwrap_or(character),
            _ => character,
        }
    };
    pattern.chars().map(accent).collect()
}
