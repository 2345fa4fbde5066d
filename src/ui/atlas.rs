//! One texture of rasterised glyphs, icons and pictures.
//!
//! Unlike macroquad's font atlas it is emptied when full, so resizing cannot make it grow for ever.

use super::{Art, Rect, Vec2, vec2};
use std::collections::HashMap;
use zeno::{Fill, Mask, Placement};

/// Glyphs are drawn at this many positions within a pixel, which keeps their spacing even.
pub const PHASES: u8 = 3;

const FIRST_SIDE: u32 = 1024;
const LAST_SIDE: u32 = 4096;

/// Where a drawing is in the texture.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    /// Its texels.
    pub texels: Rect,
    /// From the drawing's origin to the top left texel.
    pub offset: Vec2,
}

/// Texels that the painter must copy into the texture.
pub struct Upload {
    /// Where they go.
    pub texels: Rect,
    /// Premultiplied RGBA.
    pub bytes: Vec<u8>,
}

/// There is no room for another sprite.
pub struct Full;

/// The texture's table of contents, packed in shelves.
pub struct Atlas {
    side: u32,
    sprites: HashMap<(Art, u16, u8), Sprite>,
    shelves: Vec<Shelf>,
    /// What has been added since the painter last drained this.
    pub uploads: Vec<Upload>,
}

struct Shelf {
    top: u32,
    height: u32,
    used: u32,
}

impl Default for Atlas {
    fn default() -> Self {
        Self::with_side(FIRST_SIDE)
    }
}

impl Atlas {
    fn with_side(side: u32) -> Self {
        Self { side, sprites: HashMap::new(), shelves: Vec::new(), uploads: Vec::new() }
    }

    /// The texture's width and height.
    pub fn side(&self) -> u32 {
        self.side
    }

    /// Forgets every sprite.
    pub fn clear(&mut self) {
        *self = Self::with_side(self.side);
    }

    /// Forgets every sprite and doubles the side, unless it is the largest that every GPU takes.
    pub fn grow(&mut self) -> bool {
        let can_grow = self.side < LAST_SIDE;
        if can_grow {
            *self = Self::with_side(self.side * 2);
        }
        can_grow
    }

    /// `art` at `size` pixels, moved right by `phase` parts of a pixel.
    pub fn sprite(&mut self, art: Art, size: u16, phase: u8) -> Result<Sprite, Full> {
        if let Some(&sprite) = self.sprites.get(&(art, size, phase)) {
            return Ok(sprite);
        }
        let (bytes, bounds) = rasterise(art, f32::from(size), f32::from(phase) / f32::from(PHASES));
        let corner = self.allot(bounds.width, bounds.height)?;
        let texels = Rect::new(corner.x, corner.y, bounds.width as f32, bounds.height as f32);
        let sprite = Sprite { texels, offset: vec2(bounds.left as f32, bounds.top as f32) };
        self.uploads.push(Upload { texels, bytes });
        self.sprites.insert((art, size, phase), sprite);
        Ok(sprite)
    }

    fn allot(&mut self, width: u32, height: u32) -> Result<Vec2, Full> {
        let fits = |shelf: &Shelf| {
            (height..=height * 3 / 2 + 8).contains(&shelf.height) && shelf.used + width <= self.side
        };
        let index = self.shelves.iter().position(fits).unwrap_or(self.shelves.len());
        if index == self.shelves.len() {
            let top = self.shelves.last().map_or(0, |shelf| shelf.top + shelf.height);
            let height = height.next_multiple_of(8);
            if top + height > self.side || width > self.side {
                return Err(Full);
            }
            self.shelves.push(Shelf { top, height, used: 0 });
        }
        let shelf = &mut self.shelves[index];
        shelf.used += width;
        Ok(vec2((shelf.used - width) as f32, shelf.top as f32))
    }
}

/// Premultiplied RGBA with a clear border, so that filtering never reads a neighbour.
pub fn rasterise(art: Art, size: f32, shift: f32) -> (Vec<u8>, Placement) {
    let render = |layer: super::art::Layer| {
        let fill = if layer.even_odd { Fill::EvenOdd } else { Fill::NonZero };
        (layer.color, Mask::new(&layer.path(size, shift)[..]).style(fill).render())
    };
    let masks: Vec<_> =
        art.layers().into_iter().map(render).filter(|(_, (mask, _))| !mask.is_empty()).collect();
    let places = || masks.iter().map(|(_, (_, place))| place);
    let left = places().map(|place| place.left).min().unwrap_or(0) - 1;
    let top = places().map(|place| place.top).min().unwrap_or(0) - 1;
    let width = (places().map(|place| place.left + place.width as i32).max().unwrap_or(0) + 1
        - left) as usize;
    let height = (places().map(|place| place.top + place.height as i32).max().unwrap_or(0) + 1
        - top) as usize;
    let mut pixels = vec![[0u8; 4]; width * height];
    for ([r, g, b, opacity], (mask, place)) in &masks {
        for (row, coverages) in mask.chunks(place.width as usize).enumerate() {
            let start = (row + (place.top - top) as usize) * width + (place.left - left) as usize;
            for (pixel, &coverage) in pixels[start..].iter_mut().zip(coverages) {
                let alpha = u32::from(coverage) * u32::from(*opacity) / 255;
                for (below, above) in pixel.iter_mut().zip([*r, *g, *b, 255]) {
                    *below = ((u32::from(above) * alpha + u32::from(*below) * (255 - alpha) + 127)
                        / 255) as u8;
                }
            }
        }
    }
    (pixels.into_flattened(), Placement { left, top, width: width as u32, height: height as u32 })
}
