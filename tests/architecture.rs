//! Imports run one way, as `docs/architecture.md` says.

use std::fs;
use std::path::{Path, PathBuf};

/// Each top-level module, and all that it may use besides `rng` and `uid`.
const MODULES: [(&str, &[&str]); 10] = [
    ("games", &[]),
    ("engine", &["games"]),
    ("catalog", &["games", "engine"]),
    ("play", &["games", "engine", "catalog"]),
    ("coach", &["games", "engine", "catalog", "play"]),
    ("text", &["games", "engine", "catalog", "play", "coach"]),
    ("store", &["games", "engine", "catalog", "play", "coach", "text"]),
    ("ui", &["text"]),
    ("window", &["games", "engine", "catalog", "play", "coach", "text", "store", "ui"]),
    ("platform", &["engine", "play", "text", "store", "ui", "window"]),
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn imports_run_one_way_and_only_the_platform_touches_the_system() {
    for (module, allowed) in MODULES {
        for file in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)) {
            let text = fs::read_to_string(&file).unwrap();
            for rest in text.split("crate::").skip(1) {
                let used =
                    rest.split(|character: char| !character.is_alphanumeric()).next().unwrap();
                assert!(
                    used == module
                        || allowed.contains(&used)
                        || ["rng", "uid", "testing"].contains(&used),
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
