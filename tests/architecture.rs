//! Imports run one way, as `docs/architecture.md` says.

use std::fs;
use std::path::{Path, PathBuf};

/// Each top-level module, and all that it may use besides `order`, `rng` and `uid`.
const MODULES: [(&str, &[&str]); 12] = [
    ("games", &[]),
    ("engine", &["games"]),
    ("catalog", &["games", "engine"]),
    ("play", &["games", "engine", "catalog"]),
    ("coach", &["games", "engine", "catalog", "play"]),
    ("text", &["games", "engine", "catalog", "play", "coach"]),
    ("connect_four", &["engine", "catalog", "play", "text"]),
    ("rooms", &["games", "catalog", "play", "text"]),
    ("store", &["games", "engine", "catalog", "play", "coach", "text", "rooms"]),
    ("ui", &["text"]),
    ("window", &["games", "engine", "catalog", "play", "coach", "text", "rooms", "store", "ui"]),
    ("platform", &["engine", "games", "play", "coach", "text", "rooms", "store", "ui", "window"]),
];

/// The files outside `platform`, `cli` and `tools` that may ask about the target: the choice of a
/// front end, and the solver's processor instructions and memory.
const TUNED_FOR_TARGETS: [&str; 6] = [
    "lib.rs",
    "engine/mod.rs",
    "engine/any_size/processor.rs",
    "engine/connect_four/mod.rs",
    "engine/connect_four/solver.rs",
    "engine/connect_four/table.rs",
];

fn source_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn imports_run_one_way_and_only_the_platform_touches_the_system() {
    for (module, allowed) in MODULES {
        for file in sources(&source_root().join(module)) {
            let text = fs::read_to_string(&file).unwrap();
            // A test may check its module against a later one.
            let is_test = file.parent().is_some_and(|folder| folder.ends_with("tests"));
            for rest in text.split("crate::").skip(1) {
                let is_in_name = |character: char| character.is_alphanumeric() || character == '_';
                let used = rest.split(|character| !is_in_name(character)).next().unwrap();
                assert!(
                    is_test
                        || used == module
                        || allowed.contains(&used)
                        || ["order", "rng", "uid", "testing"].contains(&used),
                    "{} uses {used}",
                    file.display()
                );
            }
            for system in
                ["std::fs", "std::env", "Instant", "SystemTime", "macroquad::prelude", "miniquad::"]
            {
                assert!(
                    module == "platform" || !text.contains(system),
                    "{} uses {system}",
                    file.display()
                );
            }
        }
    }
}

#[test]
fn only_the_router_imports_a_screen() {
    let window = source_root().join("window");
    let screens = window.join("screens");
    for file in sources(&window) {
        if file == window.join("router.rs") {
            continue;
        }
        let text = fs::read_to_string(&file).unwrap();
        assert!(!text.contains("screens::"), "{} imports a screen", file.display());
        if let Ok(inside) = file.strip_prefix(&screens) {
            let depth = inside.components().count() - usize::from(inside.ends_with("mod.rs"));
            let way_out = "super::".repeat(depth.max(1));
            assert!(!text.contains(&way_out), "{} imports a screen", file.display());
        }
    }
}

#[test]
fn only_the_front_ends_ask_about_the_target() {
    let root = source_root();
    for file in sources(&root) {
        let mut allowed = ["platform", "cli", "tools"].iter().chain(&TUNED_FOR_TARGETS);
        if allowed.any(|place| file.starts_with(root.join(place))) {
            continue;
        }
        let text = fs::read_to_string(&file).unwrap();
        for condition in ["target_arch", "target_os", "target_family", "(unix)", "(windows)"] {
            assert!(!text.contains(condition), "{} has a cfg on {condition}", file.display());
        }
    }
}
