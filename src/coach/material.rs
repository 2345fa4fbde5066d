//! The files of `assets/puzzles` and `assets/lessons`, as `build/material.rs` bundles them.

use std::sync::OnceLock;

/// What starts the line that names a file.
const HEADING: &str = "=== ";
/// Empty in the browser, which fetches the bundle after its first frame.
const BUILT_IN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/material.bin"));

/// Each file's path and text.
static FILES: OnceLock<Vec<(&str, &str)>> = OnceLock::new();

/// The text of a file such as `puzzles/connect-four.txt`. It is empty if there is no such file,
/// and `None` only while the browser has yet to fetch the bundle.
pub fn file(path: &str) -> Option<&'static str> {
    if FILES.get().is_none() && !BUILT_IN.is_empty() {
        receive(BUILT_IN);
    }
    let found = FILES.get()?.iter().find(|(name, _)| *name == path);
    Some(found.map_or("", |(_, text)| text))
}

/// Whether the bundle is here.
pub fn has_come() -> bool {
    file("").is_some()
}

/// Takes the bundle, once its bytes are here.
pub fn receive(bytes: &'static [u8]) {
    FILES.get_or_init(|| split(str::from_utf8(bytes).unwrap_or_default()));
}

fn split(mut bundle: &str) -> Vec<(&str, &str)> {
    let mut files = Vec::new();
    while let Some((heading, rest)) = bundle.split_once('\n') {
        let lines = rest.split_inclusive('\n').take_while(|line| !line.starts_with(HEADING));
        let (text, next) = rest.split_at(lines.map(str::len).sum());
        files.push((heading.trim_start_matches(HEADING), text));
        bundle = next;
    }
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_runs_to_the_next_heading() {
        let files = split("=== a/one.txt\nx === y\n\n=== a/empty.txt\n=== b/two.txt\nz\n");
        let expected = [("a/one.txt", "x === y\n\n"), ("a/empty.txt", ""), ("b/two.txt", "z\n")];
        assert_eq!(files, expected);
    }

    #[test]
    fn a_file_is_built_in_whole_and_a_missing_one_is_empty() {
        let source = include_str!("../../assets/puzzles/numerical.txt");
        let bundled = file("puzzles/numerical.txt").unwrap();
        assert_eq!(Vec::from_iter(bundled.lines()), Vec::from_iter(source.lines()));
        assert_eq!(file("puzzles/no-such-game.txt"), Some(""));
    }
}
