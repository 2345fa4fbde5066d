//! Bakes the fonts, icons and pictures that Parlor uses into compact outlines.
//!
//! The program then needs no font or SVG parser, starts without reading one, and carries only the
//! glyphs that it can show. `src/ui/art.rs` reads what is written here.

#[cfg(feature = "window")]
mod drawings;
#[cfg(feature = "window")]
mod fonts;
mod languages;
#[allow(dead_code, reason = "the tests and the tools use the rest")]
mod locale;
mod material;
mod messages;
#[cfg(feature = "window")]
mod outline;
#[path = "../src/text/pack.rs"]
mod pack;
#[path = "../src/text/plural.rs"]
mod plural;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    for input in ["assets/themes", "assets/icons.svg", "assets/pictures.txt", "assets/locales"] {
        println!("cargo::rerun-if-changed={input}");
    }
    // `web/build.sh` sets it for the engine's own wasm file.
    println!("cargo::rustc-check-cfg=cfg(web_worker)");

    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    #[cfg(feature = "window")]
    bake_art(&out)?;
    write_late(&out, "material.bin", "learn.bin", material::bundle()?.as_bytes())?;
    let english = locale::English::read(Path::new("assets")).map_err(io::Error::other)?;
    languages::write(&english, &out)?;
    fs::write(out.join("messages.rs"), messages::generate(&english))
}

#[cfg(feature = "window")]
fn bake_art(out: &Path) -> io::Result<()> {
    let mut packs = outline::Packs::default();
    let tables = [
        fonts::bake(&mut packs),
        drawings::bake_icons(&mut packs.early)?,
        drawings::bake_pictures(&mut packs)?,
    ];
    fs::write(out.join("art.rs"), tables.concat())?;
    fs::write(out.join("early.bin"), packs.early.bytes())?;
    write_late(out, "late.bin", "art.bin", &packs.late.bytes())
}

/// Writes what the first frame does not need. For the browser the file `built_in` is empty, and the
/// site serves the bytes as `served`.
fn write_late(out: &Path, built_in: &str, served: &str, bytes: &[u8]) -> io::Result<()> {
    if is_for_browser() {
        fs::write(out.join(served), bytes)?;
        return fs::write(out.join(built_in), []);
    }
    fs::write(out.join(built_in), bytes)
}

fn is_for_browser() -> bool {
    env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32")
}
