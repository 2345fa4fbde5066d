//! Where a line may end: at a space, or between two characters of Chinese or Japanese.

use super::pieces::{fitting, width};
use super::system::boundaries;
use crate::ui::art::Font;

/// Closing punctuation, small kana and marks that repeat or lengthen.
const NEVER_FIRST: &str = "!%),.:;?]}’”»…‥·—、。〉》」』】〕〗〜！％），．：；？］｝～・ー々ゝゞヽヾ\
    ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ\u{a0}\u{2060}\u{2069}";
/// Opening punctuation.
const NEVER_LAST: &str = "([{‘“«〈《「『【〔〖（［｛\u{a0}\u{2060}\u{2066}\u{2067}\u{2068}";

/// Whether `character` is of a script that has no spaces and may break anywhere. Korean has spaces.
fn breaks_anywhere(character: char) -> bool {
    matches!(character,
        '\u{2e80}'..='\u{312f}'
        | '\u{3190}'..='\u{9fff}'
        | '\u{f900}'..='\u{faff}'
        | '\u{ff00}'..='\u{ff9f}'
        | '\u{20000}'..='\u{3ffff}')
}

/// Whether a line may end at `at`, which is between two whole characters.
fn may_break(text: &str, at: usize) -> bool {
    let (Some(before), Some(after)) = (text[..at].chars().next_back(), text[at..].chars().next())
    else {
        return false;
    };
    after == ' '
        || before == '\u{200b}'
        || ((breaks_anywhere(before) || breaks_anywhere(after))
            // A number keeps its counter.
            && !before.is_ascii_digit()
            && !NEVER_LAST.contains(before)
            && !NEVER_FIRST.contains(after))
}

/// Breaks `text` into lines of at most `room`. A word that is longer breaks between whole characters.
pub fn wrap(font: Font, size: f32, text: &str, room: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let end = line_end(font, rest, fitting(font, size, rest, room));
        lines.push(rest[..end].trim_end());
        rest = rest[end..].trim_start();
    }
    lines
}

/// Where the first line of `text` ends, if only `limit` bytes fit it. It has at least one character.
fn line_end(font: Font, text: &str, limit: usize) -> usize {
    if limit == text.len() {
        return limit;
    }
    if font.covers(text) {
        let limit = limit.max(text.ceil_char_boundary(1));
        return if text[limit..].starts_with(' ') {
            limit
        } else {
            text[..limit].rfind(' ').unwrap_or(limit)
        };
    }
    let boundaries = boundaries(text);
    let last = boundaries.iter().copied().rfind(|&at| at <= limit && may_break(text, at));
    last.unwrap_or(limit.max(boundaries[1]))
}

/// The width in ems of the widest part of `text` that a line should not end in.
pub fn widest_word(font: Font, text: &str) -> f32 {
    let (mut start, mut widest) = (0, 0.0_f32);
    for &end in boundaries(text).iter().filter(|&&at| at == text.len() || may_break(text, at)) {
        widest = widest.max(width(font, text[start..end].trim()));
        start = end;
    }
    widest
}
