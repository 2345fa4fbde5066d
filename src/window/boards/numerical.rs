//! Numerical Tic-Tac-Toe: the board, and a tray of the digits that are left.

use super::{Board, Example, Lesson, PartialMove, Request, Scene, cells, guides, sums, tiles};
use crate::games::numerical::owner;
use crate::games::{Attempt, Cell, Player, View};
use crate::text::{self, Message};
use crate::ui::{Color, Finish, GAP, Key, Node, Panel, Rect, Role, TOUCH, Ui, Vec2, motion, vec2};

/// The Numerical Tic-Tac-Toe board.
pub struct Numerical;

impl Board for Numerical {
    fn show_unmirrored(&self, ui: &mut Ui, area: Rect, scene: &Scene) -> Option<Request> {
        let (board_area, tray_area) =
            if scene.full_size { split(area) } else { (area, Rect::default()) };
        let board = &scene.view.board;
        let has_sums = scene.preferences.line_sums && scene.is_numbered;
        let layout =
            tiles::layout(if has_sums { sums::inside(board_area) } else { board_area }, scene);
        let partial = scene.partial;
        let content = |cell| {
            Some(match board[cell].shown() {
                Some(digit) => Message::verbatim(digit),
                None if partial.cell == Some(cell) => text::cell_picked(),
                None => text::cell_empty(),
            })
        };
        let cells = layout.interact(ui, scene, tiles::MIDDLE, content);
        let held = partial.symbol.and_then(|symbol| symbol.to_digit(10));
        tiles::draw(ui, scene, &layout, &cells, |ui, cell, rect, opacity| {
            match (board[cell].shown(), held) {
                (Some(digit), _) => {
                    let grown =
                        motion::pop(ui.progress(scene.movement.at(cell).shown, motion::MARK));
                    piece(ui, rect.center(), rect.w, digit, 0.5 + 0.5 * grown, opacity);
                }
                (None, Some(digit)) if cells.aimed() == Some(cell) => {
                    piece(ui, rect.center(), rect.w, digit as u8, 1.0, 0.3)
                }
                (None, _) if partial.cell == Some(cell) => {
                    let color = ui.theme.sides[scene.mover.map_or(0, Player::index)].mark;
                    ui.symbol(
                        &text::digit_awaited(),
                        rect.center(),
                        rect.w * 0.5,
                        Vec2::ONE,
                        color.alpha(0.6),
                    );
                }
                (None, _) if scene.mover.is_some() => {
                    ui.draw(Panel::disc(
                        rect.center(),
                        rect.w * 0.1,
                        ui.theme.card_ink.alpha(0.14 * cells.0[cell].glow),
                    ));
                }
                _ => {}
            }
        });
        if has_sums {
            sums::draw(ui, &layout, scene);
        }
        let from_tray = if scene.full_size { tray(ui, tray_area, scene) } else { None };
        let typed = ui.take_key(|key| match key {
            Key::Char(symbol) if scene.interactive && symbol.is_alphanumeric() => Some(symbol),
            _ => None,
        });

        if let Some(symbol) = typed.or(from_tray) {
            // Only the keyboard's own cell counts: the mouse may be resting anywhere.
            let focused = cells.focused();
            return Some(match partial.cell.or(focused) {
                Some(cell) => {
                    ui.set_focus(cells::id(cell));
                    Request::Try(Attempt::writing(cell, symbol))
                }
                None => Request::Hold(PartialMove {
                    cell: None,
                    symbol: if partial.symbol == Some(symbol) { None } else { Some(symbol) },
                }),
            });
        }
        cells.clicked().map(|cell| pick_cell(scene, cell))
    }

    fn winning_sum(&self, view: &View) -> Option<Message> {
        sums::winning(view)
    }

    fn has_tray(&self) -> bool {
        true
    }

    fn badge(&self, ui: &mut Ui, center: Vec2, radius: f32, player: Player) {
        let side = tiles::badge(ui, center, radius);
        piece(ui, center, side * 1.1, player.token() + 1, 1.0, 1.0);
    }

    fn prompt(&self, scene: &Scene) -> Message {
        match (scene.partial, scene.mover) {
            (PartialMove { symbol: Some(_), .. }, _) => text::prompt_cell_for_digit(),
            (PartialMove { cell: Some(_), .. }, Some(Player::First)) => text::prompt_odd_digit(),
            (PartialMove { cell: Some(_), .. }, _) => text::prompt_even_digit(),
            (_, Some(Player::First)) => text::prompt_odd_move(),
            _ => text::prompt_even_move(),
        }
    }

    fn cover(&self) -> Example {
        Example::after("b2=5 a1=2 c1=9 a3=4 c2=3")
    }

    fn lessons(&self) -> Vec<Lesson> {
        vec![
            Lesson {
                title: text::numerical_sides_title(),
                text: text::numerical_sides_lesson(),
                example: Example::after("b2=5 a1=2"),
            },
            Lesson {
                title: text::numerical_fifteen_title(),
                text: text::numerical_fifteen_lesson(),
                example: Example::after("b2=5 a1=2 c1=3 c3=8"),
            },
            Lesson {
                title: text::numerical_three_title(),
                text: text::numerical_three_lesson(),
                example: Example::after("b1=9 a1=6"),
            },
        ]
    }

    fn keys(&self) -> Message {
        text::numerical_keys()
    }
}

