//! Writes each language's words: the list and the packs that `src/text/language.rs` includes, and the
//! files that `web/build.sh` serves.

use crate::locale::{self, English, Original, Purpose, Translation};
use serde_json::{Map, Value, json};
use std::path::Path;
use std::{fs, io};

/// The page's sentences that show before a language's file can have come.
const FIRST_WORDS: [&str; 3] = ["site-loading", "site-late", "site-no-web-assembly"];

/// The messages whose English goes into files, whatever the language.
const STORED_IN_ENGLISH: [&str; 3] = ["namesake", "profile-file-name", "unnamed-player"];

/// Writes `languages.rs` and the packs to `out`.
pub fn write(english: &English, out: &Path) -> io::Result<()> {
    let mut languages = vec![Translation::of_english(english)];
    for file in locale::files(Path::new("assets/locales"), "ftl").map_err(io::Error::other)? {
        languages.push(Translation::read(&file, english).map_err(io::Error::other)?);
    }
    let is_for_browser = crate::is_for_browser();
    let is_always_needed = |Original { id, .. }: &Original| {
        STORED_IN_ENGLISH.contains(&id.as_str())
            || languages.iter().any(|language| !language.patterns.contains_key(id))
    };
    let mut source = format!("static LANGUAGES: [Language; {}] = [\n", languages.len());
    for language in &languages {
        let Translation { code, name, is_right_to_left, plurals, .. } = language;
        let is_built_in = |original: &Original| match original.purpose {
            Purpose::Screen if is_for_browser => code == "en" && is_always_needed(original),
            Purpose::Screen | Purpose::File => true,
            Purpose::Terminal => !is_for_browser,
            Purpose::Lesson => !is_for_browser && code != "en",
            Purpose::Language | Purpose::Site => false,
        };
        fs::write(out.join(format!("{code}.pack")), language.pack(english, is_built_in))?;
        source += &format!(
            "Language::new({code:?}, {name:?}, {is_right_to_left}, {plurals:?}, \
             include_bytes!(\"{code}.pack\")),\n"
        );
    }
    if is_for_browser {
        write_for_site(&languages, english, &out.join("languages"))?;
    }
    source += &format!("];\nconst ARE_FETCHED: bool = {is_for_browser};\n");
    fs::write(out.join("languages.rs"), source)
}

/// Writes `index.json`, which goes into the page, and two files for each translation. `words-CODE` is
/// a line of JSON with the page's sentences, and then the screens' pack. `lessons-CODE` is a pack.
fn write_for_site(languages: &[Translation], english: &English, folder: &Path) -> io::Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir(folder)?;
    let mut index = Map::new();
    for language in languages {
        let code = &language.code;
        let is_first = |id: &str| code == "en" || FIRST_WORDS.contains(&id);
        let direction = if language.is_right_to_left { "rtl" } else { "ltr" };
        let title = language.patterns.get("program-name");
        let words = site_words(language, is_first);
        index.insert(code.clone(), json!({ "dir": direction, "title": title, "words": words }));
        let pack = |purpose| language.pack(english, |original| original.purpose == purpose);
        let line = format!("{}\n", site_words(language, |id| !is_first(id)));
        let words = [line.into_bytes(), pack(Purpose::Screen)].concat();
        fs::write(folder.join(format!("words-{code}")), words)?;
        // The lessons' own files hold their English.
        if code != "en" {
            fs::write(folder.join(format!("lessons-{code}")), pack(Purpose::Lesson))?;
        }
    }
    // Inside a script element, a `<` could begin its end.
    fs::write(
        folder.join("index.json"),
        Value::Object(index).to_string().replace('<', "\\u003c") + "\n",
    )
}

/// The page's sentences whose ids are wanted, by their ids without `site-`.
fn site_words(language: &Translation, is_wanted: impl Fn(&str) -> bool) -> Value {
    let wanted = language.patterns.iter().filter(|(id, _)| is_wanted(id));
    wanted.filter_map(|(id, words)| Some((id.strip_prefix("site-")?, words.as_str()))).collect()
}
