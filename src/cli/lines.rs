//! Reading standard input a line at a time.

use std::io::{self, BufRead};

/// No command is longer than this many bytes, so a stream with no line ends cannot fill the memory.
const LONGEST_LINE: usize = 8192;

/// Whether `byte` ends a line: LF, CR LF and CR alone all do.
pub fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The next line without its end, cut to [`LONGEST_LINE`], with any bytes that are not UTF-8 replaced.
pub fn read(input: &mut dyn BufRead) -> io::Result<Option<String>> {
    read_up_to(input, LONGEST_LINE)
}

/// The same, cut to `longest` bytes.
pub fn read_up_to(input: &mut dyn BufRead, longest: usize) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    loop {
        let buffer = match input.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Ok([]) if line.is_empty() => return Ok(None),
            Ok([]) => break,
            other => other?,
        };
        let length = buffer.iter().position(is_line_end).unwrap_or(buffer.len());
        line.extend_from_slice(&buffer[..length.min(longest - line.len())]);
        let end = buffer.get(length).copied();
        input.consume(length + usize::from(end.is_some()));
        if end == Some(b'\r') {
            // A file that was converted to CR LF twice has CR CR LF.
            let rest = match input.fill_buf()? {
                [b'\n', ..] => 1,
                [b'\r', b'\n', ..] => 2,
                _ => 0,
            };
            input.consume(rest);
        }
        if end.is_some() {
            break;
        }
    }
    Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_ends_one_line_wherever_the_buffer_does() {
        let text = format!("\u{feff}a\r\nb\rc\n\n{}\r\r", "d".repeat(LONGEST_LINE + 9));
        for capacity in [1, 2, 5, 1 << 16] {
            let mut input = io::BufReader::with_capacity(capacity, text.as_bytes());
            let lines: Vec<String> = std::iter::from_fn(|| read(&mut input).unwrap()).collect();
            assert_eq!(lines, ["a", "b", "c", "", &"d".repeat(LONGEST_LINE), ""]);
        }
    }
}
