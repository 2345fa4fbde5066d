//! A picture that has been painted.

/// The name that is suggested for a picture's file.
pub const PICTURE_NAME: &str = "parlor.png";

/// Pixels as clipboards, canvases and PNG files take them.
#[derive(Debug, PartialEq)]
pub struct Pixels {
    /// Pixels in a row.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// Red, green, blue and alpha, not premultiplied, from the top row down.
    pub rgba: Vec<u8>,
}

impl Pixels {
    /// From what OpenGL reads back, which is premultiplied and starts at the bottom row.
    pub fn from_gl(width: u32, height: u32, bytes: &[u8]) -> Self {
        let mut rgba = Vec::with_capacity(bytes.len());
        for row in bytes.chunks_exact(width as usize * 4).rev() {
            for pixel in row.chunks_exact(4) {
                let alpha = u32::from(pixel[3]);
                for &channel in &pixel[..3] {
                    let straight = (u32::from(channel) * 255 + alpha / 2) / alpha.max(1);
                    rgba.push(straight.min(255) as u8);
                }
                rgba.push(pixel[3]);
            }
        }
        Self { width, height, rgba }
    }

    /// As a PNG file. A browser encodes its own.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.rgba))
            .expect("the pixels fill the picture");
        file
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_turned_over_and_colours_are_no_longer_premultiplied() {
        let bottom_up = [[0, 0, 0, 0], [51, 0, 17, 51], [1, 2, 3, 255]];
        let top_down = [[1, 2, 3, 255], [255, 0, 85, 51], [0, 0, 0, 0]];
        assert_eq!(Pixels::from_gl(1, 3, bottom_up.as_flattened()).rgba, top_down.as_flattened());
    }

    #[test]
    fn a_png_holds_the_same_pixels() {
        let pixels = Pixels { width: 2, height: 1, rgba: vec![1, 2, 3, 4, 5, 6, 7, 8] };
        let file = pixels.to_png();
        let mut rgba = vec![0; 8];
        let mut reader = png::Decoder::new(file.as_slice()).read_info().unwrap();
        let frame = reader.next_frame(&mut rgba).unwrap();
        assert_eq!(Pixels { width: frame.width, height: frame.height, rgba }, pixels);
    }
}
