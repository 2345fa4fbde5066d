//! Turns the draw list into quads in device pixels, for the one shader in `assets/shaders`.

use super::atlas::{Atlas, Full, PHASES, Sprite};
use super::{Art, Color, Panel, Rect, Shape, Vec2, vec2};

/// Art larger than this many pixels is enlarged from this size.
const LARGEST_ART: f32 = 400.0;

/// The unseen middle of an outline or a shadow is left out once it reaches this far from the centre.
/// Software GL and phones pay for every pixel.
const LEAST_HOLE: f32 = 16.0;

/// What the shader does with a quad. It reads these numbers.
#[derive(Clone, Copy)]
enum Mode {
    Fill = 0,
    Stroke = 1,
    Plate = 2,
    Arc = 3,
    Sprite = 4,
    Flat = 5,
}

/// Added to a mode for wood grain.
const GRAIN: f32 = 8.0;

/// Four corners, clockwise from the top left.
pub struct Quad {
    /// The corners on screen.
    pub corners: [Vec2; 4],
    /// The corners in the shape's own space, or in the atlas.
    pub local: [Vec2; 4],
    /// The colours of the upper and the lower corners.
    pub colors: [Color; 2],
    /// The mode, with one more parameter as its fraction.
    pub mode: f32,
    /// The mode's parameters.
    pub parameters: [f32; 4],
}

/// Quads that share a clip rectangle.
pub struct Batch {
    /// The rectangle, in device pixels.
    pub clip: Option<Rect>,
    /// The quads, back to front.
    pub quads: Vec<Quad>,
}

/// Builds a frame's quads, making room in the atlas if it has to.
pub fn build(shapes: &[Shape], scale: f32, atlas: &mut Atlas) -> Vec<Batch> {
    let mut cleared = false;
    loop {
        let mut builder =
            Builder { scale, atlas, batches: vec![Batch { clip: None, quads: Vec::new() }] };
        let failures = shapes.iter().filter(|shape| builder.add(shape).is_err()).count();
        let batches = builder.batches;
        if failures == 0 || (cleared && !atlas.grow()) {
            return batches;
        }
        atlas.clear();
        cleared = true;
    }
}

fn corners(rect: Rect) -> [Vec2; 4] {
    [rect.at(0.0, 0.0), rect.at(1.0, 0.0), rect.at(1.0, 1.0), rect.at(0.0, 1.0)]
}

struct Builder<'a> {
    scale: f32,
    atlas: &'a mut Atlas,
    batches: Vec<Batch>,
}

