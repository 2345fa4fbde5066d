//! Reading standard input a line at a time.

use std::io::{self, BufRead, Read};

/// No command is longer than this many bytes, so a stream with no line ends cannot fill the memory.
const LONGEST_LINE: u64 = 8192;

/// The next line, cut to [`LONGEST_LINE`], with any bytes that are not UTF-8 replaced.
pub fn read(input: &mut dyn BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE
        && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty())
        .then(|| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').to_owned()))
}
