//! The choice of a game's board: the usual ones by picture, and any other by number.

use super::sheet::{self, ROW};
use crate::catalog::GameInfo;
use crate::games::{Size, Variant};
use crate::store::Settings;
use crate::text::{self, Message};
use crate::ui::text::SMALL;
use crate::ui::{Button, GAP, Node, Rect, Role, Step, Style, Ui};
use crate::window::boards::Scene;

/// The height of a picture with its name.
pub const TILE: f32 = 84.0;
/// A tile is never wider, so that two of them stand side by side and not far apart.
const WIDEST_TILE: f32 = 216.0;
/// Narrower than this, the two counts take a row each.
const ONE_ROW: f32 = 400.0;

/// Shows `game`'s boards if it has several, and remembers the one that is picked.
pub fn show(ui: &mut Ui, rest: &mut Rect, game: &GameInfo, settings: &mut Settings) {
    let boards: Vec<Variant> = game.boards().collect();
    if boards.is_empty() {
        return;
    }
    let chosen = settings.board(game);
    let by_picture = pictures(ui, rest, &boards, &chosen);
    if let Some(board) = by_number(ui, rest, &chosen).or(by_picture) {
        settings.choose_board(&board);
        ui.lay_out_again();
    }
}

fn pictures(ui: &mut Ui, rest: &mut Rect, boards: &[Variant], chosen: &Variant) -> Option<Variant> {
    let group = text::option_board();
    let row = rest.cut_top(TILE, GAP).at_most(boards.len() as f32 * WIDEST_TILE, TILE);
    let widest = boards.iter().map(|board| board.size().cols).max().unwrap_or(1);
    let mut picked = None;
    for (board, slot) in boards.iter().zip(row.columns(boards.len(), 3.0)) {
        let name = board.board_title();
        let node = Node::new(Role::Radio, &text::radio_label(&group, &name), slot);
        // Boards that differ only in size are drawn nearly to scale.
        let size = board.size();
        let share = match board.resized(size) {
            Some(_) => (f32::from(size.cols) + 2.0) / (f32::from(widest) + 2.0),
            None => 1.0,
        };
        let tile = Tile { board, caption: Some(name), share, is_chosen: board == chosen };
        if tile.show(ui, node.in_group(&group)) {
            picked = Some(board.clone());
        }
    }
    picked
}

/// The numbers of columns and rows, if `chosen` can have others.
fn by_number(ui: &mut Ui, rest: &mut Rect, chosen: &Variant) -> Option<Variant> {
    let Size { rows, cols } = chosen.size();
    chosen.resized(Size::new(rows, cols))?;
    let per_row = if rest.w < ONE_ROW { 1 } else { 2 };
    let height = (2 / per_row) as f32 * (ROW + 4.0) - 4.0;
    let slots = rest.cut_top(height, 12.0).grid(2 / per_row, per_row, 4.0);
    let counts = [
        (
            text::option_columns(cols),
            [(text::fewer_columns(), rows, cols - 1), (text::more_columns(), rows, cols + 1)],
        ),
        (
            text::option_rows(rows),
            [(text::fewer_rows(), rows - 1, cols), (text::more_rows(), rows + 1, cols)],
        ),
    ];
    let mut picked = None;
    for ((value, steps), slot) in counts.into_iter().zip(slots) {
        let [(fewer, smaller), (more, larger)] = steps.map(|(label, rows, cols)| {
            let board = chosen.resized(Size::new(rows, cols));
            (Button::new(label).enabled(board.is_some()), board)
        });
        match ui.stepper(slot, &value, fewer, more) {
            Some(Step::Down) => picked = smaller,
            Some(Step::Up) => picked = larger,
            None => {}
        }
    }
    picked
}

/// A board's picture, as one of several to choose from.
pub struct Tile<'a> {
    /// What it shows.
    pub board: &'a Variant,
    /// What stands under the picture.
    pub caption: Option<Message>,
    /// How much of the width the picture takes, up to 1.
    pub share: f32,
    /// Whether it is the one chosen.
    pub is_chosen: bool,
}

impl Tile<'_> {
    /// Draws it as the radio button `node`. Returns whether it was clicked.
    pub fn show(&self, ui: &mut Ui, node: Node) -> bool {
        let (theme, rect) = (ui.theme, node.rect);
        let is_clicked = sheet::tile(ui, node, self.is_chosen);
        let mut rest = rect.inset(if rect.w < 60.0 { 4.0 } else { 6.0 });
        if let Some(caption) = &self.caption {
            let style = Style { bold: self.is_chosen, ..Style::new(SMALL, theme.ink).centered() };
            ui.line(rest.cut_bottom(18.0, 2.0).pad(-4.0, 0.0), caption, style);
        }
        let picture = rest.at_most(rest.w * self.share, rest.h);
        let view = self.board.cover();
        self.board.board().show(ui, picture, &Scene::still(&view, Default::default()));
        is_clicked
    }
}