fn pick_cell(scene: &Scene, cell: Cell) -> Request {
    let is_free = scene.view.board[cell].shown().is_none() && scene.mover.is_some();
    match scene.partial.symbol {
        None if is_free => Request::Hold(PartialMove {
            cell: if scene.partial.cell == Some(cell) { None } else { Some(cell) },
            symbol: None,
        }),
        symbol => Request::Try(Attempt { symbol, ..Attempt::at(cell) }),
    }
}

/// The board and the tray, which goes below or beside it, whichever leaves the board larger.
fn split(area: Rect) -> (Rect, Rect) {
    let long = area.w.max(area.h);
    let short = area.side();
    let slot = (short.min(long / 1.4) / 5.6).clamp(TOUCH + 2.0, 104.0);
    let gap = GAP + slot / 8.0;
    // Five digits down would be too small to touch, so they lie five across.
    if area.h < 5.0 * TOUCH && area.w >= area.h + gap + 5.0 * slot {
        let mut whole = area.at_most(area.h + gap + 5.0 * slot, area.h);
        let tray = whole.cut_right(5.0 * slot, gap).at_most(long, 2.0 * slot);
        return (whole, tray);
    }
    let side = short.min(long - 2.0 * slot - gap);
    let across = side.max(5.0 * slot).min(short);
    let is_below = area.h >= area.w;
    let mut whole = if is_below {
        area.at_most(area.w, side + gap + 2.0 * slot)
    } else {
        area.at_most(side + gap + 2.0 * slot, area.h)
    };
    let tray = if is_below {
        whole.cut_bottom(2.0 * slot, gap).at_most(across, long)
    } else {
        whole.cut_right(2.0 * slot, gap).at_most(long, across)
    };
    (whole, tray)
}

/// Draws the ten digits, Odd's then Even's, and returns the one clicked.
fn tray(ui: &mut Ui, area: Rect, scene: &Scene) -> Option<char> {
    let theme = ui.theme;
    let is_below = area.w > area.h;
    let slots: Vec<Rect> =
        if is_below { area.grid(2, 5, 0.0).collect() } else { area.grid(5, 2, 0.0).collect() };
    let mut clicked = None;
    let mut pointed = None;
    for (index, digit) in [1, 3, 5, 7, 9, 0, 2, 4, 6, 8].into_iter().enumerate() {
        let slot = slots[if is_below { index } else { index % 5 * 2 + index / 5 }];
        let symbol = char::from(b'0' + digit);
        let is_left = scene.view.digits_left.contains(&digit);
        if !is_left && !scene.view.board.values().iter().any(|face| face.shown() == Some(digit)) {
            continue;
        }
        let is_held = scene.partial.symbol == Some(symbol);
        let label = if is_left { text::tray_digit(digit) } else { text::tray_digit_used(digit) };
        let node = Node::new(Role::Button, &label, slot).named(("digit", digit)).checked(is_held);
        let response = if scene.interactive { ui.interact(node) } else { Default::default() };
        let is_movers = scene.view.status.to_move() == Some(owner(digit));
        let rect = slot
            .fit(Vec2::ONE)
            .inset(slot.side() * 0.05)
            .shift(0.0, if is_movers && is_left { -2.0 * response.glow } else { 0.0 });
        if is_left {
            let outline = tiles::tile(ui, rect);
            let (edge, width) = if is_held {
                (theme.sides[owner(digit).index()].mark, 4.0)
            } else {
                (theme.outline, 1.0)
            };
            piece(ui, rect.center(), rect.w * 1.08, digit, 1.0, 1.0);
            ui.draw(outline.colors([edge; 2]).stroke(width));
            ui.draw(
                Panel { rect: rect.inset(-0.5), ..outline }
                    .colors([theme.backdrop[1].alpha(if is_movers { 0.0 } else { 0.42 }); 2]),
            );
        } else {
            ui.draw(
                Panel::new(rect.inset(2.0), rect.w * 0.12, theme.soft_ink.alpha(0.3)).stroke(1.5),
            );
        }
        ui.focus_ring(response, rect, rect.w * 0.15);
        if response.clicked {
            clicked = Some(symbol);
        }
        if scene.pointer.is_some_and(|pointer| pointer.target.digit == Some(digit)) {
            pointed = Some(rect);
        }
    }
    if let (Some(rect), Some(pointer), Some(_)) = (pointed, scene.pointer, scene.partial.cell) {
        guides::hand(ui, rect, pointer.since);
    }
    clicked
}

/// A digit in a square of `side`. Odd's stand in a ring and Even's in a square, so colour is not needed.
fn piece(ui: &mut Ui, center: Vec2, side: f32, digit: u8, scale: f32, opacity: f32) {
    let player = owner(digit);
    let color = ui.theme.sides[player.index()].mark.alpha(opacity);
    let frame = match player {
        Player::First => Panel::disc(center, side * 0.37 * scale, color),
        Player::Second => {
            Panel::new(Rect::around(center, vec2(0.66, 0.66) * side * scale), side * 0.07, color)
        }
    };
    if ui.theme.finish == Finish::Neon {
        ui.draw(frame.stroke(side * 0.04).blur(side * 0.05).alpha(0.7));
    } else {
        ui.draw(frame.alpha(0.09));
    }
    ui.draw(frame.stroke(side * 0.032));
    let ink = if ui.theme.finish == Finish::Neon {
        color.mix(Color::WHITE.alpha(opacity), 0.4)
    } else {
        color
    };
    ui.symbol(&Message::verbatim(digit), center, side * 0.52, Vec2::splat(scale), ink);
}
