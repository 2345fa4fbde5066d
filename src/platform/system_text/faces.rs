//! Picks one of the desktop's installed fonts for a character.

use crate::ui::art::{Font, Typeface};
use crate::ui::script::Run;
use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use std::collections::HashMap;
use std::sync::Arc;
use unicode_script::{Script, UnicodeScript};

/// Families, best first, from Linux, macOS and Windows. A serif theme tries each `Sans` as `Serif` first.
const EMOJI: &[&str] = &["Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", "Twemoji"];
const CHINESE: &[&str] =
    &["Noto Sans CJK SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei"];
const JAPANESE: &[&str] = &["Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic", "Meiryo"];
const KOREAN: &[&str] = &["Noto Sans CJK KR", "Apple SD Gothic Neo", "Malgun Gothic"];
const GENERAL: &[&str] = &[
    "Noto Sans",
    "Geeza Pro",
    "Kohinoor Devanagari",
    "Segoe UI",
    "Nirmala UI",
    "Leelawadee UI",
    "DejaVu Sans",
    "Arial",
];

/// One font of a file.
pub struct Face {
    /// The file, mapped into memory.
    pub file: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Its number in the file.
    pub index: u32,
}

impl Face {
    /// Its tables, unless they are damaged.
    pub fn tables(&self) -> Option<swash::FontRef<'_>> {
        swash::FontRef::from_index((*self.file).as_ref(), self.index as usize)
    }
}

/// The weight that looks like `font`.
pub fn weight(font: Font) -> u16 {
    if font.bold { 700 } else { 400 }
}

/// What decides which fonts are tried first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Wish {
    /// None for emoji.
    script: Option<Script>,
    font: Font,
    language: &'static str,
}

impl Wish {
    fn families(self) -> Vec<String> {
        let Some(script) = self.script else {
            return EMOJI.iter().map(|&family| family.to_owned()).collect();
        };
        let han = match (script, self.language.split('-').next()) {
            (Script::Hangul, _) => KOREAN,
            (Script::Hiragana | Script::Katakana, _) | (_, Some("ja")) => JAPANESE,
            (_, Some("ko")) => KOREAN,
            _ => CHINESE,
        };
        let own = format!("Noto Sans {}", script.full_name().replace('_', " "));
        let sans = [&[own.as_str()], GENERAL, han].concat();
        let serif = sans.iter().filter(|_| self.font.typeface == Typeface::Serif);
        let serif =
            serif.map(|name| name.replace("Sans Arabic", "Naskh Arabic").replace("Sans", "Serif"));
        serif.chain(sans.iter().map(|&name| name.to_owned())).collect()
    }
}

/// The installed fonts.
pub struct Faces {
    database: Database,
    /// Every font, best first.
    rankings: HashMap<Wish, Arc<[ID]>>,
    opened: HashMap<ID, Option<Arc<Face>>>,
}

impl Faces {
    /// Reads the names of all of them.
    pub fn load() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        Self { database, rankings: HashMap::new(), opened: HashMap::new() }
    }

    /// The best font that has all of `character`, which is a whole character of `run`.
    pub fn pick(&mut self, run: &Run, character: &str) -> Option<Arc<Face>> {
        // Punctuation and digits take the font of their word.
        let mut scripts = character.chars().chain(run.text.chars()).map(|letter| letter.script());
        let script = scripts.find(|script| !matches!(script, Script::Common | Script::Inherited));
        let script = script.unwrap_or_else(|| usual_script(character));
        let script = (!is_emoji(character)).then_some(script);
        let ranking = self.ranking(Wish { script, font: run.font, language: run.language });
        let has_all = |face: &Arc<Face>| {
            face.tables().is_some_and(|tables| {
                let map = tables.charmap();
                character.chars().all(|part| is_unseen(part) || map.map(part) != 0)
            })
        };
        ranking.iter().filter_map(|&id| self.open(id)).find(has_all)
    }

    fn ranking(&mut self, wish: Wish) -> Arc<[ID]> {
        let rank = || {
            let families = wish.families();
            let is_called = |face: &FaceInfo, wanted: &String| {
                face.families.iter().any(|(name, _)| name == wanted)
            };
            // macOS has a font of boxes for every character.
            let is_real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
            let mut faces: Vec<&FaceInfo> = self.database.faces().filter(is_real).collect();
            faces.sort_by_cached_key(|face| {
                (
                    families.iter().position(|name| is_called(face, name)).unwrap_or(usize::MAX),
                    face.style != Style::Normal || face.stretch != Stretch::Normal,
                    face.weight.0.abs_diff(weight(wish.font)),
                    face.post_script_name.clone(),
                )
            });
            faces.iter().map(|face| face.id).collect()
        };
        self.rankings.entry(wish).or_insert_with(rank).clone()
    }

    fn open(&mut self, id: ID) -> Option<Arc<Face>> {
        let open = || {
            // SAFETY: the mapping is only read. Installers replace a font's file, and do not write into it.
            let (file, index) = unsafe { self.database.make_shared_face_data(id) }?;
            Some(Arc::new(Face { file, index }))
        };
        self.opened.entry(id).or_insert_with(open).clone()
    }
}

/// The script that uses a shared character, such as an Arabic comma, that stands by itself.
fn usual_script(character: &str) -> Script {
    match character.chars().next() {
        Some('\u{600}'..='\u{6ff}') => Script::Arabic,
        Some('\u{900}'..='\u{97f}') => Script::Devanagari,
        Some('\u{3040}'..='\u{30ff}') => Script::Katakana,
        _ => Script::Common,
    }
}

/// Whether `character` is best drawn in colour.
fn is_emoji(character: &str) -> bool {
    let asks_for_color = |part| matches!(part, '\u{fe0f}' | '\u{20e3}' | '\u{1f000}'..='\u{1faff}');
    let is_colored_symbol = |part| {
        matches!(part, '⌚' | '⌛' | '⏩'..='⏬' | '⏰' | '⏳' | '☔' | '☕' | '♈'..='♓' | '⬛' | '⬜')
            || "♿⚓⚡⚪⚫⚽⚾⛄⛅⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓❔❕❗➕➖➗⭐⭕".contains(part)
    };
    !character.contains('\u{fe0e}')
        && character.chars().any(|part| asks_for_color(part) || is_colored_symbol(part))
}

/// Whether `part` is a joiner, a variation selector or a tag, which a font need not have.
fn is_unseen(part: char) -> bool {
    matches!(part, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e01ef}')
}
