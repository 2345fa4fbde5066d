//! Paints each stop of the tour with the real painter.

use super::language;
use crate::platform::painter::{self, Painter};
use crate::testing::driver::Driver;
use crate::testing::tour::{self, STOPS};
use crate::text::Language;
use crate::ui::Shape;
use macroquad::prelude::{Image, RenderTarget, render_target};
use std::io;
use std::path::PathBuf;

/// A window's logical width and height, and its pixel ratio.
type WindowSize = (f32, f32, f32);

/// What to paint.
#[derive(clap::Args)]
pub struct Options {
    /// Where to write the pictures, as LANGUAGE/SCREEN.THEME.SIZE.png
    folder: PathBuf,
    /// Only the screens whose names contain one of these
    #[arg(long, default_value = "", num_args = 1..)]
    only: Vec<String>,
    /// Window sizes, as WIDTHxHEIGHT or WIDTHxHEIGHT@RATIO
    #[arg(long, value_parser = parse_size, default_values = ["1280x800", "360x640"], num_args = 1..)]
    sizes: Vec<WindowSize>,
    /// Themes, counted from 0
    #[arg(long, value_parser = clap::value_parser!(u8).range(..3), default_values = ["0", "1", "2"], num_args = 1..)]
    themes: Vec<u8>,
    /// Languages, as codes or as files
    #[arg(long, value_parser = language::load, default_value = "en", num_args = 1..)]
    lang: Vec<&'static Language>,
    /// Leave out every word, to see what the pictures alone say
    #[arg(long)]
    blank: bool,
    /// Leave out the colours
    #[arg(long)]
    grey: bool,
    /// Paint this many frames of each screen's motion, a tenth of a second apart
    #[arg(long)]
    frames: Option<usize>,
}

/// Reads `360x640` or `360x640@2`.
fn parse_size(text: &str) -> Result<WindowSize, String> {
    match text.split(['x', '@']).map(str::parse).collect::<Result<Vec<f32>, _>>().as_deref() {
        Ok(&[width, height]) => Ok((width, height, 1.0)),
        Ok(&[width, height, ratio]) => Ok((width, height, ratio)),
        _ => Err("a size is WIDTHxHEIGHT or WIDTHxHEIGHT@RATIO".to_owned()),
    }
}

/// Writes the pictures. With `frames`, each frame's number follows the screen's name.
pub fn write(options: Options) -> io::Result<()> {
    for language in &options.lang {
        std::fs::create_dir_all(options.folder.join(language.code()))?;
    }
    macroquad::Window::from_config(painter::conf(Default::default()), async move {
        let mut painter = Painter::new();
        let is_wanted = |name: &str| options.only.iter().any(|part| name.contains(part));
        let go = if options.frames.is_some() { tour::arrive } else { tour::visit };
        for &(width, height, ratio) in &options.sizes {
            let pixels = (width * ratio, height * ratio);
            let target = render_target(pixels.0 as u32, pixels.1 as u32);
            for stop in STOPS.iter().filter(|(name, _)| is_wanted(name)) {
                for &theme in &options.themes {
                    let mut driver = go(stop, theme.into(), pixels, ratio);
                    for frame in 0..options.frames.unwrap_or(1) {
                        let number =
                            options.frames.map_or(String::new(), |_| format!(".{frame:02}"));
                        let name = format!("{}{number}.{theme}.{width}x{height}.png", stop.0);
                        for language in &options.lang {
                            let image =
                                paint(&mut painter, driver.speak(language), &target, &options);
                            let path = options.folder.join(language.code()).join(&name);
                            image.export_png(&path.to_string_lossy());
                        }
                        driver.wait(0.1);
                    }
                }
            }
        }
    });
    Ok(())
}

fn paint(
    painter: &mut Painter,
    driver: &Driver,
    target: &RenderTarget,
    options: &Options,
) -> Image {
    let mut shapes = driver.frame.drawing.shapes.clone();
    if options.blank {
        shapes.retain(|shape| !matches!(shape, Shape::Text { .. } | Shape::Run { .. }));
    }
    painter.paint(&shapes, driver.frame.scale, driver.viewport.pixels, Some(target.clone()));
    let mut image = target.texture.get_texture_data();
    if options.grey {
        for pixel in image.get_image_data_mut() {
            let [red, green, blue, _] = pixel.map(f32::from);
            pixel[..3].fill((0.2126 * red + 0.7152 * green + 0.0722 * blue) as u8);
        }
    }
    image
}
