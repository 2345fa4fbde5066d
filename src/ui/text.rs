//! Measuring, fitting, wrapping and drawing text.

use super::art::Font;
use super::theme::THEMES;
use super::{Art, Color, Node, Rect, Role, Shape, Ui, Vec2, vec2};
use crate::text::Message;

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
    let text = text.to_string();
    THEMES.iter().all(|theme| {
        let font = Font { typeface: theme.typeface, bold: false };
        wrap(font, SMALL, &text, width).len() <= lines
    })
}

/// Breaks `text` into lines of at most `width`: at spaces, or inside a word that is longer.
fn wrap(font: Font, size: f32, text: &str, width: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let fitting = font.lay_out(rest).take_while(|&(_, _, end)| end * size <= width).count();
        let end = match rest.char_indices().nth(fitting.max(1)) {
            None => rest.len(),
            Some((limit, ' ')) => limit,
            Some((limit, _)) => rest[..limit].rfind(' ').unwrap_or(limit),
        };
        lines.push(rest[..end].trim_end());
        rest = rest[end..].trim_start();
    }
    lines
}

impl Ui<'_> {
    fn font(&self, bold: bool) -> Font {
        Font { typeface: self.theme.typeface, bold }
    }

    /// How wide `text` is.
    pub fn width(&self, text: &Message, style: Style) -> f32 {
        self.measure(&text.to_string(), style)
    }

    fn measure(&self, text: &str, style: Style) -> f32 {
        self.font(style.bold).width(text) * style.size
    }

    /// The largest style, from `style` down, in which every one of `texts` fits `width`.
    pub fn fitting(&self, texts: &[Message], style: Style, width: f32) -> Style {
        let fits =
            |&style: &Style| texts.iter().all(|text| self.width(text, style) <= width + 0.01);
        style.and_smaller().find(fits).unwrap_or(Style { size: SMALL, ..style })
    }

    /// `text`, with an ellipsis in place of what does not fit `width`. For users' own text.
    pub fn shorten(&self, text: &Message, style: Style, width: f32) -> Message {
        Message::verbatim(self.cut_short(&text.to_string(), style, width))
    }

    fn cut_short(&self, text: &str, style: Style, width: f32) -> String {
        if self.measure(text, style) <= width + 0.01 {
            return text.to_owned();
        }
        let room = width - self.measure("…", style);
        let kept =
            self.font(style.bold).lay_out(text).take_while(|&(_, _, end)| end * style.size <= room);
        kept.map(|(character, ..)| character).chain(['…']).collect()
    }

    /// Draws one line in the middle of `rect`'s height, made smaller or cut short if it must be.
    pub fn line(&mut self, rect: Rect, text: &Message, style: Style) {
        self.draw_line(rect, &text.to_string(), style);
    }

    fn draw_line(&mut self, rect: Rect, text: &str, style: Style) {
        let fits = |&style: &Style| self.measure(text, style) <= rect.w + 0.01;
        let style = style.and_smaller().find(fits).unwrap_or(Style { size: SMALL, ..style });
        let shown = self.cut_short(text, style, rect.w);
        if shown != text {
            self.drawing.cut_text.push(text.to_owned());
        }
        let font = self.font(style.bold);
        let x = rect.x + (rect.w - self.measure(&shown, style)) * style.align;
        let origin = vec2(x, rect.center().y + font.cap_height() * style.size / 2.0);
        self.draw(Shape::Text { text: shown, origin, font, size: style.size, color: style.color });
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
        self.wrap(&text.to_string(), style, width).len() as f32 * style.line_height()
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
        let fits = |&style: &Style| self.height(text, style, rect.w) <= rect.h + 0.5;
        let style = style.and_smaller().find(fits).unwrap_or(Style { size: SMALL, ..style });
        let words = text.to_string();
        let mut lines: Vec<String> =
            self.balanced(&words, style, rect.w).into_iter().map(str::to_owned).collect();
        let room = (((rect.h + 0.5) / style.line_height()) as usize).max(1);
        if lines.len() > room {
            let overflow = lines.split_off(room - 1).join(" ");
            lines.push(overflow);
        }
        let mut rest = rect.at_most(rect.w, lines.len() as f32 * style.line_height());
        for line in &lines {
            self.draw_line(rest.cut_top(style.line_height(), 0.0), line, style);
        }
        if !words.is_empty() {
            self.describe(Node::new(role, text, rect));
        }
    }

    /// Draws `text` in bold, wrapped and as large as fits `rect`, up to `largest`. A word is broken
    /// only if it would otherwise be much smaller than small text.
    pub fn fill(&mut self, text: &str, rect: Rect, largest: f32, stretch: Vec2, color: Color) {
        const LINE_HEIGHT: f32 = 1.2;
        const LEAST_FOR_A_WHOLE_WORD: f32 = 9.0;
        let font = self.font(true);
        let widest_word = text.split(' ').map(|word| font.width(word)).fold(0.01, f32::max);
        let whole = (rect.w / widest_word).max(LEAST_FOR_A_WHOLE_WORD);
        // A short text such as a sum reads best on one line.
        let one_line = rect.w / font.width(text).max(0.01);
        let limit = if one_line >= (largest * 0.45).max(SMALL) { one_line } else { whole };
        let mut size = largest.min(limit).floor().max(1.0);
        let mut lines = wrap(font, size, text, rect.w + 0.01);
        while size > 1.0 && lines.len() as f32 * size * LINE_HEIGHT > rect.h {
            size = (size * 0.92).floor().max(1.0);
            lines = wrap(font, size, text, rect.w + 0.01);
        }
        for (index, line) in lines.iter().enumerate() {
            let below = (index as f32 - (lines.len() - 1) as f32 / 2.0) * size * LINE_HEIGHT;
            let center = rect.center() + vec2(0.0, below) * stretch;
            self.symbol(&Message::verbatim(*line), center, size, stretch, color);
        }
    }

    /// Draws a piece's letters or digit in bold at any size, stretched about `center`.
    pub fn symbol(&mut self, text: &Message, center: Vec2, size: f32, stretch: Vec2, color: Color) {
        let text = &text.to_string();
        let font = self.font(true);
        let start = vec2(-font.width(text), font.cap_height()) / 2.0;
        for (character, pen, _) in font.lay_out(text) {
            let origin = center + (start + vec2(pen, 0.0)) * size * stretch;
            self.draw(Shape::Stamp {
                art: Art::Glyph(font, character),
                origin,
                size,
                stretch,
                color,
            });
        }
    }
}
