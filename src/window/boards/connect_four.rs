//! Connect Four: a back plate, the discs, then a face plate with holes, so that discs fall behind it.

use super::cells::{self, Layout};
use super::{Board, Example, Lesson, Request, Scene, guides};
use crate::games::{Attempt, Cell, Player, Variant, View};
use crate::play::GameConfig;
use crate::text::{self, Message};
use crate::ui::{Color, Finish, Key, Panel, Rect, Shape, Ui, Vec2, motion, vec2};

/// A hole's width, as a share of the cell.
const HOLE: f32 = 0.8;
const MARGIN: f32 = 0.22;

/// The Connect Four board.
pub struct ConnectFour;

impl Board for ConnectFour {
    fn show_unmirrored(&self, ui: &mut Ui, area: Rect, scene: &Scene) -> Option<Request> {
        let board = &scene.view.board;
        let layout = Layout::square(guides::inside_numbers(area, scene), board.size(), MARGIN);
        let pitch = layout.pitch.x;
        let theme = ui.theme;
        let radius = pitch * HOLE / 2.0;
        let content = |cell| {
            Some(match board[cell].shown().map(Player::of_token) {
                None => text::cell_empty(),
                Some(side) if side == scene.player_one => text::cell_first_disc(),
                Some(_) => text::cell_second_disc(),
            })
        };
        let cells = layout.interact(
            ui,
            scene,
            Cell::new(board.size().rows - 1, board.size().cols / 2),
            content,
        );
        let landing =
            |col: u8| scene.view.legal.iter().map(|legal| legal.cell).find(|cell| cell.col == col);
        let exact = scene.preferences.exact_cell;

        let slab = cells::slab(ui, layout.frame);
        cells::under_slab(ui, slab);
        ui.draw(Panel::shaded(layout.frame.inset(pitch * MARGIN), 0.0, theme.well));
        let ghost = cells
            .aimed()
            .and_then(|aimed| landing(aimed.col).filter(|&landing| !exact || landing == aimed));
        if let (Some(cell), Some(mover)) = (ghost, scene.mover) {
            disc(ui, layout.center(cell), radius, mover, 0.5);
        }
        for (cell, token) in board.iter().filter_map(|(cell, face)| Some((cell, face.shown()?))) {
            let height = height_above_rest(ui, scene, cell);
            let center =
                layout.center(cell) + vec2(cells::shake(ui, scene, cell) * 0.08, -height) * pitch;
            let entered = ((f32::from(cell.row) + 1.0 - height) * 3.0).min(1.0);
            disc(ui, center, radius + 0.5, Player::of_token(token), entered);
            let veil = theme.well[0]
                .mix(theme.well[1], f32::from(cell.row) / f32::from(board.size().rows - 1))
                .alpha(0.5 * cells::faded(ui, scene, cell));
            ui.draw(Panel::disc(center, radius + 1.0, veil));
        }
        ui.draw(Shape::Plate { panel: slab, pitch, hole: HOLE });
        cells::slab_edge(ui, slab);
        if let Some(aimed) = cells.aimed()
            && !exact
            && scene.mover.is_some()
        {
            let column = Rect {
                y: layout.frame.y + pitch * MARGIN,
                h: pitch * f32::from(board.size().rows),
                ..layout.rect(aimed)
            };
            ui.draw(Panel::new(column, pitch / 2.0, Color::WHITE.alpha(0.09)));
        }
        for cell in board.size().cells() {
            let center =
                layout.center(cell) + vec2(cells::shake(ui, scene, cell) * 0.08 * pitch, 0.0);
            hole_rim(ui, layout.center(cell), radius);
            cells::refusal_mark(ui, scene, cell, Panel::disc(center, radius * 1.1, Color::WHITE));
        }
        cues(ui, scene, &layout);
        layout.overlay(ui, scene, 0.5);
        for (cell, response) in cells.0.iter() {
            ui.focus_ring(response, layout.rect(cell).inset(3.0), pitch * 0.15);
        }

        let typed = ui.take_key(|key| match key {
            Key::Char(digit @ '1'..='9') if scene.interactive => {
                let top = Cell::new(0, digit as u8 - b'1');
                board.size().contains(top).then(|| Attempt::dropping(top))
            }
            _ => None,
        });
        typed
            .or(cells.clicked().map(|cell| Attempt { drop: !exact, ..Attempt::at(cell) }))
            .map(Request::Try)
    }

    fn impact(&self, cell: Cell) -> f64 {
        motion::FALL * (f64::from(cell.row) + 1.0).sqrt()
    }

    fn prompt(&self, scene: &Scene) -> Message {
        if scene.preferences.exact_cell {
            text::prompt_lowest_cell()
        } else {
            text::prompt_column()
        }
    }

    fn cover(&self) -> Example {
        Example::after("4 4 3 5 5 3 4 2 6 4 3 6 5 5 2")
    }

