//! Tic-Tac-Toe: X and O are drawn stroke by stroke.

use super::cells::Cells;
use super::{Board, Example, Lesson, Request, Scene, tiles};
use crate::games::{Attempt, Face, Player, Rules, tic_tac_toe};
use crate::text::{self, Message};
use crate::ui::{Color, Finish, Key, Panel, Rect, Shape, Ui, Vec2, motion, vec2};

/// The Tic-Tac-Toe board.
pub struct TicTacToe;

impl Board for TicTacToe {
    fn show_unmirrored(&self, ui: &mut Ui, area: Rect, scene: &Scene) -> Option<Request> {
        let board = &scene.view.board;
        let layout = tiles::layout(area, scene);
        let cells = layout.interact(ui, scene, tiles::MIDDLE, |cell| Some(content(board[cell])));
        tiles::draw(ui, scene, &layout, &cells, |ui, cell, rect, opacity| {
            match (board[cell].shown(), scene.mover) {
                (Some(token), _) => {
                    let drawn = ui.progress(scene.movement.at(cell).shown, motion::MARK);
                    mark(
                        ui,
                        rect.center(),
                        rect.w,
                        Player::of_token(token),
                        drawn.max(0.1),
                        opacity,
                    );
                }
                (None, Some(mover)) if cells.aimed() == Some(cell) => {
                    mark(ui, rect.center(), rect.w, mover, 1.0, 0.25)
                }
                _ => {}
            }
        });
        typed(ui, &cells).or(cells.clicked().map(Attempt::at)).map(Request::Try)
    }

    fn badge(&self, ui: &mut Ui, center: Vec2, radius: f32, player: Player) {
        let side = tiles::badge(ui, center, radius);
        mark(ui, center, side, player, 1.0, 1.0);
    }

    fn prompt(&self, _: &Scene) -> Message {
        text::prompt_free_cell()
    }

    fn cover(&self) -> Example {
        Example::after("b2 a1 c1 a3 a2")
    }

    fn lessons(&self) -> Vec<Lesson> {
        vec![
            Lesson {
                title: text::tic_tac_toe_mark_title(),
                text: text::tic_tac_toe_mark_lesson(),
                example: Example::after("b2 a1"),
            },
            Lesson {
                title: text::tic_tac_toe_line_title(),
                text: text::tic_tac_toe_line_lesson(),
                example: Example::after("b2 b1 a1 c1 c3"),
            },
            Lesson {
                title: text::tic_tac_toe_threats_title(),
                text: text::tic_tac_toe_threats_lesson(),
                example: Example::after("a1 b1 b2 c3 a3"),
            },
        ]
    }

    fn keys(&self) -> Message {
        text::tic_tac_toe_keys()
    }
}

/// What a screen reader says that a cell holds.
pub fn content(face: Face) -> Message {
    face.shown().map(Player::of_token).map_or_else(text::cell_empty, letter)
}

/// X or O.
pub fn letter(player: Player) -> Message {
    Message::verbatim(tic_tac_toe::TicTacToe.player_id(player))
}

/// The letter that has been typed into the selected cell.
pub fn typed(ui: &mut Ui, cells: &Cells) -> Option<Attempt> {
    let selected = cells.selected(ui);
    ui.take_key(|key| match key {
        Key::Char(letter) if letter.is_alphanumeric() => Some(Attempt::writing(selected?, letter)),
        _ => None,
    })
}

/// Draws the `drawn` part of a player's mark in a square of `side`.
pub fn mark(ui: &mut Ui, center: Vec2, side: f32, player: Player, drawn: f32, opacity: f32) {
    let theme = ui.theme;
    // Mixed with the tile rather than see-through, so that the strokes of an X do not show where they cross.
    let color = theme.tile[1].mix(theme.sides[player.index()].mark, opacity);
    let mut strokes = |width: f32, blur: f32, color: Color| match player {
        Player::Second => {
            ui.draw(Shape::Arc { center, radius: side * 0.255, width, sweep: drawn, blur, color })
        }
        Player::First => {
            for (corner, part) in
                [(vec2(-1.0, -1.0), drawn * 2.0), (vec2(1.0, -1.0), drawn * 2.0 - 1.0)]
            {
                let reach = corner * side * 0.215;
                if part > 0.0 {
                    ui.draw(
                        Panel::bar(
                            center + reach,
                            center + reach * (1.0 - 2.0 * part.min(1.0)),
                            width,
                            color,
                        )
                        .blur(blur),
                    );
                }
            }
        }
    };
    match theme.finish {
        Finish::Plastic => strokes(side * 0.135, 0.0, color),
        Finish::Wood => strokes(side * 0.09, 0.0, color),
        Finish::Neon => {
            strokes(side * 0.11, side * 0.09, color.alpha(0.55));
            strokes(side * 0.075, 0.0, color);
            strokes(side * 0.028, 0.0, color.mix(Color::WHITE, 0.75 * opacity));
        }
    }
}
