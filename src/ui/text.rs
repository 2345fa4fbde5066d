//! Measuring, fitting, wrapping and drawing text.

use super::art::Font;
use super::script::{self, Ink, Line, wrap};
use super::theme::THEMES;
use super::{Art, Color, Node, Rect, Role, Shape, Ui, Vec2, vec2};
use crate::text::Message;

/// The last resort, for a translation that would otherwise be cut short.
const TINY: f32 = 11.0;
/// Captions and the log.
pub const SMALL: f32 = 13.0;
/// Most text.
pub const BODY: f32 = 16.0;
/// Card titles and the turn indicator.
pub const LEAD: f32 = 20.0;
/// A screen's title.
pub const TITLE: f32 = 25.0;
/// A result.
pub const HEADING: f32 = 32.0;
/// The program's name.
pub const DISPLAY: f32 = 48.0;

const SIZES: [f32; 6] = [DISPLAY, HEADING, TITLE, LEAD, BODY, SMALL];

/// How text looks and sits in its rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The size. A line that does not fit steps down from it.
    pub size: f32,
    /// Whether it is bold.
    pub bold: bool,
    /// Its colour.
    pub color: Color,
    /// 0 at the start of the line, 1 at its end.
    pub align: f32,
}

impl Style {
    /// Regular text at the start of the line.
    pub fn new(size: f32, color: Color) -> Self {
        Self { size, bold: false, color, align: 0.0 }
    }

    /// In bold.
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// In the middle.
    pub fn centered(self) -> Self {
        Self { align: 0.5, ..self }
    }

    /// At the end of the line.
    pub fn end(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// From one baseline to the next.
    pub fn line_height(self) -> f32 {
        (self.size * 1.36).round()
    }

    fn and_smaller(self) -> impl Iterator<Item = Self> {
        SIZES
            .into_iter()
            .filter(move |&size| size <= self.size)
            .map(move |size| Self { size, ..self })
    }
}

/// Whether small `text` takes at most `lines` lines of `width`, whichever theme is chosen.
pub fn fits_in_every_theme(text: &Message, width: f32, lines: usize) -> bool {
    let text = text.isolated();
    THEMES.iter().all(|theme| {
        let font = Font { typeface: theme.typeface, bold: false };
        wrap(font, SMALL, &text, width).len() <= lines
    })
}

impl super::Drawing {
    /// The text that shows a box, because no font has one of its characters. Tests hold this empty.
    #[cfg(any(test, feature = "tools"))]
    pub fn boxed_text(&self) -> Vec<String> {
        let drawn = self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { text, font, .. } => Some((text.clone(), font)),
            Shape::Stamp { art: Art::Glyph(font, letter), .. } => Some((letter.to_string(), font)),
            _ => None,
        });
        drawn.filter(|(text, font)| !font.covers(text)).map(|(text, _)| text).collect()
    }
}

