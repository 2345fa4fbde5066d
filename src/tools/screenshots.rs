//! Paints each stop of the tour with the real painter.

use crate::platform::painter::{self, Painter};
use crate::testing::tour::{self, STOPS};
use crate::ui::Shape;
use crate::ui::theme::THEMES;
use macroquad::prelude::render_target;
use std::io;
use std::path::PathBuf;

/// A window's logical width and height, and its pixel ratio.
pub type WindowSize = (f32, f32, f32);

/// Reads `360x640` or `360x640@2`.
pub fn parse_size(text: &str) -> Result<WindowSize, String> {
    match text.split(['x', '@']).map(str::parse).collect::<Result<Vec<f32>, _>>().as_deref() {
        Ok(&[width, height]) => Ok((width, height, 1.0)),
        Ok(&[width, height, ratio]) => Ok((width, height, ratio)),
        _ => Err("a size is WIDTHxHEIGHT or WIDTHxHEIGHT@RATIO".to_owned()),
    }
}

/// Writes `SCREEN.THEME.SIZE.png` to `folder`, and the same in grey to `folder/grey`. With
/// `frames`, each frame's number follows the screen's name.
pub fn write(
    folder: PathBuf,
    only: String,
    sizes: Vec<WindowSize>,
    is_blank: bool,
    frames: Option<usize>,
) -> io::Result<()> {
    std::fs::create_dir_all(folder.join("grey"))?;
    macroquad::Window::from_config(painter::conf(Default::default()), async move {
        let mut painter = Painter::new();
        for (width, height, ratio) in sizes {
            let pixels = (width * ratio, height * ratio);
            let target = render_target(pixels.0 as u32, pixels.1 as u32);
            for stop in STOPS.iter().filter(|(name, _)| name.contains(&only)) {
                for theme in 0..THEMES.len() {
                    let go = if frames.is_some() { tour::arrive } else { tour::visit };
                    let mut driver = go(stop, theme, pixels, ratio);
                    for frame in 0..frames.unwrap_or(1) {
                        driver
                            .frame
                            .drawing
                            .shapes
                            .retain(|shape| !(is_blank && matches!(shape, Shape::Text { .. })));
                        painter.paint(
                            &driver.frame.drawing.shapes,
                            driver.frame.scale,
                            pixels.into(),
                            Some(target.clone()),
                        );
                        let mut image = target.texture.get_texture_data();
                        let number = frames.map_or(String::new(), |_| format!(".{frame:02}"));
                        let name = format!("{}{number}.{theme}.{width}x{height}.png", stop.0);
                        image.export_png(&folder.join(&name).to_string_lossy());
                        for pixel in image.get_image_data_mut() {
                            let grey = 0.2126 * f32::from(pixel[0])
                                + 0.7152 * f32::from(pixel[1])
                                + 0.0722 * f32::from(pixel[2]);
                            pixel[..3].fill(grey as u8);
                        }
                        image.export_png(&folder.join("grey").join(&name).to_string_lossy());
                        driver.wait(0.1).send(Vec::new());
                    }
                }
            }
        }
    });
    Ok(())
}
