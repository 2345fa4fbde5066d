//! Outlines to pixels.

use super::outline::Segment;
use super::{Art, Rect, Vec2};
use ab_glyph_rasterizer::{Point, Rasterizer, point};

/// `art` as premultiplied RGBA, and where that lies about its origin. It has a clear border, so that
/// filtering never reads a neighbour.
pub fn rasterise(art: Art, size: f32, shift: f32) -> (Vec<u8>, Rect) {
    let layers: Vec<_> =
        art.layers().iter().map(|layer| (layer, layer.segments(size, shift))).collect();
    let whole = bounds(layers.iter().flat_map(|(_, segments)| segments));
    let mut pixels = vec![[0u8; 4]; (whole.w * whole.h) as usize];
    for (layer, segments) in &layers {
        let (part, [r, g, b, opacity]) = (bounds(segments.iter()), layer.color);
        let first = ((part.y - whole.y) * whole.w + part.x - whole.x) as usize;
        trace(segments, part).for_each_pixel_2d(|x, y, winding| {
            let coverage =
                if layer.even_odd { 1.0 - (1.0 - winding % 2.0).abs() } else { winding.min(1.0) };
            let alpha = (coverage * f32::from(opacity) + 0.5) as u32;
            if alpha > 0 {
                let pixel = &mut pixels[first + (y * whole.w as u32 + x) as usize];
                for (below, above) in pixel.iter_mut().zip([r, g, b, 255]) {
                    *below = ((u32::from(above) * alpha + u32::from(*below) * (255 - alpha) + 127)
                        / 255) as u8;
                }
            }
        });
    }
    (pixels.into_flattened(), whole)
}

/// The whole pixels that hold `segments`, and one more on every side.
fn bounds<'a>(segments: impl Iterator<Item = &'a Segment>) -> Rect {
    let corners = segments.flat_map(Segment::points).map(|&point| (point, point));
    let (least, most) = corners.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
    let (from, to) = (least.floor() - 1.0, most.ceil() + 1.0);
    Rect::new(from.x, from.y, to.x - from.x, to.y - from.y)
}

fn trace(segments: &[Segment], bounds: Rect) -> Rasterizer {
    let mut rasterizer = Rasterizer::new(bounds.w as usize, bounds.h as usize);
    let at = |place: Vec2| -> Point { point(place.x - bounds.x, place.y - bounds.y) };
    for &segment in segments {
        match segment {
            Segment::Line([a, b]) => rasterizer.draw_line(at(a), at(b)),
            Segment::Quad([a, b, c]) => rasterizer.draw_quad(at(a), at(b), at(c)),
            Segment::Cubic([a, b, c, d]) => rasterizer.draw_cubic(at(a), at(b), at(c), at(d)),
        }
    }
    rasterizer
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::theme::THEMES;

    #[test]
    fn every_picture_has_ink_and_a_clear_border() {
        for (emoji, name) in
            THEMES.iter().flat_map(|theme| (0..50).map(|index| theme.picture(index)))
        {
            let (bytes, bounds) = rasterise(Art::Picture(emoji), 120.0, 0.0);
            let rows: Vec<&[[u8; 4]]> = bytes.as_chunks().0.chunks(bounds.w as usize).collect();
            let sides = rows.iter().flat_map(|row| [&row[0], &row[row.len() - 1]]);
            assert!(
                sides.chain(rows[0]).chain(rows[rows.len() - 1]).all(|pixel| pixel[3] == 0),
                "{name}"
            );
            assert!(rows.concat().iter().filter(|pixel| pixel[3] == 255).count() > 1500, "{name}");
        }
    }
}