impl Ui<'_> {
    pub(super) fn font(&self, bold: bool) -> Font {
        Font { typeface: self.theme.typeface, bold }
    }

    /// How wide `text` is.
    pub fn width(&self, text: &Message, style: Style) -> f32 {
        self.measure(&text.isolated(), style)
    }

    pub(super) fn measure(&self, text: &str, style: Style) -> f32 {
        script::width(self.font(style.bold), text) * style.size
    }

    /// The largest style, from `style` down, in which every one of `texts` fits `width`.
    pub fn fitting(&self, texts: &[Message], style: Style, width: f32) -> Style {
        let fits =
            |&style: &Style| texts.iter().all(|text| self.width(text, style) <= width + 0.01);
        style.and_smaller().find(fits).unwrap_or(Style { size: SMALL, ..style })
    }

    /// Whether `text` fits `width` on one line, at the smallest size.
    pub fn can_fit(&self, text: &Message, style: Style, width: f32) -> bool {
        self.width(text, Style { size: TINY, ..style }) <= width + 0.01
    }

    /// `text`, with an ellipsis in place of what does not fit `width`. For users' own text.
    pub fn shorten(&self, text: &Message, style: Style, width: f32) -> Message {
        // Our own fixed words are left to be fitted, and to be audited if they cannot be.
        if text.is_fixed() {
            return text.clone();
        }
        Message::verbatim(self.cut_short(&text.isolated(), style, width))
    }

    pub(super) fn cut_short(&self, text: &str, style: Style, width: f32) -> String {
        if self.measure(text, style) <= width + 0.01 {
            return text.to_owned();
        }
        let room = width - self.measure("…", style);
        let kept = script::fitting(self.font(style.bold), style.size, text, room);
        format!("{}…", &text[..kept])
    }

    /// Draws one line in the middle of `rect`'s height, made smaller, broken in two or cut short if it must be.
    pub fn line(&mut self, rect: Rect, text: &Message, style: Style) {
        let (words, small) = (text.isolated(), Style { size: SMALL, ..style });
        let is_too_wide = self.measure(&words, small) > rect.w + 0.01;
        if is_too_wide && words.contains(' ') && rect.h >= 2.0 * small.line_height() {
            return self.draw_lines(rect.at_most(rect.w, 2.0 * small.line_height()), &words, small);
        }
        self.draw_line(rect, &words, self.reads_right_to_left(&words), style);
    }

    /// The direction of a sentence here. With no letters, as in a sum, it is from the left in every language.
    fn reads_right_to_left(&self, text: &str) -> bool {
        let interface = self.is_right_to_left() && script::starts_right_to_left(text).is_some();
        script::is_mainly_right_to_left(text, interface)
    }

    fn draw_line(&mut self, rect: Rect, text: &str, is_right_to_left: bool, style: Style) {
        let fits = |&style: &Style| self.measure(text, style) <= rect.w + 0.01;
        let style = style.and_smaller().find(fits).unwrap_or(Style { size: TINY, ..style });
        let shown = self.cut_short(text, style, rect.w);
        if shown != text {
            self.drawing.cut_text.push(text.to_owned());
        }
        self.place_line(rect, Line::new(self.font(style.bold), &shown, is_right_to_left), style);
    }

    /// Draws `line` as it is, in the middle of `rect`'s height.
    pub(super) fn place_line(&mut self, rect: Rect, line: Line, style: Style) {
        let (font, Style { size, color, .. }) = (self.font(style.bold), style);
        let w = line.width * size;
        let left = self.reflect(Rect { x: rect.x + (rect.w - w) * style.align, w, ..rect }).x;
        let baseline = rect.center().y + font.cap_height() * size / 2.0;
        for (pen, ink) in line.pieces {
            let origin = vec2(left + pen * size, baseline);
            match ink {
                Ink::Own(text) => self.draw(Shape::Text { text, origin, font, size, color }),
                Ink::System(run) => {
                    self.draw(Shape::Run { run, origin, size, stretch: Vec2::ONE, color });
                }
                Ink::Unseen => {}
            }
        }
    }

    /// Draws one line and describes it.
    pub fn label(&mut self, role: Role, rect: Rect, text: &Message, style: Style) {
        self.line(rect, text, style);
        self.describe(Node::new(role, text, rect));
    }

    fn wrap<'t>(&self, text: &'t str, style: Style, width: f32) -> Vec<&'t str> {
        wrap(self.font(style.bold), style.size, text, width)
    }

    /// As [`Ui::wrap`], but centred lines are evened out, so that the last is not one short word.
    fn balanced<'t>(&self, text: &'t str, style: Style, width: f32) -> Vec<&'t str> {
        let lines = self.wrap(text, style, width);
        if lines.len() < 2 || style.align != 0.5 {
            return lines;
        }
        let even_width = self.measure(text, style) / lines.len() as f32 + 3.0 * style.size;
        let even = self.wrap(text, style, even_width.min(width));
        if even.len() == lines.len() { even } else { lines }
    }

    /// How tall `text` is when wrapped to `width`.
    pub fn height(&self, text: &Message, style: Style, width: f32) -> f32 {
        self.wrap(&text.isolated(), style, width).len() as f32 * style.line_height()
    }

    /// Draws and describes wrapped text, cutting its height and then `gap` from the top of `rest`.
    pub fn paragraph(
        &mut self,
        role: Role,
        rest: &mut Rect,
        text: &Message,
        style: Style,
        gap: f32,
    ) {
        let rect = rest.cut_top(self.height(text, style, rest.w), gap);
        self.block(role, rect, text, style);
    }

    /// Draws and describes wrapped text in the middle of `rect`, made smaller if it is too tall.
    pub fn block(&mut self, role: Role, rect: Rect, text: &Message, style: Style) {
        let words = text.isolated();
        self.draw_lines(rect, &words, style);
        if !words.is_empty() {
            self.describe(Node::new(role, text, rect));
        }
    }

    fn draw_lines(&mut self, rect: Rect, words: &str, style: Style) {
        let fits = |&style: &Style| {
            self.wrap(words, style, rect.w).len() as f32 * style.line_height() <= rect.h + 0.5
        };
        let style = style.and_smaller().find(fits).unwrap_or(Style { size: TINY, ..style });
        let mut lines: Vec<String> =
            self.balanced(words, style, rect.w).into_iter().map(str::to_owned).collect();
        let room = (((rect.h + 0.5) / style.line_height()) as usize).max(1);
        if lines.len() > room {
            let overflow = lines.split_off(room - 1).join(" ");
            lines.push(overflow);
        }
        let mut rest = rect.at_most(rect.w, lines.len() as f32 * style.line_height());
        let is_right_to_left = self.reads_right_to_left(words);
        for line in &lines {
            self.draw_line(rest.cut_top(style.line_height(), 0.0), line, is_right_to_left, style);
        }
    }

    /// Draws `text` in bold, wrapped and as large as fits `rect`, up to `largest`. A word is broken
    /// only if it would otherwise be much smaller than small text.
    pub fn fill(&mut self, text: &str, rect: Rect, largest: f32, stretch: Vec2, color: Color) {
        const LEAST_FOR_A_WHOLE_WORD: f32 = 9.0;
        let font = self.font(true);
        let line_height = if script::is_tall(text) { 1.5 } else { 1.2 };
        let widest_word = script::widest_word(font, text).max(0.01);
        let whole = (rect.w / widest_word).max(LEAST_FOR_A_WHOLE_WORD);
        // A short text such as a sum reads best on one line.
        let one_line = rect.w / script::width(font, text).max(0.01);
        let limit = if one_line >= (largest * 0.45).max(SMALL) { one_line } else { whole };
        let mut size = largest.min(limit).floor().max(1.0);
        let mut lines = wrap(font, size, text, rect.w + 0.01);
        while size > 1.0 && lines.len() as f32 * size * line_height > rect.h {
            size = (size * 0.92).floor().max(1.0);
            lines = wrap(font, size, text, rect.w + 0.01);
        }
        let is_right_to_left = script::starts_right_to_left(text) == Some(true);
        for (index, line) in lines.iter().enumerate() {
            let below = (index as f32 - (lines.len() - 1) as f32 / 2.0) * size * line_height;
            let center = rect.center() + vec2(0.0, below) * stretch;
            self.stamp_line(Line::new(font, line, is_right_to_left), center, size, stretch, color);
        }
    }

    /// Draws a piece's letters or digit in bold at any size, stretched about `center`.
    pub fn symbol(&mut self, text: &Message, center: Vec2, size: f32, stretch: Vec2, color: Color) {
        let text = &text.isolated();
        let is_right_to_left = script::starts_right_to_left(text) == Some(true);
        let line = Line::new(self.font(true), text, is_right_to_left);
        self.stamp_line(line, center, size, stretch, color);
    }

    fn stamp_line(&mut self, line: Line, center: Vec2, size: f32, stretch: Vec2, color: Color) {
        let (font, center) = (self.font(true), self.reflect_point(center));
        let start = vec2(-line.width, font.cap_height()) / 2.0;
        let at = |pen: f32| center + (start + vec2(pen, 0.0)) * size * stretch;
        for (left, ink) in line.pieces {
            match ink {
                Ink::Own(text) => {
                    for (character, pen, _) in font.lay_out(&text) {
                        let art = Art::Glyph(font, character);
                        self.draw(Shape::Stamp {
                            art,
                            origin: at(left + pen),
                            size,
                            stretch,
                            color,
                        });
                    }
                }
                Ink::System(run) => {
                    self.draw(Shape::Run { run, origin: at(left), size, stretch, color });
                }
                Ink::Unseen => {}
            }
        }
    }
}
