//! Gathers the licence of every crate, font and picture that goes into any build.

use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

const TARGETS: [&str; 5] = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "aarch64-linux-android",
    "wasm32-unknown-unknown",
];
/// Build dependencies whose contents end up in the program.
const ART: [&str; 4] =
    ["damascene-fonts-inter", "damascene-fonts-jetbrains-mono", "twemoji-assets", "typst-assets"];
const CREDITS: &str =
    "The card pictures are Twemoji, copyright Twitter, Inc. and other contributors, under the
Creative Commons Attribution 4.0 licence: https://creativecommons.org/licenses/by/4.0/
They have been converted to outlines.

The typefaces Inter, Libertinus Serif and JetBrains Mono are under the SIL Open Font License 1.1.
Their notices are below, with the crates that carry them.
";

fn cargo(arguments: &[&str]) -> io::Result<String> {
    let output = Command::new(env!("CARGO")).args(arguments).arg("--locked").output()?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    if output.status.success() {
        Ok(text(&output.stdout))
    } else {
        Err(io::Error::other(text(&output.stderr)))
    }
}

/// A crate's licence files, and those of its fonts. Where it offers MIT among others, MIT is taken.
fn files(folder: &Path, licence: &str) -> io::Result<Vec<PathBuf>> {
    let name =
        |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    let mut files: Vec<PathBuf> = fs::read_dir(folder)?
        .chain(fs::read_dir(folder.join("fonts")).into_iter().flatten())
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<_>>()?;
    files.retain(|path| {
        path.is_file()
            && ["LICEN", "NOTICE", "COPYING", "OFL"].iter().any(|word| name(path).contains(word))
    });
    if !licence.contains("AND") && files.iter().any(|path| name(path).contains("MIT")) {
        files.retain(|path| name(path).contains("MIT"));
    }
    files.sort();
    Ok(files)
}

/// Writes them to `file`, each distinct text once.
pub fn run(file: &Path) -> io::Result<()> {
    let tree_of = |target| {
        cargo(&["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--target", target])
    };
    let tree: String = TARGETS.into_iter().map(tree_of).collect::<io::Result<_>>()?;
    let metadata: Value = serde_json::from_str(&cargo(&["metadata", "--format-version=1"])?)?;
    let mut users = BTreeMap::<String, BTreeSet<String>>::new();
    for package in metadata["packages"]
        .as_array()
        .into_iter()
        .flatten()
        .filter(|package| !package["source"].is_null())
    {
        let [name, version, licence, manifest] = ["name", "version", "license", "manifest_path"]
            .map(|key| package[key].as_str().unwrap_or_default());
        if ART.contains(&name)
            || tree.lines().any(|line| line.starts_with(&format!("{name} v{version}")))
        {
            let mut texts: Vec<String> =
                files(Path::new(manifest).parent().unwrap_or(Path::new("")), licence)?
                    .iter()
                    .map(fs::read_to_string)
                    .collect::<io::Result<_>>()?;
            if texts.is_empty() {
                texts.push(
                    "These crates carry no licence text. Each is under the MIT licence, as given above, by its own authors."
                        .to_owned(),
                );
            }
            texts.into_iter().for_each(|text| {
                _ = users
                    .entry(text.replace('\r', "").trim().to_owned())
                    .or_default()
                    .insert(format!("{name} ({licence})"))
            });
        }
    }
    let mut sections: Vec<String> = users
        .into_iter()
        .map(|(text, names)| {
            format!("\n{:=<80}\n{}\n\n{text}\n", "", Vec::from_iter(names).join("\n"))
        })
        .collect();
    sections.sort();
    fs::write(
        file,
        format!("Parlor\n\n{}\n{CREDITS}{}", include_str!("../../LICENSE"), sections.concat()),
    )
}
