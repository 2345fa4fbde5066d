//! Where the parts of the play screen go. It depends on the window and the kind of game, never on
//! the position, so the board never shifts.

use crate::play::Session;
use crate::ui::{GAP, Panel, Rect, TOUCH, Ui};
use crate::window::boards::Preferences;
use crate::window::live_game::LiveGame;
use crate::window::parts::move_log::Log;
use crate::window::parts::seat_chip::LARGE_SEAT;

/// The least height at which the log is shown rather than folded into a button.
const LEAST_LOG: f32 = 88.0;

/// The rectangles of the play screen.
pub struct Layout {
    /// The menu bar.
    pub bar: Rect,
    /// The board, which centres itself here.
    pub board: Rect,
    /// The card behind everything else, on a wide screen.
    pub panel: Option<Rect>,
    /// The two players, unless one plays alone.
    pub seats: Option<Rect>,
    /// The scores, in a game that has them.
    pub figures: Option<Rect>,
    /// The turn indicator.
    pub turn: Rect,
    /// The status message.
    pub status: Rect,
    /// The move log, unless it is folded.
    pub log: Option<Rect>,
    /// The row of buttons.
    pub actions: Rect,
}

impl Layout {
    /// A side panel in a wide window; else the players above the board and the buttons under the thumb.
    /// A large window shows numbers if the game `has_any_figures`.
    pub fn new(window: Rect, session: &Session, has_any_figures: bool) -> Self {
        let is_roomy = window.is_roomy();
        let gap = if is_roomy { 12.0 } else { 4.0 };
        let mut rest = window;
        let bar = rest.cut_top(if is_roomy { 52.0 } else { TOUCH }, 0.0);
        let mut rest = rest.inset(if is_roomy { 24.0 } else { GAP });
        let mut board = Rect::default();
        let mut panel = None;
        if window.is_wide() {
            let width = (window.w * 0.335).clamp(260.0, 380.0);
            let between = if is_roomy { 32.0 } else { GAP };
            let height = if is_roomy { rest.h.min(window.h * 0.82) } else { rest.h };
            board = rest.at_most(height * 1.2 + between + width, height);
            let card = board.cut_end(width, between);
            panel = Some(card);
            rest = card.inset(if is_roomy { 16.0 } else { GAP });
        } else {
            rest = rest.at_most(rest.h * 0.85, rest.h);
        }

        let row = if is_roomy { 56.0 } else { TOUCH };
        let has_figures = session.config().series
            || session.game().has_hidden_cards
            || (is_roomy && has_any_figures);
        let is_crowded = has_figures || session.variant().board().has_tray();
        let is_tall = !window.is_wide() && window.h >= if is_crowded { 760.0 } else { 620.0 };
        let seat_height = if panel.is_some() && rest.h >= 600.0 {
            LARGE_SEAT
        } else if is_roomy || is_tall {
            64.0
        } else {
            TOUCH
        };
        let seats = (session.players().len() == 2).then(|| rest.cut_top(seat_height, gap));
        let figures = has_figures.then(|| rest.cut_top(row, gap));
        let actions = rest.cut_bottom(if rest.h > 160.0 { 56.0 } else { TOUCH }, gap.max(GAP));
        if is_tall {
            rest.cut_top(GAP, 0.0);
        }
        let turn = rest.cut_top(if is_roomy || is_tall { 36.0 } else { 26.0 }, 0.0);
        let status = rest.cut_top(if is_roomy { 44.0 } else { 36.0 }, gap);
        if panel.is_none() {
            let wanted = rest.w * if session.variant().board().has_tray() { 1.33 } else { 1.0 };
            // On a phone the log always folds away.
            board = if is_roomy && rest.h - wanted >= LEAST_LOG + 16.0 {
                rest.cut_top(wanted, 16.0)
            } else {
                rest.cut_top(rest.h - gap, gap)
            };
            rest = rest.pad(12.0, 0.0);
        }
        Self {
            bar,
            board,
            panel,
            seats,
            figures,
            turn,
            status,
            log: (rest.h >= LEAST_LOG).then_some(rest),
            actions,
        }
    }

    /// Draws the card behind the side panel, or else behind the log.
    pub fn draw_card(&self, ui: &mut Ui) {
        if let Some(panel) = self.panel {
            ui.surface(panel, 4.0);
        } else if let Some(log) = self.log {
            ui.surface(log.pad(-12.0, -2.0), 2.0);
        }
    }

    /// Shows `log` in its place, unless it is folded.
    pub fn show_log(&self, ui: &mut Ui, log: &mut Log, game: &LiveGame, preferences: Preferences) {
        let Some(rect) = self.log else { return };
        if self.panel.is_some() {
            ui.draw(Panel::new(Rect { h: 1.0, ..rect }, 0.0, ui.theme.outline));
        }
        log.show(ui, rect, game, preferences);
    }
}