impl Builder<'_> {
    fn add(&mut self, shape: &Shape) -> Result<(), Full> {
        let scale = self.scale;
        match *shape {
            Shape::Panel(panel) => self.panel(panel),
            Shape::Plate { panel, pitch, hole } => {
                let half = panel.rect.size() * scale / 2.0;
                let parameters = [half.x, half.y, panel.radius * scale, pitch * scale];
                self.field(
                    &panel,
                    panel.rect.center() * scale,
                    half + 1.0,
                    Mode::Plate,
                    hole,
                    parameters,
                );
            }
            Shape::Arc { center, radius, width, sweep, blur, color } => {
                let reach = Vec2::splat((radius + width / 2.0 + blur) * scale + 1.0);
                let parameters = [radius * scale, width * scale / 2.0, sweep, blur * scale];
                self.field(
                    &Panel::disc(center, radius, color),
                    center * scale,
                    reach,
                    Mode::Arc,
                    0.0,
                    parameters,
                );
            }
            Shape::Text { ref text, origin, font, size, color } => {
                let origin = (origin * scale).round();
                let pixels = (size * scale).round().max(1.0);
                for (character, start, _) in
                    font.lay_out(text).filter(|&(character, ..)| character != ' ')
                {
                    let parts = (start * size * scale * f32::from(PHASES)).round() as i32;
                    let (whole, phase) =
                        (parts.div_euclid(PHASES.into()), parts.rem_euclid(PHASES.into()));
                    let pen = origin + vec2(whole as f32, 0.0);
                    let art = Art::Glyph(font, character);
                    let sprite = self.atlas.sprite(art, pixels as u16, phase as u8)?;
                    self.sprite(sprite, pen, Vec2::ONE, color);
                }
            }
            Shape::Run { ref run, origin, size, stretch, color } => {
                let (pixels, origin, zoom) = self.fit(origin, size, stretch, 0.25);
                let sprite = self.atlas.run(run, pixels)?;
                let white = Color([255, 255, 255, color.0[3]]);
                self.sprite(sprite, origin, zoom, if sprite.is_colored { white } else { color });
            }
            Shape::Stamp { art, origin, size, stretch, color } => {
                let (pixels, origin, zoom) = self.fit(origin, size, stretch, 1.0);
                let sprite = self.atlas.sprite(art, pixels as u16, 0)?;
                self.sprite(sprite, origin, zoom, color);
            }
            Shape::Clip(clip) => self
                .batches
                .push(Batch { clip: clip.map(|rect| self.snap(rect)), quads: Vec::new() }),
        }
        Ok(())
    }

    /// The size at which to rasterise something, in steps of `step` pixels while it is small; then
    /// its origin in device pixels, and how much to enlarge it.
    fn fit(&self, origin: Vec2, size: f32, stretch: Vec2, step: f32) -> (f32, Vec2, Vec2) {
        let wanted = (size * self.scale).max(1.0);
        let pixels = if wanted > 64.0 {
            (wanted / 8.0).ceil() * 8.0
        } else {
            (wanted / step).round() * step
        }
        .min(LARGEST_ART);
        if stretch.abs() == Vec2::ONE && (pixels - wanted).abs() <= 0.5 {
            (pixels, (origin * self.scale).round(), stretch)
        } else {
            (pixels, origin * self.scale, stretch * wanted / pixels)
        }
    }

    /// `rect` in device pixels, with its edges on whole ones.
    fn snap(&self, rect: Rect) -> Rect {
        let [from, to] =
            [rect.at(0.0, 0.0), rect.at(1.0, 1.0)].map(|corner| (corner * self.scale).round());
        Rect::new(from.x, from.y, (to.x - from.x).max(1.0), (to.y - from.y).max(1.0))
    }

    fn panel(&mut self, panel: Panel) {
        let has_straight_edges = panel.angle == 0.0
            && panel.blur == 0.0
            && panel.radius * 2.0 < panel.rect.w.max(panel.rect.h) - 0.01;
        let exact = Rect::around(panel.rect.center() * self.scale, panel.rect.size() * self.scale);
        let rect = if has_straight_edges { self.snap(panel.rect) } else { exact };
        let half = rect.size() / 2.0;
        let (radius, blur) =
            ((panel.radius * self.scale).min(half.min_element()), panel.blur * self.scale);
        let reach = half + blur + 1.0;
        if panel.stroke > 0.0 {
            let width = (panel.stroke * self.scale).max(1.0);
            let softness = (blur / 256.0).min(0.99);
            self.field(
                &panel,
                rect.center(),
                reach,
                Mode::Stroke,
                softness,
                [half.x, half.y, radius, width],
            );
        } else if has_straight_edges && radius == 0.0 {
            self.field(&panel, rect.center(), half, Mode::Flat, 0.0, [half.x, half.y, 0.0, 0.0]);
        } else {
            self.field(
                &panel,
                rect.center(),
                reach,
                Mode::Fill,
                0.0,
                [half.x, half.y, radius, blur],
            );
        }
    }

    fn field(
        &mut self,
        panel: &Panel,
        center: Vec2,
        reach: Vec2,
        mode: Mode,
        fraction: f32,
        parameters: [f32; 4],
    ) {
        let turn = Vec2::from_angle(panel.angle);
        let mode = f32::from(mode as u8) + fraction + if panel.grain { GRAIN } else { 0.0 };
        let shade = |y: f32| panel.colors[0].mix(panel.colors[1], (y / reach.y + 1.0) / 2.0);
        let outlined = panel.radius + panel.stroke + panel.blur + 1.0;
        let seen = if panel.stroke > 0.0 { outlined } else { panel.seen };
        let hole = (panel.rect.size() / 2.0 - seen) * self.scale - 1.0;
        let mut add = |from: Vec2, to: Vec2| {
            let local = [from, vec2(to.x, from.y), to, vec2(from.x, to.y)];
            let corners = local.map(|corner| center + turn.rotate(corner));
            self.push(Quad {
                corners,
                local,
                colors: [shade(from.y), shade(to.y)],
                mode,
                parameters,
            });
        };
        if panel.angle != 0.0 || hole.min_element() < LEAST_HOLE {
            return add(-reach, reach);
        }
        add(-reach, vec2(reach.x, -hole.y));
        add(vec2(-reach.x, -hole.y), vec2(-hole.x, hole.y));
        add(vec2(hole.x, -hole.y), vec2(reach.x, hole.y));
        add(vec2(-reach.x, hole.y), reach);
    }

    fn sprite(&mut self, sprite: Sprite, origin: Vec2, zoom: Vec2, color: Color) {
        let side = self.atlas.side() as f32;
        let placed = Rect { x: sprite.offset.x, y: sprite.offset.y, ..sprite.texels };
        // Stop half a texel short when filtering, so that no neighbour's stale texel bleeds in.
        let trim = if zoom.abs() == Vec2::ONE { 0.0 } else { 0.5 };
        self.push(Quad {
            corners: corners(placed.inset(trim)).map(|corner| origin + corner * zoom),
            local: corners(sprite.texels.inset(trim)).map(|corner| corner / side),
            colors: [color; 2],
            mode: f32::from(Mode::Sprite as u8),
            parameters: [0.0; 4],
        });
    }

    fn push(&mut self, quad: Quad) {
        if quad.colors.iter().any(|color| color.0[3] > 0) {
            self.batches.last_mut().expect("there is always a batch").quads.push(quad);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_paints_its_edge_once_and_not_its_middle() {
        let outline = Panel::new(Rect::new(0.0, 0.0, 400.0, 300.0), 8.0, Color::WHITE).stroke(2.0);
        let quads = &build(&[outline.into()], 1.0, &mut Atlas::default())[0].quads;
        let coats = |at: Vec2| {
            quads
                .iter()
                .filter(|quad| at.cmpge(quad.corners[0]).all() && at.cmplt(quad.corners[2]).all())
                .count()
        };
        assert!((0..300).all(|y| [1.0, 399.0].map(|x| coats(vec2(x, y as f32))) == [1, 1]));
        assert_eq!([0.0, 150.0, 299.0].map(|y| coats(vec2(200.0, y))), [1, 0, 1]);
    }

    #[test]
    fn the_atlas_stays_small_through_hundreds_of_sizes() {
        let mut atlas = Atlas::default();
        for size in 20..300 {
            let stamp = |emoji| Shape::Stamp {
                art: Art::Picture(emoji),
                origin: Vec2::ZERO,
                size: size as f32,
                stretch: Vec2::ONE,
                color: Color::WHITE,
            };
            assert_eq!(build(&['🐶', '🐱'].map(stamp), 1.0, &mut atlas)[0].quads.len(), 2);
            atlas.uploads.clear();
        }
        assert_eq!(atlas.side(), Atlas::default().side());
    }
}
