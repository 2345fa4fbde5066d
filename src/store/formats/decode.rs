//! Bytes to text, however an editor saved them.

use super::StoreError;
use crate::text::{self, Message};

/// Refuses a picture, an archive or another file that is known by its first bytes not to be text.
pub fn refuse_other_kinds(bytes: &[u8]) -> Result<(), StoreError> {
    other_kind(bytes).map_or(Ok(()), |kind| Err(StoreError::new(kind)))
}

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and makes every line end `\n`.
pub fn text(bytes: &[u8]) -> Result<String, StoreError> {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => utf8(bytes)?,
    };
    // Old Windows programs end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    if text.contains('\0') {
        Err(StoreError::new(text::file_is_binary()))
    } else if text.trim_matches([' ', '\r', '\n']).is_empty() {
        Err(StoreError::new(text::file_is_empty()))
    } else {
        Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(['\r', '\u{85}'], "\n"))
    }
}

/// What a file is, if its first bytes say that it is nothing that Parlor reads.
fn other_kind(bytes: &[u8]) -> Option<Message> {
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| bytes.starts_with(mark));
    let has_at_8 = |marks: &[&[u8]]| bytes.get(8..12).is_some_and(|found| marks.contains(&found));
    if starts(&[b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"])
        || has_at_8(&[b"WEBP", b"heic", b"avif"])
    {
        Some(text::file_is_picture())
    } else if starts(&[b"%PDF-"]) {
        Some(text::file_is_pdf())
    } else if starts(&[b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b"]) {
        Some(text::file_is_archive())
    } else if starts(&[b"\xff\xfe\0\0", b"\0\0\xfe\xff"]) {
        Some(text::file_is_utf_32())
    } else {
        None
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, StoreError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
    text.ok()
        .filter(|_| odd_byte.is_empty())
        .ok_or_else(|| StoreError::new(text::file_bad_utf_16()))
}

fn utf8(bytes: &[u8]) -> Result<String, StoreError> {
    match str::from_utf8(bytes) {
        Ok(text) => Ok(text.to_owned()),
        Err(_) if bytes.iter().any(|&byte| byte < 8) => {
            Err(StoreError::new(text::file_is_binary()))
        }
        // A guess at the encoding could change a name in JSON.
        Err(error) if bytes.contains(&b'{') => {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            Err(StoreError::new(text::file_bad_utf_8(line)))
        }
        // A board is ASCII, so it does not matter which code page its title or its no-break spaces are in.
        Err(_) => Ok(bytes
            .iter()
            .map(|&byte| if (0x80..0xa0).contains(&byte) { '?' } else { char::from(byte) })
            .collect()),
    }
}
