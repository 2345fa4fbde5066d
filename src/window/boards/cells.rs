//! The cell layout that both drawing and hit-testing use, and the cues that all boards share.

use super::{Scene, guides};
use crate::games::{Cell, Grid, Size};
use crate::text::{self, Message};
use crate::ui::{Finish, Id, Node, Panel, Rect, Response, Role, Ui, Vec2, motion, vec2};

/// Where a board's cells are. Those of a group touch, so that no click falls between two.
pub struct Layout {
    /// The whole board, margin included.
    pub frame: Rect,
    /// From one cell to the next.
    pub pitch: Vec2,
    corner: Vec2,
    shape: Size,
    /// The board's own size. A very long board is wrapped into another `shape`.
    size: Size,
    /// How many cells stand side by side before each gap, and that gap in cells.
    groups: (u8, f32),
}

/// The groups of a board that has no gaps.
const UNGROUPED: (u8, f32) = (u8::MAX, 0.0);

impl Layout {
    /// Square cells with a `margin`, in cells, around them, as large as fit `area`.
    pub fn square(area: Rect, size: Size, margin: f32) -> Self {
        Self::grouped(area, size, margin, UNGROUPED)
    }

    /// The same, in squares of `side` by `side` cells with a `gap`, in cells, between them.
    pub fn grouped(area: Rect, size: Size, margin: f32, (side, gap): (u8, f32)) -> Self {
        let length = |cells: u8| f32::from(cells) + gap * f32::from((cells - 1) / side);
        let span = vec2(length(size.cols), length(size.rows)) + 2.0 * margin;
        let frame = area.fit(span);
        let pitch = frame.size() / span;
        let corner = frame.at(0.0, 0.0) + pitch * margin;
        Self { frame, pitch, corner, shape: size, size, groups: (side, gap) }
    }

    /// The cells of a board of `size`, in reading order over a grid of `shape` that fills `frame`.
    pub fn wrapped(frame: Rect, size: Size, shape: Size) -> Self {
        Self {
            frame,
            pitch: frame.size() / vec2(shape.cols.into(), shape.rows.into()),
            corner: frame.at(0.0, 0.0),
            shape,
            size,
            groups: UNGROUPED,
        }
    }

    /// Whether the cells stand in other rows and columns than the board's own.
    pub fn is_wrapped(&self) -> bool {
        self.shape != self.size
    }

    /// Draws what lies over every board: its numbers, its marks and the hand.
    pub fn overlay(&self, ui: &mut Ui, scene: &Scene, roundness: f32) {
        guides::numbers(ui, self, scene);
        scene.marks.draw(ui, self, roundness);
        if let Some(pointer) = scene.pointer
            && scene.partial.cell.is_none()
        {
            guides::hand(ui, self.rect(pointer.target.cell), pointer.since);
        }
    }

    /// A cell's rectangle.
    pub fn rect(&self, cell: Cell) -> Rect {
        let place = self.shape.cell(self.size.index(cell));
        let (side, gap) = self.groups;
        let offset = |cells: u8| f32::from(cells) + gap * f32::from(cells / side);
        let corner = self.corner + self.pitch * vec2(offset(place.col), offset(place.row));
        Rect::new(corner.x, corner.y, self.pitch.x, self.pitch.y)
    }

    /// A cell's middle.
    pub fn center(&self, cell: Cell) -> Vec2 {
        self.rect(cell).center()
    }

    /// Describes and hit-tests each cell that `content` names, if the scene is interactive.
    pub fn interact(
        &self,
        ui: &mut Ui,
        scene: &Scene,
        first_focus: Cell,
        content: impl Fn(Cell) -> Option<Message>,
    ) -> Cells {
        if scene.interactive {
            ui.prefer_focus(id(first_focus));
        }
        Cells(Grid::from_fn(self.size, |cell| {
            if !scene.interactive {
                return Response::default();
            }
            let Some(content) = content(cell) else { return Response::default() };
            let (row, col) = cell.counted();
            let node = Node::new(
                Role::Cell(cell.row, cell.col),
                &text::cell_label(row, col, scene.marks.describe(cell, content, scene.player_one)),
                self.rect(cell),
            );
            // On a board of small boards a second tap confirms a pick, however soon it comes.
            let awaits_tap = scene.partial.cell == Some(cell) && self.groups != UNGROUPED;
            ui.interact(Node { id: id(cell), checked: awaits_tap.then_some(true), ..node })
        }))
    }
}

/// A cell's identity as a control.
pub fn id(cell: Cell) -> Id {
    Id::of(("cell", cell))
}

/// How each cell is being used.
pub struct Cells(pub Grid<Response>);

