//! Bytes to text, however an editor saved them.

use super::{LARGEST_FILE, StoreError};

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and makes every line end `\n`.
pub fn text(bytes: &[u8]) -> Result<String, StoreError> {
    StoreError::check_size(bytes.len(), LARGEST_FILE)?;
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err(StoreError::new("it is UTF-32; save it as UTF-8"));
        }
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err(StoreError::new("it is a workbook or an archive; save the board as CSV"));
        }
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => utf8(bytes)?,
    };
    // Old Windows programs end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    if text.contains('\0') {
        Err(StoreError::new("it is not a text file"))
    } else if text.trim_matches([' ', '\r', '\n']).is_empty() {
        Err(StoreError::new("it is empty"))
    } else {
        Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(['\r', '\u{85}'], "\n"))
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, StoreError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
    text.ok()
        .filter(|_| odd_byte.is_empty())
        .ok_or_else(|| StoreError::new("it starts as UTF-16 text but is cut short or is not text"))
}

fn utf8(bytes: &[u8]) -> Result<String, StoreError> {
    match str::from_utf8(bytes) {
        Ok(text) => Ok(text.to_owned()),
        // A guess at the encoding could change a name in JSON.
        Err(error) if bytes.contains(&b'{') => {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            Err(StoreError::new(format!(
                "line {line} is not UTF-8 or UTF-16 text; save the file as UTF-8"
            )))
        }
        // A board is ASCII, so it does not matter which code page its title or its no-break spaces are in.
        Err(_) => Ok(bytes
            .iter()
            .map(|&byte| if (0x80..0xa0).contains(&byte) { '?' } else { char::from(byte) })
            .collect()),
    }
}
