//! Ultimate Tic-Tac-Toe: nine tiles, each a small board. Those in which one may play are lit in the
//! mover's colour, and those to which a move would send the other player are ringed in that player's.

use super::cells::{self, Layout};
use super::tic_tac_toe::{self, TicTacToe, mark};
use super::{Board, Example, Lesson, PartialMove, Request, Scene, guides, tiles};
use crate::games::ultimate::{SIZE, cell_at, destination, place_named_by, place_of};
use crate::games::{Attempt, Cell, Outcome, Player, Size, View};
use crate::text::{self, Message};
use crate::ui::{Color, Finish, Panel, Rect, Ui, Vec2, motion, vec2};

/// The margin around the small boards and the gap between them, in cells.
const MARGIN: f32 = 0.2;
const BETWEEN: f32 = 0.2;
/// A smaller board leaves out its numbers, to give its cells the room.
const LEAST_NUMBERED: f32 = 400.0;
/// The places of the small boards, and of the cells in each.
const PLACES: Size = Size::new(3, 3);

/// The Ultimate Tic-Tac-Toe board.
pub struct Ultimate;

impl Board for Ultimate {
    fn show_unmirrored(&self, ui: &mut Ui, area: Rect, scene: &Scene) -> Option<Request> {
        let is_numbered = scene.is_numbered && area.side() >= LEAST_NUMBERED;
        let scene = &Scene { is_numbered, ..*scene };
        let view = scene.view;
        let layout =
            Layout::grouped(guides::inside_numbers(area, scene), SIZE, MARGIN, (3, BETWEEN));
        let middle = cell_at(forced_place(view).unwrap_or(tiles::MIDDLE), tiles::MIDDLE);
        let is_tapped = ui.is_tapped();
        let cells = layout.interact(ui, scene, middle, |cell| Some(describe(scene, cell)));
        let aimed = scene.partial.cell.or(cells.aimed()).filter(|&cell| is_legal(view, cell));
        let aim = aimed.zip(scene.mover);

        let slab = cells::slab(ui, layout.frame);
        cells::under_slab(ui, slab);
        ui.draw(slab);
        cells::slab_edge(ui, slab);
        for place in PLACES.cells() {
            small_board(ui, scene, &layout, place);
        }
        winning_lines(ui, scene, &layout);
        if let Some((cell, mover)) = aim {
            preview(ui, scene, &layout, cell, mover);
        }
        layout.overlay(ui, scene, 0.2);
        for (cell, response) in cells.0.iter() {
            let rect = layout.rect(cell).inset(1.5);
            let outline = Panel::new(rect, rect.w * 0.2, Color::WHITE);
            cells::refusal_mark(ui, scene, cell, outline);
            ui.focus_ring(response, rect, outline.radius);
        }

        if let Some(typed) = tic_tac_toe::typed(ui, &cells) {
            return Some(Request::Try(typed));
        }
        let cell = cells.clicked()?;
        // A finger cannot hover and may miss a small cell, so its first tap only shows the move.
        let is_first_tap = is_tapped && scene.partial.cell != Some(cell);
        Some(if is_first_tap && scene.mover.is_some() && is_legal(view, cell) {
            Request::Hold(PartialMove { cell: Some(cell), symbol: None })
        } else {
            Request::Try(Attempt::at(cell))
        })
    }

    fn badge(&self, ui: &mut Ui, center: Vec2, radius: f32, player: Player) {
        TicTacToe.badge(ui, center, radius, player);
    }

    fn prompt(&self, scene: &Scene) -> Message {
        match (scene.partial.cell.zip(scene.mover), forced_place(scene.view)) {
            (Some((cell, mover)), _) => text::prompt_confirm(sending(scene.view, cell, mover)),
            (None, Some(place)) => text::prompt_small_board(place_name(place)),
            (None, None) => text::prompt_any_small_board(),
        }
    }

    fn cover(&self) -> Example {
        Example::after(MIDDLE_GAME)
    }

    fn lessons(&self) -> Vec<Lesson> {
        let lesson = |title, text, moves| Lesson { title, text, example: Example::after(moves) };
        vec![
            lesson(text::ultimate_send_title(), text::ultimate_send_lesson(), "f4"),
            lesson(text::ultimate_small_title(), text::ultimate_small_lesson(), CENTRE_WON),
            lesson(text::ultimate_free_title(), text::ultimate_free_lesson(), SENT_TO_CENTRE),
            lesson(text::ultimate_line_title(), text::ultimate_line_lesson(), WON),
        ]
    }

    fn keys(&self) -> Message {
        text::two_sentences(text::ultimate_touch(), TicTacToe.keys())
    }
}

