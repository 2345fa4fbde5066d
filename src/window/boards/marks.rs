//! What a hint or a review draws over a board.

use super::cells::Layout;
use super::threats::{self, ThreatMark};
use super::tiles::{self, links};
use crate::engine::{Outlook, Value};
use crate::games::{Cell, Line, Move, Player};
use crate::order;
use crate::text::{self, Describe, Message};
use crate::ui::text::{BODY, SMALL};
use crate::ui::{Color, Icon, Panel, Rect, Style, Theme, Ui, Vec2, vec2};

/// The marks on one position.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    /// The move to make.
    pub suggested: Option<Move>,
    /// The cell of a mistake.
    pub blamed: Option<Cell>,
    /// The lines that a reason is about.
    pub lines: &'a [Line],
    /// The value of each legal move.
    pub values: &'a [(Move, Value)],
    /// Whether more values are on their way, so that the best is not known yet.
    pub awaits_values: bool,
    /// Both sides' winning cells.
    pub threats: &'a [ThreatMark],
}

/// The colour that stands for `outlook`.
fn outlook_color(theme: &Theme, outlook: Outlook) -> Color {
    match outlook {
        Outlook::Loss => theme.danger,
        Outlook::Draw => theme.soft_ink,
        Outlook::Win => theme.success,
    }
}

impl Marks<'_> {
    fn values_at(&self, cell: Cell) -> impl Iterator<Item = &(Move, Value)> {
        self.values.iter().filter(move |(legal, _)| legal.cell == cell)
    }

    /// What a screen reader says of `cell`: its `content`, and then its marks.
    pub(super) fn describe(&self, cell: Cell, content: Message, player_one: Player) -> Message {
        let mut words = content;
        for threat in self.threats.iter().filter(|threat| threat.cell == cell) {
            words = text::list(words, threat.describe(player_one));
        }
        for &(legal, value) in self.values_at(cell) {
            words = text::list(words, with_digit(legal, value.describe()));
        }
        if let Some(suggested) = self.suggested
            && suggested.cell == cell
        {
            let mark = match suggested.digit {
                Some(digit) => text::digit_suggested(digit),
                None => text::cell_suggested(),
            };
            words = text::list(words, mark);
        }
        words
    }

    /// Draws them. `roundness` is the share of a cell's side that its corners take.
    pub(super) fn draw(&self, ui: &mut Ui, layout: &Layout, roundness: f32) {
        let theme = ui.theme;
        let side = layout.pitch.min_element();
        let color = if self.blamed.is_some() { theme.danger } else { theme.success };
        for run in runs(self.lines) {
            if roundness < 0.5 {
                for &cell in &run {
                    tint(ui, layout.rect(cell).inset(side * 0.045), color);
                }
                links(ui, layout, &run, color, |_| 1.0);
            } else if let [first, .., last] = run[..] {
                let bar = Panel::bar(layout.center(first), layout.center(last), side, color);
                let width = (side * 0.04).max(2.5);
                ui.draw(bar.alpha(0.16));
                ui.draw(bar.colors([theme.surface; 2]).stroke(width + 3.0));
                ui.draw(Panel { rect: bar.rect.inset(1.5), ..bar }.stroke(width));
            }
        }
        threats::draw(ui, layout, self.threats);
        if let Some(cell) = self.blamed {
            ring(ui, layout.rect(cell), roundness, theme.danger, Icon::Close);
        }
        if let Some(suggested) = self.suggested {
            let rect = layout.rect(suggested.cell);
            let corner = ring(ui, rect, roundness, theme.success, Icon::Check);
            if let Some(digit) = suggested.digit
                && self.values.is_empty()
            {
                let is_taken = self.blamed == Some(suggested.cell);
                let (center, radius) =
                    if is_taken { (corner, side * 0.16) } else { (rect.center(), side * 0.24) };
                ui.draw(Panel::disc(center, radius, theme.success));
                ui.symbol(
                    &Message::verbatim(digit),
                    center,
                    radius * 1.4,
                    Vec2::ONE,
                    theme.surface,
                );
            }
        }
        let best = if self.awaits_values {
            None
        } else {
            self.values.iter().map(|&(_, value)| value).max()
        };
        for equals in self.values.chunk_by(|a, b| a.0.cell == b.0.cell) {
            let cell = equals[0].0.cell;
            let rect = layout.rect(cell);
            // It makes way for a threat's own mark.
            let is_threat = self.threats.iter().any(|threat| threat.cell == cell);
            value_pills(
                ui,
                if is_threat { rect.shift(0.0, -0.65 * rect.h) } else { rect },
                equals,
                best,
            );
        }
    }
}