    /// The usual cover's moves around the middle column, but for those that have no room or would win.
    fn cover_of(&self, variant: &Variant) -> View {
        let setup = GameConfig::new(variant.clone(), 0).setup;
        let size = setup.board.size();
        let mut position = variant.start(&setup).expect("an empty board can be played");
        let columns = self.cover().moves.split(' ').filter_map(|name| name.parse::<u8>().ok());
        for column in columns.cycle().take(size.area() * 15 / 42) {
            let top = Cell::new(0, (column + size.cols / 2).saturating_sub(4));
            if let Ok(accepted) = position.check(Attempt::dropping(top)) {
                let next = position.play(accepted).position;
                if !next.status().is_over() {
                    position = next;
                }
            }
        }
        position.view()
    }

    fn lessons(&self) -> Vec<Lesson> {
        vec![
            Lesson {
                title: text::connect_four_drop_title(),
                text: text::connect_four_drop_lesson(),
                example: Example::after("4 4 3"),
            },
            Lesson {
                title: text::connect_four_line_title(),
                text: text::connect_four_line_lesson(),
                example: Example::after("2 3 3 4 5 4 4 5 6 5 5"),
            },
            Lesson {
                title: text::connect_four_ends_title(),
                text: text::connect_four_ends_lesson(),
                example: Example::after("4 4 3 3 5"),
            },
        ]
    }

    fn keys(&self) -> Message {
        text::connect_four_keys()
    }
}

/// How many cells above its place a disc is, as it falls and bounces once.
fn height_above_rest(ui: &mut Ui, scene: &Scene, cell: Cell) -> f32 {
    let start = scene.movement.at(cell).shown;
    let rows = f32::from(cell.row) + 1.0;
    let duration = ConnectFour.impact(cell);
    let fallen = ui.progress(start, duration);
    let bounced =
        if ui.reduce_motion { 0.0 } else { ui.progress(start + duration, motion::BOUNCE) };
    // It starts inside the top of the frame, so that it shows on the very next frame.
    (rows - 0.5) * (1.0 - fallen * fallen) + 0.28 * rows.sqrt() * bounced * (1.0 - bounced)
}

fn hole_rim(ui: &mut Ui, center: Vec2, radius: f32) {
    let theme = ui.theme;
    let rim = Panel::disc(center, radius * 1.07, Color::WHITE).stroke(radius * 0.09);
    ui.draw(match theme.finish {
        Finish::Neon => rim.colors([theme.card_trim.alpha(0.5); 2]).stroke(radius * 0.05),
        _ => rim.colors([
            theme.board[1].mix(Color([0, 0, 0, 255]), 0.42),
            theme.board[0].mix(Color::WHITE, 0.22),
        ]),
    });
}

/// The mark on the last move, and the winning lines.
fn cues(ui: &mut Ui, scene: &Scene, layout: &Layout) {
    let pitch = layout.pitch.x;
    if let Some(last) = scene.last
        && scene.view.lines.is_empty()
    {
        let arrived = ui.progress(scene.movement.at(last).shown + motion::LAND, motion::MARK);
        ui.draw(
            Panel::disc(layout.center(last), pitch * 0.455, Color::WHITE.alpha(0.9 * arrived))
                .stroke(pitch * 0.04),
        );
    }
    for line in &scene.view.lines {
        let grown =
            ui.progress(scene.movement.ended + motion::LAND, line.len() as f64 * motion::LIGHT);
        if let ([first, .., last], true) = (&line[..], grown > 0.0) {
            let (from, to) = (layout.center(*first), layout.center(*last));
            let bar = Panel::bar(from, from.lerp(to, grown), pitch * 1.02, ui.theme.highlight);
            ui.draw(bar.stroke(pitch * 0.1).blur(pitch * 0.1).alpha(0.9));
            ui.draw(
                bar.stroke(pitch * 0.06).colors([ui.theme.highlight.mix(Color::WHITE, 0.75); 2]),
            );
        }
        for &cell in line {
            let flash = cells::lit(ui, scene, cell);
            ui.draw(Panel::disc(
                layout.center(cell),
                pitch * HOLE / 2.0,
                Color::WHITE.alpha(2.4 * flash * (1.0 - flash)),
            ));
        }
    }
}

/// A player's disc: a rim, a body, a groove and an emblem.
pub fn disc(ui: &mut Ui, center: Vec2, radius: f32, player: Player, opacity: f32) {
    let side = &ui.theme.sides[player.index()];
    let ring = |share: f32| Panel::disc(center, radius * share, side.rim);
    ui.draw(ring(0.91).colors(side.body).alpha(opacity));
    ui.draw(ring(1.0).stroke(radius * 0.12).alpha(opacity));
    if ui.theme.finish == Finish::Neon {
        ui.draw(ring(0.9).stroke(radius * 0.1).blur(radius * 0.1).alpha(0.7 * opacity));
    } else {
        let groove =
            [side.body[1].mix(Color([0, 0, 0, 255]), 0.14), side.body[0].mix(Color::WHITE, 0.25)];
        ui.draw(ring(0.7).colors(groove).stroke(radius * 0.06).alpha(opacity));
    }
    ui.icon(side.emblem, center, radius * 0.95, side.emblem_color.alpha(opacity));
}
