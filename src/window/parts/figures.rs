//! A row of numbers, each over its name.

use crate::games::Player;
use crate::play::Session;
use crate::store::{Series, UserData};
use crate::text::{self, Message};
use crate::ui::text::{LEAD, SMALL};
use crate::ui::{Node, Panel, Rect, Role, Style, TOUCH, Ui};

/// A number with its name.
pub type Figure = (Message, u32);

/// The numbers that a game keeps on screen.
pub fn of_game(session: &Session, data: &UserData) -> Vec<Figure> {
    let view = session.view();
    if session.game().has_hidden_cards {
        let tally = view.tally.unwrap_or_default();
        // With two players the score shown is that of whoever is on, or has won.
        let player = view.status.to_move().or(view.status.winner()).unwrap_or(Player::First);
        vec![
            (text::figure_moves(), tally.moves),
            (text::figure_score(), tally.scores[player.index()]),
            (text::figure_high_score(), data.high_score(view.filled())),
        ]
    } else if session.config().series {
        let series = Player::BOTH.into_iter().find_map(|player| Series::of(session, player));
        let series = series.map(|series| data.series_score(&series)).unwrap_or_default();
        vec![
            (text::figure_you(), series.wins),
            (text::computer(), series.losses),
            (text::figure_draws(), series.ties),
        ]
    } else {
        Vec::new()
    }
}

/// Draws `figures` side by side.
pub fn show(ui: &mut Ui, rect: Rect, figures: &[Figure]) {
    let theme = ui.theme;
    ui.draw(Panel::new(rect, theme.control_corner(), theme.raised));
    ui.draw(Panel::new(rect, theme.control_corner(), theme.outline.alpha(0.6)).stroke(1.0));
    for ((name, value), slot) in figures.iter().zip(rect.columns(figures.len(), 0.0)) {
        let mut rest = slot.at_most(slot.w, if rect.h > TOUCH { 44.0 } else { 38.0 });
        ui.line(rest.cut_bottom(16.0, 0.0), name, Style::new(SMALL, theme.soft_ink).centered());
        ui.line(rest, &Message::verbatim(*value), Style::new(LEAD, theme.ink).bold().centered());
        ui.describe(Node::new(Role::Text, &text::figure_label(name, *value), slot));
    }
}
