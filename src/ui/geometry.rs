//! Points, rectangles and the window's scale. Lengths are logical pixels unless said.

pub use macroquad::math::{Vec2, vec2};

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub w: f32,
    /// The height.
    pub h: f32,
}

impl Rect {
    /// A rectangle from its top left corner and size.
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    /// A rectangle from its centre and size.
    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self::new(center.x - size.x / 2.0, center.y - size.y / 2.0, size.x, size.y)
    }

    /// The square that holds a circle.
    pub fn circle(center: Vec2, radius: f32) -> Self {
        Self::around(center, Vec2::splat(radius * 2.0))
    }

    /// The right edge.
    pub fn right(self) -> f32 {
        self.x + self.w
    }

    /// The edge at which a line of text ends.
    pub fn end(self) -> f32 {
        self.right()
    }

    /// The bottom edge.
    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    /// The middle.
    pub fn center(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point at these fractions of the width and height.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        vec2(self.x + self.w * across, self.y + self.h * down)
    }

    /// The width and height.
    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    /// The shorter side.
    pub fn side(self) -> f32 {
        self.w.min(self.h)
    }

    /// Whether a window of this shape puts a panel beside its board, and not under it.
    pub fn is_wide(self) -> bool {
        self.w > self.h * 1.1
    }

    /// Whether a window of this size can afford generous spacing and still have a large board.
    pub fn is_roomy(self) -> bool {
        self.w >= 560.0 && self.h >= if self.is_wide() { 560.0 } else { 720.0 }
    }

    /// Whether `point` is inside. Neighbours never share a point.
    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// The part shared with `other`, which may be empty.
    pub fn intersect(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(
            x,
            y,
            (self.right().min(other.right()) - x).max(0.0),
            (self.bottom().min(other.bottom()) - y).max(0.0),
        )
    }

    /// Smaller by `by` on every side; larger if `by` is negative.
    pub fn inset(self, by: f32) -> Self {
        self.pad(by, by)
    }

    /// Smaller by `x` at the sides and `y` at the top and bottom.
    pub fn pad(self, x: f32, y: f32) -> Self {
        Self::around(self.center(), (self.size() - 2.0 * vec2(x, y)).max(Vec2::ZERO))
    }

    /// Moved.
    pub fn shift(self, x: f32, y: f32) -> Self {
        Self::new(self.x + x, self.y + y, self.w, self.h)
    }

    /// At most `w` by `h`, about the same centre.
    pub fn at_most(self, w: f32, h: f32) -> Self {
        Self::around(self.center(), self.size().min(vec2(w, h)))
    }

    /// The largest centred rectangle whose sides are in the ratio of `shape`.
    pub fn fit(self, shape: Vec2) -> Self {
        Self::around(self.center(), shape * (self.size() / shape).min_element())
    }

    /// Takes a strip off the top, and then a gap.
    pub fn cut_top(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self { h: height, ..*self };
        self.y += height + gap;
        self.h = (self.h - height - gap).max(0.0);
        strip
    }

    /// Takes a strip off the bottom, and then a gap.
    pub fn cut_bottom(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self { y: self.bottom() - height, h: height, ..*self };
        self.h = (self.h - height - gap).max(0.0);
        strip
    }

    /// Takes a strip off the side at which a line of text starts, and then a gap.
    pub fn cut_start(&mut self, width: f32, gap: f32) -> Self {
        let strip = Self { w: width, ..*self };
        self.x += width + gap;
        self.w = (self.w - width - gap).max(0.0);
        strip
    }

    /// Takes a strip off the side at which a line of text ends, and then a gap.
    pub fn cut_end(&mut self, width: f32, gap: f32) -> Self {
        self.cut_right(width, gap)
    }

    /// Takes a strip off the right, and then a gap. For boards, which are the same in every language.
    pub fn cut_right(&mut self, width: f32, gap: f32) -> Self {
        let strip = Self { x: self.right() - width, w: width, ..*self };
        self.w = (self.w - width - gap).max(0.0);
        strip
    }

    /// Equal cells with gaps between them, in reading order.
    pub fn grid(self, rows: usize, cols: usize, gap: f32) -> impl Iterator<Item = Self> {
        let pitch = (self.size() + gap) / vec2(cols as f32, rows as f32);
        (0..rows * cols).map(move |index| {
            let (row, col) = ((index / cols) as f32, (index % cols) as f32);
            Self::new(self.x + col * pitch.x, self.y + row * pitch.y, pitch.x - gap, pitch.y - gap)
        })
    }

    /// Equal columns with gaps between them.
    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        self.grid(1, count, gap)
    }
}

/// The window, as the platform reports it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// Its size in device pixels.
    pub pixels: Vec2,
    /// Device pixels to each of the system's logical pixels.
    pub ratio: f32,
    /// The device pixels that a notch, a system bar or a keyboard covers: left, top, right, bottom.
    pub insets: [f32; 4],
}

impl Viewport {
    /// The smallest window that screens are laid out for, short side first.
    const SMALLEST: Vec2 = vec2(320.0, 568.0);
    /// Past this size everything grows with the window.
    const ROOMY: Vec2 = vec2(800.0, 1100.0);

    /// A window that nothing covers.
    pub fn new(pixels: Vec2, ratio: f32) -> Self {
        Self { pixels, ratio, insets: [0.0; 4] }
    }

    fn uncovered(self) -> Vec2 {
        let [left, top, right, bottom] = self.insets;
        (self.pixels - vec2(left + right, top + bottom)).max(Vec2::ONE)
    }

    /// Device pixels to each logical pixel of ours.
    pub fn scale(self) -> f32 {
        let size = self.uncovered() / self.ratio;
        let sides = vec2(size.min_element(), size.max_element());
        // In steps, so that dragging a window's edge does not redraw every glyph on every frame.
        let grown = ((sides / Self::ROOMY).min_element() * 4.0).floor() / 4.0;
        let shrunk = ((sides / Self::SMALLEST).min_element() * 32.0).floor() / 32.0;
        self.ratio * if shrunk < 1.0 { shrunk.max(1.0 / 32.0) } else { grown.max(1.0) }
    }

    /// The part that nothing covers.
    pub fn window(self) -> Rect {
        let [left, top, ..] = self.insets;
        let corner = vec2(left, top) / self.scale();
        let size = self.uncovered() / self.scale();
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// All of it.
    pub fn screen(self) -> Rect {
        let size = self.pixels.max(Vec2::ONE) / self.scale();
        Rect::new(0.0, 0.0, size.x, size.y)
    }
}
