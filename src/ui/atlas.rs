//! One texture of rasterised glyphs, icons and pictures.
//!
//! Unlike macroquad's font atlas it is emptied when full, so resizing cannot make it grow for ever.

use super::raster::rasterise;
use super::script::Run;
use super::{Art, Rect, Vec2, vec2};
use std::collections::HashMap;

/// Glyphs are drawn at this many positions within a pixel, which keeps their spacing even.
pub const PHASES: u8 = 3;

const FIRST_SIDE: u32 = 1024;
const LAST_SIDE: u32 = 4096;

/// Where a drawing is in the texture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sprite {
    /// Its texels.
    pub texels: Rect,
    /// From the drawing's origin to the top left texel.
    pub offset: Vec2,
    /// Whether it is an emoji among text, which does not take the text's colour.
    pub is_colored: bool,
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
    /// By their size in quarters of a pixel.
    runs: HashMap<(Run, u16), Sprite>,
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
        Self {
            side,
            sprites: HashMap::new(),
            runs: HashMap::new(),
            shelves: Vec::new(),
            uploads: Vec::new(),
        }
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
        if art.is_pending() {
            // It is not remembered, so it is drawn as soon as it arrives.
            return Ok(Sprite::default());
        }
        let (bytes, bounds) = rasterise(art, f32::from(size), f32::from(phase) / f32::from(PHASES));
        let sprite = self.add(bytes, bounds)?;
        self.sprites.insert((art, size, phase), sprite);
        Ok(sprite)
    }

    /// `run` at `size` pixels, to the nearest quarter.
    pub fn run(&mut self, run: &Run, size: f32) -> Result<Sprite, Full> {
        let key = (run.clone(), (size * 4.0).round() as u16);
        if let Some(&sprite) = self.runs.get(&key) {
            return Ok(sprite);
        }
        let painted = run.paint(f32::from(key.1) / 4.0);
        let sprite =
            Sprite { is_colored: painted.is_colored, ..self.add(painted.bytes, painted.bounds)? };
        self.runs.insert(key, sprite);
        Ok(sprite)
    }

    fn add(&mut self, bytes: Vec<u8>, bounds: Rect) -> Result<Sprite, Full> {
        let corner = self.allot(bounds.w as u32, bounds.h as u32)?;
        let texels = Rect { x: corner.x, y: corner.y, ..bounds };
        self.uploads.push(Upload { texels, bytes });
        Ok(Sprite { texels, offset: bounds.at(0.0, 0.0), is_colored: false })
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
