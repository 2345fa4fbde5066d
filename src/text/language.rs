//! The languages, their words, and which of them is in use.

use super::plural;
use std::cell::Cell;
use std::fmt;
use std::sync::{OnceLock, PoisonError, RwLock};

// `LANGUAGES`: English, and then each file of `assets/locales` in the order of their codes.
// `ARE_FETCHED`: whether this build is for a browser, which fetches their words.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The language of the threads that have not set one.
static SHARED: RwLock<&Language> = RwLock::new(&LANGUAGES[0]);

thread_local! {
    static OWN: Cell<Option<&'static Language>> = const { Cell::new(None) };
}

/// The language in which messages are displayed.
pub fn language() -> &'static Language {
    OWN.get().unwrap_or_else(|| *SHARED.read().unwrap_or_else(PoisonError::into_inner))
}

/// Has every message displayed in `language` from now on.
pub fn set_language(language: &'static Language) {
    OWN.set(Some(language));
    // Tests share a process, and each has its own language.
    if !cfg!(test) {
        *SHARED.write().unwrap_or_else(PoisonError::into_inner) = language;
    }
}

/// Does `work` with messages in `language`, on this thread alone.
pub fn in_language<T>(language: &'static Language, work: impl FnOnce() -> T) -> T {
    let before = OWN.replace(Some(language));
    let outcome = work();
    OWN.set(before);
    outcome
}

/// Patterns in the order of their keys.
type Index = Vec<(u32, &'static str)>;

/// A language that Parlor speaks.
pub struct Language {
    code: &'static str,
    name: &'static str,
    is_right_to_left: bool,
    plurals: &'static str,
    /// Its pack, which is read when it is first needed. A browser has only the English that it
    /// needs in every language.
    built_in: &'static [u8],
    index: OnceLock<Index>,
    /// The browser's two packs: the screens' words, and the lessons'.
    fetched: [OnceLock<Index>; 2],
}

impl Language {
    /// `plurals` is as [`plural::form`] reads it, and `built_in` is a [pack](super::pack).
    pub(super) const fn new(
        code: &'static str,
        name: &'static str,
        is_right_to_left: bool,
        plurals: &'static str,
        built_in: &'static [u8],
    ) -> Self {
        let fetched = [OnceLock::new(), OnceLock::new()];
        Self { code, name, is_right_to_left, plurals, built_in, index: OnceLock::new(), fetched }
    }

    /// All of them, with English first.
    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    /// The one that every other falls back to.
    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    /// The one for a tag such as `de`, `pt-BR` or `ru_RU.UTF-8`.
    pub fn find(tag: &str) -> Option<&'static Self> {
        let tag = tag.split(['.', '@']).next()?.replace('_', "-");
        let mut wanted = tag.as_str();
        loop {
            let found = LANGUAGES.iter().find(|one| one.code.eq_ignore_ascii_case(wanted));
            if found.is_some() {
                return found;
            }
            wanted = wanted.rsplit_once('-')?.0;
        }
    }

    /// The first of `tags` that there is, or else English.
    pub fn preferred(tags: impl IntoIterator<Item = impl AsRef<str>>) -> &'static Self {
        tags.into_iter().find_map(|tag| Self::find(tag.as_ref())).unwrap_or(Self::english())
    }

    /// Whether its words are here. Only a browser has to wait for them.
    pub fn has_come(&self) -> bool {
        !ARE_FETCHED || self.fetched[0].get().is_some()
    }

    /// Its code, such as `pt`.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// What it calls itself.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether it is written from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }

    /// Takes a pack that the browser has fetched.
    #[allow(dead_code, reason = "only the web page needs it")]
    pub fn receive(&self, pack: Vec<u8>, is_late: bool) {
        self.fetched[usize::from(is_late)].get_or_init(|| index(pack.leak()));
    }

    pub(super) fn plural_form(&self, number: u64) -> &'static str {
        plural::form(self.plurals, number).unwrap_or("other")
    }

    pub(super) fn pattern(&self, key: u32) -> Option<&'static str> {
        let built_in = self.index.get_or_init(|| index(self.built_in));
        self.fetched.iter().filter_map(OnceLock::get).chain([built_in]).find_map(|index| {
            let place = index.binary_search_by_key(&key, |&(key, _)| key).ok()?;
            Some(index[place].1)
        })
    }
}

fn index(mut pack: &'static [u8]) -> Index {
    let mut index = Index::new();
    while let Some((&key, rest)) = pack.split_first_chunk() {
        let Some(length) = rest.iter().position(|&byte| byte == 0) else { break };
        index.push((u32::from_le_bytes(key), str::from_utf8(&rest[..length]).unwrap_or_default()));
        pack = &rest[length + 1..];
    }
    crate::order::sort_by_key(&mut index, |&(key, _)| key);
    index
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code)
    }
}
