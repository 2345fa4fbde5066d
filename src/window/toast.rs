//! A sentence that shows over every screen for a moment, and needs no answer.

use super::{Context, Effect};
use crate::text::Message;
use crate::ui::text::BODY;
use crate::ui::{GAP, Panel, Role, Style, Ui};

/// How long it shows, in seconds.
const DURATION: f64 = 5.0;
const WIDEST: f32 = 420.0;
const PADDING: f32 = 12.0;

/// The sentence on show.
pub struct Toast {
    words: Message,
    until: f64,
}

impl Context {
    /// Shows `words` for a moment, and has a screen reader say them.
    pub fn toast(&mut self, words: Message) {
        self.outbox.effects.push(Effect::Announce(words.to_string(), None));
        self.toast = Some(Toast { words, until: self.now + DURATION });
    }

    /// Draws the sentence until its time is up. Clicks pass through it.
    pub fn show_toast(&mut self, ui: &mut Ui) {
        self.toast.take_if(|toast| ui.has_come(toast.until));
        let Some(Toast { words, .. }) = &self.toast else { return };
        let style = Style::new(BODY, ui.theme.surface).centered();
        let mut area = ui.window.inset(GAP);
        let width = ui.width(words, style).ceil().min(area.w.min(WIDEST) - 2.0 * PADDING);
        let height = ui.height(words, style, width) + 2.0 * PADDING;
        let panel = area.cut_top(height, 0.0).at_most(width + 2.0 * PADDING, height);
        ui.draw(Panel::new(panel, ui.theme.control_corner(), ui.theme.ink));
        ui.covered(true, |ui| ui.block(Role::Status, panel.inset(PADDING), words, style));
    }
}
