//! Joins the puzzles and the lessons into one bundle, which `src/coach/material.rs` reads.

use std::path::Path;
use std::{fs, io};

/// The folders in `assets` that the bundle holds, in name order.
const FOLDERS: [&str; 2] = ["lessons", "puzzles"];

/// Every file of the folders in name order, each after a line `=== FOLDER/NAME`.
pub fn bundle() -> io::Result<String> {
    let mut bundle = String::new();
    for folder in FOLDERS {
        let path = Path::new("assets").join(folder);
        // Cargo would run the script on every build if it watched a folder that is not there.
        if !path.is_dir() {
            println!("cargo::rerun-if-changed=assets");
            continue;
        }
        println!("cargo::rerun-if-changed={}", path.display());
        let mut files = fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;
        files.sort_by_key(fs::DirEntry::file_name);
        for file in files {
            let name = format!("{folder}/{}", file.file_name().display());
            bundle.push_str(&format!("=== {name}\n"));
            for line in fs::read_to_string(file.path())?.lines() {
                assert!(!line.starts_with("=== "), "{name} has a line that would start a file");
                bundle.push_str(line);
                bundle.push('\n');
            }
        }
    }
    Ok(bundle)
}
