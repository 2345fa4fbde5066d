//! A row of numbers, each over its name.

use super::names;
use crate::games::Player;
use crate::play::Session;
use crate::store::{Counts, Series, UserData};
use crate::text::{self, Message};
use crate::ui::text::{LEAD, SMALL};
use crate::ui::{GAP, Node, Panel, Rect, Role, Style, TOUCH, Ui};

/// A number with its name.
pub type Figure = (Message, u32);

/// The running score of a series or of two people, as `player` sees it.
pub fn running_score(session: &Session, data: &UserData, player: Player) -> Counts {
    Series::of(session, player).map(|series| data.series_score(&series)).unwrap_or_default()
}

/// Whether a game has numbers to keep on screen.
pub fn has_any(session: &Session) -> bool {
    session.game().has_hidden_cards || session.config().series || names::are_two_people(session)
}

/// Draws a game's numbers. Each side's stands under its seat, beside its piece.
pub fn show_game(ui: &mut Ui, rect: Rect, session: &Session, data: &UserData) {
    let view = session.view();
    let tally = view.tally.unwrap_or_default();
    if session.variant().is_solo() {
        let figures = [
            (text::figure_moves(), tally.moves),
            (text::figure_score(), tally.scores[0]),
            (text::figure_high_score(), data.high_score(view.filled())),
        ];
        // A deck of text has no high scores.
        return show(ui, rect, &figures[..if view.deck.is_some() { 2 } else { 3 }]);
    }
    let has_points = session.game().has_hidden_cards;
    let viewer = names::you(session).unwrap_or(Player::First);
    let score = running_score(session, data, viewer);
    ground(ui, rect);
    for (side, slot) in
        [Some(Player::First), None, Some(Player::Second)].into_iter().zip(rect.columns(3, 0.0))
    {
        let Some(player) = side else {
            let (name, value) = if has_points {
                (text::figure_moves(), tally.moves)
            } else {
                (text::figure_draws(), score.ties)
            };
            figure(ui, slot, &name, value, &name);
            continue;
        };
        let name = names::of(session, player);
        let wins = if player == viewer { score.wins } else { score.losses };
        let (caption, value, spoken) = if has_points {
            (text::figure_score(), tally.scores[player.index()], text::figure_score_of(name))
        } else if !session.config().series {
            (ui.shorten(&name, caption_style(ui), slot.w - GAP), wins, text::figure_wins_of(name))
        } else if player == viewer {
            (text::figure_you(), wins, text::figure_you())
        } else {
            (name.clone(), wins, name)
        };
        let mut number = figure(ui, slot, &caption, value, &spoken);
        number.x -= 22.0;
        session.variant().board().badge(ui, number.cut_start(16.0, 0.0).center(), 8.0, player);
    }
}

/// Draws `figures` side by side.
pub fn show(ui: &mut Ui, rect: Rect, figures: &[Figure]) {
    ground(ui, rect);
    for ((name, value), slot) in figures.iter().zip(rect.columns(figures.len(), 0.0)) {
        figure(ui, slot, name, *value, name);
    }
}

fn ground(ui: &mut Ui, rect: Rect) {
    let theme = ui.theme;
    ui.draw(Panel::new(rect, theme.control_corner(), theme.raised));
    ui.draw(Panel::new(rect, theme.control_corner(), theme.outline.alpha(0.6)).stroke(1.0));
}

fn caption_style(ui: &Ui) -> Style {
    Style::new(SMALL, ui.theme.soft_ink).centered()
}

/// Draws `value` over `caption`, and returns where the number is.
fn figure(ui: &mut Ui, slot: Rect, caption: &Message, value: u32, spoken: &Message) -> Rect {
    let mut rest = slot.at_most(slot.w, if slot.h > TOUCH { 44.0 } else { 38.0 });
    ui.line(rest.cut_bottom(16.0, 0.0), caption, caption_style(ui));
    let (number, style) =
        (Message::verbatim(value), Style::new(LEAD, ui.theme.ink).bold().centered());
    ui.line(rest, &number, style);
    ui.describe(Node::new(Role::Text, &text::figure_label(spoken, value), slot));
    rest.at_most(ui.width(&number, style), rest.h)
}
