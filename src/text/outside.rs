//! Text from outside, made safe to repeat in a message.

/// The most characters of outside text that a message repeats.
const LONGEST_QUOTE: usize = 40;

/// Whether a character could steer a terminal or reorder the text around it.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with its control characters spelled out, so that it stays text and stays on one line.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|character| {
            if is_control(character) {
                character.escape_default().collect()
            } else {
                character.to_string()
            }
        })
        .collect()
}

/// `text` in quotes, printable and cut to a sane length.
pub fn quoted(text: &str) -> String {
    let kept: String = text.chars().take(LONGEST_QUOTE).collect();
    format!("\"{}{}\"", printable(&kept), if kept.len() < text.len() { "…" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoting_disarms_escapes_and_cuts_long_text() {
        assert_eq!(quoted("\x1b[2JZoë\n"), "\"\\u{1b}[2JZoë\\n\"");
        assert_eq!(quoted(&"é".repeat(500)).chars().count(), LONGEST_QUOTE + 3);
    }
}
