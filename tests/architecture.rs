//! Imports run one way, as `docs/architecture.md` says.

use std::fs;
use std::path::{Path, PathBuf};

/// Each top-level module, and all that it may use besides `rng`, `uid` and `words`.
const ROOMS: [(&str, &[&str]); 10] = [
    ("rules", &[]),
    ("ui", &[]),
    ("sound", &[]),
    ("engine", &["rules"]),
    ("boards", &["rules", "engine", "ui"]),
    ("catalog", &["rules", "engine", "boards"]),
    ("session", &["rules", "engine", "catalog"]),
    ("store", &["rules", "engine", "boards", "catalog", "session"]),
    ("screens", &["rules", "engine", "ui", "sound", "boards", "catalog", "session", "store"]),
    ("platform", &["engine", "ui", "sound", "session", "store", "screens"]),
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn imports_run_one_way_and_only_the_platform_touches_the_system() {
    for (room, allowed) in ROOMS {
        for file in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(room)) {
            let text = fs::read_to_string(&file).unwrap();
            for rest in text.split("crate::").skip(1) {
                let used =
                    rest.split(|character: char| !character.is_alphanumeric()).next().unwrap();
                assert!(
                    used == room
                        || allowed.contains(&used)
                        || ["rng", "uid", "words"].contains(&used),
                    "{} uses {used}",
                    file.display()
                );
            }
            for system in
                ["std::fs", "std::env", "Instant", "SystemTime", "macroquad::prelude", "miniquad::"]
            {
                assert!(
                    room == "platform" || !text.contains(system),
                    "{} uses {system}",
                    file.display()
                );
            }
        }
    }
}
