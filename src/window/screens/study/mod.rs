//! The screens that teach: review, retry, analysis and puzzles. Each lies over the screen that opened it.

mod analysis;
mod drill;
mod graph;
mod learn;
mod review;
mod slips;

pub use analysis::Analysis;
pub use learn::LearnSheet;

use super::Context;
use super::play::title_bar;
use crate::engine::Level;
use crate::games::{Move, Player};
use crate::play::Session;
use crate::ui::text::{BODY, LEAD};
use crate::ui::{Color, GAP, Key, Rect, Role, Style, TOUCH, Ui};

/// Opens the review that suits `session`.
pub fn open_review(cx: &mut Context, session: Session) {
    match session.game().is_solved() {
        true if session.moves_made() == 0 => cx.open(Analysis::new(&session, 0, cx.now)),
        true => cx.open(review::ReviewScreen::new(session)),
        false => cx.open(slips::SlipsScreen::new(session)),
    }
}

/// What a move is called in a sentence.
pub fn name_of(session: &Session, played: Move) -> crate::text::Message {
    crate::text::move_in_sentence(session.variant(), played)
}

/// Starts a game of its own from `session` after `moves`, with the person as `player`.
fn play_on(
    cx: &mut Context,
    session: &Session,
    moves: usize,
    player: Player,
    opponent: Option<Level>,
) {
    let (game, is_solo) = (session.game(), session.variant().is_solo());
    let mut levels = [None; 2];
    levels[player.other().index()] =
        Some(opponent.or(cx.data.settings.seating(game).opponent()).unwrap_or(game.level))
            .filter(|_| !is_solo);
    let mut branch = session.branch(moves, cx.data.new_id());
    branch.reseat(cx.data.seats(levels, is_solo));
    cx.make_current(branch);
}

/// The parts of a study screen.
struct StudyLayout {
    board: Rect,
    /// Room for a screen's own parts, above the words.
    top: Rect,
    headline: Rect,
    text: Rect,
    actions: Rect,
    /// Whether the player asked to leave.
    is_closed: bool,
}

impl StudyLayout {
    /// Draws the bar and the card, which has `top` of extra room at a phone's size.
    fn show(ui: &mut Ui, title: &str, top: f32) -> Self {
        let is_roomy = ui.window.is_roomy();
        let (margin, top) = if is_roomy { (20.0, top * 1.7) } else { (GAP, top) };
        let mut rest = ui.window;
        let (heading, went_back) =
            title_bar(ui, rest.cut_top(if is_roomy { 52.0 } else { TOUCH }, 0.0), "Back");
        ui.label(
            Role::Heading,
            heading.pad(4.0, 0.0),
            title,
            Style::new(BODY, ui.theme.ink).bold(),
        );
        let mut board = rest.inset(margin);
        let is_wide = ui.window.is_wide();
        let (headline, text) =
            if is_roomy { (36.0, 88.0) } else { (26.0, if is_wide { 72.0 } else { 54.0 }) };
        let actions = if is_roomy || !is_wide || top < TOUCH { 52.0 } else { TOUCH };
        let height = 2.0 * margin + top + headline + text + GAP + actions;
        let card = if is_wide {
            let (width, side) = (
                (ui.window.w * 0.32).clamp(268.0, 400.0),
                board.h.min(ui.window.h * 0.82).max(height),
            );
            board = board.at_most(side * 1.2 + margin * 1.5 + width, side);
            board.cut_right(width, margin * 1.5).at_most(width, height)
        } else {
            board = board.at_most(board.w, board.w * 1.33 + margin + height);
            board.cut_bottom(height, margin).at_most(560.0, height)
        };
        ui.surface(card, 4.0);
        let mut rest = card.inset(margin);
        let (top, headline, actions) =
            (rest.cut_top(top, 0.0), rest.cut_top(headline, 0.0), rest.cut_bottom(actions, GAP));
        Self {
            board,
            top,
            headline,
            text: rest,
            actions,
            is_closed: went_back || ui.pressed(Key::Escape),
        }
    }

    /// Draws a headline and the words under it.
    fn say(&self, ui: &mut Ui, headline: &str, color: Color, text: &str) {
        ui.label(Role::Status, self.headline, headline, Style::new(LEAD, color).bold().centered());
        ui.block(Role::Status, self.text, text, Style::new(BODY, ui.theme.soft_ink).centered());
    }
}