impl Cells {
    fn find(&self, test: impl Fn(Response) -> bool) -> Option<Cell> {
        self.0.iter().find(|&(_, response)| test(response)).map(|(cell, _)| cell)
    }

    /// The cell that was clicked.
    pub fn clicked(&self) -> Option<Cell> {
        self.find(|response| response.clicked)
    }

    /// The cell that the keyboard is on.
    pub fn focused(&self) -> Option<Cell> {
        self.find(|response| response.focused)
    }

    /// The cell that the keyboard is on, or else the one under the pointer.
    pub fn aimed(&self) -> Option<Cell> {
        self.focused().or_else(|| self.find(|response| response.hovered || response.pressed))
    }

    /// The cell that a typed letter goes to: the one aimed at, or else the one last chosen.
    pub fn selected(&self, ui: &Ui) -> Option<Cell> {
        self.aimed().or_else(|| self.0.size().cells().find(|&cell| ui.focused() == Some(id(cell))))
    }
}

/// How far a refused cell is shaken sideways, from -1 to 1.
pub fn shake(ui: &mut Ui, scene: &Scene, cell: Cell) -> f32 {
    motion::shake(ui.progress(scene.movement.at(cell).refused, motion::SHAKE))
}

/// Outlines a cell for a moment after an attempt on it was refused. This shows with reduced motion too.
pub fn refusal_mark(ui: &mut Ui, scene: &Scene, cell: Cell, outline: Panel) {
    if !ui.has_come(scene.movement.at(cell).refused + 1.5 * motion::SHAKE) {
        ui.draw(outline.colors([ui.theme.danger; 2]).stroke((outline.rect.side() * 0.06).max(2.5)));
    }
}

/// How far `cell` has lit up as part of a winning line, from 0 to 1.
pub fn lit(ui: &mut Ui, scene: &Scene, cell: Cell) -> f32 {
    let place = scene
        .view
        .lines
        .iter()
        .filter_map(|line| line.iter().position(|&member| member == cell))
        .min();
    place.map_or(0.0, |place| {
        ui.progress(
            scene.movement.ended + motion::LAND + place as f64 * motion::LIGHT,
            2.0 * motion::LIGHT,
        )
    })
}

/// How far the pieces outside the winning lines have faded, from 0 to 1.
pub fn faded(ui: &mut Ui, scene: &Scene, cell: Cell) -> f32 {
    let lines = &scene.view.lines;
    let is_bystander = !lines.is_empty() && !lines.iter().any(|line| line.contains(&cell));
    if is_bystander {
        ui.progress(scene.movement.ended + motion::LAND, 4.0 * motion::LIGHT)
    } else {
        0.0
    }
}

/// The solid part of a board, in the theme's material.
pub fn slab(ui: &Ui, frame: Rect) -> Panel {
    let radius = frame.side() * if ui.theme.finish == Finish::Wood { 0.025 } else { 0.055 };
    Panel { grain: ui.theme.finish == Finish::Wood, ..Panel::shaded(frame, radius, ui.theme.board) }
}

/// What lies under a slab: its shadow and thickness, or its glow.
pub fn under_slab(ui: &mut Ui, slab: Panel) {
    let theme = ui.theme;
    let side = slab.rect.side();
    if theme.finish == Finish::Neon {
        ui.draw(
            Panel::new(slab.rect, slab.radius, theme.card_trim.alpha(0.55))
                .blur(side * 0.03)
                .under(0.0),
        );
    } else {
        let thickness = slab.rect.shift(0.0, side * 0.012);
        ui.shadow(thickness, slab.radius, side * 0.018);
        ui.draw(
            Panel::new(
                thickness,
                slab.radius,
                theme.board[1].mix(theme.shadow, 0.15).mix(crate::ui::Color([0, 0, 0, 255]), 0.25),
            )
            .under(side * 0.012),
        );
    }
}

/// The edge of a slab: a highlight, a brass inlay or a neon tube.
pub fn slab_edge(ui: &mut Ui, slab: Panel) {
    let theme = ui.theme;
    let width = (slab.rect.side() * 0.004).max(1.0);
    let white = crate::ui::Color::WHITE;
    ui.draw(match theme.finish {
        Finish::Plastic => {
            Panel::shaded(slab.rect, slab.radius, [white.alpha(0.3), white.alpha(0.06)])
                .stroke(width)
        }
        Finish::Wood => {
            Panel::new(slab.rect.inset(width * 3.0), slab.radius * 0.6, theme.primary.alpha(0.75))
                .stroke(width * 0.7)
        }
        Finish::Neon => {
            Panel::new(slab.rect, slab.radius, theme.card_trim.mix(white, 0.25)).stroke(width * 1.2)
        }
    });
}
