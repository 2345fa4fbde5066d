//! The three-by-three board that Tic-Tac-Toe and Numerical share.

use super::cells::{self, Cells, Layout};
use super::{Scene, guides};
use crate::games::Cell;
use crate::ui::{Color, Finish, Panel, Rect, Ui, Vec2, motion, vec2};

const MARGIN: f32 = 0.08;

/// The middle cell, where the keyboard starts.
pub const MIDDLE: Cell = Cell::new(1, 1);

/// The layout of a three-by-three board in `area`.
pub fn layout(area: Rect, scene: &Scene) -> Layout {
    Layout::square(guides::inside_numbers(area, scene), scene.view.board.size(), MARGIN)
}

/// The radius of a tile's corners.
pub fn corner(ui: &Ui, tile: Rect) -> f32 {
    tile.side() * if ui.theme.finish == Finish::Wood { 0.05 } else { 0.15 }
}

/// Joins each tile of `line` to the next, clear of what they hold, as far as the next one has `lit` up.
pub fn links(
    ui: &mut Ui,
    layout: &Layout,
    line: &[Cell],
    color: Color,
    lit: impl Fn(usize) -> f32,
) {
    for (pair, next) in line.windows(2).zip(1..) {
        let (from, to) = (layout.center(pair[0]), layout.center(pair[1]));
        let bar =
            Panel::bar(from.lerp(to, 0.42), from.lerp(to, 0.58), layout.pitch.x * 0.09, color);
        ui.draw(bar.alpha(lit(next)));
    }
}

/// Draws one tile.
pub fn tile(ui: &mut Ui, rect: Rect) -> Panel {
    rounded_tile(ui, rect, corner(ui, rect))
}

/// The same with corners of this `radius`.
pub fn rounded_tile(ui: &mut Ui, rect: Rect, radius: f32) -> Panel {
    let theme = ui.theme;
    let tile =
        Panel { grain: theme.finish == Finish::Wood, ..Panel::shaded(rect, radius, theme.tile) };
    let outline = Panel { grain: false, ..tile };
    if theme.finish != Finish::Neon {
        let edge = Panel { rect: rect.shift(0.0, rect.h * 0.025), ..outline };
        ui.draw(
            edge.colors([theme.shadow.alpha(0.28); 2]).blur(rect.h * 0.015).under(rect.h * 0.025),
        );
    }
    ui.draw(tile);
    if theme.finish == Finish::Neon {
        ui.draw(
            outline.colors([theme.card_trim.alpha(0.6); 2]).stroke((rect.side() * 0.012).max(1.0)),
        );
    }
    outline
}

/// A tile as a side's emblem. Returns the side of the square that its mark has.
pub fn badge(ui: &mut Ui, center: Vec2, radius: f32) -> f32 {
    let outline = tile(ui, Rect::circle(center, radius));
    ui.draw(outline.colors([ui.theme.outline; 2]).stroke(1.0));
    radius * 2.0
}

/// Draws the board and its cues. `content` draws what a cell holds, in the given tile and at the given opacity.
pub fn draw(
    ui: &mut Ui,
    scene: &Scene,
    layout: &Layout,
    cells: &Cells,
    mut content: impl FnMut(&mut Ui, Cell, Rect, f32),
) {
    let theme = ui.theme;
    let pitch = layout.pitch.x;
    let slab = cells::slab(ui, layout.frame);
    cells::under_slab(ui, slab);
    ui.draw(slab);
    cells::slab_edge(ui, slab);
    for (cell, response) in cells.0.iter() {
        let rect = layout
            .rect(cell)
            .inset(pitch * 0.045)
            .shift(cells::shake(ui, scene, cell) * 0.035 * pitch, 0.0);
        let outline = tile(ui, rect);
        let lit = cells::lit(ui, scene, cell);
        ui.draw(
            outline
                .colors([theme.highlight; 2])
                .alpha(lit * if theme.finish == Finish::Wood { 0.55 } else { 0.18 }),
        );
        ui.draw(outline.colors([theme.highlight; 2]).stroke(pitch * 0.04).alpha(lit));
        if scene.partial.cell == Some(cell) {
            let color = mover_color(ui, scene);
            ui.draw(outline.colors([color.alpha(0.12); 2]));
            ui.draw(outline.colors([color; 2]).stroke(pitch * 0.035));
        }
        let opacity = 1.0 - 0.6 * cells::faded(ui, scene, cell);
        content(ui, cell, rect, opacity);
        if scene.last == Some(cell) && scene.view.lines.is_empty() {
            let arrived = ui.progress(scene.movement.at(cell).shown, motion::MARK);
            ui.draw(Panel::disc(
                rect.at(1.0, 0.0) + vec2(-0.11, 0.11) * pitch,
                pitch * 0.028,
                theme.card_ink.alpha(0.55 * arrived),
            ));
        }
        cells::refusal_mark(ui, scene, cell, outline);
        ui.focus_ring(response, rect, outline.radius);
    }
    for line in &scene.view.lines {
        let lit: Vec<f32> = line.iter().map(|&cell| cells::lit(ui, scene, cell)).collect();
        links(ui, layout, line, theme.highlight, |index| lit[index]);
    }
    layout.overlay(ui, scene, 0.14);
}

fn mover_color(ui: &Ui, scene: &Scene) -> Color {
    scene.mover.map_or(ui.theme.primary, |mover| ui.theme.sides[mover.index()].mark)
}
