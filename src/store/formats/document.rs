//! The envelope of every JSON file: a format's name and its version.

use super::{StoreError, profile_file, saved_game};
use crate::text::{self, printable, quoted};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use serde_json::ser::{Formatter, PrettyFormatter};
use std::io::{self, Write};

/// The version that is written wherever the content fits it.
const FIRST_VERSION: u64 = 1;
/// The version of a saved game or a profile file that names a level or a variant which the first release lacks.
const SECOND_VERSION: u64 = 2;

/// The keys of an object that this release does not know. They are carried along, not erased.
pub type Unknown = serde_json::Map<String, serde_json::Value>;

/// What a whole document has besides the keys that its reader knows.
pub fn without_envelope(mut unknown: Unknown) -> Unknown {
    unknown.remove("format");
    unknown.remove("version");
    unknown
}

#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Serialize)]
struct Envelope<'a, T> {
    format: &'a str,
    version: u64,
    #[serde(flatten)]
    body: &'a T,
}

/// Reads JSON, and says where it is at fault.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, StoreError> {
    serde_json::from_str(text).map_err(|error| {
        let cause = ["u64", "u32", "usize"].iter().fold(error.to_string(), |cause, name| {
            cause.replace(&format!("expected {name}"), "expected a whole number")
        });
        // The cause may repeat a huge value, and ends with the place.
        let cause: String = cause
            .rsplit_once(" at line ")
            .map_or(&*cause, |(cause, _)| cause)
            .chars()
            .take(160)
            .collect();
        let (line, column, cause) = (error.line(), error.column(), printable(&cause));
        StoreError::new(match error.classify() {
            Category::Eof => text::json_cut_short(line, column, cause),
            Category::Syntax => text::json_not_valid(line, column, cause),
            Category::Data | Category::Io => text::json_wrong_value(line, column, cause),
        })
    })
}

/// The name of the format that `text` says it is in, if this release can read its version.
pub fn format_of(text: &str) -> Result<String, StoreError> {
    let Header { format: Some(format), version: Some(version @ 1..) } = parse(text)? else {
        return Err(StoreError::new(text::json_no_format()));
    };
    let newest = match format.as_str() {
        saved_game::FORMAT | profile_file::FORMAT => SECOND_VERSION,
        _ => FIRST_VERSION,
    };
    if version > newest {
        return Err(StoreError::newer(text::json_newer(version, newest)));
    }
    Ok(format)
}

/// Reads a document of `format`.
pub fn read<T: DeserializeOwned>(text: &str, format: &str) -> Result<T, StoreError> {
    let found = format_of(text)?;
    if found == format {
        parse(text)
    } else {
        Err(StoreError::new(text::json_other_format(quoted(&found), format)))
    }
}

/// Writes a document of `format`.
pub fn write(body: &impl Serialize, format: &str) -> io::Result<String> {
    write_in_oldest_version(body, format, true)
}

/// Writes a document in the first version if it `fits_first_version`, and else in the second.
pub fn write_in_oldest_version(
    body: &impl Serialize,
    format: &str,
    fits_first_version: bool,
) -> io::Result<String> {
    let version = if fits_first_version { FIRST_VERSION } else { SECOND_VERSION };
    let mut bytes = Vec::new();
    let mut serializer = serde_json::Serializer::with_formatter(&mut bytes, TwoLevels::default());
    Envelope { format, version, body }.serialize(&mut serializer).map_err(io::Error::other)?;
    bytes.push(b'\n');
    String::from_utf8(bytes).map_err(io::Error::other)
}

/// Indents two levels and keeps deeper ones on one line, so that a result or a seat is one line.
#[derive(Default)]
struct TwoLevels {
    depth: usize,
    pretty: PrettyFormatter<'static>,
}

impl TwoLevels {
    fn is_indented(&self) -> bool {
        self.depth <= 2
    }
}

/// Defines the methods of one kind of container.
macro_rules! container {
    ($begin:ident $open:literal, $item:ident, $end_item:ident, $end:ident $close:literal) => {
        fn $begin<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
            self.depth += 1;
            if self.is_indented() { self.pretty.$begin(out) } else { out.write_all($open) }
        }

        fn $item<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
            if self.is_indented() {
                self.pretty.$item(out, first)
            } else {
                out.write_all(if first { b"" } else { b", " })
            }
        }

        fn $end_item<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
            self.pretty.$end_item(out)
        }

        fn $end<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
            let written =
                if self.is_indented() { self.pretty.$end(out) } else { out.write_all($close) };
            self.depth -= 1;
            written
        }
    };
}

impl Formatter for TwoLevels {
    container!(begin_array b"[", begin_array_value, end_array_value, end_array b"]");
    container!(begin_object b"{", begin_object_key, end_object_value, end_object b"}");

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}