/// A move's `value`, after its digit if it has one.
fn with_digit(legal: Move, value: Message) -> Message {
    match legal.digit {
        Some(digit) => text::digit_value(digit, value),
        None => value,
    }
}

/// `lines`, with those that overlap along one another joined.
fn runs(lines: &[Line]) -> Vec<Line> {
    let mut runs: Vec<Line> = Vec::new();
    for line in lines {
        match runs.iter_mut().find(|run| line.iter().filter(|cell| run.contains(cell)).count() > 1)
        {
            Some(run) => {
                run.extend(line);
                order::sort_by_key(run, |&cell| cell);
                run.dedup();
            }
            None => runs.push(line.clone()),
        }
    }
    runs
}

fn tint(ui: &mut Ui, rect: Rect, color: Color) {
    let outline = Panel::new(rect, tiles::corner(ui, rect), color);
    ui.draw(outline.alpha(0.14));
    ui.draw(outline.stroke((rect.side() * 0.025).max(2.0)));
}

/// Rings a cell, with `icon` at its corner so that colour is not needed. Returns that corner.
fn ring(ui: &mut Ui, cell: Rect, roundness: f32, color: Color, icon: Icon) -> Vec2 {
    let side = cell.side();
    let surface = ui.theme.surface;
    let width = (side * 0.05).clamp(3.0, 6.0);
    let radius = (side * 0.16).clamp(7.0, 16.0);
    let outline = Panel::new(cell.inset(side * 0.02), side * roundness, surface);
    ui.draw(outline.stroke(width + 3.0));
    ui.draw(
        Panel { rect: outline.rect.inset(1.5), radius: outline.radius - 1.5, ..outline }
            .colors([color; 2])
            .stroke(width),
    );
    let corner = cell.at(1.0, 0.0) + vec2(-1.0, 1.0) * radius;
    ui.draw(Panel::disc(corner, radius + 1.5, surface));
    ui.draw(Panel::disc(corner, radius, color));
    ui.icon(icon, corner, radius * 1.5, surface);
    corner
}

/// One cell's values, best first, each with the digits that have it.
fn grouped(values: &[(Move, Value)]) -> Vec<(Value, String)> {
    let mut groups: Vec<(Value, String)> = Vec::new();
    for &(legal, value) in values {
        let digit = legal.digit.map(|digit| digit.to_string()).unwrap_or_default();
        match groups.iter_mut().find(|(other, _)| *other == value) {
            Some((_, digits)) => *digits += &format!(",{digit}"),
            None => groups.push((value, digit)),
        }
    }
    order::sort_by_key(&mut groups, |&(value, _)| std::cmp::Reverse(value));
    groups
}

/// The values of one cell's moves, with their digits where they differ. The best moves' are solid.
fn value_pills(ui: &mut Ui, cell: Rect, values: &[(Move, Value)], best: Option<Value>) {
    let theme = ui.theme;
    let groups = grouped(values);
    let has_digits = values[0].0.digit.is_some();
    let area = cell.inset(cell.w * if has_digits { 0.05 } else { 0.02 });
    let area = area.at_most(136.0, groups.len() as f32 * if has_digits { 26.0 } else { 30.0 });
    for ((value, digits), slot) in groups.iter().zip(area.grid(groups.len(), 1, 2.0)) {
        let color = outlook_color(theme, value.outlook());
        let is_best = Some(*value) == best;
        let size = if slot.w > 110.0 && slot.h > 20.0 { BODY } else { SMALL };
        let style = Style::new(size, if is_best { theme.surface } else { color }).bold();
        // Every pill of a board has the same form, so the longest words decide.
        let longest = [text::loses_in(10usize), text::wins_in(10usize), text::draws()];
        let text = if has_digits && groups.len() == 1 {
            text::value_brief(*value)
        } else if has_digits {
            text::digits_value(digits.as_str(), text::value_brief(*value))
        } else if longest.iter().all(|words| ui.width(words, style) <= slot.w - 4.0) {
            value.describe()
        } else {
            text::value_brief(*value)
        };
        let width = ui.width(&text, style);
        let size = size.min(((slot.w - 3.0) / width * size).floor()).min(slot.h.floor());
        let pill =
            slot.at_most(if has_digits { slot.w } else { width + 14.0 }, (size * 1.7).max(24.0));
        ui.draw(Panel::new(pill, 8.0, if is_best { color } else { theme.surface }));
        ui.draw(Panel::new(pill, 8.0, color).stroke(1.0));
        ui.symbol(&text, pill.center(), size.max(1.0), Vec2::ONE, style.color);
    }
}