/// X has just won the centre board.
const CENTRE_WON: &str = "d4 b2 e4 e2 f4";
/// O's last mark names the centre board, which X has won.
const SENT_TO_CENTRE: &str = "d4 b2 e4 e2 f4 h2";
/// Each side has won a small board.
const MIDDLE_GAME: &str = "a3 b7 d2 b4 f2 g4 c3 h7 e2 e4 g1 b1 b5 e5 f5 h4 f4 h3 f8 h5 f6 h8 c5 i6";
/// X has three small boards in a line.
const WON: &str = "c2 g6 a8 c6 i8 g5 c4 i1 h1 d2 a6 b8 d4 c3 h9 e8 f4 h3 d8 b5 e4 \
    d3 a9 b9 f9 g7 a2 b6 d9 a7 b1 f3 g8 a4 b2 d1 i4 i3 g9 c9 i9";

fn is_legal(view: &View, cell: Cell) -> bool {
    view.legal.iter().any(|legal| legal.cell == cell)
}

fn outcome(view: &View, place: Cell) -> Option<Outcome> {
    view.small_boards[PLACES.index(place)].outcome
}

/// The place of the small board that has all the legal moves, if one has.
fn forced_place(view: &View) -> Option<Cell> {
    let place = place_of(view.legal.first()?.cell);
    view.legal.iter().all(|legal| place_of(legal.cell) == place).then_some(place)
}

fn place_name(place: Cell) -> Message {
    text::small_board(PLACES.index(place) + 1)
}

/// Where a move would send the other player, in words.
fn sending(view: &View, cell: Cell, mover: Player) -> Message {
    let other = tic_tac_toe::letter(mover.other());
    match destination(view, cell, mover) {
        Some(place) => text::sends_to(other, place_name(place)),
        None => text::sends_anywhere(other),
    }
}

/// What a screen reader says of a cell: what it holds, how its small board stands, and where it sends.
fn describe(scene: &Scene, cell: Cell) -> Message {
    let view = scene.view;
    let content = tic_tac_toe::content(view.board[cell]);
    let place = place_name(place_of(cell));
    let detail = match (outcome(view, place_of(cell)), view.status.to_move()) {
        (Some(Outcome { winner: Some(winner), .. }), _) => {
            text::small_board_won(place, tic_tac_toe::letter(winner))
        }
        (Some(_), _) => text::small_board_drawn(place),
        (None, Some(mover)) if is_legal(view, cell) => {
            text::list(place, sending(view, cell, mover))
        }
        (None, Some(_)) if view.board[cell].shown().is_none() => text::small_board_barred(place),
        (None, _) => place,
    };
    text::list(content, detail)
}

fn tile_rect(layout: &Layout, place: Cell) -> Rect {
    Rect::around(layout.center(cell_at(place, tiles::MIDDLE)), layout.pitch * 3.0)
}

/// A small board's outline. Its corners are tighter than a tile's, to leave the corner cells whole.
fn outline(ui: &Ui, rect: Rect) -> Panel {
    Panel::new(rect, tiles::corner(ui, rect) * 0.55, Color::WHITE)
}

