//! Bakes the fonts, icons and pictures that the themes use into compact outlines.
//!
//! The program then needs no font or SVG parser, starts without reading one, and carries only the
//! glyphs that it can show. `src/ui/art.rs` reads what is written here.

mod drawings;
mod fonts;
mod messages;
mod outline;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    for input in ["build", "assets/themes", "assets/icons.svg", messages::FOLDER] {
        println!("cargo::rerun-if-changed={input}");
    }
    let mut outlines = outline::Outlines::default();
    let tables = [
        fonts::bake(&mut outlines),
        drawings::bake_icons(&mut outlines)?,
        drawings::bake_pictures(&mut outlines)?,
    ];
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("messages.rs"), messages::generate()?)?;
    fs::write(out.join("art.rs"), tables.concat())?;
    fs::write(out.join("verbs.bin"), outlines.verbs)?;
    fs::write(out.join("points.bin"), outlines.points)
}
