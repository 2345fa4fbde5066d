//! The draw list: all that a frame asks the painter for.

use super::art::Font;
use super::script::Run;
use super::{Art, Color, Rect, Vec2, vec2};

/// One thing to paint.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A rounded rectangle, disc, ring, bar or shadow.
    Panel(Panel),
    /// A panel pierced by a centred grid of round holes, `pitch` apart and `hole` of that across.
    Plate { panel: Panel, pitch: f32, hole: f32 },
    /// The `sweep` part of a ring, clockwise from the top, with round ends.
    Arc { center: Vec2, radius: f32, width: f32, sweep: f32, blur: f32, color: Color },
    /// A line of text that starts at `origin`, on the baseline.
    Text { text: String, origin: Vec2, font: Font, size: f32, color: Color },
    /// Text that the system draws, with the left end of its baseline at `origin`.
    Run { run: Run, origin: Vec2, size: f32, stretch: Vec2, color: Color },
    /// Art with its origin at `origin`. Animate `stretch`, not `size`, which is rasterised.
    Stamp { art: Art, origin: Vec2, size: f32, stretch: Vec2, color: Color },
    /// Confines what follows to a rectangle, or lifts that.
    Clip(Option<Rect>),
}

/// A rounded rectangle, drawn from a distance field so that its edge is smooth at any size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panel {
    /// Its bounds before turning.
    pub rect: Rect,
    /// The corners' radius.
    pub radius: f32,
    /// The colours at the top and the bottom.
    pub colors: [Color; 2],
    /// The width of its outline, inwards; 0 fills it.
    pub stroke: f32,
    /// How far its edge fades on each side.
    pub blur: f32,
    /// Its rotation, in radians.
    pub angle: f32,
    /// Whether it shows wood grain.
    pub grain: bool,
    /// How far in from its edge it can be seen. What something opaque will cover need not be painted.
    pub seen: f32,
}

impl Panel {
    /// A filled rounded rectangle.
    pub fn new(rect: Rect, radius: f32, color: Color) -> Self {
        Self::shaded(rect, radius, [color; 2])
    }

    /// A rounded rectangle that fades from top to bottom.
    pub fn shaded(rect: Rect, radius: f32, colors: [Color; 2]) -> Self {
        Self {
            rect,
            radius,
            colors,
            stroke: 0.0,
            blur: 0.0,
            angle: 0.0,
            grain: false,
            seen: f32::INFINITY,
        }
    }

    /// A disc.
    pub fn disc(center: Vec2, radius: f32, color: Color) -> Self {
        Self::new(Rect::circle(center, radius), radius, color)
    }

    /// A line with round ends.
    pub fn bar(from: Vec2, to: Vec2, width: f32, color: Color) -> Self {
        let along = to - from;
        let rect = Rect::around((from + to) / 2.0, vec2(along.length() + width, width));
        Self { angle: along.y.atan2(along.x), ..Self::new(rect, width / 2.0, color) }
    }

    /// Only the outline.
    pub fn stroke(self, stroke: f32) -> Self {
        Self { stroke, ..self }
    }

    /// With a soft edge.
    pub fn blur(self, blur: f32) -> Self {
        Self { blur, ..self }
    }

    /// To be covered by the same shape, opaque and at most `offset` away.
    pub fn under(self, offset: f32) -> Self {
        Self { seen: self.radius + offset + 1.0, ..self }
    }

    /// In other colours, top and bottom.
    pub fn colors(self, colors: [Color; 2]) -> Self {
        Self { colors, ..self }
    }

    /// With its opacity multiplied by `factor`.
    pub fn alpha(self, factor: f32) -> Self {
        self.colors(self.colors.map(|color| color.alpha(factor)))
    }
}

impl From<Panel> for Shape {
    fn from(panel: Panel) -> Self {
        Self::Panel(panel)
    }
}