fn small_board(ui: &mut Ui, scene: &Scene, layout: &Layout, place: Cell) {
    let (theme, view, pitch) = (ui.theme, scene.view, layout.pitch.x);
    let rect = tile_rect(layout, place);
    let face = tiles::rounded_tile(ui, rect, outline(ui, rect).radius);
    let members = || PLACES.cells().map(|inner| cell_at(place, inner));
    let middle = cell_at(place, tiles::MIDDLE);
    let ended = outcome(view, place);
    let is_open = view.legal.iter().any(|legal| place_of(legal.cell) == place);
    let last_marked = members().map(|cell| scene.movement.at(cell).shown).fold(f64::MIN, f64::max);
    let closed = match ended {
        Some(_) => ui.progress(last_marked + motion::MARK, 2.0 * motion::MARK),
        None => 0.0,
    };
    let opacity = 1.0 - 0.6 * cells::faded(ui, scene, middle);

    grid_lines(ui, rect, pitch, 1.0 - 0.6 * closed);
    for cell in members() {
        let center = layout.center(cell) + vec2(cells::shake(ui, scene, cell) * 0.1 * pitch, 0.0);
        let drawn = ui.progress(scene.movement.at(cell).shown, motion::MARK);
        if scene.last == Some(cell) && view.lines.is_empty() {
            let square =
                Panel::new(layout.rect(cell).inset(pitch * 0.07), pitch * 0.18, theme.highlight);
            ui.draw(square.alpha(if theme.finish == Finish::Neon { 0.22 } else { 0.5 } * drawn));
            ui.draw(square.stroke((pitch * 0.045).max(1.0)).alpha(drawn));
        }
        if let Some(token) = view.board[cell].shown() {
            let strength = opacity * (1.0 - 0.78 * closed);
            mark(ui, center, pitch * 1.1, Player::of_token(token), drawn.max(0.1), strength);
        }
    }
    match ended.map(|ended| ended.winner) {
        Some(Some(winner)) if closed > 0.0 => {
            let lit = cells::lit(ui, scene, middle);
            let ring = face.colors([theme.highlight; 2]);
            ui.draw(ring.alpha(lit * if theme.finish == Finish::Wood { 0.45 } else { 0.18 }));
            ui.draw(ring.stroke(pitch * 0.12).alpha(lit));
            mark(ui, rect.center(), rect.w * 1.15, winner, closed, opacity);
        }
        Some(None) => {
            let color = theme.tile[1].mix(theme.card_ink, 0.5 * closed * opacity);
            for down in [-0.35, 0.35] {
                let [from, to] =
                    [-0.7, 0.7].map(|across| rect.center() + vec2(across, down) * pitch);
                ui.draw(Panel::bar(from, to, pitch * 0.28, color));
            }
        }
        _ => {}
    }
    match view.status.to_move() {
        Some(mover) if is_open => {
            let color = theme.sides[mover.index()].mark;
            let ring = Panel { rect: rect.inset(-pitch * 0.03), ..face }.colors([color; 2]);
            if theme.finish == Finish::Neon {
                ui.draw(ring.stroke(pitch * 0.14).blur(pitch * 0.14).alpha(0.8));
            }
            ui.draw(ring.stroke((pitch * 0.09).max(1.5)));
        }
        Some(_) => {
            let veil = if ended.is_some() { 0.2 } else { 0.36 };
            ui.draw(face.colors([theme.board[1].alpha(veil); 2]));
        }
        _ => {}
    }
}

/// The two lines each way that part a small board's cells.
fn grid_lines(ui: &mut Ui, rect: Rect, pitch: f32, strength: f32) {
    let theme = ui.theme;
    let ink = if theme.finish == Finish::Neon { theme.card_trim } else { theme.card_ink };
    let color = theme.tile[1].mix(ink, 0.3 * strength);
    let width = (pitch * 0.035).max(0.8);
    for third in [1.0 / 3.0, 2.0 / 3.0] {
        ui.draw(Panel::bar(rect.at(third, 0.06), rect.at(third, 0.94), width, color));
        ui.draw(Panel::bar(rect.at(0.06, third), rect.at(0.94, third), width, color));
    }
}

/// Joins the small boards of each winning line.
fn winning_lines(ui: &mut Ui, scene: &Scene, layout: &Layout) {
    for pair in scene.view.lines.iter().flat_map(|line| line.windows(2)) {
        let (from, to) = (layout.center(pair[0]), layout.center(pair[1]));
        let bar = Panel::bar(
            from.lerp(to, 0.42),
            from.lerp(to, 0.58),
            layout.pitch.x * 0.3,
            ui.theme.highlight,
        );
        let lit = cells::lit(ui, scene, pair[1]);
        ui.draw(bar.alpha(lit));
    }
}

/// Shows `mover`'s mark in `cell`, and the other player's emblem on each small board that it would open.
fn preview(ui: &mut Ui, scene: &Scene, layout: &Layout, cell: Cell, mover: Player) {
    let (theme, pitch) = (ui.theme, layout.pitch.x);
    let color = theme.sides[mover.other().index()].mark;
    let named = destination(scene.view, cell, mover);
    let is_opened = |&place: &Cell| match named {
        Some(named) => place == named,
        None => outcome(scene.view, place).is_none() && place != place_named_by(cell),
    };
    for place in PLACES.cells().filter(is_opened) {
        let rect = tile_rect(layout, place);
        let ring = outline(ui, rect.inset(pitch * 0.07)).colors([color; 2]);
        ui.draw(ring.alpha(0.14));
        ui.draw(ring.stroke((pitch * 0.07).max(1.5)));
        let corner = rect.at(0.0, 0.0) + Vec2::splat(pitch * 0.06);
        TicTacToe.badge(ui, corner, pitch * 0.27, mover.other());
    }
    let rect = layout.rect(cell);
    if scene.partial.cell != Some(cell) {
        return mark(ui, rect.center(), pitch * 1.1, mover, 1.0, 0.4);
    }
    // A picked cell is lifted, so that it shows around the finger.
    let lifted = rect.inset(-pitch * 0.14);
    ui.shadow(lifted, tiles::corner(ui, lifted), 4.0);
    let face = tiles::tile(ui, lifted);
    ui.draw(face.colors([theme.sides[mover.index()].mark; 2]).stroke((pitch * 0.07).max(2.0)));
    mark(ui, rect.center(), lifted.w, mover, 1.0, 0.6);
}
