//! One game's card in the list.

use super::words;
use crate::games::Player;
use crate::play::Seat;
use crate::store::{Record, UserData};
use crate::text;
use crate::ui::text::{BODY, SMALL};
use crate::ui::{GAP, Icon, Node, Panel, Rect, Role, Style, Ui};
use crate::window::parts::face;
use crate::window::parts::profile_row::seat_name;
use crate::window::parts::thumbnail::Thumbnail;
use std::cell::OnceCell;

/// A record, and its last position once that has been in sight.
pub struct Entry {
    /// The game.
    pub record: Record,
    thumbnail: OnceCell<Option<Thumbnail>>,
}

impl Entry {
    /// For `record`, which is not replayed yet.
    pub fn new(record: Record) -> Self {
        Self { record, thumbnail: OnceCell::new() }
    }

    /// Draws the card, or only describes it if it lies outside `sight`. Returns whether it was clicked.
    pub fn show(&self, ui: &mut Ui, rect: Rect, sight: Rect, data: &UserData) -> bool {
        let theme = ui.theme;
        let record = &self.record;
        let thumbnail = self.thumbnail.get_or_init(|| Thumbnail::of_record(record)).as_ref();
        let seats = data.renamed(&record.seats);
        let is_friends_turn = thumbnail.is_some_and(|board| board.is_friends_turn(&seats));
        let result = words::result(record, &seats, is_friends_turn);
        let facts = words::Facts::of(record, thumbnail.is_some(), data);
        let title = text::results_title(&record.results_key());
        let label =
            text::stored_label(title, &result, words::players(record, &seats), facts.whole());
        let response = ui.interact(Node::new(Role::Button, &label, rect).named(record.id));
        if rect.intersect(sight).h == 0.0 {
            return response.clicked;
        }
        ui.surface(rect, 2.0 + 3.0 * response.glow);
        ui.draw(Panel::new(rect, theme.corner, theme.primary.alpha(response.glow)).stroke(2.0));

        let mut rest = rect.inset(GAP + 2.0);
        let picture = rest.cut_start(rest.h * 1.1, 12.0);
        let mut rest = rest.at_most(rest.w, 84.0);
        match thumbnail {
            Some(board) => board.draw(ui, picture, data.settings.preferences),
            None => placeholder(ui, picture, record),
        }
        let style = Style::new(BODY, words::result_color(record, theme)).bold();
        ui.line(rest.cut_top(24.0, 2.0), &ui.shorten(&result, style, rest.w), style);
        let style = Style::new(SMALL, theme.soft_ink);
        ui.line(rest.cut_bottom(20.0, 2.0), &facts.fitted(ui, style, rest.w), style);
        faces(ui, rest.at_most(rest.w, 30.0), record, &seats, data);
        ui.focus_ring(response, rect.inset(2.0), theme.corner);
        response.clicked
    }
}

/// Stands for a board that cannot be shown.
pub fn placeholder(ui: &mut Ui, rect: Rect, record: &Record) {
    ui.draw(Panel::new(rect, ui.theme.control_corner(), ui.theme.raised));
    let icon = if record.history.is_none() { Icon::Crown } else { Icon::Question };
    ui.icon(icon, rect.center(), 32.0, ui.theme.soft_ink.alpha(0.6));
}

/// Draws each player's face and name side by side. The winner's face has a ring.
pub fn faces(ui: &mut Ui, rect: Rect, record: &Record, seats: &[Seat; 2], data: &UserData) {
    let radius = (rect.h / 2.0 - 2.0).floor();
    let winner = record.result.and_then(|result| result.winner).filter(|_| !record.solo);
    let style = Style::new(SMALL, ui.theme.ink);
    let names = Player::BOTH.map(|player| seat_name(seats, player));
    let [first, second] = names.each_ref().map(|name| rect.h + 4.0 + ui.width(name, style) + GAP);
    // A short name leaves its room to a long one.
    let room = if record.solo { rect.w } else { (rect.w - second).max(rect.w / 2.0) };
    let mut rest = rect;
    let slots = [rest.cut_start((first + GAP).min(room), 0.0), rest];
    for (&player, mut slot) in record.players().iter().zip(slots) {
        let center = slot.cut_start(rect.h, 4.0).center();
        face::seat(ui, center, radius, &seats[player.index()], data);
        if winner == Some(player) {
            ui.draw(Panel::disc(center, radius + 2.0, ui.theme.success).stroke(2.0));
        }
        ui.line(slot, &ui.shorten(&names[player.index()], style, slot.w - 2.0), style);
    }
}
