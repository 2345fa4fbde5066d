//! Files that each version of the formats wrote. They are never changed or written again.

mod common;

use common::Home;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

/// A version's folder, and what its files hold.
fn fixtures(version: &str) -> (PathBuf, Value) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(version);
    let expected = fs::read(folder.join("expected.json")).unwrap();
    (folder, serde_json::from_slice(&expected).unwrap())
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// Whether `whole` is `part`, but for keys that a later release has added.
fn contains(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (_, Value::Object(part)) => part.iter().all(|(key, value)| contains(&whole[key], value)),
        (Value::Array(whole), Value::Array(part)) => {
            whole.len() == part.len() && whole.iter().zip(part).all(|(a, b)| contains(a, b))
        }
        _ => whole == part,
    }
}

#[test]
fn the_files_of_version_1_open_whole() {
    let (home, (folder, expected)) = (Home::new(), fixtures("v1"));
    for (file, position) in expected["games"].as_object().unwrap() {
        let shown = home.run(&["show", folder.join(file).to_str().unwrap(), "--json"], "").json();
        assert!(contains(&shown, position), "{file}: {shown}");
    }
    let saved = folder.join("connect-four.json");
    let redone = home.run(&["play", "--load", saved.to_str().unwrap()], "redo\nquit\n").out;
    assert!(redone.contains("Move redone.") && redone.contains("Zoë"), "{redone}");

    let home = Home::new();
    copy_folder(&folder.join("data"), &home.path("data"));
    let profiles = home.run(&["profiles", "--json"], "");
    assert_eq!((&profiles.json()["profiles"], profiles.err.as_str()), (&expected["profiles"], ""));
    assert!(home.run(&["play", "--continue"], "undo\n").out.contains("Move reversed."));
}

#[test]
fn the_saves_and_links_of_other_boards_and_decks_open_whole() {
    let (home, (folder, expected)) = (Home::new(), fixtures("v2"));
    for (name, position) in expected["games"].as_object().unwrap() {
        for form in ["json", "link"] {
            let file = folder.join(name).with_extension(form);
            let mut arguments = vec!["show", file.to_str().unwrap(), "--json"];
            // A link to Memory holds the deal, and no moves.
            if form == "link" && position["game"] == "memory" {
                arguments.extend(["--moves", "a1 b1 c1"]);
            }
            let shown = home.run(&arguments, "").json();
            assert!(contains(&shown, position), "{name}.{form}: {shown}");
        }
    }
}

#[test]
fn an_archive_with_other_boards_and_decks_opens_whole() {
    let (home, (folder, expected)) = (Home::new(), fixtures("v2"));
    copy_folder(&folder.join("data"), &home.path("data"));
    for (arguments, list, key) in [
        (&["profiles", "--json"][..], "profiles", "profiles"),
        (&["history", "--json"], "games", "finished"),
        (&["history", "--json", "--unfinished"], "games", "unfinished"),
    ] {
        let listed = home.run(arguments, "");
        assert!(contains(&listed.json()[list], &expected[key]), "{key}: {}", listed.out);
        assert_eq!(listed.err, "");
    }
    let redone = home.run(&["play", "connect-four", "--continue"], "redo\n").out;
    assert!(redone.contains("Move redone.") && redone.contains("8x7"), "{redone}");
}
